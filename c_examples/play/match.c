// A game and who plays it. The sides are kept in the game's tags, so that they are saved with it.

#include "play.h"

#include <stdio.h>
#include <string.h>

static const char *const LEVEL_TAGS[] = {"WhiteLevel", "BlackLevel"};
static const char *const ELO_TAGS[] = {"WhiteElo", "BlackElo"};
static const char NAME_TOO_LONG[] = "a name is longer than 127 bytes";

const char *color_name(int32_t color) { return color == CHESS_WHITE ? "White" : "Black"; }

bool read_level(const char *text, int32_t *level) {
    return read_number(text, CHESS_MIN_LEVEL, CHESS_MAX_LEVEL, level) ||
           read_number(text, CHESS_MIN_RATING, CHESS_MAX_RATING, level);
}

const char *record_side(chess_game game, int32_t color, const char *name, int32_t level) {
    if (*name == '\0') return "a name is empty";
    if (strlen(name) >= NAME_SIZE) return NAME_TOO_LONG;
    const int32_t result = chess_game_set_tag(game, color_name(color), name);
    if (result == CHESS_ERROR_BAD_ARGUMENT) return "a name has a control character or bad UTF-8";
    require(result);
    if (level != HUMAN) {
        char number[12];
        snprintf(number, sizeof number, "%d", (int)level);
        require(chess_game_set_tag(game, LEVEL_TAGS[color], number));
        if (level > CHESS_MAX_LEVEL) require(chess_game_set_tag(game, ELO_TAGS[color], number));
    }
    return NULL;
}

// A game that was saved elsewhere may lack the tags. Its sides are human.
static const char *read_side(chess_game game, int32_t color, Side *side) {
    *side = (Side){.level = HUMAN};
    const int32_t length = chess_game_tag(game, color_name(color), side->name, NAME_SIZE);
    if (length >= NAME_SIZE) return NAME_TOO_LONG;
    if (length <= 0 || strcmp(side->name, "?") == 0) strcpy(side->name, color_name(color));

    char level[12];
    if (chess_game_tag(game, LEVEL_TAGS[color], level, sizeof level) == CHESS_ERROR_NOT_FOUND ||
        read_level(level, &side->level)) {
        return NULL;
    }
    return "a computer's level is not from 1 to 10, or a rating from 600 to 2800";
}

const char *adopt_game(Match *match, chess_game game) {
    Side sides[2];
    for (int32_t color = CHESS_WHITE; color <= CHESS_BLACK; color++) {
        const char *fault = read_side(game, color, &sides[color]);
        if (fault) {
            chess_game_free(game);
            return fault;
        }
    }
    free_match(match);
    // The time that it has spent in a file is not charged.
    pause_clocks(game);
    match->game = game;
    match->is_turned = false;
    memcpy(match->sides, sides, sizeof sides);
    match->adviser.player = 0;
    match->plies_to_pause = PLIES_PER_RUN;
    return NULL;
}

void free_match(Match *match) {
    chess_game_free(match->game);
    chess_player_free(match->sides[CHESS_WHITE].player);
    chess_player_free(match->sides[CHESS_BLACK].player);
    chess_player_free(match->adviser.player);
}

bool is_human(const Match *match, int32_t color) { return match->sides[color].level == HUMAN; }

bool has_human(const Match *match) {
    return is_human(match, CHESS_WHITE) || is_human(match, CHESS_BLACK);
}

bool is_over(const Match *match) {
    return chess_game_status(match->game) != CHESS_STATUS_IN_PROGRESS;
}
