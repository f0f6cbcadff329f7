"""Positions from a file of games, for the benchmarks that are written in Python."""

from __future__ import annotations

import random
from pathlib import Path
from typing import NamedTuple

import libchess
import rust_chess

# It is faster so, and otherwise aborts on a move from a FEN whose half-move clock is not 0.
NO_REPETITIONS = rust_chess.RepetitionDetectionMode.NONE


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
        square = str(libchess.Square(chance.randrange(64)))
        sample = Sample(game.fen(), moves[ply], game.san(moves[ply]), square)
        if suits_every_side(sample):
            found.append(sample)
    return found


def suits_every_side(sample: Sample) -> bool:
    """libchess has no move in a drawn position, and rust-chess cannot read some SAN."""
    try:
        rust_board(sample.fen).get_move_from_san(sample.san)
    except ValueError:
        return False
    return libchess.Game.from_fen(sample.fen).turn is not None


def rust_board(fen: str) -> rust_chess.Board:
    return rust_chess.Board(fen, NO_REPETITIONS)
