// What a computer does: it moves, judges draws and gives hints.

#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    chess_move move;
    // One of CHESS_SCORE_*, or an error if the time was too short for a score.
    int32_t kind;
    // For the side to move.
    int32_t score;
} Thought;

static Thought think(const Match *match, Side *side) {
    if (side->player == 0) {
        const int32_t level = side->level;
        side->player = require(level > CHESS_MAX_LEVEL ? chess_player_create_rated(level)
                                                       : chess_player_create(level));
        require(chess_player_set_max_depth(side->player, match->depth));
    }
    const int64_t left = time_to_flag(match->game);
    if (left != NO_LIMIT && left < INT32_MAX) {
        require(chess_player_set_clock(side->player, (int32_t)left + 1, 0, 0));
    }
    fflush(stdout);
    Thought thought = {0};
    thought.move = require(chess_player_choose(side->player, match->game, match->milliseconds));
    thought.kind = chess_player_score(side->player, &thought.score);
    return thought;
}

// A draw suits a side that sees no advantage for itself.
static bool draw_suits(Thought thought, bool is_to_move) {
    return thought.kind >= 0 && (is_to_move ? thought.score : -thought.score) <= 0;
}

static bool claim_draw(chess_game game, chess_move move) {
    int32_t endings[8];
    return chess_game_claimable_draws(game, move, endings, COUNT(endings)) > 0 &&
           chess_game_claim_draw(game, endings[0], move) >= 0;
}

// Two weak computers would finish their game before anyone could see it.
static void let_the_audience_follow(void) {
    const struct timespec pause = {.tv_nsec = 400 * 1000 * 1000};
    if (isatty(STDOUT_FILENO)) nanosleep(&pause, NULL);
}

bool play_computer_turn(Match *match) {
    const chess_game game = match->game;
    const int32_t turn = chess_game_turn(game);
    const Thought thought = think(match, &match->sides[turn]);
    if (flag_falls(game)) return true;
    if (!has_human(match)) {
        match->plies_to_pause--;
        pause_clocks(game);
        let_the_audience_follow();
    }
    if (draw_suits(thought, true) &&
        (claim_draw(game, CHESS_NO_MOVE) || claim_draw(game, thought.move))) {
        put_name(match, turn);
        puts(" claims a draw.");
        return true;
    }
    const int32_t result = chess_game_play(game, thought.move);
    if (result < 0) fprintf(stderr, "play: no move can be made: %s\n", chess_error_message(result));
    return result >= 0;
}

void answer_offer(Match *match) {
    const int32_t color = chess_color_other(chess_game_turn(match->game));
    Side *side = &match->sides[color];
    if (draw_suits(think(match, side), false)) {
        const int32_t result = chess_game_accept_draw(match->game, color);
        if (result >= 0) {
            printf("%s accepts the draw.\n", side->name);
            return;
        }
        printf("%s cannot accept: %s.\n", side->name, chess_error_message(result));
    } else {
        printf("%s declines the draw.\n", side->name);
    }
    require(chess_game_decline_draw(match->game, color));
}

void show_hint(Match *match) {
    const Thought thought = think(match, &match->adviser);
    char san[CHESS_MAX_MOVE_TEXT];
    require(chess_game_san(match->game, thought.move, san, sizeof san));
    printf("Hint: %s", san);
    if (thought.kind == CHESS_SCORE_CENTIPAWNS) printf(" (%+.2f pawns)", thought.score / 100.0);
    if (thought.kind == CHESS_SCORE_MATE) {
        printf(" (you %s in %d)", thought.score > 0 ? "win" : "lose", abs(thought.score));
    }
    putchar('\n');
}
