// Games in and out as PGN.

#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// So many of a file's games are listed to choose from.
enum { LISTED = 20 };

static char fault_text[SENTENCE_SIZE];

static char *pgn_of(chess_game game, int32_t *length) {
    *length = (int32_t)require(chess_game_pgn(game, NULL, 0));
    char *pgn = malloc((size_t)*length + 1);
    require(pgn ? chess_game_pgn(game, pgn, *length + 1) : CHESS_ERROR_OUT_OF_MEMORY);
    return pgn;
}

void show_pgn(const Match *match) {
    int32_t length;
    char *pgn = pgn_of(match->game, &length);
    fputs(pgn, stdout);
    free(pgn);
}

const char *export_match(const Match *match, const char *path) {
    int32_t length;
    char *pgn = pgn_of(match->game, &length);
    const char *fault = create_file(path, pgn, (size_t)length);
    free(pgn);
    return fault;
}

static const char *reader_fault(chess_reader reader) {
    chess_reader_error(reader, fault_text, sizeof fault_text);
    return without_stop(fault_text);
}

// The library's reader of a regular file, which can be read twice.
static const char *open_reader(const char *path, chess_reader *reader) {
    *reader = require(chess_reader_create());
    struct stat facts;
    const char *fault = inspect_file(path, &facts);
    if (fault) return fault;
    require(chess_reader_set_named_endings(*reader, 1));
    return chess_reader_set_file(*reader, path, 0, INT64_MAX) < 0 ? reader_fault(*reader) : NULL;
}

static void list_game(chess_reader reader, int32_t number) {
    static const char *const TAGS[] = {"White", "Black", "Date", "Result"};
    char values[COUNT(TAGS)][NAME_SIZE];
    for (int32_t at = 0; at < COUNT(TAGS); at++) {
        if (chess_reader_tag(reader, TAGS[at], values[at], NAME_SIZE) <= 0) strcpy(values[at], "?");
    }
    printf("%4d  %s - %s, %s, %s\n", (int)number, values[0], values[1], values[2], values[3]);
}

// Passes over at most `most` games, good or bad, and returns how many there were.
static int32_t skip_games(chess_reader reader, int32_t most, bool lists) {
    int32_t count = 0;
    while (count < most && chess_reader_peek(reader) > 0) {
        if (lists) list_game(reader, count + 1);
        chess_reader_skip(reader);
        count++;
    }
    return count;
}

const char *count_games(const char *path, int32_t *count) {
    chess_reader reader;
    const char *fault = open_reader(path, &reader);
    if (!fault) *count = skip_games(reader, INT32_MAX, false);
    chess_reader_free(reader);
    return fault;
}

void list_games(const char *path) {
    chess_reader reader;
    if (!open_reader(path, &reader)) skip_games(reader, LISTED, true);
    chess_reader_free(reader);
}

static void show_warnings(chess_game game) {
    for (int32_t at = 0; at < chess_game_warning_count(game); at++) {
        char reason[SENTENCE_SIZE];
        chess_game_warning_reason(game, at, reason, sizeof reason);
        printf("Line %lld: %s\n", (long long)chess_game_warning_line(game, at), reason);
    }
}

// It goes on under a new game's draw policy, unless that would overrule its own result.
static void adopt_draw_policy(chess_game game) {
    const int32_t status = chess_game_status(game), policy = chess_game_draw_policy(game);
    require(chess_game_set_draw_policy(game, CHESS_DRAWS_FIDE));
    if (status != CHESS_STATUS_IN_PROGRESS && chess_game_status(game) != status) {
        require(chess_game_set_draw_policy(game, policy));
    }
}

const char *import_match(Match *match, const char *path, int32_t number) {
    chess_reader reader;
    const char *fault = open_reader(path, &reader);
    chess_game game = 0;
    if (!fault) {
        skip_games(reader, number - 1, false);
        game = chess_reader_next(reader);
        if (game < 0) fault = reader_fault(reader);
        if (game == 0) fault = number == 1 ? "it holds no game" : "it does not hold so many games";
    }
    chess_reader_free(reader);
    if (fault) return fault;
    show_warnings(game);
    adopt_draw_policy(game);
    return adopt_game(match, game);
}
