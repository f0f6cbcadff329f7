"""A plain alpha-beta search on material, written in Python on each library.

usage: python_search.py GAMES
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import Any

import bulletchess
import chess
import libchess
import rust_chess
from python_positions import rust_board, samples

POSITIONS = 8
DEPTH = 3
ROUNDS = 5
MATE = 1000
VALUES = (1, 3, 3, 5, 9)

# The libraries list moves in different orders, so their searches differ in size.
nodes = 0

WHITE, BLACK = libchess.Color
OUR_VALUES = list(zip(libchess.PieceType, VALUES))
CHESS_VALUES = list(zip(chess.PIECE_TYPES, VALUES))
BULLET_VALUES = [
    ((bulletchess.WHITE, kind), (bulletchess.BLACK, kind), value)
    for kind, value in zip(bulletchess.PIECE_TYPES, VALUES)
]
RUST_VALUES = [
    (rust_chess.Piece(kind, rust_chess.WHITE), rust_chess.Piece(kind, rust_chess.BLACK), value)
    for kind, value in zip(rust_chess.PIECE_TYPES, VALUES)
]


def on_libchess(game: libchess.Game, depth: int, alpha: int, beta: int) -> int:
    global nodes
    nodes += 1
    if depth == 0:
        score = 0
        for kind, value in OUR_VALUES:
            white, black = game.bitboard(WHITE, kind), game.bitboard(BLACK, kind)
            score += value * (white.bit_count() - black.bit_count())
        return score if game.side_to_move is WHITE else -score
    moves = game.legal_moves()
    if not moves:
        return -MATE if game.is_check() else 0
    for move in moves:
        game.play(move)
        alpha = max(alpha, -on_libchess(game, depth - 1, -beta, -alpha))
        game.undo()
        if alpha >= beta:
            break
    return alpha


def on_python_chess(board: chess.Board, depth: int, alpha: int, beta: int) -> int:
    global nodes
    nodes += 1
    if depth == 0:
        score = 0
        for kind, value in CHESS_VALUES:
            white, black = board.pieces_mask(kind, True), board.pieces_mask(kind, False)
            score += value * (white.bit_count() - black.bit_count())
        return score if board.turn else -score
    move = None
    for move in board.legal_moves:
        board.push(move)
        alpha = max(alpha, -on_python_chess(board, depth - 1, -beta, -alpha))
        board.pop()
        if alpha >= beta:
            break
    if move is None:
        return -MATE if board.is_check() else 0
    return alpha


def on_bulletchess(board: bulletchess.Board, depth: int, alpha: int, beta: int) -> int:
    global nodes
    nodes += 1
    if depth == 0:
        score = 0
        for white, black, value in BULLET_VALUES:
            score += value * (len(board[white]) - len(board[black]))
        return score if board.turn is bulletchess.WHITE else -score
    moves = board.legal_moves()
    if not moves:
        return -MATE if board in bulletchess.CHECK else 0
    for move in moves:
        board.apply(move)
        alpha = max(alpha, -on_bulletchess(board, depth - 1, -beta, -alpha))
        board.undo()
        if alpha >= beta:
            break
    return alpha


def on_rust_chess(board: rust_chess.Board, depth: int, alpha: int, beta: int) -> int:
    global nodes
    nodes += 1
    if depth == 0:
        score = 0
        for white, black, value in RUST_VALUES:
            ours, theirs = board.get_piece_bitboard(white), board.get_piece_bitboard(black)
            score += value * (ours.popcnt() - theirs.popcnt())
        return score if board.turn else -score
    move = None
    for move in board.generate_legal_moves():
        after = board.make_move_new(move, False)
        alpha = max(alpha, -on_rust_chess(after, depth - 1, -beta, -alpha))
        if alpha >= beta:
            break
    if move is None:
        return -MATE if board.is_check() else 0
    return alpha


def game_without_draws(fen: str) -> libchess.Game:
    game = libchess.Game.from_fen(fen)
    game.draw_policy = libchess.DrawPolicy.ON_CLAIM
    return game


SIDES: dict[str, tuple[Callable[[str], Any], Callable[[Any, int, int, int], int]]] = {
    "libchess": (game_without_draws, on_libchess),
    "python-chess": (chess.Board, on_python_chess),
    "bulletchess": (bulletchess.Board.from_fen, on_bulletchess),
    "rust-chess": (rust_board, on_rust_chess),
}


def main() -> None:
    global nodes
    fens = [sample.fen for sample in samples(sys.argv[1], POSITIONS)]
    best, scores = dict.fromkeys(SIDES, float("inf")), {}
    for _ in range(ROUNDS):
        for name, (set_up, search) in SIDES.items():
            nodes, start = 0, time.thread_time_ns()
            scores[name] = [search(set_up(fen), DEPTH, -MATE, MATE) for fen in fens]
            best[name] = min(best[name], (time.thread_time_ns() - start) / nodes)
            if scores[name] != scores["libchess"]:
                sys.exit(f"alpha-beta: the scores of libchess and {name} differ")
    cells = " | ".join(f"{taken:,.0f}" for taken in best.values())
    ratio = best["python-chess"] / best["libchess"]
    print(f"| alpha-beta, a node | {cells} | {ratio:.1f}x python-chess |")


if __name__ == "__main__":
    main()
