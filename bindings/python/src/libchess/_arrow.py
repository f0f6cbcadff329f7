"""What is drawn on the board."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ._enums import ArrowColor, Color
from ._move import Move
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
    game._set_arrows(ply, _triples(arrows), line=line)


class Svg(str):
    """An image's text, which a notebook shows as the image."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


@provide
def draw_svg(
    game: Game,
    color: Color,
    size: int,
    parts: int,
    arrows: Iterable[Arrow | Move] | None,
    squares: Iterable[Square] | None,
) -> str:
    drawn = [Arrow(square, square) for square in (() if squares is None else squares)]
    for each in () if arrows is None else arrows:
        ends = (each.from_square, each.to_square) if isinstance(each, Move) else each
        drawn.append(Arrow(*ends))
    return Svg(game._svg(color, size, parts, _triples(drawn)))


def _triples(arrows: Iterable[Arrow]) -> list[int]:
    triples = [(color, _square(tail), _square(head)) for tail, head, color in arrows]
    return [number for triple in triples for number in triple]


def _square(given: int | str) -> int:
    return Square.parse(given) if isinstance(given, str) else given
