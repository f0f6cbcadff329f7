"""Plays level 5 against a random mover in each variant, and fails where it wins under 95%.

usage: variant_strength.py GAMES [LEVEL]    (so many in each variant, half of them as White)
"""

import random
import sys
from collections import Counter

from abi import C, lib, listed, written

MAX_PLIES = 600


def play(rules, level, number):
    """Returns "won", "lost" or "drawn". A game that does not end is drawn."""
    game, player = lib.chess_game_create(rules), lib.chess_player_create(level)
    lib.chess_player_set_seed(player, number)
    chance, color = random.Random(number), number % 2
    while (turn := lib.chess_game_turn(game)) >= 0 and lib.chess_game_ply(game) < MAX_PLIES:
        if turn == color:
            move = lib.chess_player_choose(player, game, 60_000)
        else:
            move = chance.choice(sorted(listed(lib.chess_game_legal_moves, game)))
        assert lib.chess_game_play(game, move) >= 0
    status = lib.chess_game_status(game)
    lib.chess_game_free(game)
    lib.chess_player_free(player)
    wins = [C.STATUS_WHITE_WON, C.STATUS_BLACK_WON]
    return {wins[color]: "won", wins[1 - color]: "lost"}.get(status, "drawn")


def main(games, level=5):
    weak = []
    for rules in range(C.RULES_CRAZYHOUSE, C.RULES_RACING_KINGS + 1):
        name = written(lib.chess_rules_pgn_name, rules)
        tally = Counter(play(rules, level, number) for number in range(games))
        print(f"{name}: {tally['won']} won, {tally['drawn']} drawn, {tally['lost']} lost")
        weak += [name] * (tally["won"] < 0.95 * games)
    sys.exit(f"too weak in {', '.join(weak)}" if weak else 0)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
