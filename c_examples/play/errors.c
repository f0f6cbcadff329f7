// Passing on the library's errors.

#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int64_t require(int64_t result) {
    if (result >= 0) return result;
    fprintf(stderr, "play: %s\n", chess_error_message((int32_t)result));
    exit(1);
}

const char *without_stop(char *sentence) {
    char *stop = strrchr(sentence, '.');
    if (stop && stop[1] == '\0') *stop = '\0';
    return sentence;
}
