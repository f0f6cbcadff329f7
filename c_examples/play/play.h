// A game of chess in the terminal. The library knows the rules; these files only ask and show.
// Each of them includes this header first.

#ifndef PLAY_H
#define PLAY_H

#define _XOPEN_SOURCE 700

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

#include "chess.h"

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))

enum {
    LINE_SIZE = 1024,
    PATH_SIZE = 4096,
    NAME_SIZE = 128,
    // Holds any of the library's explanations.
    SENTENCE_SIZE = 512,
    // The level of a side that no computer plays.
    HUMAN = 0,
    // In place of a time.
    NO_LIMIT = -1,
    // Two computers pause after this many plies, since a king-capture game need never end.
    PLIES_PER_RUN = 200
};

typedef struct {
    char name[NAME_SIZE];
    // HUMAN, a level, or a rating, which is above every level.
    int32_t level;
    // It is made for the first search, and is 0 until then.
    chess_player player;
} Side;

typedef struct {
    chess_game game;
    Side sides[2];
    // The source of hints.
    Side adviser;
    // The limits of every search. A depth of 0 is none.
    int32_t milliseconds, depth;
    // What two computers may still play before they pause.
    int32_t plies_to_pause;
    // Whether the board is the other way up than usual.
    bool is_turned;
} Match;

// What a command leaves the main loop to do.
typedef enum { ASK_AGAIN, SHOW_BOARD, QUIT } Next;

// ---- input.c

// Prompts until a usable line comes, and trims it. It is false at the end of input. If nothing
// comes within the milliseconds, the line is empty.
bool read_line(const char *prompt, int64_t milliseconds, char line[LINE_SIZE]);
// Reads a whole text as a decimal number in a range.
bool read_number(const char *text, int32_t least, int32_t most, int32_t *number);

// ---- errors.c

// Passes on a result, or ends the program if it is an error: a lack of memory, or a bug.
int64_t require(int64_t result);
// Takes the full stop off one of the library's sentences, to quote it in another.
const char *without_stop(char *sentence);

// ---- match.c

const char *color_name(int32_t color);
// Reads a level or a rating.
bool read_level(const char *text, int32_t *level);
// Writes a side's name and level into a game's tags. Returns NULL, or why the name is refused.
const char *record_side(chess_game game, int32_t color, const char *name, int32_t level);
// Replaces the match's game, and takes the sides from its tags. Returns NULL, or why the tags are
// refused, in which case the match is unchanged and the game is freed.
const char *adopt_game(Match *match, chess_game game);
void free_match(Match *match);
bool is_human(const Match *match, int32_t color);
bool has_human(const Match *match);
bool is_over(const Match *match);

// ---- clock.c

bool has_clocks(chess_game game);
// Gives a game a time control. Returns NULL, or why it is refused.
const char *set_clocks(chess_game game, const char *control);
// These two do nothing in a game without clocks.
void run_clocks(chess_game game);
void pause_clocks(chess_game game);
// Tells the game the time. Has that ended it?
bool flag_falls(chess_game game);
// The milliseconds until a flag falls, or NO_LIMIT.
int64_t time_to_flag(chess_game game);
void put_clock(chess_game game, int32_t color);

// ---- setup.c

// Starts the match from the options, or by asking. It is false if there is nothing to play, and
// bad options end the program.
bool set_up(Match *match, int argc, char **argv);

// ---- board.c

// Finds out what the terminal can show.
void detect_terminal(void);
void show_board(const Match *match);

// ---- report.c

// Prints a side's name and its colour, unless they are the same.
void put_name(const Match *match, int32_t color);
// Shows the last move, and whose turn it is or how the game ended.
void show_state(const Match *match);
void show_history(const Match *match);
// Lists the legal moves: all, or those from a square.
void show_moves(const Match *match, const char *square);

// ---- computer.c

// Makes the move of the computer whose turn it is, or its claim. It is false if that is refused.
bool play_computer_turn(Match *match);
// Has the computer that is not to move accept or decline the offer of a draw.
void answer_offer(Match *match);
void show_hint(Match *match);

// ---- files.c. Each returns NULL, or why it has failed and changed nothing.

// Puts a home folder in place of a leading ~ or ~name.
const char *expand_path(const char *typed, char path[PATH_SIZE]);
// It refuses all but a regular file.
const char *inspect_file(const char *path, struct stat *facts);
// It never writes over a file.
const char *create_file(const char *path, const void *bytes, size_t length);
const char *save_match(const Match *match, const char *path);
const char *load_match(Match *match, const char *path);

// ---- records.c. Those that can fail do as in files.c.

void show_pgn(const Match *match);
const char *export_match(const Match *match, const char *path);
const char *count_games(const char *path, int32_t *count);
// Lists a file's first games.
void list_games(const char *path);
// Goes on with a file's game. They count from 1.
const char *import_match(Match *match, const char *path, int32_t number);

// ---- commands.c

// Carries out a command, or plays a move.
Next obey(Match *match, const char *line);

#endif
