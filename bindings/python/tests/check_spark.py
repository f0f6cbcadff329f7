"""Sets the Spark source, on a local cluster, against a single reader. .ci/tables.sh runs it.

Its files have made-up games, some of them bad, and then the PGN files that are given as arguments.
"""

import gzip
import os
import sys
import tempfile
from pathlib import Path

import made_up
from libchess import tables
from pyspark.sql import SparkSession

MANUAL = Path(__file__).resolve().parents[3] / "docs/tables.md"
RANGES = 41
BAD = '[Event "bad"]\n\n1. e4 e5 2. Ke3 *\n\n'
LOCAL = {
    "spark.master": "local-cluster[2,1,1024]",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.memory": "2g",
}


def failure(work):
    try:
        work()
    except Exception as error:
        return str(error)
    raise AssertionError("It did not fail.")


def check(spark, plain, compressed):
    def read(path, **options):
        size = plain.stat().st_size // RANGES + 1
        return spark.read.format("pgn").options(range_size=size, **options).load(path)

    for name in ("positions", "games"):
        bad = []
        wanted = getattr(tables, name)(plain, on_error=bad.append).read_all()
        for file, tasks in [(plain, RANGES), (compressed, 1)]:
            frame = read(str(file), table=name, on_error="log")
            assert frame.rdd.getNumPartitions() == tasks
            found = frame.toArrow().cast(wanted.schema)
            assert found == wanted
            print(f"{name} of {file.name}: {found.num_rows} rows agree, in {tasks} tasks")

    faults = [(str(plain), each.game_number, each.game_start, each.reason) for each in bad]
    assert faults and read(str(plain), table="bad_games").collect() == faults

    filters = [("WhiteElo", ">=", 2800), ("White", "==", "Réti")]
    chosen = tables.games(plain, ["offset"], filters=filters).read_all()["offset"].to_pylist()
    both = [(str(file), offset) for file in (plain, compressed) for offset in chosen]
    options = {"table": "games", "columns": "file, offset"}
    options["filters"] = '[["WhiteElo", ">=", 2800], ["White", "==", "Réti"]]'
    folder = plain.parent
    for path in (str(folder), f"{folder.as_uri()}/*.pgn*", [str(plain), str(compressed)]):
        assert both and read(path, **options).collect() == both

    assert "Ke3" in failure(lambda: read(str(compressed), columns="ply").count())
    assert "no column 'fenn'" in failure(lambda: read(str(plain), columns="fenn"))
    assert "colums is not one of" in failure(lambda: read(str(plain), colums="fen"))
    assert "names no file" in failure(lambda: read("missing.pgn").count())


def main():
    games = list(made_up.games(2000))
    text = "".join(game + BAD * (at % 100 == 0) for at, game in enumerate(games)).encode()
    text = b"\n".join([text, *(Path(each).read_bytes() for each in sys.argv[1:])])
    with tempfile.TemporaryDirectory() as name:
        os.chdir(name)
        plain, compressed = Path(name, "all/a.pgn"), Path(name, "all/b.pgn.gz")
        plain.parent.mkdir()
        plain.write_bytes(text)
        compressed.write_bytes(gzip.compress(text, 1))
        Path("games").write_bytes("".join(games).encode())
        with SparkSession.builder.config(map=LOCAL).getOrCreate() as spark:
            spark.sparkContext.setLogLevel("OFF")
            # It registers the source.
            exec(MANUAL.read_text(encoding="utf-8").split("```py\n")[1].split("```")[0], {})
            check(spark, plain, compressed)


if __name__ == "__main__":
    main()
