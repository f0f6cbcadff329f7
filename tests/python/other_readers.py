"""Writes games with any Unicode in their comments and tags, and has two other readers read them.

Each of python-chess and pgn-extract must find just those games, with their moves, and with a
comment wherever one was put.

usage: other_readers.py GAMES [SEED]
"""

import ctypes
import io
import random
import re
import subprocess
import sys

import chess.pgn
from abi import C, lib, listed, written

PIECES = [
    *'   \n\n\r\t{}%;"\\[]()*$\x1a\x85\u2028\ufeff\ufefb',
    *['[White "x"]', "\n\n", "1-0", "1. e4", "[%clk 0:02:48]", "[%", "word" * 5],
]
NAMES = ["White", "Result", "FEN", "fen", "SetUp", "Variant", "variant", "PlyCount", "Termination"]
VALUES = ["0-0", "+/-", "1", "Odds", "From Position", "frc", "Suicide", "8/8/8/8/8/8/8/8_w"]


def any_text(generator):
    def piece():
        limit = generator.choice([0x20, 0x100, 0xD800, 0x110000, 0, 0, 0, 0, 0, 0])
        char = chr(generator.randrange(1, limit)) if limit else generator.choice(PIECES)
        return "?" if "\ud800" <= char <= "\udfff" else char

    text = "".join(piece() for _ in range(generator.choice([1, 2, 10, 60, 150])))
    return text.replace(generator.choice("}\n?"), "")


def any_game(generator):
    """Its PGN, its moves in UCI, and whether each point has a comment."""
    game = lib.chess_game_create(C.RULES_STANDARD)
    if generator.random() < 0.2:
        lib.chess_game_free(game)
        game = lib.chess_game_create_chess960(generator.randrange(960))
    for _ in range(generator.randrange(4)):
        lib.chess_game_play(game, generator.choice(listed(lib.chess_game_legal_moves, game)))
    moves = [written(lib.chess_move_uci, move) for move in listed(lib.chess_game_history, game)]
    plies = range(len(moves) + 1)
    for ply in plies:
        assert lib.chess_game_set_comment(game, 0, ply, any_text(generator).encode()) == 0
    for _ in range(6):
        made_up = "".join(generator.choices("Aa1_+#=:-", k=generator.randrange(1, 4)))
        text = "".join(char for char in any_text(generator) if char >= " ")
        name, value = (
            generator.choice([*NAMES, made_up, made_up]),
            generator.choice([text, *VALUES]),
        )
        lib.chess_game_set_tag(game, name.encode(), value.encode())
    comments = [lib.chess_game_comment(game, 0, ply, None, 0) > 0 for ply in plies]
    pgn = ctypes.create_string_buffer(1 << 16)
    assert 0 < lib.chess_game_pgn(game, pgn, len(pgn)) < len(pgn)
    lib.chess_game_free(game)
    return pgn.value, moves, comments


def compare(reader, pgn, games):
    file = io.TextIOWrapper(io.BytesIO(pgn), encoding="utf-8")
    for text, moves, comments in games:
        game = chess.pgn.read_game(file)
        nodes = [game, *game.mainline()]
        found = [node.move.uci() for node in nodes[1:]], [bool(node.comment) for node in nodes]
        assert (game.errors, found) == ([], (moves, comments)), (reader, found, text)
    assert chess.pgn.read_game(file) is None, reader


def main(count, seed=14):
    generator = random.Random(seed)
    games = [any_game(generator) for _ in range(count)]
    pgn = b"".join(text for text, _, _ in games)
    compare("python-chess", pgn, games)
    # What it has read shows in what it writes, with each game's movetext on one line.
    command = ["pgn-extract", "-s", "--quiet", "--linelength", "100000"]
    rewritten = subprocess.run(command, input=pgn, capture_output=True, check=True)
    assert rewritten.stderr == b"", rewritten.stderr[:1000]
    # It writes a blank line after a comment before the first move, and closes a game that has no
    # moves with its Result tag. python-chess can read neither.
    text = re.sub(rb"\n\n(0-0|\+/-)\n", b"\n\n*\n", rewritten.stdout).replace(b"}\n\n", b"} ")
    compare("pgn-extract", text, games)
    print(f"{count} games agree")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
