"""PGN as tables, which pandas, Polars and DuckDB take as they are. It needs pyarrow and numpy."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Optional, TypedDict, Union

from ._columns import TableReader
from ._enums import ErrorCode, Rows
from ._errors import InputError, PgnError
from ._extras import require
from ._filter import Filter
from ._reader import BinaryFile, TextFile

if TYPE_CHECKING:
    import pyarrow
    from typing_extensions import Unpack

__all__ = ["GAME_COLUMNS", "POSITION_COLUMNS", "Options", "games", "positions"]

POSITION_COLUMNS = (
    *("game", "ply", "fen", "board", "hash", "move", "uci", "san"),
    *("clock", "eval", "mate", "result"),
)
"""Those that `positions` has by default."""

GAME_COLUMNS = (
    *("game", "Event", "Site", "Date", "UTCDate", "Round", "White", "Black", "result"),
    *("WhiteElo", "BlackElo", "ECO", "TimeControl", "ending", "plies"),
)
"""Those that `games` has by default."""

# More would wait for the one that reads the file.
_DEFAULT_MAX_THREADS = 8
_MAX_BATCH_SIZE = 1 << 22

_Source = Union[str, "os.PathLike[str]", BinaryFile, TextFile]
_Progress = Callable[[int, Optional[int]], object]


class Options(TypedDict, total=False):
    """The keywords of `positions` and `games`."""

    filters: Iterable[Filter]
    """Tests of tags, such as ("WhiteElo", ">=", 2000), as `PgnReader.add_filter` takes them."""
    threads: int | None
    """By default there is one for each processor, up to 8. The rows do not depend on it."""
    batch_size: int
    """The most rows in a batch, which is 65,536 by default."""
    on_error: Callable[[PgnError], object] | None
    """It gets each bad game, which is then left out. Without it the first one raises."""
    progress: _Progress | bool | None
    """It gets the bytes that are read, and the file's size if that is known. True prints them."""
    start: int
    end: int | None
    encoding: str | None
    piece_letters: str
    strict: bool
    """These five are as for `PgnReader`."""


def positions(
    path: _Source, columns: Iterable[str] | None = None, **options: Unpack[Options]
) -> pyarrow.RecordBatchReader:
    """A row for each move of each main line, with the position before it, in the file's order.

    The columns are any of game, offset, plies, result, ending, variant, date, year, start_fen, ply,
    turn, fen, board, hash, move, move_index, uci, san, comment, clock, elapsed, eval and mate, and
    any tag. The file may be compressed. `Options` lists the keywords.
    """
    return _table(path, Rows.POSITIONS, POSITION_COLUMNS if columns is None else columns, **options)


def games(
    path: _Source, columns: Iterable[str] | None = None, **options: Unpack[Options]
) -> pyarrow.RecordBatchReader:
    """A row for each game, in the file's order. Ratings are numbers, and dates are dates.

    The columns are any of game, offset, plies, result, ending, variant, date, year and start_fen;
    uci and san for all its moves; turn, fen, board and hash for its last position; and any tag. The
    file may be compressed. `Options` lists the keywords.
    """
    return _table(path, Rows.GAMES, GAME_COLUMNS if columns is None else columns, **options)


def _table(
    path: _Source,
    rows: Rows,
    columns: Iterable[str],
    *,
    filters: Iterable[Filter] = (),
    threads: int | None = None,
    batch_size: int = 1 << 16,
    on_error: Callable[[PgnError], object] | None = None,
    progress: _Progress | bool | None = None,
    start: int = 0,
    end: int | None = None,
    encoding: str | None = None,
    piece_letters: str = "KQRBN",
    strict: bool = False,
) -> pyarrow.RecordBatchReader:
    arrow, _ = require("pyarrow"), require("numpy")
    if not 1 <= batch_size <= _MAX_BATCH_SIZE:
        raise InputError(ErrorCode.BAD_ARGUMENT, f"batch_size is not 1 to {_MAX_BATCH_SIZE:,}.")
    reader = TableReader(
        path, start=start, end=end, encoding=encoding, piece_letters=piece_letters, strict=strict
    )
    default_threads = min(os.cpu_count() or 1, _DEFAULT_MAX_THREADS)
    reader.choose(rows, columns, default_threads if threads is None else threads)
    for each in filters:
        if isinstance(each, str):
            raise TypeError('expected filters such as [("WhiteElo", ">=", 2000)]')
        reader.add_filter(*each)
    is_file = isinstance(path, (str, os.PathLike)) and os.path.isfile(path)
    size = os.path.getsize(path) if is_file else None  # type: ignore[arg-type]
    report = _print_progress if progress is True else progress or (lambda done, total: None)

    def batches() -> Iterator[pyarrow.RecordBatch]:
        with reader:
            while (batch := _next_batch(reader, batch_size, on_error)) is not None:
                if reader.game_end != size:
                    report(reader.game_end, size)
                if batch.num_rows:
                    yield batch
            done = reader.game_end if size is None else size
        report(done, done)

    return arrow.RecordBatchReader.from_batches(reader.schema, batches())


def _next_batch(
    reader: TableReader, size: int, on_error: Callable[[PgnError], object] | None
) -> pyarrow.RecordBatch | None:
    while True:
        try:
            return reader.read_batch(size)
        except PgnError as bad:
            if on_error is None:
                if sys.version_info >= (3, 11):
                    bad.add_note("With on_error=print, reading goes on past a bad game.")
                raise
            on_error(bad)


def _print_progress(done: int, total: int | None) -> None:
    text = f"\r{done / 1e6:,.0f} MB" + (f" of {total / 1e6:,.0f}" if total else "")
    print(text, end="\n" if done == total else "", file=sys.stderr, flush=True)
