"""Making the exception for a negative result."""

from __future__ import annotations

import os

from . import _constants
from ._enums import ErrorCode
from ._errors import ChessError, ClosedError, InputError, PgnError
from ._exceptions import EXCEPTIONS, MOVE_EXCEPTIONS
from ._native import provide


@provide
def error(code: int, explanation: str = "") -> ChessError:
    return _make(EXCEPTIONS[ErrorCode(code).kind], code, explanation)


@provide
def refusal(code: int, explanation: str) -> ChessError:
    """The exception from a call that judges a move."""
    return _make(MOVE_EXCEPTIONS[ErrorCode(code).kind], code, explanation)


@provide
def unopened(code: int, path: str | bytes | os.PathLike[str]) -> Exception:
    """The exception from a call that takes a path. For a missing file it is Python's own."""
    explanation = f"{os.fsdecode(path)}: {ErrorCode(code).message}"
    if code != ErrorCode.IO:
        return error(code, explanation)
    try:
        os.stat(os.fsdecode(path))
    except OSError as cause:
        return cause
    return OSError(explanation)


@provide
def pgn_error(code: int, explanation: str, reason: str, place: list[int]) -> InputError:
    """The exception for a text that should hold one game. A second game is no bad game."""
    if not place or place[_constants.PLACE_GAME_NUMBER] > 1:
        return InputError(code, explanation)
    bad = PgnError(code, explanation)
    bad.reason = reason
    bad.line = place[_constants.PLACE_LINE]
    bad.column = place[_constants.PLACE_COLUMN]
    bad.game_number = place[_constants.PLACE_GAME_NUMBER]
    bad.game_start = place[_constants.PLACE_GAME_START]
    bad.game_end = place[_constants.PLACE_GAME_END]
    return bad


def _make(kind: type[ChessError], code: int, explanation: str) -> ChessError:
    # The package passes only handles that it was given, so a bad one is a freed one.
    return kind(code, "The object has been closed." if kind is ClosedError else explanation)
