"""Reading many games of PGN."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Protocol, TypeVar

from . import _filter, _native
from ._enums import Comparison, ErrorCode, ErrorKind, Keep
from ._errors import ChessError, InputError, PgnError
from ._filter import Value
from ._game import Game
from ._raising import error

if TYPE_CHECKING:
    from typing_extensions import Self

_BLOCK_SIZE = 64 << 10
_LAST_OFFSET = 2**63 - 1

T = TypeVar("T")


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


class TextFile(Protocol):
    def read(self, size: int, /) -> str: ...


class PgnReader(_native.Reader):
    """An iterator over games of PGN, in memory that is bounded by the largest.

    Each game comes at its last move, and outlives the reader. A bad game raises `PgnError`, and
    reading can go on after it. A failed read raises `OSError`. A binary input, a compressed stream
    and a damaged compressed file raise a plain `InputError`.
    """

    _file: BinaryFile | TextFile
    _path: str | None = None
    _has_encoding = False

    def __init__(
        self,
        source: str | os.PathLike[str] | BinaryFile | TextFile,
        *,
        start: int = 0,
        end: int | None = None,
        keep: Keep = Keep.ALL,
        encoding: str | None = None,
        piece_letters: str = "KQRBN",
        strict: bool = False,
        named_endings: bool = False,
    ) -> None:
        """Reads the file at a path, or a binary or text stream, which it leaves open.

        A file at a path may be compressed with zstd, gzip, bzip2 or zip. The last five arguments
        are as for `set_keep`, `set_encoding`, `set_piece_letters`, `set_strict` and
        `set_named_endings`.

        With a path, it can read only the games that start at or after the byte `start`, and before
        `end`. Adjacent ranges give each game exactly once, unless a comment holds a line that ends
        in a result and then a line of tags. Games and lines are numbered from the range's first
        game.
        """
        super().__init__()
        # It keeps the blocks in order, and an error together with its particulars.
        self._lock = threading.RLock()
        try:
            self._open(source, start, end)
            self.set_keep(keep)
            self.set_piece_letters(piece_letters)
            self.set_strict(strict)
            self.set_named_endings(named_endings)
            if encoding is not None:
                self.set_encoding(encoding)
        except BaseException:
            self.close()
            raise

    def set_encoding(self, label: str) -> None:
        """Chooses the encoding of the games that have not been started yet.

        The label is one of WHATWG's, such as "windows-1251". A byte order mark at the start of the
        input overrides it. A text stream has been decoded already, and is refused.
        """
        try:
            self._set_encoding(label)
        except InputError as refusal:
            explanation = f'{label!r} is not a WHATWG label, such as "windows-1251" or "latin1".'
            raise InputError(refusal.code, explanation) from None
        self._has_encoding = True

    def add_filter(
        self, tag: str, operator: str | Comparison, value: Value | Iterable[Value]
    ) -> None:
        """Passes over each later game that fails a test, without playing its moves.

        The operator is one of ==, !=, <, <=, >, >=, in, not in and contains. A tag such as
        "White|Black" is either of them.
        """
        test = _filter.comparison(operator), _filter.texts(value)
        try:
            self._add_filter(tag, *test)
        except InputError as refusal:
            if refusal.code is not ErrorCode.BAD_ARGUMENT:
                raise
            explanation = (
                f"{tag} {operator} {value!r} is no filter. A tag's name starts with a capital, a"
                " rating is a whole number, and a date is YYYY, YYYY-MM or YYYY-MM-DD."
            )
            raise InputError(refusal.code, explanation) from None

    def read(self) -> Game | None:
        """The next game, or `None` at the end. A bad game raises `PgnError`."""
        game = self._advance(self._next)
        return None if game.closed else game  # The end is the handle 0.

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

    def peek(self) -> bool:
        """Reads as far as the end of the next game's tags. Is there such a game?

        It does not pass that game, and leaves whatever is wrong with it for `read` to report.
        """
        return self._advance(self._peek)

    def peek_tag(self, name: str) -> str | None:
        """Peeks, and returns one tag of the next game. It is `None` for no such tag or game."""
        with self._lock:
            return self._tag(name) if self.peek() else None

    def peek_tags(self) -> dict[str, str] | None:
        """Peeks, and returns the next game's tags, which may be empty, or `None` at the end."""
        with self._lock:
            if not self.peek():
                return None
            return {self._tag_name(at): self._tag_value(at) for at in range(self._tag_count)}

    def skip(self) -> bool:
        """Passes over the next game without playing its moves. Was there one?"""
        return self._advance(self._skip)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Game:
        game = self.read()
        if game is None:
            raise StopIteration
        return game

    def _open(
        self, source: str | os.PathLike[str] | BinaryFile | TextFile, start: int, end: int | None
    ) -> None:
        if isinstance(source, (str, os.PathLike)):
            self._path = os.fspath(source)
            try:
                self._set_file(os.fsencode(source), start, _LAST_OFFSET if end is None else end)
            except ChessError as failure:
                if failure.code.kind is ErrorKind.IO:
                    raise self._os_error() from None
                raise
        elif not hasattr(source, "read"):
            raise TypeError(f"expected a path or a stream, not {type(source).__name__}")
        elif (start, end) != (0, None):
            raise InputError(ErrorCode.BAD_ARGUMENT, "A byte range needs a path.")
        else:
            self._file = source

    def _advance(self, step: Callable[[], T]) -> T:
        with self._lock:
            # After an interruption Python runs the signal's handler here, and that may raise.
            while True:
                try:
                    return step()
                except ChessError as failure:
                    code = failure.code
                if code.kind is not ErrorKind.TRY_AGAIN:
                    raise self._exception(code)
                if self._path is None:
                    self._refill()

    def _refill(self) -> None:
        block = self._file.read(_BLOCK_SIZE)
        if isinstance(block, str) and self._has_encoding:
            self.close()
            raise InputError(ErrorCode.BAD_ARGUMENT, "An encoding needs a path or a binary stream.")
        if isinstance(block, str):
            try:
                # This is how `sys.stdin` passes on the bytes that it cannot decode.
                block = block.encode(errors="surrogateescape")
            except UnicodeEncodeError:
                self.close()  # To read on would be to pass over this block.
                explanation = "The text contains a lone surrogate."
                raise InputError(ErrorCode.BAD_ARGUMENT, explanation) from None
        if not isinstance(block, bytes):
            raise TypeError(f"expected a blocking stream, but read() gave {type(block).__name__}")
        if block:
            self._feed(block)
        else:
            self._finish()

    def _exception(self, code: ErrorCode) -> Exception:
        """The exception for the last step. Only the fault of one game has a line."""
        if self._error_line == 0:
            return self._os_error() if code.kind is ErrorKind.IO else error(code, self._error())
        bad = PgnError(code, self._error())
        bad.reason, bad.line, bad.column = (
            self._error_reason(),
            self._error_line,
            self._error_column,
        )
        bad.game_number, bad.game_start = self.game_number, self.game_start
        bad.game_end = self.game_end
        return bad

    def _os_error(self) -> OSError:
        number = self._system_error
        if number == 0:
            return OSError(self._error())
        # Windows takes its own number from the last argument, which other systems ignore.
        reason = os.strerror(number) if os.name == "posix" else self._error()
        return OSError(number, reason, self._path, number)
