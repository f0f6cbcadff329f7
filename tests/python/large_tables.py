"""Has python-chess and the library read made-up WDL tables of five to seven pieces.

The real ones are too large to fetch for a test. These have random values, so the two agree only if
they give each position the same index.

usage: large_tables.py TABLES POSITIONS    (of each table)
"""

import random
import struct
import sys
import tempfile
from pathlib import Path

import chess.syzygy
from abi import lib
from lookups import game_at, probe, random_board

generator = random.Random(18)

MAGIC, CHECKSUM = b"\x71\xe8\x23\x5d", bytes(16)
SPAN_BITS, BLOCK_BITS = 18, 6
VALUES_IN_BLOCK = 4 << BLOCK_BITS
REACH = (1 << SPAN_BITS) // VALUES_IN_BLOCK
BLOCKS = 4 * REACH
# The library does not compare the checksum of a file that has this many blocks too.
BLANK_BLOCKS = (64 << 20) >> BLOCK_BITS


def layout(name):
    """One side's order of digits and list of pieces, as the format allows them."""
    white, black = name.split("v")
    pieces = white + black.lower()
    groups = [letter * pieces.count(letter) for letter in sorted(set(pieces))]
    pawns = sorted((group for group in groups if group[0] in "Pp"), key=len)
    generator.shuffle(groups)
    single = [group for group in groups if len(group) == 1]
    leading = pawns or single[:3]
    others = [group for group in groups if group not in leading]
    digits = generator.sample(range(len(others) + (len(pawns) or 1)), len(pawns) or 1)
    letters = "".join(leading + others)
    return digits, [" PNBRQK  pnbrqk".index(letter) for letter in letters]


def header(name):
    has_pawns, is_split = "P" in name, len(set(name.split("v"))) == 2
    data = MAGIC + bytes([is_split | has_pawns << 1 | (len(name) - 1) << 4])
    for _ in range(4 if has_pawns else 1):
        sides = [digits + pieces for digits, pieces in (layout(name), layout(name))]
        data += bytes(low | high << 4 for low, high in zip(*sides))
    return data + bytes(len(data) % 2)


def lengths(path, start):
    """How many values each part has, by python-chess's count."""
    path.write_bytes((start + b"\x80\x02" * 8).ljust(128, b"\0") + CHECKSUM)
    table = chess.syzygy.WdlTable(str(path))
    table.init_table_wdl()
    table.close()
    return [size for at, size in enumerate(table.tb_size) if size and (at % 2 == 0 or start[4] & 1)]


def write_table(path):
    """Each value has a code of two bits, and each entry of the sparse index points anywhere."""
    start = header(path.stem)
    parts = [(length, BLOCKS) for length in lengths(path, start)]
    parts[-1] = parts[-1][0], BLOCKS + BLANK_BLOCKS
    symbols = b"".join(bytes([value, 0xF0, 0xFF]) for value in (0, 1, 3, 4))
    with path.open("wb") as file:
        file.write(start)
        for _, blocks in parts:
            file.write(struct.pack("<4BI2B2H", 0, BLOCK_BITS, SPAN_BITS, 0, blocks, 2, 2, 0, 4))
            file.write(symbols)
        places = [struct.pack("<IH", REACH + at, at % VALUES_IN_BLOCK) for at in range(2 * REACH)]
        for length, _ in parts:
            file.write(b"".join(generator.choices(places, k=-(-length >> SPAN_BITS))))
        for _, blocks in parts:
            file.write(struct.pack("<H", VALUES_IN_BLOCK - 1) * blocks)
        file.write(bytes(-file.tell() % 64))
        file.write(generator.randbytes(len(parts) * BLOCKS << BLOCK_BITS))
        file.seek(BLANK_BLOCKS << BLOCK_BITS, 1)
        file.write(CHECKSUM)


def check(name, count):
    with tempfile.TemporaryDirectory() as folder:
        write_table(Path(folder, f"{name}.rtbw"))
        ours, seen = lib.chess_tablebase_open(folder.encode()), []
        with chess.syzygy.open_tablebase(folder) as theirs:
            while len(seen) < count:
                board = random_board(name)
                # A capture would lead to another table.
                if not board.is_game_over() and not any(board.generate_legal_captures()):
                    seen.append(theirs.probe_wdl(board))
                    with game_at(board) as game:
                        assert probe(lib.chess_tablebase_wdl, ours, game) == seen[-1], board.fen()
        assert len(set(seen)) == 4 and lib.chess_tablebase_free(ours) == 0


def main(tables, count):
    # These have each way of leading: kings alone, like pawns, and pawns on both sides.
    names = ["KRRvKNN", "KQQQQQvK", "KPPPPPvK", "KPPPvKPP", "KRPvKRP", "KRBNvKQ"]
    every = [name for name in chess.syzygy.tablenames(piece_count=7) if len(name) > 5]
    for name in names + generator.sample(every, tables - len(names)):
        check(name, count)
    print(f"{count} positions of each of {tables} made-up tables agree")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
