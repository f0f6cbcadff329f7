"""Positions from a file of games, for the benchmarks that are written in Python."""

from __future__ import annotations

import random
from pathlib import Path
from typing import NamedTuple

import libchess


class Sample(NamedTuple):
    """A position, the move that was played in it, and any square."""

    fen: str
    move: str
    san: str
    square: str


def samples(path: str, count: int) -> list[Sample]:
    games = Path(path).read_text(encoding="ascii").splitlines()
    chance = random.Random(1)
    found: list[Sample] = []
    while len(found) < count:
        moves = chance.choice(games).split()
        ply = chance.randrange(len(moves))
        game = libchess.Game()
        game.draw_policy = libchess.DrawPolicy.ON_CLAIM
        game.play_moves(moves[:ply])
        if libchess.Game.from_fen(game.fen()).turn is not None:
            square = str(libchess.Square(chance.randrange(64)))
            found.append(Sample(game.fen(), moves[ply], game.san(moves[ply]), square))
    return found
