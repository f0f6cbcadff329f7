"""Gives both tables to pandas and Polars, as the manual does. .ci/tables.sh runs it."""

import io

import made_up
import polars
from libchess import tables

text = "".join(made_up.games(500))
for table in (tables.positions, tables.games):
    wanted = table(io.StringIO(text)).read_all()
    frame = table(io.StringIO(text)).read_pandas()
    assert frame.shape == wanted.shape and list(frame["game"]) == wanted["game"].to_pylist()
    assert polars.DataFrame(table(io.StringIO(text))).to_dicts() == wanted.to_pylist()
print("pandas and Polars have the same rows")
