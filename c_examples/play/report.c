// The game in words: its moves, whose turn it is, and how it ended.

#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 78, ENTRY_SIZE = 16 + CHESS_MAX_MOVE_TEXT };

static const char *const ENDINGS[] = {
    [CHESS_ENDING_CHECKMATE] = "checkmate",
    [CHESS_ENDING_KING_CAPTURED] = "taking the king",
    [CHESS_ENDING_STALEMATE] = "stalemate",
    [CHESS_ENDING_INSUFFICIENT_MATERIAL] = "insufficient material",
    [CHESS_ENDING_FIVEFOLD_REPETITION] = "fivefold repetition",
    [CHESS_ENDING_SEVENTY_FIVE_MOVES] = "the 75-move rule",
    [CHESS_ENDING_THREEFOLD_REPETITION] = "threefold repetition",
    [CHESS_ENDING_FIFTY_MOVES] = "the 50-move rule",
    [CHESS_ENDING_AGREEMENT] = "agreement",
    [CHESS_ENDING_RESIGNATION] = "resignation",
    [CHESS_ENDING_TIMEOUT] = "timeout",
    [CHESS_ENDING_RECORDED] = "the recorded result",
    [CHESS_ENDING_DEAD_POSITION] = "a dead position",
    [CHESS_ENDING_ADJUDICATION] = "adjudication",
};

// By rule set, for CHESS_ENDING_VARIANT.
static const char *const VARIANT_WINS[] = {
    [CHESS_RULES_ATOMIC] = "exploding the king",
    [CHESS_RULES_ANTICHESS] = "having no move left",
    [CHESS_RULES_THREE_CHECK] = "the third check",
    [CHESS_RULES_KING_OF_THE_HILL] = "reaching the hill",
    [CHESS_RULES_HORDE] = "taking the whole horde",
    [CHESS_RULES_RACING_KINGS] = "reaching the eighth rank",
};

// Writes the move that led to the game's current point. White's move always has its number.
static void write_last_move(chess_game game, bool numbers_black, char entry[ENTRY_SIZE]) {
    char san[CHESS_MAX_MOVE_TEXT];
    require(chess_game_san_at(game, chess_game_ply(game) - 1, san, sizeof san));
    const int number = chess_game_move_number(game);
    if (chess_game_side_to_move(game) == CHESS_BLACK) {
        snprintf(entry, ENTRY_SIZE, "%d. %s", number, san);
    } else if (numbers_black) {
        snprintf(entry, ENTRY_SIZE, "%d... %s", number - 1, san);
    } else {
        strcpy(entry, san);
    }
}

void put_name(const Match *match, int32_t color) {
    const char *name = match->sides[color].name;
    fputs(name, stdout);
    if (strcmp(name, color_name(color)) != 0) printf(" (%s)", color_name(color));
}

static void show_ending(const Match *match) {
    const int32_t status = chess_game_status(match->game), ending = chess_game_ending(match->game);
    if (ending == CHESS_ENDING_ABORTED) {
        fputs("The game was called off", stdout);
    } else if (status == CHESS_STATUS_DRAW) {
        fputs("The game is drawn", stdout);
    } else {
        put_name(match, status == CHESS_STATUS_WHITE_WON ? CHESS_WHITE : CHESS_BLACK);
        fputs(" wins", stdout);
    }
    if (ending > CHESS_ENDING_NONE && ending < COUNT(ENDINGS)) printf(" by %s", ENDINGS[ending]);
    const int32_t rules = chess_game_rules(match->game);
    if (ending == CHESS_ENDING_VARIANT && rules < COUNT(VARIANT_WINS)) {
        printf(" by %s", status == CHESS_STATUS_DRAW ? "a dead heat" : VARIANT_WINS[rules]);
    }
    if (status == CHESS_STATUS_DRAW &&
        (ending == CHESS_ENDING_RESIGNATION || ending == CHESS_ENDING_TIMEOUT)) {
        fputs(", since the other side cannot mate", stdout);
    }
    puts(".\nYou can still type undo, history, save, load, export or quit.");
}

static void show_turn(const Match *match) {
    const int32_t turn = chess_game_turn(match->game), other = chess_color_other(turn);
    put_name(match, turn);
    puts(chess_game_is_check(match->game) > 0 ? " is to move, and in check." : " is to move.");
    if (!is_human(match, turn)) return;
    if (chess_game_claimable_draws(match->game, CHESS_NO_MOVE, NULL, 0) > 0) {
        puts("You can claim a draw: type \"draw\".");
    } else if (chess_game_draw_offer(match->game) == other) {
        printf("%s offers a draw: type \"draw\" to accept, or move to decline.\n",
               match->sides[other].name);
    }
}

void show_state(const Match *match) {
    if (chess_game_ply(match->game) > 0) {
        char entry[ENTRY_SIZE];
        write_last_move(match->game, true, entry);
        printf("Last move: %s\n", entry);
    }
    if (is_over(match)) {
        show_ending(match);
    } else {
        show_turn(match);
    }
}

// Prints a word after others, or on a new line if it would not fit.
static void put_word(const char *word, int *column) {
    if (*column + 1 + (int)strlen(word) > WIDTH) {
        putchar('\n');
        *column = 0;
    }
    *column += printf(*column == 0 ? "%s" : " %s", word);
}

void show_history(const Match *match) {
    const int32_t plies = chess_game_ply(match->game);
    const chess_game replay = require(chess_game_clone_at(match->game, 0));
    int column = 0;
    for (int32_t ply = 0; ply < plies; ply++) {
        char entry[ENTRY_SIZE];
        require(chess_game_redo(replay));
        write_last_move(replay, ply == 0, entry);
        put_word(entry, &column);
    }
    puts(plies == 0 ? "No move has been played." : "");
    chess_game_free(replay);
}

static int compare_texts(const void *one, const void *other) { return strcmp(one, other); }

void show_moves(const Match *match, const char *square) {
    const chess_game game = match->game;
    const int32_t from = chess_square_parse(square);
    char why[SENTENCE_SIZE] = "Give a square, such as e2.";
    if (*square && (from < 0 || chess_game_explain_square(game, from, why, sizeof why) > 0)) {
        puts(why);
        return;
    }
    chess_move moves[CHESS_MAX_MOVES];
    const int32_t count = *square ? chess_game_legal_moves_from(game, from, moves, COUNT(moves))
                                  : chess_game_legal_moves(game, moves, COUNT(moves));
    char texts[CHESS_MAX_MOVES][CHESS_MAX_MOVE_TEXT];
    for (int32_t at = 0; at < require(count); at++) {
        require(chess_game_san(game, moves[at], texts[at], sizeof *texts));
    }
    qsort(texts, (size_t)count, sizeof *texts, compare_texts);
    int column = 0;
    for (int32_t at = 0; at < count; at++) put_word(texts[at], &column);
    putchar('\n');
}
