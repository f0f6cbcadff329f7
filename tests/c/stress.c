// Threads that use and free the same handles of every kind, with no lock of their own.
// usage, from the repository's root: stress [CALLS_FOR_EACH_THREAD]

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
static int64_t tables[SHARED], batches[SHARED], books[SHARED], openings[SHARED];
static int64_t tablebases[SHARED], engines[SHARED];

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

// Puts a new handle in a place, and frees the one that was there.
static void replace(int64_t *place, int64_t handle, int32_t (*release)(int64_t)) {
    fair(release(swap(place, fair(handle))));
}

static int64_t any(uint64_t *random, int64_t *places) {
    return get(&places[below(random, SHARED)]);
}

// Some are studies, some have clocks, and some are in the endgame tables.
static chess_game new_game(uint64_t *random) {
    chess_game game = below(random, 4) == 0
                          ? chess_game_create_from_fen(CHESS_RULES_STANDARD, "7k/8/8/8/8/8/8/KR6")
                          : chess_game_create(below(random, 2) * below(random, 11));
    CHECK(chess_game_set_mode(game, below(random, 2)) == 0);
    if (below(random, 2) == 0) {
        CHECK(chess_game_set_time_control(game, "60+1") == 0 && chess_game_start_clock(game, 0) == 0);
    }
    return game;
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
    switch (below(random, 44)) {
    case 0: replace(place, new_game(random), chess_game_free); break;
    case 1: replace(&games[below(random, SHARED)], chess_game_clone(game), chess_game_free); break;
    case 2: fair(chess_game_free(game)); break;
    case 3: case 4: fair(chess_game_undo(game)); break;
    case 5: fair(chess_game_redo(game)); break;
    case 6: fair(chess_game_set_tag(game, "White", move % 2 ? "Anna" : "Zoë Ångström")); break;
    case 7: fair(chess_game_set_comment(game, 0, chess_game_ply(game), "a comment")); break;
    case 8: fair(chess_game_add_variation(game, 0, chess_game_ply(game) - 2, &move, 1)); break;
    case 9: fair(chess_game_pgn(game, NULL, 0)); break;
    case 10: fair(chess_game_perft(game, 2)); break;
    case 11: case 12: check_whole(game); break;
    case 13: fair(chess_game_merge(game, any(random, games))); break;
    case 14: fair(chess_game_promote_variation(game, chess_game_line(game))); break;
    case 15: fair(chess_game_set_time(game, below(random, 70000))); break;
    case 16: fair(chess_game_can_win(game, below(random, 2), 10)); break;
    default:
        fair(chess_game_play(game, move));
        fair(chess_game_status(game));
    }
    if (count < 0) replace(place, new_game(random), chess_game_free);
}

// Only the strongest level searches on several threads.
static chess_player new_player(uint64_t *random) {
    int is_strong = below(random, 16) == 0;
    chess_player player = chess_player_create(is_strong ? CHESS_MAX_LEVEL : 1 + below(random, 3));
    CHECK(chess_player_set_max_nodes(player, 300) == 0);
    CHECK(chess_player_set_threads(player, 1 + is_strong) == 0);
    return player;
}

static void use_player(uint64_t *random, int64_t *place, chess_game game) {
    chess_player player = get(place);
    chess_move line[CHESS_MAX_MOVES];
    int64_t *search = &searches[below(random, SHARED)];
    switch (below(random, 16)) {
    case 0: replace(place, new_player(random), chess_player_free); break;
    case 1: fair(chess_game_play(game, (chess_move)fair(chess_player_choose(player, game, 0)))); break;
    case 2: fair(chess_player_prepare(player, game, 0)); break;
    case 3: fair(chess_player_search(player)); break;
    case 4: fair(chess_player_stop(player)); break;
    case 5: fair(chess_player_set_seed(player, below(random, 100))); break;
    case 6: fair(chess_player_set_max_nodes(player, 1 + below(random, 300))); break;
    case 7: replace(search, chess_player_start(player, game, 0), chess_search_free); break;
    case 8: fair(chess_search_stop(get(search))); break;
    case 9: fair(chess_search_wait(get(search), below(random, 2))); break;
    case 10: fair(chess_search_result(get(search))); break;
    case 11: fair(chess_player_set_book(player, any(random, books))); break;
    case 12: fair(chess_player_set_tablebase(player, any(random, tablebases))); break;
    case 13: fair(chess_player_review_range(player, game, 0, 2, 0)); break;
    case 14: fair(chess_player_set_lines(player, 1 + below(random, 2))); break;
    default:
        fair(chess_player_best_line(player, line, CHESS_MAX_MOVES));
        fair(chess_player_lines(player, line, CHESS_MAX_MOVES));
        fair(chess_player_score(player, line));
    }
}

// Starting a process is slow, so that is rare.
static void use_engine(uint64_t *random, int64_t *place) {
    chess_player engine = get(place);
    chess_game game = chess_game_create(CHESS_RULES_STANDARD);
    int32_t choice = below(random, 40);
    if (choice == 0) replace(place, chess_player_open_uci("tests/data/engine.sh"), chess_player_free);
    else if (choice < 10) fair(chess_player_choose(engine, game, 1000));
    else if (choice < 20) fair(chess_player_set_option(engine, "Hash", "2"));
    else if (choice < 30) fair(chess_player_option_value(engine, 0, NULL, 0));
    else fair(chess_player_stop(engine));
    CHECK(chess_game_free(game) == 0);
}

static void use_batch(uint64_t *random, int64_t *place, chess_game game) {
    chess_batch batch = get(place);
    int32_t indices[2] = {chess_move_index(chess_move_from_uci("g1f3")), -1};
    uint8_t masks[2 * CHESS_MOVE_INDEX_COUNT];
    switch (below(random, 6)) {
    case 0: replace(place, chess_batch_create(), chess_batch_free); break;
    case 1: fair(chess_batch_add_game(batch, game, 1)); break;
    case 2: fair(chess_batch_step(batch, indices, 1 + below(random, 2), NULL)); break;
    case 3: fair(chess_batch_restart_finished(batch)); break;
    case 4: fair(chess_batch_masks(batch, masks, sizeof masks)); break;
    default: replace(&games[below(random, SHARED)], chess_batch_game(batch, 0), chess_game_free);
    }
}

static void use_lookups(uint64_t *random, int32_t at, chess_game game) {
    int32_t value;
    switch (below(random, 12)) {
    case 0: replace(&books[at], chess_book_open("tests/data/book.bin"), chess_book_free); break;
    case 1: fair(chess_book_add_game(get(&books[at]), game, 4)); break;
    case 2: fair(chess_book_choose(get(&books[at]), game, 1)); break;
    case 3: fair(chess_book_prune(get(&books[at]), 1)); break;
    case 4: replace(&openings[at], chess_openings_create(), chess_openings_free); break;
    case 5: fair(chess_openings_add_file(get(&openings[at]), "tests/data/openings.tsv")); break;
    case 6: fair(chess_openings_name(get(&openings[at]), game, NULL, 0)); break;
    case 7:
        // Looking through a folder is slow too.
        if (below(random, 30) > 0) break;
        replace(&tablebases[at], chess_tablebase_create(), chess_tablebase_free);
        fair(chess_tablebase_add_folder(get(&tablebases[at]), "tests/data/syzygy"));
        break;
    case 8: fair(chess_tablebase_best_move(get(&tablebases[at]), game)); break;
    default: fair(chess_tablebase_dtz(get(&tablebases[at]), game, &value));
    }
}

static const uint8_t record[] = "[A \"b\"] 1. e4 {c} e5 (1... c5) *\n";

static void use_table(uint64_t *random, int64_t *place) {
    chess_reader reader = get(place);
    switch (below(random, 8)) {
    case 0:
        reader = chess_reader_create();
        CHECK(chess_reader_set_rows(reader, CHESS_ROWS_POSITIONS) == 0);
        CHECK(chess_reader_add_column(reader, "fen") == 0 && chess_reader_set_threads(reader, 2) == 0);
        replace(place, reader, chess_reader_free);
        break;
    case 1: fair(chess_reader_finish(reader)); break;
    case 2: case 3: case 4: fair(chess_reader_feed(reader, record, sizeof record - 1)); break;
    default:
        fair(chess_reader_read_rows(reader, 3));
        fair(chess_reader_column_bytes(reader, 0, NULL, 0));
    }
}

static void use_reader(uint64_t *random, int64_t *place) {
    chess_reader reader = get(place);
    switch (below(random, 10)) {
    case 0: replace(place, chess_reader_create(), chess_reader_free); break;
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
        int32_t at = below(&random, SHARED);
        chess_game game = any(&random, games);
        switch (below(&random, 16)) {
        case 0: case 1: use_player(&random, &players[at], game); break;
        case 2: use_engine(&random, &engines[at]); break;
        case 3: use_reader(&random, &readers[at]); break;
        case 4: use_table(&random, &tables[at]); break;
        case 5: use_batch(&random, &batches[at], game); break;
        case 6: case 7: use_lookups(&random, at, game); break;
        default: use_game(&random, &games[at]);
        }
    }
    return NULL;
}

static void threads_share_every_kind_of_handle(void) {
    pthread_t threads[THREADS];
    uint64_t seeds[THREADS];
    CHECK((engines[0] = chess_player_open_uci("tests/data/engine.sh")) > 0);
    CHECK((tablebases[0] = chess_tablebase_open("tests/data/syzygy")) > 0);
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
        chess_reader_free(tables[i]);
        chess_batch_free(batches[i]);
        chess_book_free(books[i]);
        chess_openings_free(openings[i]);
        chess_tablebase_free(tablebases[i]);
        chess_player_free(engines[i]);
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

// The search goes on with what it was given, and freeing its player ends it.
static void all_that_a_search_uses_can_be_freed(chess_player player) {
    chess_game game = chess_game_create(CHESS_RULES_STANDARD);
    chess_book book = chess_book_create();
    chess_tablebase endings = chess_tablebase_open("tests/data/syzygy");
    CHECK(chess_player_set_book(player, book) == 0);
    fair(chess_player_set_tablebase(player, endings));
    fair(chess_player_set_threads(player, 3));
    chess_search search = chess_player_start(player, game, 0);
    CHECK(search > 0 && chess_game_free(game) == 0 && chess_book_free(book) == 0);
    while (chess_player_depth(player) < 1) sched_yield();
    CHECK(chess_tablebase_free(endings) == 0 && chess_search_wait(search, 0) == 0);
    CHECK(chess_player_free(player) == 0);
    fair(chess_search_result(search));
    CHECK(chess_search_free(search) == 0);
}

int main(int count, char **arguments) {
    if (count > 1) calls = atol(arguments[1]);
    threads_share_every_kind_of_handle();
    no_call_waits_for_a_search();
    const char *const patient[] = {"waits-for-stop"};
    all_that_a_search_uses_can_be_freed(chess_player_create(CHESS_MAX_LEVEL));
    all_that_a_search_uses_can_be_freed(
        chess_player_open_uci_with_arguments("tests/data/engine.sh", patient, 1));
    CHECK(chess_live_handles() == 0);
    printf("%d threads of %ld calls leave no handle live\n", THREADS, calls);
    return 0;
}
