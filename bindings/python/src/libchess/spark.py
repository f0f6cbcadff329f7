"""The tables of `libchess.tables` as a data source of Apache Spark 4.

    spark.dataSource.register(PgnDataSource)
    spark.read.format("pgn").option("table", "games").load("/data/*.pgn.zst")

Every worker needs libchess, pyarrow and numpy, and the files at the same paths as the driver.
"""

from __future__ import annotations

import glob
import json
import os
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pyarrow
import pyarrow.compute
from pyspark.sql.datasource import DataSource, DataSourceReader, InputPartition
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StructType

from . import tables
from ._enums import ErrorCode
from ._errors import InputError, PgnError
from ._reader import PgnReader

__all__ = ["PgnDataSource"]

_DEFAULTS = {
    "table": "positions",
    "columns": "",
    "filters": "[]",
    "on_error": "raise",
    "range_size": str(64 << 20),
    "encoding": "",
    "piece_letters": "KQRBN",
    "strict": "false",
}
_CHOICES = {
    "table": ["positions", "games", "bad_games"],
    "on_error": ["raise", "log"],
    "strict": ["false", "true"],
}
_BAD_GAMES = pyarrow.schema(
    {"file": "string", "game": "int64", "offset": "int64", "reason": "string"}
)
# Spark has no numbers without a sign, and no lists of one length.
_SPARK_TYPES = {
    pyarrow.uint64(): pyarrow.decimal128(20, 0),
    pyarrow.list_(pyarrow.uint8(), 64): pyarrow.list_(pyarrow.int8()),
}


class PgnDataSource(DataSource):
    """Reads PGN files, folders of them or patterns. `docs/tables.md` lists its options."""

    @classmethod
    def name(cls) -> str:
        return "pgn"

    def schema(self) -> StructType:
        return from_arrow_schema(_Reader(self.options).schema)

    def reader(self, schema: StructType) -> DataSourceReader:
        reader = _Reader(self.options)
        if schema.names != reader.schema.names:
            raise ValueError('Choose the columns with the option "columns", and not with a schema.')
        return reader


@dataclass
class _Range(InputPartition):
    file: str
    start: int = 0
    end: int | None = None
    games_before: int = 0


class _Reader(DataSourceReader):
    def __init__(self, given: Mapping[str, str]) -> None:
        options = {**_DEFAULTS, **{name.lower(): value for name, value in given.items()}}
        if unknown := set(options) - {*_DEFAULTS, "path", "paths"}:
            raise ValueError(f"{min(unknown)} is not one of the options {', '.join(_DEFAULTS)}.")
        for name, choices in _CHOICES.items():
            options[name] = options[name].lower()
            if options[name] not in choices:
                raise ValueError(f"The option {name} is one of {', '.join(choices)}.")
        self.paths = (
            [options["path"]] if "path" in options else json.loads(options.get("paths", "[]"))
        )
        self.table, self.on_error = options["table"], options["on_error"]
        self.range_size = int(options["range_size"])
        if self.range_size < 1 or not self.paths:
            raise ValueError("It needs a path, and a range_size of at least 1.")
        self.reading: dict[str, Any] = {
            "encoding": options["encoding"] or None,
            "piece_letters": options["piece_letters"],
            "strict": options["strict"] == "true",
        }
        self.filters = json.loads(options["filters"])
        self.schema = self._schema([name.strip() for name in options["columns"].split(",") if name])

    def partitions(self) -> list[_Range]:
        return [each for path in self.paths for file in _files(path) for each in self._ranges(file)]

    def read(self, partition: InputPartition) -> Iterator[pyarrow.RecordBatch]:
        assert isinstance(partition, _Range)
        file, before = partition.file, partition.games_before
        bad_games: list[dict[str, object]] = []

        def report(bad: PgnError) -> None:
            message = f"{file}: the game at byte {bad.game_start} is bad: {bad.reason}"
            if self.table == "bad_games":
                row = (file, before + bad.game_number, bad.game_start, bad.reason)
                bad_games.append(dict(zip(_BAD_GAMES.names, row)))
            elif self.on_error == "log":
                print(message, file=sys.stderr)
            else:
                raise ValueError(f'{message} The option on_error="log" goes on past such games.')

        own = [] if self.table == "bad_games" else self.schema.names
        for batch in self._rows(
            file, own, start=partition.start, end=partition.end, on_error=report
        ):
            if own:
                arrays = [_column(batch, field, file, before) for field in self.schema]
                yield pyarrow.record_batch(arrays, schema=self.schema)
        if bad_games:
            yield pyarrow.RecordBatch.from_pylist(bad_games, schema=self.schema)

    def _rows(self, source: Any, names: list[str], **options: Any) -> pyarrow.RecordBatchReader:
        read = tables.positions if self.table == "positions" else tables.games
        columns = [name for name in names if name != "file"] or ["game"]
        # Spark has a task for each processor already.
        return read(source, columns, threads=1, filters=self.filters, **self.reading, **options)

    def _schema(self, names: list[str]) -> pyarrow.Schema:
        if self.table == "bad_games":
            return pyarrow.schema([_BAD_GAMES.field(name) for name in names or _BAD_GAMES.names])
        usual = tables.POSITION_COLUMNS if self.table == "positions" else tables.GAME_COLUMNS
        names = names or list(usual)
        own = self._rows(BytesIO(), names).schema.append(_BAD_GAMES.field("file"))
        types = [own.field(name).type for name in names]
        return pyarrow.schema(zip(names, (_SPARK_TYPES.get(type_, type_) for type_ in types)))

    def _ranges(self, file: str) -> Iterator[_Range]:
        size, before = os.path.getsize(file), 0
        if size <= self.range_size or not self._can_split(file):
            yield _Range(file)
            return
        for start in range(0, size, self.range_size):
            end = start + self.range_size
            yield _Range(file, start, end, before)
            # A range numbers its games from its first, so those before it are counted here.
            if "game" in self.schema.names and end < size:
                with PgnReader(file, start=start, end=end, **self.reading) as reader:
                    before += sum(iter(reader.skip, False))

    def _can_split(self, file: str) -> bool:
        try:
            with PgnReader(file, end=1, **self.reading) as reader:
                reader.peek()
        except InputError as refusal:
            return refusal.code is not ErrorCode.UNSUPPORTED
        return True


def _column(batch: pyarrow.RecordBatch, field: pyarrow.Field, file: str, before: int) -> Any:
    if field.name == "file":
        return pyarrow.repeat(file, batch.num_rows)
    array = batch[field.name].cast(field.type)
    return pyarrow.compute.add(array, before) if field.name == "game" else array


def _files(path: str) -> list[str]:
    """Spark's own sources pass over the names that start with a dot or an underscore too."""
    if path.startswith("file:"):
        path = url2pathname(urlsplit(path).path)
    if os.path.isdir(path):
        names = [name for name in os.listdir(path) if not name.startswith((".", "_"))]
        found = [os.path.join(path, name) for name in names]
    else:
        found = [path] if os.path.exists(path) else glob.glob(path)
    if files := sorted(os.path.abspath(each) for each in found if os.path.isfile(each)):
        return files
    raise FileNotFoundError(f"{path} names no file of this machine's file system.")
