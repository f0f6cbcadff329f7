import datetime
import io
import os
import subprocess
import sys
import warnings

import check_tables
import duckdb
import libchess
import made_up
import pyarrow
import pytest
from libchess import InputError, PgnError, PgnReader
from libchess.tables import GAME_COLUMNS, POSITION_COLUMNS, games, positions

MIXED = "1. e4 *\n1. d4 Ke7 *\n1. c4 *\n"


def test_every_column_agrees_with_python_chess(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes("".join(made_up.games(60)).encode())
    count, moves = check_tables.check(path)
    assert count == 60 and moves > 2000


def test_columns_come_in_the_order_asked_for_with_their_types(dump):
    schema = positions(dump, ["hash", "UTCDate", "board", "WhiteElo", "san"]).schema
    board = pyarrow.list_(pyarrow.uint8(), 64)
    assert schema.types == [pyarrow.uint64(), pyarrow.date32(), board, "int64", "string"]
    for table, columns in [(positions, POSITION_COLUMNS), (games, GAME_COLUMNS)]:
        whole = table(dump).read_all()
        whole.validate(full=True)
        assert whole.column_names == list(columns)
        assert table(io.BytesIO()).read_all() == whole.slice(0, 0)


def test_the_rows_depend_on_no_threads_batches_compression_or_kind_of_source(dump):
    wanted = positions(dump, threads=1).read_all()
    assert positions(f"{dump}.zst", threads=3).read_all() == wanted
    with dump.open(encoding="utf-8") as stream:
        batches = list(positions(stream, batch_size=999))
    assert {batch.num_rows for batch in batches[:-1]} == {999}
    assert pyarrow.Table.from_batches(batches) == wanted
    halves = [positions(dump, ["fen"], **half) for half in ({"end": 500_000}, {"start": 500_000})]
    assert pyarrow.concat_tables(half.read_all() for half in halves) == wanted.select(["fen"])


def test_duckdb_takes_the_reader(dump):
    wanted = sum(row["plies"] for row in games(dump).read_all().to_pylist())
    with duckdb.connect() as database:
        rows = database.from_arrow(positions(dump))
        assert rows.aggregate("count(*), max(board[5]) > 0").fetchall() == [(wanted, True)]


def test_filters_choose_games_which_keep_their_numbers(dump):
    first = datetime.date(2024, 2, 10)
    filters = [("WhiteElo", ">", 1500), ("White", "not in", ["Ann"]), ("date", ">=", first)]
    wanted = [
        row
        for row in games(dump).read_all().to_pylist()
        if (row["WhiteElo"] or 0) > 1500 and row["White"] != "Ann" and row["UTCDate"] >= first
    ]
    assert wanted and games(dump, filters=filters).read_all().to_pylist() == wanted
    with PgnReader(dump) as reader:
        for each in filters:
            reader.add_filter(*each)
        assert [game.tags["Site"] for game in reader] == [row["Site"] for row in wanted]


def test_a_bad_game_raises_unless_it_is_handed_over():
    with pytest.raises(PgnError, match="game 2, line 2, column 7"):
        games(io.StringIO(MIXED)).read_all()
    bad = []
    table = positions(io.StringIO(MIXED), ["game", "san"], on_error=bad.append).read_all()
    assert table.to_pydict() == {"game": [1, 3], "san": ["e4", "c4"]}
    assert [(each.game_number, each.game_start, each.game_end) for each in bad] == [(2, 8, 19)]


def test_a_cut_file_gives_its_rows_and_then_raises(dump, tmp_path):
    cut, rows = tmp_path / "cut.zst", []
    cut.write_bytes(dump.with_suffix(".pgn.zst").read_bytes()[:-50_000])
    with pytest.raises(InputError, match="cut short"):
        for batch in games(cut, on_error=print):
            rows += batch["game"].to_pylist()
    assert len(rows) > 100 and rows == list(range(1, len(rows) + 1))


def test_progress_rises_to_the_files_size(dump, capsys):
    for path in (dump, dump.with_suffix(".pgn.zst")):
        seen, size = [], path.stat().st_size
        games(path, batch_size=20, progress=lambda *step, to=seen: to.append(step)).read_all()
        assert seen == sorted(seen) and seen[-1] == (size, size) and seen.count(seen[-1]) == 1
    games(dump, progress=True).read_all()
    assert capsys.readouterr().err.endswith("1 MB of 1\n")


@pytest.mark.parametrize(
    ("arguments", "kind", "words"),
    [
        ({"columns": ["fenn"]}, InputError, "no column 'fenn'"),
        ({"columns": ["clock"]}, InputError, "A table of games"),
        ({"columns": ["game", "game"]}, InputError, "just once"),
        ({"columns": []}, InputError, "at least one"),
        ({"columns": "fen"}, TypeError, "list of columns"),
        ({"threads": 0}, InputError, "1 to 256"),
        ({"batch_size": 0}, InputError, "batch_size"),
        ({"filters": [("WhiteElo", "~", 1)]}, InputError, "is not one of"),
        ({"filters": [("WhiteElo", ">", "high")]}, InputError, "whole number"),
        ({"filters": [("WhiteElo", ">", 1.5)]}, TypeError, "float"),
        ({"filters": [("White", "==", b"Ann")]}, TypeError, "bytes"),
        ({"filters": ("WhiteElo", ">", 1)}, TypeError, "filters such as"),
        ({"path": "missing.pgn"}, FileNotFoundError, "missing.pgn"),
    ],
)
def test_a_slip_is_refused_before_anything_is_read(dump, arguments, kind, words):
    with pytest.raises(kind, match=words):
        games(**{"path": dump, **arguments})


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork.")
def test_a_forked_child_reads_on_without_the_threads(dump, tmp_path):
    path = tmp_path / "long.pgn"
    path.write_bytes(dump.read_bytes() * 5)
    reader = games(path, ["game"], threads=2, batch_size=50)
    reader.read_next_batch()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        child = os.fork()
    is_whole = False
    try:
        is_whole = reader.read_all()["game"].to_pylist() == list(range(51, 751))
    finally:
        if child == 0:
            os._exit(not is_whole)
    assert is_whole and os.waitpid(child, 0)[1] == 0


def test_the_package_needs_pyarrow_only_for_a_table():
    code = "import sys; sys.modules['pyarrow'] = sys.modules['numpy'] = None; import libchess"
    run = subprocess.run([sys.executable, "-c", code + "; libchess.tables.games('')"], stderr=-1)
    assert run.stderr.rstrip().endswith(b"pip install 'libchess[tables]'")
    assert "tables" in libchess.__all__
