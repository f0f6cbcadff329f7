// Children that are forked while other threads make, use and free handles.
// usage, from the repository's root: fork [CHILDREN]

#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"
#include "chess.h"

enum { THREADS = 3, PATIENCE_SECONDS = 60 };

static int children = 300, is_done;
static chess_game idle_game;
static chess_reader idle_reader;
static chess_player idle_player, engine;
static chess_batch idle_batch;
static chess_book idle_book;
static chess_openings idle_openings;
static chess_tablebase idle_tables;

static void *make_and_free(void *unused) {
    for (unsigned round = 0; !__atomic_load_n(&is_done, __ATOMIC_RELAXED); round++) {
        CHECK(chess_game_free(chess_game_create(CHESS_RULES_STANDARD)) == 0);
        CHECK(chess_reader_free(chess_reader_create()) == 0);
        CHECK(chess_batch_free(chess_batch_create()) == 0);
        CHECK(chess_book_free(chess_book_create()) == 0);
        CHECK(chess_openings_free(chess_openings_create()) == 0);
        if (round % 16 == 0) CHECK(chess_tablebase_free(chess_tablebase_create()) == 0);
        if (round % 256 == 0) CHECK(chess_player_free(chess_player_create(1)) == 0);
    }
    return unused;
}

static void use_and_free(chess_game game, chess_reader reader, chess_player player) {
    static const uint8_t record[] = "1. e4 e5 *\n";
    chess_search search = chess_player_start(player, game, 0);
    CHECK(chess_search_result(search) > 0 && chess_search_free(search) == 0);
    CHECK(chess_game_play(game, chess_player_choose(player, game, 0)) == CHESS_NO_PIECE);
    CHECK(chess_reader_feed(reader, record, sizeof record - 1) == 0);
    chess_game read = chess_reader_next(reader);
    CHECK(chess_game_ply(read) == 2 && chess_game_free(read) == 0);
    CHECK(chess_game_free(game) == 0 && chess_reader_free(reader) == 0);
    CHECK(chess_player_free(player) == 0);
}

static void use_and_free_the_inherited_lookups(void) {
    chess_game rook = chess_game_create_from_fen(CHESS_RULES_STANDARD, "7k/8/8/8/8/8/8/KR6");
    CHECK(chess_tablebase_best_move(idle_tables, rook) > 0 && chess_game_free(rook) == 0);
    CHECK(chess_batch_add_game(idle_batch, idle_game, 2) == 0 && chess_batch_size(idle_batch) == 2);
    CHECK(chess_book_choose(idle_book, idle_game, 1) > 0);
    CHECK(chess_openings_ply(idle_openings, idle_game) == CHESS_ERROR_NOT_FOUND);
    CHECK(chess_tablebase_free(idle_tables) == 0 && chess_batch_free(idle_batch) == 0);
    CHECK(chess_book_free(idle_book) == 0 && chess_openings_free(idle_openings) == 0);
}

static void use_new_and_inherited_handles(void) {
    CHECK(chess_batch_free(chess_batch_create()) == 0 && chess_book_free(chess_book_create()) == 0);
    CHECK(chess_openings_free(chess_openings_create()) == 0);
    CHECK(chess_tablebase_free(chess_tablebase_create()) == 0);
    use_and_free_the_inherited_lookups();
    use_and_free(chess_game_create(CHESS_RULES_STANDARD), chess_reader_create(),
                 chess_player_create(1));
    use_and_free(idle_game, idle_reader, idle_player);
}

// The alarm ends a child that hangs.
static void in_a_child(void (*work)(void)) {
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        work();
        _exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

static void a_child_can_use_new_handles_and_those_that_were_idle(void) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        CHECK(pthread_create(&threads[i], NULL, make_and_free, NULL) == 0);
    }
    for (int i = 0; i < children; i++) in_a_child(use_new_and_inherited_handles);
    __atomic_store_n(&is_done, 1, __ATOMIC_RELAXED);
    for (int i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);
}

static chess_search parents_search;

static void give_up_the_parents_search(void) {
    CHECK(chess_search_result(parents_search) == CHESS_ERROR_BAD_HANDLE);
    CHECK(chess_search_free(parents_search) == 0);
}

static void a_child_does_not_wait_for_its_parents_search(void) {
    chess_player player = chess_player_create(CHESS_MAX_LEVEL);
    parents_search = chess_player_start(player, idle_game, 0);
    in_a_child(give_up_the_parents_search);
    CHECK(chess_search_stop(parents_search) == 1 && chess_search_result(parents_search) > 0);
    CHECK(chess_search_free(parents_search) == 0 && chess_player_free(player) == 0);
}

static void give_up_the_parents_engine(void) {
    CHECK(chess_player_choose(engine, idle_game, 1000) == CHESS_ERROR_ENGINE_ENDED);
    CHECK(chess_player_free(engine) == 0);
}

static void an_engine_stays_the_parents(void) {
    engine = chess_player_open_uci("tests/data/engine.sh");
    in_a_child(give_up_the_parents_engine);
    CHECK(chess_player_choose(engine, idle_game, 1000) > 0 && chess_player_free(engine) == 0);
}

enum { GAMES_IN_FILE = 50000 };

static chess_reader file_reader;

static void read_the_rest_of_the_file(void) {
    while (chess_reader_skip(file_reader) == 1) {}
    CHECK(chess_reader_game_number(file_reader) == GAMES_IN_FILE);
}

static void each_process_has_its_own_place_in_a_file(void) {
    char path[] = "/tmp/libchess-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    CHECK(file != NULL);
    for (int i = 0; i < GAMES_IN_FILE; i++) fputs("1. e4 e5 *\n", file);
    CHECK(fclose(file) == 0 && (file_reader = chess_reader_open(path)) > 0 && unlink(path) == 0);
    CHECK(chess_reader_skip(file_reader) == 1);
    for (int i = 0; i < 2; i++) in_a_child(read_the_rest_of_the_file);
    read_the_rest_of_the_file();
    CHECK(chess_reader_free(file_reader) == 0);
}

static int channel[2];

static void send_the_end_of_a_game(void) {
    chess_game game = chess_game_create(CHESS_RULES_STANDARD);
    chess_player player = chess_player_create(1);
    for (int ply = 0; ply < 40; ply++) chess_game_play(game, chess_player_choose(player, game, 0));
    char fen[CHESS_MAX_FEN] = {0};
    CHECK(chess_game_fen(game, fen, sizeof fen) > 0);
    CHECK(write(channel[1], fen, sizeof fen) == sizeof fen);
}

static void the_players_of_two_children_differ_in_their_chance(void) {
    char fens[2][CHESS_MAX_FEN];
    CHECK(pipe(channel) == 0);
    for (int i = 0; i < 2; i++) {
        in_a_child(send_the_end_of_a_game);
        CHECK(read(channel[0], fens[i], CHESS_MAX_FEN) == CHESS_MAX_FEN);
    }
    CHECK(strcmp(fens[0], fens[1]) != 0);
}

int main(int count, char **arguments) {
    if (count > 1) children = atoi(arguments[1]);
    idle_batch = chess_batch_create();
    idle_book = chess_book_open("tests/data/book.bin");
    idle_openings = chess_openings_open("tests/data/openings.tsv");
    idle_tables = chess_tablebase_open("tests/data/syzygy");
    idle_game = chess_game_create(CHESS_RULES_STANDARD);
    idle_reader = chess_reader_create();
    idle_player = chess_player_create(1);
    a_child_can_use_new_handles_and_those_that_were_idle();
    each_process_has_its_own_place_in_a_file();
    a_child_does_not_wait_for_its_parents_search();
    an_engine_stays_the_parents();
    the_players_of_two_children_differ_in_their_chance();
    use_new_and_inherited_handles();
    CHECK(chess_live_handles() == 0);
    printf("%d forked children use their handles\n", children);
    return 0;
}
