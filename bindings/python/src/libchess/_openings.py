"""The names of openings."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from . import _native
from ._enums import ErrorCode
from ._errors import ChessError
from ._raising import error, unopened

if TYPE_CHECKING:
    from typing_extensions import Self


class Openings(_native.Openings):
    """The names of openings. `Openings()` has none yet.

    A game has the name of the last named position on the way to its current point, so a
    transposition finds its name.
    """

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        """The names that `add_file` reads."""
        openings = cls()
        try:
            openings.add_file(path)
        except BaseException:
            openings.close()
            raise
        return openings

    def add_file(self, path: str | os.PathLike[str]) -> None:
        """Adds the list in a file of TSV or PGN, or in a folder's a.tsv to e.tsv.

        A position keeps its first name. A list with a fault adds nothing, and raises where and why.
        """
        try:
            with self._explained(f"{os.fsdecode(path)}: "):
                self._add_file(path)
        except ChessError as refusal:
            if refusal.code == ErrorCode.IO:
                raise unopened(refusal.code, path) from None
            raise

    def add_bytes(self, data: bytes | bytearray | memoryview) -> None:
        """Adds the list in a file's bytes."""
        with self._explained(""):
            self._add_bytes(data)

    @contextmanager
    def _explained(self, place: str) -> Iterator[None]:
        try:
            yield
        except ChessError as refusal:
            # One with particulars of its own never reached the library.
            is_plain = refusal.explanation == refusal.code.message
            reason = self._error() if is_plain else refusal.explanation
            raise error(refusal.code, place + reason) from None
