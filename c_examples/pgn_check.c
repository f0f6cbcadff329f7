// Checks PGN files, or standard input, and can write the good games in export format.
//
//     pgn_check -o cleaned.pgn games.pgn dump.pgn.zst
//
// It exits with 0 if every game is good, 1 if one is bad, and 2 if it could not do its job.

#define _POSIX_C_SOURCE 200809L

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "chess.h"

static const char USAGE[] =
    "usage: pgn_check [-o cleaned.pgn] [file ...]\n"
    "A file may be compressed. With no file, or \"-\", it reads standard input.\n"
    "-o FILE           write the good games to a file, or with \"-\" to standard output\n"
    "--strict          count a game that has a warning as bad\n"
    "--encoding LABEL  read an encoding such as windows-1251\n"
    "--letters KDTLS   read these piece letters for K, Q, R, B and N\n";

static int64_t good, bad;
static int failed, is_strict, shows_progress, progress_is_shown;
static const char *cleaned_name, *encoding, *letters = "KQRBN";
static FILE *cleaned;
// Standard output, unless the games go there.
static FILE *report;

// Short enough not to wrap, since only one line can be erased.
static void show_progress(int64_t more_bytes) {
    static int64_t bytes, shown;
    bytes += more_bytes;
    if (!shows_progress || bytes / 4000000 == shown / 4000000) return;
    fprintf(stderr, "\r%" PRId64 " MB, %" PRId64 " games, %" PRId64 " bad\033[K", bytes / 1000000,
            good + bad, bad);
    shown = bytes;
    progress_is_shown = 1;
}

static void clear_progress(void) {
    if (progress_is_shown) fputs("\r\033[K", stderr);
    progress_is_shown = 0;
}

static void complain(const char *name, const char *why) {
    clear_progress();
    fprintf(stderr, "pgn_check: %s: %s\n", name, why);
    failed = 1;
}

static void give_up(const char *name) {
    complain(name, strerror(errno));
    exit(2);
}

static void write_game(chess_game game) {
    static char *text;
    static int32_t capacity;
    int32_t length;
    while ((length = chess_game_pgn(game, text, capacity)) >= capacity) {
        capacity = 2 * length;
        if (!(text = realloc(text, (size_t)capacity))) give_up(cleaned_name);
    }
    if (length < 0) {
        complain(cleaned_name, chess_error_message(length));
    } else if (fputs(text, cleaned) == EOF) {
        give_up(cleaned_name);
    }
}

static void report_at(const char *name, chess_reader reader, int64_t line, int64_t column) {
    clear_progress();
    fprintf(report, "%s:%" PRId64 ":%" PRId64 ": game %" PRId64 ": ", name, line, column,
            chess_reader_game_number(reader));
}

static void report_warnings(const char *name, chess_reader reader, chess_game game) {
    char why[512];
    for (int32_t i = 0; chess_game_warning_reason(game, i, why, sizeof why) >= 0; i++) {
        report_at(name, reader, chess_game_warning_line(game, i),
                  chess_game_warning_column(game, i));
        fprintf(report, "warning: %s\n", why);
    }
}

static void report_error(const char *name, chess_reader reader, int32_t error) {
    char why[512];
    chess_reader_error_reason(reader, why, sizeof why);
    if (chess_reader_error_line(reader) > 0) {
        report_at(name, reader, chess_reader_error_line(reader), chess_reader_error_column(reader));
        fprintf(report, "%s\n", why);
        bad++;
    } else if (chess_reader_system_error(reader) > 0) {
        complain(name, strerror((int)chess_reader_system_error(reader)));
    } else {
        complain(name, *why ? why : chess_error_message(error));
    }
}

// Returns whether reading can go on.
static int feed(const char *name, chess_reader reader) {
    static uint8_t block[1 << 16];
    size_t length = fread(block, 1, sizeof block, stdin);
    if (ferror(stdin)) {
        complain(name, strerror(errno));
        return 0;
    }
    int32_t result =
        length ? chess_reader_feed(reader, block, (int32_t)length) : chess_reader_finish(reader);
    if (result < 0) complain(name, chess_error_message(result));
    return result >= 0;
}

static chess_reader create_reader(void) {
    chess_reader reader = chess_reader_create();
    if (reader < 0) {
        complain("the reader", chess_error_message((int32_t)reader));
    } else if (encoding && chess_reader_set_encoding(reader, encoding) < 0) {
        complain(encoding, "this is not an encoding's WHATWG label, such as windows-1251");
    } else if (chess_reader_set_piece_letters(reader, letters) < 0) {
        complain(letters, "piece letters are five different capitals, for K, Q, R, B and N");
    } else {
        chess_reader_set_strict(reader, is_strict);
    }
    return reader;
}

static void check(const char *path) {
    int is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "<stdin>" : path;
    chess_reader reader = create_reader();
    int32_t opened = is_stdin ? 0 : chess_reader_set_file(reader, path, 0, INT64_MAX);
    if (opened < 0) report_error(name, reader, opened);
    int64_t done = 0;
    for (chess_game game; reader > 0 && opened == 0 && (game = chess_reader_next(reader)) != 0;) {
        if (game == CHESS_ERROR_NEED_INPUT) {
            if (!feed(name, reader)) break;
        } else if (game < 0) {
            report_error(name, reader, (int32_t)game);
        } else {
            report_warnings(name, reader, game);
            if (cleaned) write_game(game);
            chess_game_free(game);
            good++;
        }
        show_progress(chess_reader_game_end(reader) - done);
        done = chess_reader_game_end(reader);
    }
    chess_reader_free(reader);
}

static int is_same_file(const char *input, const char *output) {
    struct stat in, out;
    int found = strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &in) : stat(input, &in);
    return found == 0 && stat(output, &out) == 0 && S_ISREG(out.st_mode) &&
           in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

static void open_cleaned(char **paths, int count) {
    if (strcmp(cleaned_name, "-") == 0) {
        cleaned = stdout;
        cleaned_name = "<stdout>";
        report = stderr;
        if (isatty(STDOUT_FILENO)) shows_progress = 0;
        return;
    }
    for (int i = 0; i < count; i++) {
        if (is_same_file(paths[i], cleaned_name)) {
            complain(cleaned_name, "the output would overwrite an input");
            return;
        }
    }
    if (!(cleaned = fopen(cleaned_name, "wb"))) complain(cleaned_name, strerror(errno));
}

int main(int argc, char **argv) {
    char *standard_input[] = {"-"}, **paths = argv + 1;
    int count = 0;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "-o") == 0 && i + 1 < argc) {
            cleaned_name = argv[++i];
        } else if (strcmp(argv[i], "--encoding") == 0 && i + 1 < argc) {
            encoding = argv[++i];
        } else if (strcmp(argv[i], "--letters") == 0 && i + 1 < argc) {
            letters = argv[++i];
        } else if (strcmp(argv[i], "--strict") == 0) {
            is_strict = 1;
        } else if (argv[i][0] == '-' && argv[i][1]) {
            int asked = strcmp(argv[i], "-h") == 0 || strcmp(argv[i], "--help") == 0;
            fputs(USAGE, asked ? stdout : stderr);
            return asked ? 0 : 2;
        } else {
            paths[count++] = argv[i];
        }
    }
    if (count == 0) paths = standard_input, count = 1;

    report = stdout;
    shows_progress = isatty(STDERR_FILENO);
    // A bad setting is found before the output is overwritten.
    chess_reader_free(create_reader());
    if (cleaned_name && !failed) open_cleaned(paths, count);
    if (failed) return 2;
    for (int i = 0; i < count; i++) check(paths[i]);
    if (cleaned && fclose(cleaned) != 0) give_up(cleaned_name);

    clear_progress();
    fprintf(report, "%" PRId64 " game%s: %" PRId64 " good, %" PRId64 " bad\n", good + bad,
            good + bad == 1 ? "" : "s", good, bad);
    if (fflush(report) != 0 || ferror(report)) complain("the report", "it cannot be written");
    return failed ? 2 : bad > 0;
}
