// A game server's loop, with clocks and no chess logic. Standard input stands for its clients.
//
//     server 180+2 > game.pgn
//
// Each line is "white" or "black", and then a move, "draw", "claim" or "resign". The replies go to
// standard error, and the record to standard output.

#define _POSIX_C_SOURCE 200809L

#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "chess.h"

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

// The one timer: waits for a request, but no longer than until the flag falls.
static int has_request(chess_game game) {
    int64_t deadline;
    int64_t wait = chess_game_deadline(game, &deadline) == 0 ? deadline - now() : INT_MAX;
    if (wait > INT_MAX) wait = INT_MAX;
    struct pollfd clients = {.fd = 0, .events = POLLIN};
    return poll(&clients, 1, wait > 0 ? (int)wait : 0) > 0;
}

static int32_t act(chess_game game, int32_t color, const char *word) {
    if (strcmp(word, "resign") == 0) return chess_game_resign(game, color);
    if (strcmp(word, "draw") == 0) return chess_game_offer_draw(game, color);
    if (strcmp(word, "claim") == 0) {
        int32_t endings[5] = {CHESS_ENDING_THREEFOLD_REPETITION};
        chess_game_claimable_draws(game, CHESS_NO_MOVE, endings, 5);
        return chess_game_claim_or_offer_draw(game, color, endings[0], CHESS_NO_MOVE);
    }
    // A text is read as a move of the side to move.
    if (color != chess_game_turn(game)) return CHESS_ERROR_WRONG_TURN;
    return chess_game_play_text(game, word);
}

static void serve(chess_game game, const char *request) {
    char side[8] = "", word[32] = "";
    sscanf(request, "%7s %31s", side, word);
    const int is_white = strcmp(side, "white") == 0, is_black = strcmp(side, "black") == 0;
    const int32_t color = is_white ? CHESS_WHITE : CHESS_BLACK;
    const int32_t result = is_white || is_black ? act(game, color, word) : CHESS_ERROR_SYNTAX;
    fprintf(stderr, "%s; White has %.1f s, Black %.1f s\n",
            result < 0 ? chess_error_message(result) : "ok",
            (double)chess_game_time_left(game, CHESS_WHITE) / 1000,
            (double)chess_game_time_left(game, CHESS_BLACK) / 1000);
}

int main(int count, char **arguments) {
    const char *control = count > 1 ? arguments[1] : "180+2";
    const chess_game game = chess_game_create(CHESS_RULES_STANDARD);
    char line[256];
    chess_game_set_draw_policy(game, CHESS_DRAWS_EXACT);
    if (chess_game_set_time_control(game, control) < 0 || chess_game_start_clock(game, now()) < 0) {
        chess_explain_time_control(control, line, sizeof line);
        fprintf(stderr, "server: %s\n", line[0] ? line : "It needs clocks.");
        chess_game_free(game);
        return 2;
    }

    setvbuf(stdin, NULL, _IONBF, 0); // so that poll sees every line that is waiting
    while (chess_game_status(game) == CHESS_STATUS_IN_PROGRESS) {
        const int is_asked = has_request(game);
        const int has_line = is_asked && fgets(line, sizeof line, stdin);
        if (chess_game_set_time(game, now()) != CHESS_STATUS_IN_PROGRESS) break;
        if (has_line) serve(game, line);
        if (is_asked && !has_line) chess_game_abort(game); // both clients have gone
    }

    const int32_t length = chess_game_pgn(game, NULL, 0);
    char *pgn = length < 0 ? NULL : malloc((size_t)length + 1);
    const int is_written =
        pgn && chess_game_pgn(game, pgn, length + 1) >= 0 && fputs(pgn, stdout) >= 0;
    free(pgn);
    chess_game_free(game);
    return is_written ? 0 : 2;
}
