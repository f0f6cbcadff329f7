// A reader of a FIFO whose writer is slow. A call that hangs meets the alarm.

#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "check.h"
#include "chess.h"

enum { PATIENCE_SECONDS = 120, RUNNING = -1000 };

static char folder[] = "/tmp/libchess-XXXXXX", path[sizeof folder + 8];
static chess_reader reader;
static int writer;

// A call on the reader, in a thread of its own.
typedef struct {
    int64_t (*function)(chess_reader);
    pthread_t thread;
    int64_t result;
} Call;

static int64_t skip(chess_reader handle) { return chess_reader_skip(handle); }

static int64_t peek(chess_reader handle) { return chess_reader_peek(handle); }

static void nap(long milliseconds) {
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
}

static void *run(void *argument) {
    Call *call = argument;
    __atomic_store_n(&call->result, call->function(reader), __ATOMIC_RELEASE);
    return NULL;
}

static int is_running(Call *call) {
    return __atomic_load_n(&call->result, __ATOMIC_ACQUIRE) == RUNNING;
}

static void start(Call *call, int64_t (*function)(chess_reader)) {
    *call = (Call){.function = function, .result = RUNNING};
    CHECK(pthread_create(&call->thread, NULL, run, call) == 0);
    nap(30);
    CHECK(is_running(call));
}

static int64_t finish(Call *call) {
    CHECK(pthread_join(call->thread, NULL) == 0);
    return call->result;
}

static void send_text(const char *text) {
    CHECK(write(writer, text, strlen(text)) == (ssize_t)strlen(text));
}

static void open_both(const char *text) {
    CHECK((reader = chess_reader_open(path)) > 0 && (writer = open(path, O_WRONLY)) >= 0);
    send_text(text);
}

static void close_both(void) {
    CHECK(close(writer) == 0 && chess_reader_next(reader) == 0 && chess_reader_free(reader) == 0);
}

static void check_game(chess_game game, const char *moves) {
    char text[100];
    CHECK(chess_game_history_san(game, text, sizeof text) > 0 && strcmp(text, moves) == 0);
    CHECK(chess_game_free(game) == 0);
}

static void a_reader_waits_for_the_first_writer(void) {
    Call call;
    CHECK((reader = chess_reader_open(path)) > 0);
    start(&call, chess_reader_next);
    CHECK((writer = open(path, O_WRONLY)) >= 0);
    send_text("1. e4 *\n");
    check_game(finish(&call), "e4");
    close_both();

    open_both("");
    close_both();
}

static void queries_and_freeing_do_not_wait_for_a_read(void) {
    int64_t (*const functions[])(chess_reader) = {chess_reader_next, peek, skip};
    for (int i = 0; i < 3; i++) {
        Call call;
        open_both("[White \"A\"]\n");
        start(&call, functions[i]);
        CHECK(chess_reader_game_number(reader) == 0 && chess_reader_tag_count(reader) == 0);
        CHECK(chess_reader_set_keep(reader, CHESS_KEEP_MOVES) == 0);
        CHECK(chess_reader_finish(reader) == CHESS_ERROR_BAD_ARGUMENT);
        CHECK(chess_reader_free(reader) == 0);
        CHECK(finish(&call) == CHESS_ERROR_BAD_HANDLE);
        // This fails once the FIFO has no reader.
        CHECK(open(path, O_WRONLY | O_NONBLOCK) < 0 && close(writer) == 0);
    }
}

static int signals_handled;

static void count_signal(int number) {
    (void)number;
    __atomic_add_fetch(&signals_handled, 1, __ATOMIC_RELAXED);
}

static void handle(int number, int flags) {
    struct sigaction action = {.sa_handler = count_signal, .sa_flags = flags};
    CHECK(sigemptyset(&action.sa_mask) == 0 && sigaction(number, &action, NULL) == 0);
}

// The first signal may come before the call waits.
static void interrupt(int64_t (*function)(chess_reader)) {
    Call call;
    for (start(&call, function); is_running(&call); nap(5)) pthread_kill(call.thread, SIGUSR1);
    CHECK(finish(&call) == CHESS_ERROR_INTERRUPTED);
    CHECK(chess_reader_error(reader, NULL, 0) > 0 && chess_reader_error_line(reader) == 0);
}

static void an_interrupted_call_loses_nothing(void) {
    open_both("[White \"A");
    interrupt(peek);
    send_text("\"] 1. e4 e5 2. N");
    interrupt(chess_reader_next);
    send_text("f3 *\n1. d4 d5 2. c");
    check_game(chess_reader_next(reader), "e4 e5 Nf3");
    CHECK(chess_reader_error(reader, NULL, 0) == 0);
    interrupt(skip);
    interrupt(skip);
    send_text("4 *\n1. g3 *\n");
    CHECK(chess_reader_skip(reader) == 1 && chess_reader_game_number(reader) == 2);
    check_game(chess_reader_next(reader), "g3");
    close_both();
}

static void a_handler_that_asks_for_a_restart_interrupts_nothing(void) {
    Call call;
    open_both("1. e4 ");
    start(&call, chess_reader_next);
    __atomic_store_n(&signals_handled, 0, __ATOMIC_RELAXED);
    for (; __atomic_load_n(&signals_handled, __ATOMIC_RELAXED) < 3; nap(5)) {
        CHECK(is_running(&call) && pthread_kill(call.thread, SIGUSR2) == 0);
    }
    send_text("e5 *\n");
    check_game(finish(&call), "e4 e5");
    close_both();
}

static void a_cancelled_call_loses_nothing(void) {
    int64_t (*const functions[])(chess_reader) = {chess_reader_next, peek, skip};
    open_both("[White \"A\"]");
    for (int i = 0; i < 3; i++) {
        Call call;
        void *how;
        start(&call, functions[i]);
        CHECK(pthread_cancel(call.thread) == 0);
        CHECK(pthread_join(call.thread, &how) == 0 && how == PTHREAD_CANCELED);
    }
    send_text(" 1. e4 *\n");
    check_game(chess_reader_next(reader), "e4");
    close_both();
}

// Each of these calls makes a system call that would act on the cancellation.
static void *call_while_cancelled(void *unused) {
    chess_reader other;
    CHECK(pthread_cancel(pthread_self()) == 0);
    CHECK((other = chess_reader_open("/dev/null")) > 0 && chess_reader_next(other) == 0);
    CHECK(chess_reader_free(other) == 0 && chess_player_free(chess_player_create(1)) == 0);
    return unused;
}

static void only_a_wait_acts_on_a_cancellation(void) {
    pthread_t thread;
    void *how;
    CHECK(pthread_create(&thread, NULL, call_while_cancelled, NULL) == 0);
    CHECK(pthread_join(thread, &how) == 0 && how == NULL);
}

static void calls_that_wait_together_take_a_game_each(void) {
    Call calls[4];
    open_both("1. a3 e5 2. h");
    for (int i = 0; i < 4; i++) start(&calls[i], i % 2 ? chess_reader_next : skip);
    send_text("3 *\n1. b3 *\n1. c3 *\n1. d3 *\n1. e3 *\n");
    for (int i = 0; i < 4; i++) {
        int64_t result = finish(&calls[i]);
        CHECK(i % 2 ? chess_game_free(result) == 0 && result > 0 : result == 1);
    }
    check_game(chess_reader_next(reader), "e3");
    close_both();
}

int main(void) {
    alarm(PATIENCE_SECONDS);
    CHECK(mkdtemp(folder) != NULL);
    snprintf(path, sizeof path, "%s/fifo", folder);
    CHECK(mkfifo(path, 0600) == 0);
    handle(SIGUSR1, 0);
    handle(SIGUSR2, SA_RESTART);

    a_reader_waits_for_the_first_writer();
    queries_and_freeing_do_not_wait_for_a_read();
    an_interrupted_call_loses_nothing();
    a_handler_that_asks_for_a_restart_interrupts_nothing();
    a_cancelled_call_loses_nothing();
    only_a_wait_acts_on_a_cancellation();
    calls_that_wait_together_take_a_game_each();

    CHECK(unlink(path) == 0 && rmdir(folder) == 0 && chess_live_handles() == 0);
    puts("a reader of a slow pipe can be queried, interrupted, cancelled and freed");
    return 0;
}
