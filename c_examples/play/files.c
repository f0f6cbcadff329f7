// Files' names, writing files whole, and the library's own format.

#include "play.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char NOT_A_SAVE[] = "it is not a saved game, or is damaged";

const char *expand_path(const char *typed, char path[PATH_SIZE]) {
    const char *home = "", *rest = typed;
    if (*typed == '~') {
        const int length = (int)strcspn(typed, "/");
        snprintf(path, PATH_SIZE, "%.*s", length - 1, typed + 1);
        const struct passwd *user = *path ? getpwnam(path) : NULL;
        // As in a shell, the name of no user stays as it is.
        if (user || !*path) {
            home = user ? user->pw_dir : getenv("HOME");
            rest = typed + length;
            if (!home || !*home) return "there is no home folder";
        }
    }
    const bool fits = snprintf(path, PATH_SIZE, "%s%s", home, rest) < PATH_SIZE;
    return fits ? NULL : strerror(ENAMETOOLONG);
}

static const char *restore(FILE *file, size_t size, chess_game *game) {
    uint8_t *bytes = malloc(size + 1);
    if (!bytes) return strerror(ENOMEM);
    const size_t length = fread(bytes, 1, size, file);
    const char *fault = ferror(file) ? strerror(errno) : NULL;
    if (!fault && (*game = chess_game_restore(bytes, (int32_t)length)) < 0) {
        fault = *game == CHESS_ERROR_CORRUPT ? NOT_A_SAVE : chess_error_message((int32_t)*game);
    }
    free(bytes);
    return fault;
}

const char *inspect_file(const char *path, struct stat *facts) {
    if (stat(path, facts) != 0) return strerror(errno);
    return S_ISREG(facts->st_mode) ? NULL : "it is not a regular file";
}

static const char *read_game(const char *path, chess_game *game) {
    struct stat facts;
    const char *fault = inspect_file(path, &facts);
    if (fault) return fault;
    if (facts.st_size > INT32_MAX) return NOT_A_SAVE;
    FILE *file = fopen(path, "rb");
    if (!file) return strerror(errno);
    fault = restore(file, (size_t)facts.st_size, game);
    fclose(file);
    return fault;
}

const char *load_match(Match *match, const char *path) {
    chess_game game = 0;
    const char *fault = read_game(path, &game);
    return fault ? fault : adopt_game(match, game);
}

// Writes as far as the disk. Returns 0 or an errno.
static int write_all(int descriptor, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(descriptor, bytes + done, length - done);
        if (count < 0) return errno;
        done += (size_t)count;
    }
    return fsync(descriptor) != 0 ? errno : 0;
}

// The path gets a whole new file in one step, or stays as it is.
static const char *replace(const char *path, mode_t mode, const void *bytes, size_t length) {
    char *temporary = malloc(strlen(path) + sizeof ".XXXXXX");
    if (!temporary) return strerror(ENOMEM);
    sprintf(temporary, "%s.XXXXXX", path);

    const int descriptor = mkstemp(temporary);
    int error = descriptor < 0 ? errno : write_all(descriptor, bytes, length);
    if (descriptor >= 0) {
        // Some file systems have no modes, and refuse this.
        fchmod(descriptor, mode);
        if (close(descriptor) != 0 && error == 0) error = errno;
        if (error == 0 && rename(temporary, path) != 0) error = errno;
        if (error != 0) unlink(temporary);
    }
    free(temporary);
    return error == 0 ? NULL : strerror(error);
}

const char *create_file(const char *path, const void *bytes, size_t length) {
    struct stat facts;
    if (stat(path, &facts) == 0) return "it exists";
    if (errno != ENOENT) return strerror(errno);
    const mode_t mask = umask(0);
    umask(mask);
    return replace(path, 0666 & ~mask, bytes, length);
}

static const char *write_save(const char *path, const void *bytes, size_t length) {
    struct stat facts;
    if (stat(path, &facts) != 0) return create_file(path, bytes, length);

    // Only an earlier save is written over, so that a slip of the hand costs no other file.
    chess_game earlier = 0;
    const char *fault = read_game(path, &earlier);
    if (fault) return fault == NOT_A_SAVE ? "it exists, and is not a saved game" : fault;
    chess_game_free(earlier);
    if (access(path, W_OK) != 0) return strerror(errno);

    char *behind_links = realpath(path, NULL);
    if (!behind_links) return strerror(errno);
    fault = replace(behind_links, facts.st_mode & 0777, bytes, length);
    free(behind_links);
    return fault;
}

const char *save_match(const Match *match, const char *path) {
    const int32_t length = chess_game_save(match->game, NULL, 0);
    uint8_t *bytes = length > 0 ? malloc((size_t)length) : NULL;
    const bool is_saved = bytes && chess_game_save(match->game, bytes, length) == length;
    const char *fault = is_saved ? write_save(path, bytes, (size_t)length) : strerror(ENOMEM);
    free(bytes);
    return fault;
}
