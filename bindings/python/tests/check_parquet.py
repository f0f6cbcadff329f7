"""Takes a compressed dump of a gigabyte to Parquet, in a process whose memory is measured.

usage: check_parquet.py FOLDER
"""

import resource
import subprocess
import sys
import time
from pathlib import Path

import made_up
import pyarrow.parquet
from libchess import tables

SIZE, MAX_MEMORY = 1_000_000_000, 500_000_000

CONVERT = """
import libchess, pyarrow.parquet
rows = libchess.tables.positions("dump.pgn.zst", threads=2)
with pyarrow.parquet.ParquetWriter("dump.parquet", rows.schema, compression="zstd") as file:
    for batch in rows:
        file.write_batch(batch)
"""


def main(folder):
    # A frame is longer than its window, which is the 8 MiB of Lichess's dumps.
    part = folder / "part.pgn"
    part.write_bytes("".join(made_up.games(10_000)).encode())
    frame = subprocess.check_output(["zstd", "-cq", "--zstd=windowLog=23", part])
    copies = -(-SIZE // len(frame))
    with open(folder / "dump.pgn.zst", "wb") as dump:
        dump.writelines([frame] * copies)
    wanted = copies * sum(batch.num_rows for batch in tables.positions(part, ["ply"]))

    start = time.monotonic()
    subprocess.run([sys.executable, "-c", CONVERT], cwd=folder, check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
    packed, plain = (copies * size / 1e9 for size in (len(frame), part.stat().st_size))
    print(f"{packed:.2f} GB, which is {plain:.2f} GB of PGN: {wanted} rows")
    print(f"{time.monotonic() - start:.0f} s, {peak / 1e6:.0f} MB")
    assert pyarrow.parquet.read_metadata(folder / "dump.parquet").num_rows == wanted
    assert peak < MAX_MEMORY


if __name__ == "__main__":
    main(Path(sys.argv[1]))
