// Threads that play on, search, clone, read and free the same handles, with no lock of their own.
// usage: stress [CALLS_FOR_EACH_THREAD]

#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <sched.h>
#include <string.h>

#include "check.h"
#include "chess.h"

enum { THREADS = 6, SHARED = 3 };

static long calls = 3000;

// They are passed on without ordering, so that only the library's own can make the calls safe.
static int64_t games[SHARED], players[SHARED], searches[SHARED], readers[SHARED];

static int64_t get(int64_t *place) { return __atomic_load_n(place, __ATOMIC_RELAXED); }

static int64_t swap(int64_t *place, int64_t handle) {
    return __atomic_exchange_n(place, handle, __ATOMIC_RELAXED);
}

static int32_t below(uint64_t *state, int32_t count) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (int32_t)((*state >> 33) % (uint64_t)count);
}

// Any refusal is fair when another thread may have come between.
static int64_t fair(int64_t result) {
    CHECK(result != CHESS_ERROR_INTERNAL);
    return result;
}

// Restoring validates every move and annotation, so a game that was torn does not come back.
static void check_whole(chess_game game) {
    chess_game clone = fair(chess_game_clone(game));
    if (clone < 0) return;
    int32_t length = chess_game_save(clone, NULL, 0);
    uint8_t *bytes = malloc((size_t)length);
    CHECK(bytes != NULL && chess_game_save(clone, bytes, length) == length);
    chess_game restored = chess_game_restore(bytes, length);
    char fens[2][CHESS_MAX_FEN];
    CHECK(chess_game_fen(clone, fens[0], CHESS_MAX_FEN) > 0);
    CHECK(chess_game_fen(restored, fens[1], CHESS_MAX_FEN) > 0 && strcmp(fens[0], fens[1]) == 0);
    CHECK(chess_game_status(clone) == chess_game_status(restored));
    CHECK(chess_game_free(clone) == 0 && chess_game_free(restored) == 0);
    free(bytes);
}

static void use_game(uint64_t *random, int64_t *place) {
    chess_game game = get(place);
    chess_move moves[CHESS_MAX_MOVES];
    int32_t count = (int32_t)fair(chess_game_legal_moves(game, moves, CHESS_MAX_MOVES));
    chess_move move = count > 0 ? moves[below(random, count)] : 0;
    switch (below(random, 40)) {
    case 0: fair(chess_game_free(swap(place, chess_game_create(below(random, 4))))); break;
    case 1: fair(chess_game_free(swap(&games[below(random, SHARED)], chess_game_clone(game)))); break;
    case 2: fair(chess_game_free(game)); break;
    case 3: case 4: fair(chess_game_undo(game)); break;
    case 5: fair(chess_game_redo(game)); break;
    case 6: fair(chess_game_set_tag(game, "White", move % 2 ? "Anna" : "Zoë Ångström")); break;
    case 7: fair(chess_game_set_comment(game, 0, chess_game_ply(game), "a comment")); break;
    case 8: fair(chess_game_add_variation(game, 0, chess_game_ply(game) - 2, &move, 1)); break;
    case 9: fair(chess_game_pgn(game, NULL, 0)); break;
    case 10: fair(chess_game_perft(game, 2)); break;
    case 11: case 12: check_whole(game); break;
    default:
        fair(chess_game_play(game, move));
        fair(chess_game_status(game));
    }
    if (count < 0) fair(chess_game_free(swap(place, chess_game_create(below(random, 4)))));
}

static void use_player(uint64_t *random, int64_t *place, chess_game game) {
    chess_player player = get(place);
    chess_move line[CHESS_MAX_MOVES];
    int64_t *search = &searches[below(random, SHARED)];
    switch (below(random, 12)) {
    case 0: fair(chess_player_free(swap(place, chess_player_create(1 + below(random, 3))))); break;
    case 1: fair(chess_game_play(game, (chess_move)fair(chess_player_choose(player, game, 0)))); break;
    case 2: fair(chess_player_prepare(player, game, 0)); break;
    case 3: fair(chess_player_search(player)); break;
    case 4: fair(chess_player_stop(player)); break;
    case 5: fair(chess_player_set_seed(player, below(random, 100))); break;
    case 6: fair(chess_player_set_max_nodes(player, below(random, 300))); break;
    case 7: fair(chess_search_free(swap(search, fair(chess_player_start(player, game, 0))))); break;
    case 8: fair(chess_search_stop(get(search))); break;
    case 9: fair(chess_search_wait(get(search), below(random, 2))); break;
    case 10: fair(chess_search_result(get(search))); break;
    default:
        fair(chess_player_best_line(player, line, CHESS_MAX_MOVES));
        fair(chess_player_score(player, line));
    }
}

static void use_reader(uint64_t *random, int64_t *place) {
    static const uint8_t record[] = "[A \"b\"] 1. e4 {c} e5 (1... c5) *\n";
    chess_reader reader = get(place);
    switch (below(random, 10)) {
    case 0: fair(chess_reader_free(swap(place, chess_reader_create()))); break;
    case 1: fair(chess_reader_skip(reader)); break;
    case 2: case 3: case 4: fair(chess_reader_feed(reader, record, sizeof record - 1)); break;
    default: {
        chess_game game = chess_reader_next(reader);
        if (game > 0) CHECK(chess_game_ply(game) == 2 && chess_game_free(game) == 0);
        else CHECK(game == CHESS_ERROR_NEED_INPUT || game == CHESS_ERROR_BAD_HANDLE);
    }
    }
}

static void *scramble(void *seed) {
    uint64_t random = *(uint64_t *)seed;
    for (long call = 0; call < calls; call++) {
        int32_t kind = below(&random, 10), at = below(&random, SHARED);
        if (kind == 0) use_player(&random, &players[at], get(&games[below(&random, SHARED)]));
        else if (kind == 1) use_reader(&random, &readers[at]);
        else use_game(&random, &games[at]);
    }
    return NULL;
}

static void threads_share_every_kind_of_handle(void) {
    pthread_t threads[THREADS];
    uint64_t seeds[THREADS];
    for (int i = 0; i < THREADS; i++) {
        seeds[i] = (uint64_t)i;
        CHECK(pthread_create(&threads[i], NULL, scramble, &seeds[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);
    for (int i = 0; i < SHARED; i++) {
        check_whole(games[i]);
        chess_game_free(games[i]);
        chess_player_free(players[i]);
        chess_search_free(searches[i]);
        chess_reader_free(readers[i]);
    }
}

static void *search_without_end(void *unused) {
    CHECK(chess_player_choose(players[0], games[0], 0) > 0);
    return unused;
}

// Nothing but the last call ends the search, so a call that waited for it would never return.
static void no_call_waits_for_a_search(void) {
    games[0] = chess_game_create(CHESS_RULES_STANDARD);
    players[0] = chess_player_create(CHESS_MAX_LEVEL);
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, search_without_end, NULL) == 0);
    while (chess_player_depth(players[0]) < 2) sched_yield();
    CHECK(chess_game_play_text(games[0], "e4") == CHESS_NO_PIECE);
    check_whole(games[0]);
    CHECK(chess_player_choose(players[0], games[0], 0) == CHESS_ERROR_BUSY);
    CHECK(chess_player_set_table_size(players[0], 1) == CHESS_ERROR_BUSY);
    CHECK(chess_game_free(games[0]) == 0 && chess_player_free(players[0]) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
}

int main(int count, char **arguments) {
    if (count > 1) calls = atol(arguments[1]);
    threads_share_every_kind_of_handle();
    no_call_waits_for_a_search();
    CHECK(chess_live_handles() == 0);
    printf("%d threads of %ld calls leave no handle live\n", THREADS, calls);
    return 0;
}
