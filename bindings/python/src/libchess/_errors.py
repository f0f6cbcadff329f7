"""The exceptions. `_exceptions` says which one each kind of error raises."""

from __future__ import annotations

from ._enums import ErrorCode as ErrorCode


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


class EngineError(ChessError):
    """An outside engine has died, hung, flooded its output or played an illegal move."""
