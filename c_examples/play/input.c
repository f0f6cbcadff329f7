// Reading what the user types.

#include "play.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void trim(char *line, size_t length) {
    size_t start = 0;
    while (length > 0 && isspace((unsigned char)line[length - 1])) length--;
    while (start < length && isspace((unsigned char)line[start])) start++;
    memmove(line, line + start, length - start);
    line[length - start] = '\0';
}

// main makes the input unbuffered, so that poll sees all that is unread.
static bool stays_silent(int64_t milliseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return milliseconds != NO_LIMIT &&
           poll(&input, 1, milliseconds < INT_MAX ? (int)milliseconds : INT_MAX) == 0;
}

bool read_line(const char *prompt, int64_t milliseconds, char line[LINE_SIZE]) {
    for (;;) {
        fputs(prompt, stdout);
        fflush(stdout);
        if (stays_silent(milliseconds)) {
            putchar('\n');
            *line = '\0';
            return true;
        }

        size_t length = 0;
        int byte;
        while ((byte = getchar()) != EOF && byte != '\n') {
            if (length < LINE_SIZE) line[length++] = (char)byte;
        }
        // Only a terminal ends the prompt's line by itself, and only for Enter.
        if (byte == EOF || !isatty(STDIN_FILENO)) putchar('\n');
        if (ferror(stdin) || (byte == EOF && length == 0)) return false;

        if (length == LINE_SIZE) {
            printf("That line is longer than %d bytes.\n", LINE_SIZE - 1);
        } else if (memchr(line, '\0', length)) {
            puts("That line holds a NUL character.");
        } else {
            trim(line, length);
            return true;
        }
    }
}

bool read_number(const char *text, int32_t least, int32_t most, int32_t *number) {
    if (!isdigit((unsigned char)*text)) return false;
    char *end;
    errno = 0;
    const long value = strtol(text, &end, 10);
    if (errno != 0 || *end != '\0' || value < least || value > most) return false;
    *number = (int32_t)value;
    return true;
}
