"""Writes random games with clock comments, as a server's dump has them, and prints their number.

usage: large_dump.py PATH BYTES
"""

import itertools
import random
import sys

from abi import C, lib, listed, written


def movetext(generator):
    game, words = lib.chess_game_create(C.RULES_STANDARD), []
    for ply in range(generator.randrange(20, 120)):
        if moves := listed(lib.chess_game_legal_moves, game):
            move, seconds = generator.choice(moves), generator.randrange(600)
            words += [f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"]
            words += [written(lib.chess_game_san, game, move)]
            words += [f"{{ [%clk 0:{seconds // 60:02}:{seconds % 60:02}] }}"]
            lib.chess_game_play(game, move)
    lib.chess_game_free(game)
    return " ".join(words)


def main(path, size):
    generator = random.Random(14)
    # Together they are longer than any format's window.
    movetexts = [movetext(generator) for _ in range(6000)]
    with open(path, "wb") as file:
        for number, text in enumerate(itertools.cycle(movetexts), 1):
            tags = f'[Event "Game {number}"]\n[Site "{generator.getrandbits(48):x}"]\n'
            file.write(f"{tags}\n{text} *\n\n".encode())
            if file.tell() >= size:
                return number


if __name__ == "__main__":
    print(main(sys.argv[1], int(sys.argv[2])))
