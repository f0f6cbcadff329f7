// Drawing the board, with each side's name and gains beside it.

#include "play.h"

#include <ctype.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char LETTERS[] = " PNBRQK";
// U+FE0E keeps the solid pawn from being drawn as an emoji.
static const char *const FIGURINES[2][7] = {{"", "♙", "♘", "♗", "♖", "♕", "♔"},
                                            {"", "♟\xEF\xB8\x8E", "♞", "♝", "♜", "♛", "♚"}};

// Numbers in the palette of 256: the inks by colour, and the squares by [is marked][is light].
static const int INKS[2] = {231, 16};
static const int SQUARES[2][2] = {{94, 137}, {64, 106}};

static bool has_color, has_figurines;

void detect_terminal(void) {
    const char *term = getenv("TERM"), *no_color = getenv("NO_COLOR");
    if (!isatty(STDOUT_FILENO) || !term || !*term) return;
    if (strcmp(term, "dumb") == 0 || strncmp(term, "vt", 2) == 0) return;
    has_color = !no_color || !*no_color;

    // The font of the Linux console has no chess pieces.
    setlocale(LC_CTYPE, "");
    has_figurines = strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && strcmp(term, "linux") != 0;
    setlocale(LC_CTYPE, "C");
}

static void put_piece(int32_t piece) {
    const int32_t color = chess_piece_color(piece), type = chess_piece_type(piece);
    if (has_color) printf("\033[38;5;%dm", INKS[color]);
    if (has_figurines) {
        fputs(FIGURINES[color][type], stdout);
    } else {
        putchar(color == CHESS_WHITE ? LETTERS[type] : tolower(LETTERS[type]));
    }
}

static void put_square(chess_game game, int32_t square, bool is_marked) {
    const int32_t piece = chess_game_piece_at(game, square);
    const bool has_brackets = is_marked && !has_color;
    if (has_color) printf("\033[48;5;%dm", SQUARES[is_marked][chess_square_is_light(square)]);
    putchar(has_brackets ? '[' : ' ');
    if (piece == CHESS_NO_PIECE) {
        putchar(has_color ? ' ' : '.');
    } else {
        put_piece(piece);
    }
    putchar(chess_game_is_promoted(game, square) ? '~' : has_brackets ? ']' : ' ');
    if (has_color) fputs("\033[0m", stdout);
}

static void put_side(const Match *match, int32_t color) {
    const Side *side = &match->sides[color];
    fputs("   ", stdout);
    put_name(match, color);
    if (side->level != HUMAN) {
        printf(", %s %d", side->level > CHESS_MAX_LEVEL ? "rated" : "level", (int)side->level);
    }
    if (has_clocks(match->game)) {
        fputs(", ", stdout);
        put_clock(match->game, color);
    }
    const int32_t checks = chess_game_remaining_checks(match->game, color);
    if (checks > 0) printf(", needs %d %s", (int)checks, checks == 1 ? "check" : "checks");
}

static void put_pieces(const char *label, const int32_t *pieces, int32_t count) {
    if (count <= 0) return;
    printf("   %s", label);
    for (int32_t at = 0; at < count; at++) {
        if (has_color && at == 0) printf(" \033[48;5;%dm", SQUARES[false][true]);
        putchar(' ');
        put_piece(pieces[at]);
    }
    if (has_color) fputs(" \033[0m", stdout);
}

// What a side has in its pocket, or else what it has taken.
static void put_gains(chess_game game, int32_t color) {
    int32_t pieces[64], count = 0;
    if (chess_game_rules(game) != CHESS_RULES_CRAZYHOUSE) {
        count = chess_game_captured(game, chess_color_other(color), pieces, COUNT(pieces));
        put_pieces("has taken", pieces, count);
        return;
    }
    for (int32_t type = CHESS_QUEEN; type >= CHESS_PAWN; type--) {
        for (int32_t held = chess_game_pocket(game, color, type); held > 0; held--) {
            pieces[count++] = chess_piece_pack(color, type);
        }
    }
    put_pieces("can drop", pieces, count);
}

void show_board(const Match *match) {
    const chess_game game = match->game;
    const bool plays_black = is_human(match, CHESS_BLACK) && !is_human(match, CHESS_WHITE);
    const bool is_flipped = plays_black != match->is_turned;
    const int32_t near = is_flipped ? CHESS_BLACK : CHESS_WHITE, far = chess_color_other(near);

    int32_t last[CHESS_FACT_COUNT] = {[CHESS_FACT_FROM] = CHESS_NO_SQUARE,
                                      [CHESS_FACT_TO] = CHESS_NO_SQUARE};
    const int32_t ply = chess_game_ply(game);
    if (ply > 0) require(chess_game_describe_at(game, ply - 1, last, COUNT(last)));

    putchar('\n');
    for (int32_t line = 0; line < 8; line++) {
        const int32_t row = is_flipped ? line : 7 - line;
        printf(" %d ", (int)row + 1);
        for (int32_t place = 0; place < 8; place++) {
            const int32_t square = chess_square_at(row, is_flipped ? 7 - place : place);
            put_square(game, square,
                       square == last[CHESS_FACT_FROM] || square == last[CHESS_FACT_TO]);
        }
        if (line == 0 || line == 6) put_side(match, line == 0 ? far : near);
        if (line == 1 || line == 7) put_gains(game, line == 1 ? far : near);
        putchar('\n');
    }
    puts(is_flipped ? "    h  g  f  e  d  c  b  a\n" : "    a  b  c  d  e  f  g  h\n");
}
