"""A reader that gives a table's rows as Arrow's arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._enums import ColumnType, ErrorCode, Rows
from ._errors import InputError
from ._extras import require
from ._reader import PgnReader

if TYPE_CHECKING:
    import pyarrow

_SQUARES = 64


class TableReader(PgnReader):
    schema: pyarrow.Schema

    def choose(self, rows: Rows, columns: Iterable[str], threads: int) -> None:
        if isinstance(columns, str):
            raise TypeError("expected a list of columns, not str")
        arrow, names = require("pyarrow"), list(columns)
        if not names or len(set(names)) < len(names):
            raise InputError(
                ErrorCode.BAD_ARGUMENT, "Name at least one column, and each just once."
            )
        types = {
            ColumnType.NUMBER: arrow.int64(),
            ColumnType.HASH: arrow.uint64(),
            ColumnType.DATE: arrow.date32(),
            ColumnType.TEXT: arrow.string(),
            ColumnType.BOARD: arrow.list_(arrow.uint8(), _SQUARES),
        }
        self._set_rows(rows)
        try:
            self._set_threads(threads)
        except InputError as refusal:
            raise InputError(refusal.code, f"threads is {threads}, and not 1 to 256.") from None
        self.schema = arrow.schema([(name, types[self._add(rows, name)]) for name in names])

    def read_batch(self, max_rows: int) -> pyarrow.RecordBatch | None:
        """The next rows, perhaps none, or `None` at the end. A bad game raises `PgnError`."""
        if not self._advance(lambda: self._read_rows(max_rows)):
            return None
        arrays = [self._array(column) for column in range(len(self.schema))]
        return require("pyarrow").record_batch(arrays, schema=self.schema)

    def _add(self, rows: Rows, name: str) -> ColumnType:
        try:
            return self._column_type(self._add_column(name))
        except InputError as refusal:
            if refusal.code is not ErrorCode.BAD_ARGUMENT:
                raise
            explanation = (
                f"A table of {rows.name.lower()} has no column {name!r}. A tag's name starts with a"
                " capital, or else with 'tag:'."
            )
            raise InputError(refusal.code, explanation) from None

    def _array(self, column: int) -> pyarrow.Array:
        arrow, numpy = require("pyarrow"), require("numpy")
        kind, type_, count = self._column_type(column), self.schema.types[column], self._row_count
        if kind is ColumnType.BOARD:
            data = [None, arrow.py_buffer(self._column_bytes(column))]
            pieces = arrow.Array.from_buffers(arrow.uint8(), count * _SQUARES, data)
            return arrow.Array.from_buffers(type_, count, [None], children=[pieces])
        presence = self._column_presence(column)
        valid = numpy.packbits(presence, bitorder="little") if 0 in presence else None
        numbers = numpy.frombuffer(self._column_numbers(column), numpy.int64)
        data = [numbers.astype(numpy.int32) if kind is ColumnType.DATE else numbers]
        if kind is ColumnType.TEXT:
            offsets = numpy.zeros(count + 1, numpy.int32)
            numpy.cumsum(numbers, out=offsets[1:])
            data = [offsets, self._column_bytes(column)]
        buffers = [None if each is None else arrow.py_buffer(each) for each in [valid, *data]]
        return arrow.Array.from_buffers(type_, count, buffers)
