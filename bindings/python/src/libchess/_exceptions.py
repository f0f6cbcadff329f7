# Generated from include/chess.h by bindings/generate.py; do not edit it.
"""What each kind of error raises from most calls, and from one on a move."""

from ._enums import ErrorKind
from ._errors import (
    ChessError,
    ClosedError,
    EngineError,
    InputError,
    MoveError,
    NotFoundError,
)

EXCEPTIONS: dict[ErrorKind, type[ChessError]] = {
    ErrorKind.NONE: ChessError,
    ErrorKind.REFUSED_MOVE: InputError,
    ErrorKind.REFUSED_DRAW: ChessError,
    ErrorKind.GAME_OVER: ChessError,
    ErrorKind.BAD_TEXT: InputError,
    ErrorKind.BAD_INPUT: InputError,
    ErrorKind.BAD_ARGUMENT: InputError,
    ErrorKind.BAD_HANDLE: ClosedError,
    ErrorKind.NOT_FOUND: NotFoundError,
    ErrorKind.TRY_AGAIN: ChessError,
    ErrorKind.IO: ChessError,
    ErrorKind.FAILURE: ChessError,
    ErrorKind.ENGINE: EngineError,
}
MOVE_EXCEPTIONS: dict[ErrorKind, type[ChessError]] = {
    ErrorKind.NONE: ChessError,
    ErrorKind.REFUSED_MOVE: MoveError,
    ErrorKind.REFUSED_DRAW: MoveError,
    ErrorKind.GAME_OVER: MoveError,
    ErrorKind.BAD_TEXT: MoveError,
    ErrorKind.BAD_INPUT: MoveError,
    ErrorKind.BAD_ARGUMENT: MoveError,
    ErrorKind.BAD_HANDLE: ClosedError,
    ErrorKind.NOT_FOUND: NotFoundError,
    ErrorKind.TRY_AGAIN: ChessError,
    ErrorKind.IO: ChessError,
    ErrorKind.FAILURE: ChessError,
    ErrorKind.ENGINE: EngineError,
}
