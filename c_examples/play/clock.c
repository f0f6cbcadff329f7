// Telling the game the time.

#include "play.h"

#include <stdio.h>
#include <time.h>

// Each side's first move costs no time.
enum { FREE_PLIES = 2 };

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

bool has_clocks(chess_game game) { return chess_game_time_left(game, CHESS_WHITE) >= 0; }

const char *set_clocks(chess_game game, const char *control) {
    static char why[SENTENCE_SIZE];
    if (chess_explain_time_control(control, why, sizeof why) > 0) return without_stop(why);

    const chess_game trial = require(chess_game_clone(game));
    const int32_t result = chess_game_set_time_control(trial, control);
    const bool is_empty = chess_game_time_left(trial, CHESS_WHITE) == 0 ||
                          chess_game_time_left(trial, CHESS_BLACK) == 0;
    chess_game_free(trial);
    if (result < 0) return chess_error_message(result);
    if (is_empty) return "a clock cannot start at zero";
    require(chess_game_set_time_control(game, control));
    return NULL;
}

void run_clocks(chess_game game) {
    const bool is_due = chess_game_turn(game) >= 0 && chess_game_ply(game) >= FREE_PLIES;
    if (is_due && has_clocks(game)) require(chess_game_start_clock(game, now()));
}

void pause_clocks(chess_game game) {
    // The game ignores a time that is earlier than its last, so nobody is charged.
    if (has_clocks(game)) require(chess_game_pause_clock(game, 0));
}

bool flag_falls(chess_game game) {
    const int32_t before = chess_game_status(game);
    return require(chess_game_set_time(game, now())) != before;
}

int64_t time_to_flag(chess_game game) {
    int64_t deadline;
    if (chess_game_deadline(game, &deadline) < 0) return NO_LIMIT;
    const int64_t left = deadline - now();
    return left > 0 ? left : 0;
}

void put_clock(chess_game game, int32_t color) {
    const long long left = chess_game_time_left(game, color), seconds = left / 1000;
    if (seconds >= 3600) {
        printf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
    } else {
        printf("%lld:%02lld", seconds / 60, seconds % 60);
    }
    if (seconds < 10) printf(".%lld", left / 100 % 10);
}
