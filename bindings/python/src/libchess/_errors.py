"""The library's error codes, and the exceptions that carry them."""

from __future__ import annotations

from ._enums import NamedInt
from ._native import ffi, lib


class ErrorCode(NamedInt):
    """Why a call failed. The codes from -100 down are reasons to refuse a move."""

    GAME_OVER = -1
    BAD_HANDLE = -2
    BAD_ARGUMENT = -3
    SYNTAX = -4
    BAD_POSITION = -5
    AMBIGUOUS_MOVE = -6
    LIMIT = -7
    OUT_OF_MEMORY = -8
    INTERNAL = -9
    NOT_FOUND = -10
    IO = -11
    NEED_INPUT = -12
    UNSUPPORTED = -13
    CORRUPT = -14
    TOO_EARLY = -15
    NO_CLAIM = -16
    WRONG_PLY = -17
    NO_LEGAL_MOVE = -18
    BUSY = -19
    INTERRUPTED = -20
    OFF_BOARD = -100
    EMPTY_SQUARE = -101
    WRONG_TURN = -102
    OWN_PIECE = -103
    WRONG_SHAPE = -104
    PATH_BLOCKED = -105
    NO_CASTLING_RIGHT = -106
    CASTLING_THROUGH_CHECK = -107
    KING_IN_CHECK = -108
    PROMOTION_REQUIRED = -109
    BAD_PROMOTION = -110
    NO_SUCH_MOVE = -111

    @property
    def c_name(self) -> str:
        """The name in chess.h, such as "CHESS_ERROR_SYNTAX"."""
        return str(ffi.string(lib.chess_error_name(self)), "utf-8")

    @property
    def message(self) -> str:
        """What the code means, as a short English phrase."""
        return str(ffi.string(lib.chess_error_message(self)), "utf-8")


class ChessError(Exception):
    """A call failed, and left its game as it was."""

    code: ErrorCode
    explanation: str
    """The particulars where the library gives them, and otherwise the code's message."""

    def __init__(self, code: int, explanation: str = "") -> None:
        self.code = ErrorCode(code)
        self.explanation = explanation or self.code.message
        super().__init__(self.code, self.explanation)

    def __str__(self) -> str:
        return self.explanation


class MoveError(ChessError, ValueError):
    """A move is refused, or a piece cannot be picked up."""

    index: int | None = None
    """From `Game.play_moves`, which of the moves it was."""


class InputError(ChessError, ValueError):
    """A text, a position, saved bytes or a number cannot be used."""


class PgnError(InputError):
    """One game of PGN is bad, and its reader can go on. It prints as the place and the reason."""

    reason: str
    """The offending text and the reason, without the place."""
    line: int
    """The line of the fault, from 1."""
    column: int
    """The column of the fault, in characters from 1."""
    game_number: int
    """The game's number, from 1."""
    game_start: int
    """The offset in the input of the game's first byte."""
    game_end: int
    """The offset after the game's last byte."""


class NotFoundError(ChessError, LookupError):
    """There is no such item: for example, no move to undo."""


class ClosedError(ChessError):
    """The object is closed. It is no `ValueError`, lest it be taken for a refused move."""


_CLASSES: dict[int, type[ChessError]] = {
    ErrorCode.BAD_HANDLE: ClosedError,
    ErrorCode.BAD_ARGUMENT: InputError,
    ErrorCode.SYNTAX: InputError,
    ErrorCode.BAD_POSITION: InputError,
    ErrorCode.LIMIT: InputError,
    ErrorCode.NOT_FOUND: NotFoundError,
    ErrorCode.UNSUPPORTED: InputError,
    ErrorCode.CORRUPT: InputError,
    ErrorCode.OFF_BOARD: InputError,
    ErrorCode.EMPTY_SQUARE: InputError,
    ErrorCode.BAD_PROMOTION: InputError,
}

# Failures that say nothing about the input, and so have no explanation to ask for.
FAULTS = (ErrorCode.BAD_HANDLE, ErrorCode.OUT_OF_MEMORY, ErrorCode.INTERNAL)


def error(code: int, explanation: str = "") -> ChessError:
    """The exception for a negative result."""
    if code == ErrorCode.BAD_HANDLE:
        # The package passes only handles that it was given, so a bad one is a freed one.
        explanation = "The object has been closed."
    return _CLASSES.get(code, ChessError)(code, explanation)


def check(result: int) -> int:
    """Returns an answer, and raises an error."""
    if result < 0:
        raise error(result)
    return result
