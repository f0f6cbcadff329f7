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

static Next undo(Match *match, const char *argument) {
    (void)argument;
    const int32_t ply = chess_game_ply(match->game);
    do {
        if (chess_game_undo(match->game) < 0) {
            if (chess_game_ply(match->game) != ply) require(chess_game_go_to(match->game, ply));
            return say("There is no move to take back.");
        }
    } while (has_human(match) && !is_human(match, chess_game_side_to_move(match->game)));
    match->plies_to_pause = 0;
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

static Next save(Match *match, const char *path) {
    const char *fault = save_match(match, path);
    if (fault) {
        printf("Cannot save to %s: %s.\n", path, fault);
    } else {
        printf("Saved to %s.\n", path);
    }
    return ASK_AGAIN;
}

static Next load(Match *match, const char *path) {
    const char *fault = load_match(match, path);
    if (!fault) return SHOW_BOARD;
    printf("Cannot load %s: %s.\n", path, fault);
    return ASK_AGAIN;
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
    {"hint", "", true, hint, "ask the strongest level for a move"},
    {"draw", "[MOVE]", true, draw, "claim, accept or offer a draw; or claim one with a move"},
    {"resign", "", true, resign, "give up the game"},
    {"history", "", false, history, "list the moves"},
    {"board", "", false, board, "show the board again"},
    {"save", "FILE", false, save, "save the game and its players"},
    {"load", "FILE", false, load, "go on with a saved game, in place of this one"},
    {"help", "", false, help, "show this list"},
    {"quit", "", false, quit, "leave without saving"},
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
        printf("  %-13s%s\n", form, COMMANDS[at].summary);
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
