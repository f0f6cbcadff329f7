"""Reading many games of PGN."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Protocol

from ._buffers import Function, encode, read_text
from ._enums import Keep
from ._errors import ErrorCode, InputError, PgnError, check
from ._game import Game
from ._handle import Handle
from ._native import lib
from ._reading import reader_error

if TYPE_CHECKING:
    from typing_extensions import Self

_BLOCK_SIZE = 64 << 10
_LAST_OFFSET = 2**63 - 1


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


class PgnReader(Handle):
    """An iterator over games of PGN, in memory that is bounded by the largest.

    Each game comes at its last move, and outlives the reader. A bad game raises `PgnError`, and
    reading can go on after it. A failed read raises `OSError`, and a compressed or binary input a
    plain `InputError`.
    """

    _free = lib.chess_reader_free
    _file: BinaryFile

    def __init__(
        self,
        source: str | os.PathLike[str] | BinaryFile,
        *,
        start: int = 0,
        end: int | None = None,
        keep: Keep = Keep.ALL,
    ) -> None:
        """Reads the file at a path, or a binary file object, which it leaves open.

        With a path, it can read only the games that start at or after the byte `start`, and before
        `end`. Adjacent ranges give each game exactly once, unless a comment holds a line that ends
        in a result and then a line of tags. Games and lines are numbered from the range's first
        game.
        """
        # It keeps the blocks in order, and an error together with its particulars.
        self._lock = threading.RLock()
        if isinstance(source, (str, os.PathLike)):
            self._handle = _open(source, start, end)
        elif not hasattr(source, "read"):
            raise TypeError(f"expected a path or a binary file, not {type(source).__name__}")
        elif (start, end) != (0, None):
            raise InputError(ErrorCode.BAD_ARGUMENT, "A byte range needs a path.")
        else:
            self._file = source
            self._handle = check(lib.chess_reader_create())
        self.set_keep(keep)

    def set_keep(self, keep: Keep) -> None:
        """Chooses what is kept of the games that have not been started yet."""
        check(lib.chess_reader_set_keep(self._handle, keep))

    def read(self) -> Game | None:
        """The next game, or `None` at the end. A bad game raises `PgnError`."""
        result = self._advance(lib.chess_reader_next)
        return Game._adopt(result) if result else None

    def games(self, on_error: Callable[[PgnError], object]) -> Iterator[Game]:
        """The remaining good games. Each bad one is handed to `on_error` as it is met."""
        while True:
            try:
                game = self.read()
            except PgnError as bad:
                on_error(bad)
                continue
            if game is None:
                return
            yield game

    def peek_tags(self) -> dict[str, str] | None:
        """The next game's tags, which may be empty, or `None` at the end.

        It does not pass that game, and leaves whatever is wrong with it for `read` to report.
        """
        with self._lock:
            if not self._advance(lib.chess_reader_peek):
                return None
            reader = self._handle
            indices = range(check(lib.chess_reader_tag_count(reader)))
            names = [read_text(lib.chess_reader_tag_name, reader, index) for index in indices]
            return {name: read_text(lib.chess_reader_tag, reader, encode(name)) for name in names}

    def skip(self) -> bool:
        """Passes over the next game without playing its moves. Was there one?"""
        return bool(self._advance(lib.chess_reader_skip))

    @property
    def game_number(self) -> int:
        """The number of the game that was last read, refused or skipped, from 1."""
        return check(lib.chess_reader_game_number(self._handle))

    @property
    def game_start(self) -> int:
        """The offset in the input of that game's first byte."""
        return check(lib.chess_reader_game_start(self._handle))

    @property
    def game_end(self) -> int:
        """The offset after that game's last byte, which is how far the reader has come."""
        return check(lib.chess_reader_game_end(self._handle))

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Game:
        game = self.read()
        if game is None:
            raise StopIteration
        return game

    def _advance(self, step: Function) -> int:
        with self._lock:
            # After an interruption Python runs the signal's handler here, and that may raise.
            while (result := step(self._handle)) in (ErrorCode.NEED_INPUT, ErrorCode.INTERRUPTED):
                if result == ErrorCode.NEED_INPUT:
                    self._refill()
            if result < 0:
                raise reader_error(self._handle, result)
            return result

    def _refill(self) -> None:
        block = self._file.read(_BLOCK_SIZE)
        if not isinstance(block, bytes):
            kind = type(block).__name__
            raise TypeError(f"expected a blocking, binary file, but read() gave {kind}")
        if block:
            check(lib.chess_reader_feed(self._handle, block, len(block)))
        else:
            check(lib.chess_reader_finish(self._handle))


def _open(path: str | os.PathLike[str], start: int, end: int | None) -> int:
    name = os.fsencode(path)
    if b"\0" in name:
        raise InputError(ErrorCode.BAD_ARGUMENT, "The path contains a NUL character.")
    if (start, end) == (0, None):
        result = lib.chess_reader_open(name)
    else:
        result = lib.chess_reader_open_range(name, start, _LAST_OFFSET if end is None else end)
    if result == ErrorCode.IO:
        # The library gives no cause, so Python meets it for itself.
        open(path, "rb").close()
        raise OSError(f"{os.fspath(path)} cannot be read.")
    return check(result)
