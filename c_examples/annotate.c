// Annotates the games of a PGN file with the computer player, and prints them.
//
//     annotate games.pgn > annotated.pgn
//
// Each move gets an evaluation. A mistake also gets a "?", an arrow and the better line. The
// comments, clocks and variations that a game has are kept.

#include <stdio.h>
#include <stdlib.h>

#include "chess.h"

enum { SEARCH_NODES = 20000, MISTAKE = 150, DECISIVE = 1000, LINE_PLIES = 4, NAG_MISTAKE = 2 };

// What the player makes of a position.
typedef struct {
    int32_t kind, score; // for White
    int32_t depth, length;
    chess_move line[CHESS_MAX_MOVES];
} Verdict;

static int32_t must(int64_t result) {
    if (result >= 0) return (int32_t)result;
    fprintf(stderr, "annotate: %s\n", chess_error_message((int32_t)result));
    exit(2);
}

// Returns whether there is a verdict, which a finished game does not have.
static int judge(chess_player player, chess_game game, Verdict *verdict) {
    if (chess_game_status(game) != CHESS_STATUS_IN_PROGRESS) return 0;
    must(chess_player_choose(player, game, 0));
    verdict->kind = must(chess_player_score(player, &verdict->score));
    if (chess_game_side_to_move(game) == CHESS_BLACK) verdict->score = -verdict->score;
    verdict->depth = must(chess_player_depth(player));
    verdict->length = must(chess_player_best_line(player, verdict->line, CHESS_MAX_MOVES));
    return 1;
}

// Centipawns for one side, where all decisive advantages count alike.
static int32_t worth(const Verdict *verdict, int32_t color) {
    int32_t score = color == CHESS_WHITE ? verdict->score : -verdict->score;
    if (verdict->kind != CHESS_SCORE_MATE && abs(score) < DECISIVE) return score;
    return score > 0 ? DECISIVE : -DECISIVE;
}

static void mark_mistake(chess_game game, const int32_t *node, const Verdict *before) {
    int32_t line = node[CHESS_NODE_LINE], ply = node[CHESS_NODE_PLY], nag = NAG_MISTAKE;
    int32_t arrow[] = {CHESS_ARROW_GREEN, chess_move_from(before->line[0]),
                       chess_move_to(before->line[0])};
    if (node[CHESS_NODE_NAG_COUNT] == 0) must(chess_game_set_nags(game, line, ply, &nag, 1));
    if (chess_game_arrows(game, line, ply, NULL, 0) == 0) {
        must(chess_game_set_arrows(game, line, ply, arrow, 3));
    }

    // In a study, playing other moves follows a variation or adds one.
    must(chess_game_go_to_line(game, line, ply - 1));
    must(chess_game_play(game, before->line[0]));
    int32_t better = chess_game_line(game);
    if (chess_game_prose_before(game, better, ply - 1, NULL, 0) == 0) {
        must(chess_game_set_prose_before(game, better, ply - 1, "Better was"));
    }
    for (int i = 1; i < before->length && i < LINE_PLIES; i++) {
        must(chess_game_play(game, before->line[i]));
    }
}

static void annotate(chess_player player, chess_game game) {
    must(chess_game_set_mode(game, CHESS_MODE_STUDY));
    int32_t length = must(chess_game_nodes(game, CHESS_MAIN_LINE, NULL, 0));
    int32_t *nodes = malloc(sizeof *nodes * (size_t)(length + 1));
    must(nodes ? chess_game_nodes(game, CHESS_MAIN_LINE, nodes, length) : CHESS_ERROR_OUT_OF_MEMORY);

    Verdict before = {0}, after;
    must(chess_game_go_to(game, 0));
    judge(player, game, &before);
    for (const int32_t *node = nodes; node < nodes + length; node += CHESS_NODE_SIZE) {
        int32_t line = node[CHESS_NODE_LINE], ply = node[CHESS_NODE_PLY];
        must(chess_game_go_to_line(game, line, ply));
        if (!judge(player, game, &after)) break;
        int32_t metric = after.kind == CHESS_SCORE_MATE ? CHESS_METRIC_MATE : CHESS_METRIC_EVAL;
        must(chess_game_set_metric(game, line, ply, metric, after.score));
        must(chess_game_set_metric(game, line, ply, CHESS_METRIC_DEPTH, after.depth));

        int32_t mover = node[CHESS_NODE_COLOR], loss = worth(&before, mover) - worth(&after, mover);
        if (loss >= MISTAKE && node[CHESS_NODE_MOVE] != before.line[0]) {
            mark_mistake(game, node, &before);
        }
        before = after;
    }
    free(nodes);
}

static void print(chess_game game) {
    int32_t capacity = must(chess_game_pgn(game, NULL, 0)) + 1;
    char *text = malloc((size_t)capacity);
    must(text ? chess_game_pgn(game, text, capacity) : CHESS_ERROR_OUT_OF_MEMORY);
    fputs(text, stdout);
    free(text);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: annotate games.pgn > annotated.pgn\n", stderr);
        return 2;
    }
    chess_reader reader = chess_reader_open(argv[1]);
    must(reader);
    chess_player player = chess_player_create(CHESS_MAX_LEVEL);
    must(player);
    must(chess_player_set_seed(player, 1));
    must(chess_player_set_max_nodes(player, SEARCH_NODES));

    int status = 0;
    for (chess_game game; (game = chess_reader_next(reader)) != 0;) {
        if (game < 0) {
            char why[600];
            chess_reader_error(reader, why, sizeof why);
            fprintf(stderr, "annotate: %s\n", why);
            status = 1;
            continue;
        }
        annotate(player, game);
        print(game);
        chess_game_free(game);
    }
    chess_player_free(player);
    chess_reader_free(reader);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    fputs("annotate: the output cannot be written\n", stderr);
    return 2;
}
