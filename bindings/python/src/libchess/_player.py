"""The computer player."""

from __future__ import annotations

from typing import NamedTuple

from . import _native
from ._constants import MAX_LEVEL, MIN_LEVEL
from ._enums import ErrorCode, ScoreKind
from ._errors import InputError
from ._game import Game
from ._move import Move
from ._search import Search

_NO_TIME_LIMIT = 0
_MAX_SECONDS = (2**31 - 1) // 1000


class Score(NamedTuple):
    """How good a position is for the side to move."""

    kind: ScoreKind
    value: int
    """It is negative if the opponent is better, or mates."""


class Player(_native.Player):
    """A computer player, which runs one search at a time on a copy of the game.

    Any thread may use, stop or close it, and closing it ends its search. The depth, nodes, score
    and best line are those of the running search, or else of the last one.
    """

    LEVELS = range(MIN_LEVEL, MAX_LEVEL + 1)
    """The weakest is for a beginner. The strongest alone has no limit of its own: give it one."""

    def choose(self, game: Game, *, seconds: float | None = None) -> Move:
        """Chooses a move within a time, and does not play it. Ctrl-C ends the search.

        With no time, only the player's own limits or `stop` end it.
        """
        with self.start(game, seconds=seconds) as search:
            return search.result()

    def start(self, game: Game, *, seconds: float | None = None) -> Search:
        """Starts that search in the background. It counts as running when this returns."""
        return Search(self._start(game, _limit(seconds)), self)

    def choose_inline(self, game: Game, *, seconds: float | None = None) -> Move:
        """As `choose`, but it starts no thread, so this one must have 1 MiB of stack to spare.

        Ctrl-C is not seen until the search has ended.
        """
        return self._choose(game, _limit(seconds))

    def set_clock(self, *, seconds: float, increment: float = 0, moves_to_go: int = 0) -> None:
        """Gives the next search, and only that one, a clock of which it spends a fitting share.

        The increment is in seconds too. `moves_to_go` is the number of moves until more time is
        given, or 0.
        """
        self._set_clock(_milliseconds(seconds), _milliseconds(increment), moves_to_go)

    @property
    def score(self) -> Score | None:
        """The search's score, if it has one yet."""
        score = self._score()
        return Score(*score) if score else None


def _limit(seconds: float | None) -> int:
    return _NO_TIME_LIMIT if seconds is None else max(1, _milliseconds(seconds))


def _milliseconds(seconds: float) -> int:
    if not 0 <= seconds <= _MAX_SECONDS:
        explanation = f"A time must be from 0 to {_MAX_SECONDS} seconds, not {seconds}."
        raise InputError(ErrorCode.BAD_ARGUMENT, explanation)
    return round(seconds * 1000)
