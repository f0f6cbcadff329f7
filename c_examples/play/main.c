// The loop of the game: show the board, and let a computer or a human act.

#include "play.h"

#include <signal.h>
#include <stdio.h>

static bool computer_is_due(const Match *match) {
    if (is_over(match) || is_human(match, chess_game_turn(match->game))) return false;
    return has_human(match) || match->plies_to_pause > 0;
}

static void show(const Match *match) {
    show_board(match);
    show_state(match);
}

static Next ask(Match *match) {
    char prompt[NAME_SIZE + 2] = "> ", line[LINE_SIZE];
    const int32_t turn = chess_game_turn(match->game);
    if (!is_over(match) && is_human(match, turn)) {
        snprintf(prompt, sizeof prompt, "%s> ", match->sides[turn].name);
    } else if (!is_over(match)) {
        pause_clocks(match->game);
        puts("The computers pause. Press Enter to let them play on.");
    }
    if (!read_line(prompt, time_to_flag(match->game), line)) return QUIT;
    if (flag_falls(match->game)) show(match);
    return obey(match, line);
}

static bool play(Match *match) {
    puts("Type a move, such as e4, Nf3 or g1f3, or \"help\".");
    for (Next next = SHOW_BOARD; next != QUIT && !ferror(stdout);) {
        run_clocks(match->game);
        if (next == SHOW_BOARD) show(match);
        if (computer_is_due(match)) {
            if (!play_computer_turn(match)) return false;
            next = SHOW_BOARD;
        } else {
            next = ask(match);
        }
    }
    return true;
}

int main(int argc, char **argv) {
    // A save that passes the limit on a file's size must fail, and not end the game.
    signal(SIGXFSZ, SIG_IGN);
    setvbuf(stdin, NULL, _IONBF, 0);
    detect_terminal();

    Match match = {.adviser = {.level = CHESS_MAX_LEVEL}};
    const bool went_well = !set_up(&match, argc, argv) || play(&match);
    free_match(&match);

    if (ferror(stdin) || fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "play: the %s\n",
                ferror(stdin) ? "input cannot be read" : "output cannot be written");
        return 1;
    }
    return went_well ? 0 : 1;
}
