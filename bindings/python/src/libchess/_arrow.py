"""What is drawn on the board."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ._enums import ArrowColor
from ._native import Game, provide
from ._square import Square


class Arrow(NamedTuple):
    """An arrow on the board. One from a square to itself marks that square."""

    from_square: Square
    to_square: Square
    color: ArrowColor = ArrowColor.GREEN


@provide
def read_arrows(game: Game, line: int, ply: int) -> list[Arrow]:
    numbers = game._arrows(ply, line=line)
    triples = zip(numbers[::3], numbers[1::3], numbers[2::3])
    return [Arrow(Square(tail), Square(head), ArrowColor(color)) for color, tail, head in triples]


@provide
def write_arrows(game: Game, line: int, ply: int, arrows: Iterable[Arrow]) -> None:
    triples = [(color, _square(tail), _square(head)) for tail, head, color in arrows]
    game._set_arrows(ply, [number for triple in triples for number in triple], line=line)


def _square(given: int | str) -> int:
    return Square.parse(given) if isinstance(given, str) else given
