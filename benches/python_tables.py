"""PGN to arrays from Python: against rust-pgn-reader-python-binding, and on two threads.

usage: python_tables.py PGN...
"""

from __future__ import annotations

import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import libchess
import numpy
import rust_pgn_reader_python_binding as rival

ROUNDS = 15
COLUMNS = ["board", "move", "clock", "eval"]
# A shorter file is repeated.
MIN_BYTES = 40_000_000
# Our number of each piece, by the rival's.
PIECES = numpy.array([0, *range(1, 7), *range(9, 15)], numpy.uint8)


def ours(path: Path, threads: int) -> Any:
    return libchess.tables.positions(path, COLUMNS, threads=threads).read_all()


def require_same(table: Any, parsed: Any) -> None:
    (chunk,) = parsed.chunks
    # It also has each game's last position.
    boards = numpy.delete(chunk.boards.reshape(-1, 64), chunk.position_offsets[1:] - 1, axis=0)
    moves = table["move"].to_numpy()
    clocks, scores = table["clock"].to_numpy() / 1000, table["eval"].to_numpy() / 100
    is_same = (
        numpy.array_equal(table["board"].combine_chunks().flatten(), PIECES[boards].ravel())
        and numpy.array_equal(moves & 63, chunk.from_squares)
        and numpy.array_equal(moves >> 6 & 63, chunk.to_squares)
        and numpy.allclose(clocks, chunk.clocks, equal_nan=True)
        and numpy.allclose(scores, chunk.evals, equal_nan=True)
    )
    if not is_same:
        sys.exit("PGN to arrays: the answers differ")


def best_times(*sides: Callable[[], object]) -> list[float]:
    """In nanoseconds by the wall clock. Freeing a side's arrays is not timed."""
    best = [float("inf")] * len(sides)
    for _ in range(ROUNDS):
        for at, side in enumerate(sides):
            start = time.perf_counter_ns()
            arrays = side()
            best[at] = min(best[at], time.perf_counter_ns() - start)
            del arrays
    return best


def compare(name: str, path: Path) -> None:
    # The rival is given each game as a string. libchess must read the file, and find them itself.
    texts = re.split(r"(?m)^(?=\[Event )", path.read_text(encoding="utf-8", errors="replace"))[1:]

    def theirs(threads: int) -> Any:
        return rival.parse_games_from_strings(texts, num_threads=threads)

    table = ours(path, 1)
    require_same(table, theirs(1))
    if not table.equals(ours(path, 2)):
        sys.exit("PGN to arrays: two threads differ from one")
    moves = table.num_rows
    del table
    sides = (lambda: ours(path, 1), lambda: ours(path, 2), lambda: theirs(1), lambda: theirs(2))
    one, two, peer, peer_on_two = (each / moves for each in best_times(*sides))
    row = "| PGN to arrays, {} | {:.0f} ns a move | {} | {:.0f} ns | {:.2f}x |"
    print(row.format(name, one, "rust-pgn-reader-python-binding", peer, peer / one))
    itself = f"itself on one; the rival gains {peer / peer_on_two:.2f}x"
    print(row.format(f"{name}, two threads", two, itself, one, one / two))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for source in map(Path, sys.argv[1:]):
            text, path = source.read_bytes() + b"\n\n", Path(folder, "games.pgn")
            path.write_bytes(text * (1 + MIN_BYTES // len(text)))
            compare(source.name, path)


if __name__ == "__main__":
    main()
