"""What a player finds: scores and lines."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from . import _native
from ._enums import ScoreKind
from ._move import Move


class Score(NamedTuple):
    """How good a position is for one side. Compare scores by their `number`."""

    kind: ScoreKind
    value: int
    """It is negative if the opponent is better, or mates."""

    @property
    def number(self) -> int:
        """The centipawns, or else 100,000 less the moves to mate, with the score's sign."""
        return _native.score_number(*self)

    @property
    def expectation(self) -> int:
        """The points that the side can expect, in thousandths."""
        return _native.score_expectation(*self)


class AnalysisLine(NamedTuple):
    """A first move, the play that is expected to follow, and its score."""

    moves: list[Move]
    depth: int
    score: Score | None
    """For the side to move. A book's move has none."""
    white_score: Score | None


def analysis_lines(numbers: Iterator[int]) -> Iterator[AnalysisLine]:
    for depth in numbers:
        kind, value, for_white, length = islice(numbers, 4)
        scores = (Score(ScoreKind(kind), it) if kind >= 0 else None for it in (value, for_white))
        yield AnalysisLine([*map(Move.from_int, islice(numbers, length))], depth, *scores)
