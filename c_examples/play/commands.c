// What a line at the prompt does.

#include "play.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static Next say(const char *sentence) {
    puts(sentence);
    return ASK_AGAIN;
}

static Next conclude(int32_t result) {
    if (result >= 0) return SHOW_BOARD;
    printf("That is refused: %s.\n", chess_error_message(result));
    return ASK_AGAIN;
}

// Returns the legal move that a text means, or says why there is none and returns an error.
static chess_move read_move(const Match *match, const char *text) {
    const chess_move move = chess_game_parse_move(match->game, text);
    if (move >= 0) return move;
    char why[SENTENCE_SIZE];
    chess_game_explain_text(match->game, text, why, sizeof why);
    puts(*why ? why : chess_error_message(move));
    if (move == CHESS_ERROR_SYNTAX) puts("Type \"help\" for the commands.");
    return move;
}

static Next play_move(Match *match, const char *text) {
    const chess_move move = read_move(match, text);
    return move < 0 ? ASK_AGAIN : conclude(chess_game_play(match->game, move));
}

static bool is_humans_turn(const Match *match) {
    return is_human(match, chess_game_side_to_move(match->game));
}

static Next undo(Match *match, const char *argument) {
    (void)argument;
    const int32_t ply = chess_game_ply(match->game);
    do {
        if (chess_game_undo(match->game) < 0) {
            if (chess_game_ply(match->game) != ply) require(chess_game_go_to(match->game, ply));
            return say("There is no move to take back.");
        }
    } while (has_human(match) && !is_humans_turn(match));
    match->plies_to_pause = 0;
    return SHOW_BOARD;
}

static Next redo(Match *match, const char *argument) {
    (void)argument;
    if (chess_game_redo(match->game) < 0) return say("There is no move to play again.");
    if (has_human(match) && !is_humans_turn(match)) chess_game_redo(match->game);
    return SHOW_BOARD;
}

static Next hint(Match *match, const char *argument) {
    (void)argument;
    show_hint(match);
    return ASK_AGAIN;
}

static Next offer_draw(Match *match) {
    const int32_t turn = chess_game_turn(match->game), other = chess_color_other(turn);
    const int32_t result = chess_game_offer_draw(match->game, turn);
    if (result < 0 || is_over(match)) return conclude(result);
    if (is_human(match, other)) return say("You offer a draw. Now make your move.");
    answer_offer(match);
    return is_over(match) ? SHOW_BOARD : ASK_AGAIN;
}

static Next draw(Match *match, const char *move_text) {
    const chess_move move = *move_text ? read_move(match, move_text) : CHESS_NO_MOVE;
    if (move < 0) return ASK_AGAIN;
    int32_t endings[8];
    if (chess_game_claimable_draws(match->game, move, endings, COUNT(endings)) > 0) {
        return conclude(chess_game_claim_draw(match->game, endings[0], move));
    }
    if (move == CHESS_NO_MOVE) return offer_draw(match);
    return say("That move gives no draw to claim, and has not been played.");
}

static Next resign(Match *match, const char *argument) {
    (void)argument;
    return conclude(chess_game_resign(match->game, chess_game_turn(match->game)));
}

static Next history(Match *match, const char *argument) {
    (void)argument;
    show_history(match);
    return ASK_AGAIN;
}

static Next board(Match *match, const char *argument) {
    (void)match, (void)argument;
    return SHOW_BOARD;
}

static Next flip(Match *match, const char *argument) {
    (void)argument;
    match->is_turned = !match->is_turned;
    return SHOW_BOARD;
}

static Next moves(Match *match, const char *square) {
    show_moves(match, square);
    return ASK_AGAIN;
}

static Next fen(Match *match, const char *argument) {
    (void)argument;
    char text[CHESS_MAX_FEN];
    require(chess_game_fen(match->game, text, sizeof text));
    return say(text);
}

static Next pgn(Match *match, const char *argument) {
    (void)argument;
    show_pgn(match);
    return ASK_AGAIN;
}

static Next clocks(Match *match, const char *control) {
    if (*control == '\0' && has_clocks(match->game)) return SHOW_BOARD;
    if (*control == '\0') {
        return say("There are no clocks. Type \"clock 300+3\" for 5 minutes and 3 seconds a move.");
    }
    const char *fault = set_clocks(match->game, control);
    if (!fault) return SHOW_BOARD;
    printf("That is refused: %s.\n", fault);
    return ASK_AGAIN;
}

// Says why a file cannot be used, if it cannot. Could it?
static bool check_file(const char *verb, const char *name, const char *fault) {
    if (fault) printf("Cannot %s %s: %s.\n", verb, name, fault);
    return !fault;
}

static bool names_pgn(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension && strcasecmp(extension, ".pgn") == 0;
}

static Next save(Match *match, const char *name) {
    char path[PATH_SIZE];
    const char *fault = expand_path(name, path);
    if (check_file("save to", name, fault ? fault : save_match(match, path))) {
        printf("Saved to %s.\n", name);
    }
    return names_pgn(name) ? say("A save is not PGN. For that, type \"export FILE\".") : ASK_AGAIN;
}

static Next load(Match *match, const char *name) {
    char path[PATH_SIZE];
    const char *fault = expand_path(name, path);
    if (check_file("load", name, fault ? fault : load_match(match, path))) return SHOW_BOARD;
    return names_pgn(name) ? say("For PGN, type \"import FILE\".") : ASK_AGAIN;
}

static Next export(Match *match, const char *name) {
    char path[PATH_SIZE];
    const char *fault = expand_path(name, path);
    if (check_file("export to", name, fault ? fault : export_match(match, path))) {
        printf("Exported to %s.\n", name);
    }
    return ASK_AGAIN;
}

static Next import(Match *match, const char *name) {
    char path[PATH_SIZE], prompt[NAME_SIZE], answer[LINE_SIZE];
    int32_t count = 0, number = 1;
    const char *fault = expand_path(name, path);
    if (!check_file("import", name, fault ? fault : count_games(path, &count))) return ASK_AGAIN;
    if (count > 1) {
        list_games(path);
        snprintf(prompt, sizeof prompt, "Which game, from 1 to %d? ", (int)count);
        if (!read_line(prompt, NO_LIMIT, answer)) return QUIT;
        if (!read_number(answer, 1, count, &number)) return say("No game is imported.");
    }
    return check_file("import", name, import_match(match, path, number)) ? SHOW_BOARD : ASK_AGAIN;
}

static Next quit(Match *match, const char *argument) {
    (void)match, (void)argument;
    return QUIT;
}

static Next help(Match *match, const char *argument);

static const struct {
    const char *name;
    // As the help shows it: "" for none, and in brackets if it may be left out.
    const char *argument;
    bool needs_turn;
    Next (*run)(Match *match, const char *argument);
    const char *summary;
} COMMANDS[] = {
    {"undo", "", false, undo, "take back a move; against a computer, back to your own turn"},
    {"redo", "", false, redo, "play again what was taken back"},
    {"moves", "[SQUARE]", true, moves, "list the legal moves, or those of one piece"},
    {"hint", "", true, hint, "ask the strongest level for a move"},
    {"draw", "[MOVE]", true, draw, "claim, accept or offer a draw; or claim one with a move"},
    {"resign", "", true, resign, "give up the game"},
    {"history", "", false, history, "list the moves that were played"},
    {"board", "", false, board, "show the board again"},
    {"flip", "", false, flip, "turn the board round"},
    {"clock", "[TIME]", false, clocks, "show the clocks, or set them in seconds, as in 300+3"},
    {"fen", "", false, fen, "show the position as FEN"},
    {"pgn", "", false, pgn, "show the game as PGN"},
    {"save", "FILE", false, save, "save the game and its players"},
    {"load", "FILE", false, load, "go on with a saved game, in place of this one"},
    {"export", "FILE", false, export, "write the game to a new file, as PGN"},
    {"import", "FILE", false, import, "go on with a game from a PGN file, in place of this one"},
    {"help", "", false, help, "show this list"},
    {"quit", "", false, quit, "leave without saving"},
    {"exit", "", false, quit, "the same"},
};

static Next help(Match *match, const char *argument) {
    (void)argument;
    if (chess_game_rules(match->game) == CHESS_RULES_CRAZYHOUSE) {
        puts("Drop a piece as N@f3, and a pawn as @e4. A ~ marks a piece that was a pawn.");
    }
    puts("Type a move, such as e4, Nf3, O-O, e8=Q, Ng1-f3 or g1f3, or a command:");
    for (int32_t at = 0; at < COUNT(COMMANDS); at++) {
        char form[32];
        snprintf(form, sizeof form, "%s %s", COMMANDS[at].name, COMMANDS[at].argument);
        printf("  %-16s%s\n", form, COMMANDS[at].summary);
    }
    return ASK_AGAIN;
}

// Is a human to move? If not, it says so.
static bool check_turn(const Match *match) {
    if (!is_over(match) && is_human(match, chess_game_turn(match->game))) return true;
    puts(is_over(match) ? "The game is over." : "No human is to move.");
    return false;
}

Next obey(Match *match, const char *line) {
    if (*line == '\0') {
        match->plies_to_pause = PLIES_PER_RUN;
        return ASK_AGAIN;
    }
    const size_t length = strcspn(line, " \t");
    const char *argument = line + length + strspn(line + length, " \t");
    for (int32_t at = 0; at < COUNT(COMMANDS); at++) {
        const char *name = COMMANDS[at].name, *wanted = COMMANDS[at].argument;
        if (strlen(name) != length || strncasecmp(line, name, length) != 0) continue;
        if (*wanted != '[' && (*wanted == '\0') != (*argument == '\0')) {
            printf("Type \"%s%s%s\".\n", name, *wanted ? " " : "", wanted);
            return ASK_AGAIN;
        }
        if (COMMANDS[at].needs_turn && !check_turn(match)) return ASK_AGAIN;
        return COMMANDS[at].run(match, argument);
    }
    return check_turn(match) ? play_move(match, line) : ASK_AGAIN;
}
