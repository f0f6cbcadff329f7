"""The moves of a game's tree."""

from __future__ import annotations

from collections.abc import Iterable

from . import _constants as c
from ._arrow import Arrow
from ._enums import Color, Metric
from ._move import Move
from ._native import Game, provide


class Node:
    """A move with its place in a game's tree.

    Its annotations are a live view of that place, to read and to set. So list the nodes again once
    lines have been promoted or removed.
    """

    __slots__ = ("_game", "_numbers", "_san")

    def __init__(self, game: Game, numbers: list[int], san: str) -> None:
        self._game, self._numbers, self._san = game, numbers, san

    def __repr__(self) -> str:
        return f"<Node {self.san} at line {self.line}, ply {self.ply}>"

    @property
    def line(self) -> int:
        """The line that holds the move."""
        return self._numbers[c.NODE_LINE]

    @property
    def ply(self) -> int:
        """The ply that the move leads to."""
        return self._numbers[c.NODE_PLY]

    @property
    def move(self) -> Move:
        return Move.from_int(self._numbers[c.NODE_MOVE])

    @property
    def san(self) -> str:
        return self._san

    @property
    def color(self) -> Color:
        """The side that moves."""
        return Color(self._numbers[c.NODE_COLOR])

    @property
    def move_number(self) -> int:
        """The number that PGN writes before the move."""
        return self._numbers[c.NODE_MOVE_NUMBER]

    @property
    def depth(self) -> int:
        """The number of variations that it lies in."""
        return self._numbers[c.NODE_DEPTH]

    @property
    def branches_from(self) -> int | None:
        """For a variation's first move, the line that it leaves."""
        parent = self._numbers[c.NODE_BRANCHES_FROM]
        return None if parent == c.NO_LINE else parent

    @property
    def nags(self) -> list[int]:
        return self._game.nags(self.ply, line=self.line)

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        self._game.set_nags(self.ply, nags, line=self.line)

    @property
    def comment(self) -> str:
        """The whole comment after the move, with its commands and any before the next move."""
        return self._game.comment(self.ply, line=self.line)

    @comment.setter
    def comment(self, text: str) -> None:
        self._game.set_comment(self.ply, text, line=self.line)

    @property
    def prose(self) -> str:
        """The comment after the move, without its commands. Setting it keeps those."""
        return self._game.prose(self.ply, line=self.line)

    @prose.setter
    def prose(self, text: str) -> None:
        self._game.set_prose(self.ply, text, line=self.line)

    @property
    def prose_before(self) -> str:
        """The comment before the move, without its commands."""
        return self._game.prose_before(self.ply - 1, line=self.line)

    @prose_before.setter
    def prose_before(self, text: str) -> None:
        self._game.set_prose_before(self.ply - 1, text, line=self.line)

    @property
    def arrows(self) -> list[Arrow]:
        return self._game.arrows(self.ply, line=self.line)

    @arrows.setter
    def arrows(self, arrows: Iterable[Arrow]) -> None:
        self._game.set_arrows(self.ply, arrows, line=self.line)

    @property
    def clock(self) -> int | None:
        """The milliseconds left on the mover's clock."""
        return self.metric(Metric.CLOCK)

    @property
    def eval(self) -> int | None:
        """White's advantage in centipawns."""
        return self.metric(Metric.EVAL)

    @property
    def mate(self) -> int | None:
        """In place of `eval`: the moves to mate, negative if Black mates."""
        return self.metric(Metric.MATE)

    def metric(self, metric: Metric) -> int | None:
        return self._game.metric(self.ply, metric, line=self.line)

    def set_metric(self, metric: Metric, value: int) -> None:
        self._game.set_metric(self.ply, metric, value, line=self.line)

    def go_to(self) -> None:
        """Makes the position after the move the game's current point."""
        self._game.go_to_line(self.line, self.ply)


@provide
def nodes(game: Game, line: int) -> list[Node]:
    numbers = game._nodes(line)
    starts = range(0, len(numbers), c.NODE_SIZE)
    rows = (numbers[start : start + c.NODE_SIZE] for start in starts)
    return [Node(game, row, san) for row, san in zip(rows, game._nodes_san(line))]
