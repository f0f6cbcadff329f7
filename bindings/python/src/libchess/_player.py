"""The computer player."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import TYPE_CHECKING

from . import _native
from ._analysis import AnalysisLine, analysis_lines
from ._analysis import Score as Score
from ._constants import MAX_LEVEL, MAX_RATING, MIN_LEVEL, MIN_RATING
from ._engine_option import EngineOption, engine_option
from ._enums import ErrorCode
from ._errors import ChessError, ClosedError, InputError
from ._game import Game
from ._move import Move
from ._raising import error
from ._search import SLICE_SECONDS, Search

if TYPE_CHECKING:
    from typing_extensions import Self

_NO_TIME_LIMIT = 0
_LAST_PLY = 2**31 - 1
_MAX_SECONDS = (2**31 - 1) // 1000


class Player(_native.Player):
    """A computer player, which runs one search at a time on a copy of the game.

    Any thread may use, stop or close it, and closing it ends its search. The depth, nodes, score
    and best line are those of the running search, or else of the last one.
    """

    LEVELS = range(MIN_LEVEL, MAX_LEVEL + 1)
    """The weakest is for a beginner. The strongest alone has no limit of its own: give it one."""

    RATINGS = range(MIN_RATING, MAX_RATING + 1)
    """Those that `rated` takes."""

    @classmethod
    def open_uci(cls, program: str | os.PathLike[str], *arguments: str) -> Self:
        """Starts an outside engine, without a shell. Closing the player ends its process.

        A name with no folder is looked for in PATH. One that misbehaves raises `EngineError`.
        """
        return cls._open_uci_with_arguments(program, arguments)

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

    @property
    def lines(self) -> list[AnalysisLine]:
        """The search's lines, from the best."""
        return [*analysis_lines(iter(self._lines()))]

    def review(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        start: int = 0,
        end: int | None = None,
        progress: Callable[[int], object] | None = None,
    ) -> int:
        """Annotates a game's main line, with a time for each position, and counts the moves done.

        Each move gets an evaluation, and an error "?!", "?" or "??" with the better line. `start`
        and `end` are plies. `progress` is called now and then with the thousandths that are done.
        After `stop` or Ctrl-C, only the moves that were done are annotated.
        """
        plies = start, _LAST_PLY if end is None else end
        with ThreadPoolExecutor(1, "libchess review") as thread:
            review = thread.submit(self._review_range, game, *plies, _limit(seconds))
            try:
                while wait([review], SLICE_SECONDS).not_done:
                    if progress:
                        progress(self.review_progress)
            finally:
                # A stop that comes before the review has begun is not heard.
                while wait([review], 0.001).not_done:
                    with suppress(ClosedError):
                        self.stop()
        try:
            count = review.result()
        except InputError as refusal:
            is_endless = seconds is None and 0 <= start <= plies[1]
            if is_endless and refusal.code == ErrorCode.BAD_ARGUMENT:
                raise error(refusal.code, "A review needs a time, or a player's limit.") from None
            raise
        if progress:
            progress(self.review_progress)
        return count

    @property
    def options(self) -> dict[str, EngineOption]:
        """An outside engine's options, by name. The library's own player has none."""
        options = (engine_option(self, index) for index in range(self._option_count))
        return {option.name: option for option in options}

    def set_option(self, name: str, value: str | int | bool | os.PathLike[str] = "") -> None:
        """Sets an outside engine's option, whose name may be in any case. A button has no value."""
        try:
            self._set_option(name, str(value).lower() if isinstance(value, bool) else str(value))
        except ChessError as refusal:
            raise error(refusal.code, f"{name} = {value!r}: {refusal}") from None

    def set_timeout(self, *, seconds: float) -> None:
        """Sets how long an outside engine may be late with an answer. It is 5 seconds at first."""
        self._set_timeout(_limit(seconds))


def _limit(seconds: float | None) -> int:
    return _NO_TIME_LIMIT if seconds is None else max(1, _milliseconds(seconds))


def _milliseconds(seconds: float) -> int:
    if not 0 <= seconds <= _MAX_SECONDS:
        explanation = f"A time must be from 0 to {_MAX_SECONDS} seconds, not {seconds}."
        raise InputError(ErrorCode.BAD_ARGUMENT, explanation)
    return round(seconds * 1000)
