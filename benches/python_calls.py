"""Twelve everyday calls, each in a plain loop, beside the three rivals.

usage: python_calls.py GAMES
"""

from __future__ import annotations

import re
import statistics
import sys
import time
import timeit
from collections.abc import Callable
from typing import Any

import bulletchess
import chess
import chess.polyglot
import libchess
import rust_chess
from python_positions import NO_REPETITIONS, Sample, rust_board, samples

POSITIONS = 1000
ROUNDS = 15
SIDES = ("libchess", "python-chess", "bulletchess", "rust-chess")

# For each side, what a sample's parts are. `b` is the board in the expressions below.
PARTS: dict[str, tuple[Callable[[Any], object], ...]] = {
    "b": (libchess.Game.from_fen, chess.Board, bulletchess.Board.from_fen, rust_board),
    "move": (
        libchess.Move.from_uci,
        chess.Move.from_uci,
        bulletchess.Move.from_uci,
        rust_chess.Move.from_uci,
    ),
    "square": (
        libchess.Square.parse,
        chess.parse_square,
        bulletchess.Square.from_str,
        rust_chess.Square,
    ),
}
NAMES = {
    "from_fen": libchess.Game.from_fen,
    "Board": chess.Board,
    "zobrist_hash": chess.polyglot.zobrist_hash,
    "bullet_from_fen": bulletchess.Board.from_fen,
    "from_san": bulletchess.Move.from_san,
    "CHECK": bulletchess.CHECK,
    "rust_from_fen": rust_chess.Board.from_fen,
    "NO_REPETITIONS": NO_REPETITIONS,
}

# A call: the variables of its loop, and each side's expression, or None if it has no such call.
# rust-chess has no undo, so it plays on a copy; its generator must be reset to be used again.
RUST_MOVES = "b.reset_move_generator() or b.generate_legal_moves()"
CALLS: dict[str, tuple[str, tuple[str | None, ...]]] = {
    "legal_moves": (
        "b",
        ("b.legal_moves()", "list(b.legal_moves)", "b.legal_moves()", f"list({RUST_MOVES})"),
    ),
    "the same, with squares": (
        "b",
        (
            "[(m.from_square, m.to_square) for m in b.legal_moves()]",
            "[(m.from_square, m.to_square) for m in b.legal_moves]",
            "[(m.origin, m.destination) for m in b.legal_moves()]",
            f"[(m.source, m.dest) for m in {RUST_MOVES}]",
        ),
    ),
    "play, undo": (
        "b, move",
        (
            "b.play(move), b.undo()",
            "b.push(move), b.pop()",
            "b.apply(move), b.undo()",
            "b.make_move_new(move), move",
        ),
    ),
    "san": ("b, move", ("b.san(move)", "b.san(move)", "move.san(b)", None)),
    "parse_move": (
        "b, san",
        ("b.parse_move(san)", "b.parse_san(san)", "from_san(san, b)", "b.get_move_from_san(san)"),
    ),
    "fen": ("b", ("b.fen()", "b.fen()", "b.fen()", "b.get_fen()")),
    "from_fen": (
        "fen",
        (
            "from_fen(fen)",
            "Board(fen)",
            "bullet_from_fen(fen)",
            "rust_from_fen(fen, NO_REPETITIONS)",
        ),
    ),
    "uci": ("move", ("move.uci()", "move.uci()", "move.uci()", "move.get_uci()")),
    "is_capture": (
        "b, move",
        ("b.is_capture(move)", "b.is_capture(move)", "move.is_capture(b)", "b.is_capture(move)"),
    ),
    "is_check": ("b", ("b.is_check()", "b.is_check()", "b in CHECK", "b.is_check()")),
    "piece_at": (
        "b, square",
        ("b.piece_at(square)", "b.piece_at(square)", "b[square]", "b.get_piece_on(square)"),
    ),
    "hash": ("b", ("b.hash()", "zobrist_hash(b)", "hash(b)", "b.zobrist_hash")),
}


def fen_of(board: Any) -> str:
    return str(board.get_fen() if isinstance(board, rust_chess.Board) else board.fen())


def uci_of(move: Any) -> str:
    return str(move.get_uci() if isinstance(move, rust_chess.Move) else move.uci())


# What the sides must agree on. They differ in the en passant square, the hash, and how much of a
# piece's square SAN names.
GISTS: dict[str, Callable[[Any], object]] = {
    "legal_moves": lambda moves: sorted(map(uci_of, moves)),
    "the same, with squares": len,
    "play, undo": lambda answers: uci_of(answers[1]),
    "san": lambda san: (san[0], re.findall("[a-h][1-8]", san)[-1:]),
    "parse_move": uci_of,
    "fen": lambda fen: fen.split()[:3],
    "from_fen": lambda board: fen_of(board).split()[:3],
    "piece_at": lambda piece: piece is None,
    "hash": lambda key: isinstance(key, int),
}


def row(sample: Sample, variables: str, side: int) -> object:
    texts = {**sample._asdict(), "b": sample.fen}
    parts = [
        PARTS[name][side](texts[name]) if name in PARTS else texts[name]
        for name in variables.split(", ")
    ]
    return tuple(parts) if len(parts) > 1 else parts[0]


def measure(call: str, positions: list[Sample]) -> dict[str, float]:
    """Each side's best time for one call, in nanoseconds."""
    variables, expressions = CALLS[call]
    timers, answers = {}, {}
    for side, (name, expression) in enumerate(zip(SIDES, expressions)):
        if expression:
            scope = {**NAMES, "rows": [row(sample, variables, side) for sample in positions]}
            given = eval(f"[({expression}) for {variables} in rows]", scope)
            answers[name] = list(map(GISTS.get(call, str), given))
            loop = f"for {variables} in rows: {expression}"
            timers[name] = timeit.Timer(loop, timer=time.thread_time_ns, globals=scope)
    for name, gists in answers.items():
        if gists != answers["libchess"]:
            sys.exit(f"{call}: the answers of libchess and {name} differ")
    best = dict.fromkeys(timers, float("inf"))
    for _ in range(ROUNDS):
        for name, timer in timers.items():
            # The first pass brings the side's objects back into the cache.
            best[name] = min(best[name], *timer.repeat(3, 1))
    return {name: taken / len(positions) for name, taken in best.items()}


def main() -> None:
    positions, ratios = samples(sys.argv[1], POSITIONS), []
    print(f"\n| from Python, in ns | {' | '.join(SIDES)} | against the best |")
    print("| --- " * (len(SIDES) + 2) + "|")
    for call in CALLS:
        times = measure(call, positions)
        ratios.append(min(times[name] for name in times if name != "libchess") / times["libchess"])
        cells = [f"{times[name]:,.0f}" if name in times else "" for name in SIDES]
        print(f"| {call} | {' | '.join(cells)} | {ratios[-1]:.2f}x |")
    blanks = " |" * len(SIDES)
    print(f"| geometric mean |{blanks} {statistics.geometric_mean(ratios):.2f}x |")
    print(f"| worst |{blanks} {min(ratios):.2f}x |")


if __name__ == "__main__":
    main()
