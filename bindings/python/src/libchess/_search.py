"""A search in the background."""

from __future__ import annotations

import math
import time
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

from . import _native
from ._enums import ErrorCode
from ._errors import ChessError, ClosedError
from ._move import Move
from ._raising import error

if TYPE_CHECKING:
    from typing_extensions import Self

# Python sees Ctrl-C only between two waits.
SLICE_SECONDS = 0.02


class Search:
    """A search on a thread of the library's, from `Player.start`. Any thread may use it.

    It is ended by `close`, by a `with` block, or when it is collected.
    """

    def __init__(self, running: _native.Search, player: object) -> None:
        self._running = running
        # A player that is collected would end the search.
        self._player = player
        # It is set before the handle is freed.
        self._outcome: Move | ErrorCode | None = None

    @property
    def done(self) -> bool:
        """Has it ended?"""
        return self.wait(0)

    def stop(self) -> bool:
        """Makes it end with its best move so far, and does not wait. Was it still running?

        This never touches a later search.
        """
        with suppress(ClosedError):
            return self._running.stop()
        return False

    def wait(self, seconds: float | None) -> bool:
        """Waits for its end, but no longer than a time, if there is one. Has it ended?"""
        deadline = math.inf if seconds is None else time.monotonic() + seconds
        while not self._ends_within(min(SLICE_SECONDS, deadline - time.monotonic())):
            if not time.monotonic() < deadline:
                return False
        return True

    def result(self) -> Move:
        """Waits for its move. Raises `ClosedError` if the player was closed before the end."""
        while self._outcome is None:
            self._ends_within(SLICE_SECONDS)
        if isinstance(self._outcome, ErrorCode):
            raise error(self._outcome)
        return self._outcome

    def close(self) -> None:
        """Stops it and waits for its end, so that the player is free. The result can be read."""
        self.stop()
        self.wait(None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("cannot copy or pickle a Search")

    def _ends_within(self, seconds: float) -> bool:
        if self._outcome is not None:
            return True
        outcome: Move | ErrorCode
        try:
            if not self._running.wait(math.ceil(max(0, seconds) * 1000)):
                return False
            outcome = self._running.result()
        except ChessError as failure:
            outcome = failure.code
        if self._outcome is None:  # Another thread may have been first.
            self._outcome = outcome
        self._running.close()
        return True
