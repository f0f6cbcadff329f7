// Choosing the players and the rules, from options or by asking.

#include "play.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#define RULE_NAMES(line_break)                                                             \
    "standard, chess960, crazyhouse, atomic, antichess, three-check," line_break           \
    "king-of-the-hill, horde, racing-kings, king-capture or" line_break "king-capture-double-step"

static const char USAGE[] =
    "usage: play [option value]...\n"
    "It asks who plays and by which rules, unless --white, --black, --load or --import\n"
    "is given.\n"
    "  --white, --black            human, or a computer's level from 1 to 10, or its rating\n"
    "                              from 600 to 2800 (human, 3)\n"
    "  --white-name, --black-name  a name\n"
    "  --rules   " RULE_NAMES("\n            ") "\n"
    "  --array   the Chess960 array, from 0 to 959 or random (random)\n"
    "  --fen     the position to start from\n"
    "  --load    a saved game to go on with\n"
    "  --import  a PGN file to go on with\n"
    "  --game    which of its games, from 1\n"
    "  --clock   a time control in seconds, such as 300+3 (none)\n"
    "  --time    the most milliseconds for a computer's move or a hint (1000)\n"
    "  --depth   the most plies for it\n";

// The settings that make up a game come first. Each of a side's is White's plus its colour.
enum { PLAYER, NAME = 2, RULES = 4, ARRAY, FEN, LOAD, IMPORT, GAME, CLOCK, TIME, DEPTH, SETTINGS };

static const char *const OPTIONS[SETTINGS] = {
    "--white", "--black",  "--white-name", "--black-name", "--rules", "--array", "--fen",
    "--load",  "--import", "--game",       "--clock",      "--time",  "--depth"};

enum { ARRAYS = 960 };

// Each of these reads a setting's text into a number, and returns NULL or what it should be.
typedef const char *Reader(const char *text, int32_t *value);

static const char *read_player(const char *text, int32_t *level) {
    *level = HUMAN;
    if (strcasecmp(text, "human") == 0) return NULL;
    if (read_level(text, level)) return NULL;
    return "human, or a level from 1 to 10, or a rating from 600 to 2800";
}

static const char *read_rules(const char *text, int32_t *rules) {
    *rules = chess_rules_parse(text);
    return *rules >= 0 ? NULL : RULE_NAMES(" ");
}

static const char *read_array(const char *text, int32_t *number) {
    if (strcasecmp(text, "random") == 0) {
        srand((unsigned)time(NULL) ^ (unsigned)getpid() << 16);
        *number = rand() % ARRAYS;
        return NULL;
    }
    return read_number(text, 0, ARRAYS - 1, number) ? NULL : "a number from 0 to 959, or random";
}

static const char *read_limit(const char *text, int32_t *limit) {
    return read_number(text, 1, INT32_MAX, limit) ? NULL : "a number from 1 to 2147483647";
}

#define PLAYERS "human, or a computer's level, 1 to 10, or rating, 600 to 2800"

static const struct {
    Reader *read;
    const char *usual, *question;
} CHOICES[SETTINGS] = {
    [PLAYER + CHESS_WHITE] = {read_player, "human", "White: " PLAYERS},
    [PLAYER + CHESS_BLACK] = {read_player, "3", "Black: " PLAYERS},
    [RULES] = {read_rules, "standard", "The rules are " RULE_NAMES("\n") ".\nRules"},
    [ARRAY] = {read_array, "random", "Array: 0 to 959, or random"},
    [GAME] = {read_limit, "1", NULL},
    [TIME] = {read_limit, "1000", NULL},
    [DEPTH] = {read_limit, NULL, NULL},
};

typedef struct {
    // The options, or NULL.
    const char *given[SETTINGS];
    int32_t values[SETTINGS];
    char names[2][LINE_SIZE];
} Setup;

static void refuse(const char *what, const char *why) {
    fprintf(stderr, "play: %s: %s\n", what, why);
    exit(2);
}

static bool needs_array(const Setup *setup) {
    return setup->values[RULES] == CHESS_RULES_CHESS960 && !setup->given[FEN];
}

static void read_options(Setup *setup, int argc, char **argv) {
    for (int at = 1; at < argc; at += 2) {
        int setting = 0;
        while (setting < SETTINGS && strcmp(argv[at], OPTIONS[setting]) != 0) setting++;
        if (setting == SETTINGS) refuse(argv[at], "there is no such option; try --help");
        if (at + 1 == argc) refuse(argv[at], "it needs a value");
        if (setup->given[setting]) refuse(argv[at], "it is given twice");
        setup->given[setting] = argv[at + 1];
    }
    for (int setting = 0; setting < SETTINGS; setting++) {
        const char *given = setup->given[setting], *text = given ? given : CHOICES[setting].usual;
        if (given && setting < LOAD && setup->given[LOAD]) {
            refuse(OPTIONS[setting], "a saved game has its own players, rules and position");
        }
        if (given && setting < IMPORT && setup->given[IMPORT]) {
            refuse(OPTIONS[setting], "an imported game has its own players, rules and position");
        }
        if (!text || !CHOICES[setting].read) continue;
        const char *wanted = CHOICES[setting].read(text, &setup->values[setting]);
        if (wanted) {
            fprintf(stderr, "play: %s: give %s\n", OPTIONS[setting], wanted);
            exit(2);
        }
    }
    if (setup->given[ARRAY] && !needs_array(setup)) {
        refuse("--array", "it needs --rules chess960, and no --fen");
    }
    if (setup->given[GAME] && !setup->given[IMPORT]) refuse("--game", "it needs --import");
}

// Asks a question to which an empty line gives the usual answer.
static bool ask(const char *question, const char *usual, char answer[LINE_SIZE]) {
    char prompt[LINE_SIZE];
    snprintf(prompt, sizeof prompt, "%s [%s]: ", question, usual);
    if (!read_line(prompt, NO_LIMIT, answer)) return false;
    if (*answer == '\0') strcpy(answer, usual);
    return true;
}

static bool ask_choice(Setup *setup, int setting) {
    if (setup->given[setting]) return true;
    char answer[LINE_SIZE];
    while (ask(CHOICES[setting].question, CHOICES[setting].usual, answer)) {
        const char *wanted = CHOICES[setting].read(answer, &setup->values[setting]);
        if (!wanted) return true;
        printf("Give %s.\n", wanted);
    }
    return false;
}

static const char *usual_name(const Setup *setup, int32_t color) {
    return setup->values[PLAYER + color] == HUMAN ? color_name(color) : "Computer";
}

// The library judges a name, as a tag.
static const char *name_fault(const char *name) {
    const chess_game trial = require(chess_game_create(CHESS_RULES_STANDARD));
    const char *fault = record_side(trial, CHESS_WHITE, name, HUMAN);
    chess_game_free(trial);
    return fault;
}

static bool ask_name(Setup *setup, int32_t color) {
    if (setup->given[NAME + color]) return true;
    while (ask("Name", usual_name(setup, color), setup->names[color])) {
        const char *fault = name_fault(setup->names[color]);
        if (!fault) return true;
        printf("That will not do: %s.\n", fault);
    }
    return false;
}

static bool ask_the_rest(Setup *setup) {
    for (int32_t color = CHESS_WHITE; color <= CHESS_BLACK; color++) {
        if (!ask_choice(setup, PLAYER + color) || !ask_name(setup, color)) return false;
    }
    return ask_choice(setup, RULES) && (!needs_array(setup) || ask_choice(setup, ARRAY));
}

static chess_game create_game(const Setup *setup) {
    const int32_t rules = setup->values[RULES];
    if (setup->given[FEN]) {
        char why[SENTENCE_SIZE];
        if (chess_explain_fen(rules, setup->given[FEN], why, sizeof why) > 0) refuse("--fen", why);
        return chess_game_create_from_fen(rules, setup->given[FEN]);
    }
    if (rules != CHESS_RULES_CHESS960) return chess_game_create(rules);
    printf("This is Chess960 array %d.\n", (int)setup->values[ARRAY]);
    return chess_game_create_chess960(setup->values[ARRAY]);
}

static void record_date(chess_game game) {
    const time_t now = time(NULL);
    const struct tm *today = localtime(&now);
    char date[sizeof "YYYY.MM.DD"];
    if (today && strftime(date, sizeof date, "%Y.%m.%d", today) > 0) {
        require(chess_game_set_tag(game, "Date", date));
    }
}

static bool start_new_game(Match *match, Setup *setup) {
    for (int setting = NAME; setting <= NAME + CHESS_BLACK; setting++) {
        const char *fault = setup->given[setting] ? name_fault(setup->given[setting]) : NULL;
        if (fault) refuse(OPTIONS[setting], fault);
    }
    const bool asks = !setup->given[PLAYER + CHESS_WHITE] && !setup->given[PLAYER + CHESS_BLACK];
    if (asks && !ask_the_rest(setup)) return false;
    if (asks && !setup->given[CLOCK]) puts("To play with clocks, type \"clock\".");

    const chess_game game = require(create_game(setup));
    record_date(game);
    for (int32_t color = CHESS_WHITE; color <= CHESS_BLACK; color++) {
        const char *name = setup->given[NAME + color];
        if (!name) name = asks ? setup->names[color] : usual_name(setup, color);
        record_side(game, color, name, setup->values[PLAYER + color]);
    }
    return adopt_game(match, game) == NULL;
}

// Returns NULL, or why the file is refused.
static const char *start_from_file(Match *match, const Setup *setup, const char *name) {
    char path[PATH_SIZE];
    const char *fault = expand_path(name, path);
    if (fault) return fault;
    if (setup->given[LOAD]) return load_match(match, path);
    int32_t count = 1;
    if (!setup->given[GAME] && (fault = count_games(path, &count))) return fault;
    if (count > 1) return "it holds several games; choose one with --game";
    return import_match(match, path, setup->values[GAME]);
}

bool set_up(Match *match, int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        fputs(USAGE, stdout);
        return false;
    }
    Setup setup = {0};
    read_options(&setup, argc, argv);
    match->milliseconds = setup.values[TIME];
    match->depth = setup.values[DEPTH];

    const char *file = setup.given[LOAD] ? setup.given[LOAD] : setup.given[IMPORT], *fault;
    if (!file && !start_new_game(match, &setup)) return false;
    if (file && (fault = start_from_file(match, &setup, file))) refuse(file, fault);
    if (setup.given[CLOCK] && (fault = set_clocks(match->game, setup.given[CLOCK]))) {
        free_match(match);
        refuse("--clock", fault);
    }
    return true;
}
