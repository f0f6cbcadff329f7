/*
 * libchess: FIDE chess, Chess960 and their variants behind a C ABI.
 * Licence: MIT OR Apache-2.0. This file is generated from src/ffi; do not edit it.
 *
 * A FIRST GAME    (build it with: cc first.c $(pkg-config --cflags --libs chess))
 *
 *     #include <chess.h>
 *     #include <stdio.h>
 *
 *     int main(void) {
 *         chess_game game = chess_game_create(CHESS_RULES_STANDARD);
 *         const char *moves[] = {"f3", "e5", "g4", "Qh4#"};
 *         for (int i = 0; i < 4; i++) {
 *             int32_t result = chess_game_play_text(game, moves[i]);
 *             if (result < 0) puts(chess_error_message(result));
 *         }
 *         if (chess_game_status(game) == CHESS_STATUS_BLACK_WON) puts("Black has won.");
 *         return chess_game_free(game);
 *     }
 *
 * CONVENTIONS
 *
 * Results. Zero or more is the answer, and a negative number is a CHESS_ERROR_* code. A call that
 *   fails leaves its game as it was. A function with nothing to report returns 0, and one that
 *   asks a question returns 1 for yes and 0 for no. A comment's `@result` says what the number
 *   stands for, and which one means that there is none. The bindings are generated from that.
 *
 * Handles are opaque numbers between 2^32 and 2^53, and none is issued twice. A freed, made-up or
 *   wrong-kind handle gets CHESS_ERROR_BAD_HANDLE, never undefined behaviour. Free each one.
 *
 * Threads. Any call may come from any thread. Calls on one handle take turns, and calls on
 *   different handles share no lock. There is no thread-local state, and nothing to initialise or
 *   shut down. After fork, the child can use new handles and those that no call was using. It must
 *   leave the others alone, and not even free them. A search is using its player until it ends.
 *
 * Text is NUL-terminated UTF-8. A `const char *` result is static and never NULL.
 *
 * Buffers belong to the caller. A function that "writes" text or "lists" items takes a buffer and
 *   its capacity, and returns the full length (for text, without the NUL). Pass (NULL, 0) to ask
 *   for the length. Text that does not fit (length >= capacity) leaves an empty string, as does an
 *   error. A list that does not fit (length > capacity) leaves the array untouched. Nothing is
 *   written past the capacity. An output may overlap an input, which is read first.
 *
 * The host is never taken down. The library does not exit or install handlers. It prints nothing,
 *   except that a bug of its own (CHESS_ERROR_INTERNAL) is described on standard error. Every call
 *   fits in a 128 KiB stack, or 1 MiB for a computer player's search.
 *
 * Limits, each refused with CHESS_ERROR_LIMIT: 4 KiB for a FEN, a move or any other short text,
 *   100,000 plies in a game, 16 MiB for a game's PGN, tags or comments, variations nested 1,000
 *   deep, perft depth 15, and 16 million live handles. A section or a function names its own.
 */
