"""Compares the positions of seeded random games, standard and Chess960, with python-chess.

usage: differential.py POSITIONS [SEED]
"""

import ctypes
import random
import sys
from collections import Counter

import chess
import chess.polyglot
from abi import C, lib, listed, written

ENDINGS = [
    (C.ENDING_CHECKMATE, chess.Board.is_checkmate),
    (C.ENDING_STALEMATE, chess.Board.is_stalemate),
    (C.ENDING_INSUFFICIENT_MATERIAL, chess.Board.is_insufficient_material),
    (C.ENDING_FIVEFOLD_REPETITION, chess.Board.is_fivefold_repetition),
    (C.ENDING_SEVENTY_FIVE_MOVES, chess.Board.is_seventyfive_moves),
]


def pack(move):
    return move.from_square | move.to_square << 6 | (move.promotion or move.drop or 0) << 12


def claims(board):
    found = [C.ENDING_THREEFOLD_REPETITION] if board.is_repetition(3) else []
    return [*found, C.ENDING_FIFTY_MOVES] if board.is_fifty_moves() else found


def same(board, what, ours, theirs):
    if ours != theirs:
        moves = " ".join(move.uci() for move in board.move_stack)
        sys.exit(
            f"{what}: {ours} here, {theirs} in python-chess, after {board.root().fen()} {moves}"
        )


def compare(game, board, tally):
    """Returns the moves that can be played."""
    ending = next((ending for ending, applies in ENDINGS if applies(board)), C.ENDING_NONE)
    same(board, "ending", lib.chess_game_ending(game), ending)
    winner = C.STATUS_BLACK_WON if board.turn else C.STATUS_WHITE_WON
    status = {C.ENDING_NONE: C.STATUS_IN_PROGRESS, C.ENDING_CHECKMATE: winner}
    same(board, "status", lib.chess_game_status(game), status.get(ending, C.STATUS_DRAW))
    same(board, "FEN", written(lib.chess_game_fen, game), board.fen())
    key = ctypes.c_uint64()
    lib.chess_game_hash(game, ctypes.byref(key))
    same(board, "hash", key.value, chess.polyglot.zobrist_hash(board))
    moves = [] if ending else list(board.legal_moves)
    same(board, "moves", sorted(listed(lib.chess_game_legal_moves, game)), sorted(map(pack, moves)))
    wanted = [] if ending else claims(board)
    same(board, "claims", listed(lib.chess_game_claimable_draws, game, C.NO_MOVE), wanted)
    tally.update(["positions", *(f"ending {each}" for each in [ending, *wanted] if each)])
    return moves


def choose(board, moves, shuffling, chance):
    """Favours what uniform play seldom reaches: castling, en passant and repetition."""
    if len(board.move_stack) >= 2 and chance.random() < shuffling:
        last = board.move_stack[-2]
        if (back := chess.Move(last.to_square, last.from_square)) in moves:
            return back
    rare = [*board.generate_castling_moves(), *board.generate_legal_ep()]
    rare = [move for move in rare if move in moves]
    return chance.choice(rare if rare and chance.random() < 0.5 else moves)


def play(is_chess960, chance, tally):
    number = chance.randrange(960)
    board = chess.Board.from_chess960_pos(number) if is_chess960 else chess.Board()
    game = lib.chess_game_create_chess960(number) if is_chess960 else lib.chess_game_create(0)
    shuffling = chance.choice([0, 0, 0.3, 0.8])
    while moves := compare(game, board, tally):
        move = choose(board, moves, shuffling, chance)
        for each in moves if chance.random() < 0.05 else [move]:
            san = board.san(each)
            same(board, "SAN", written(lib.chess_game_san, game, pack(each)), san)
            same(board, san, lib.chess_game_parse_move(game, san.encode()), pack(each))
            tally["moves in SAN"] += 1
        tally.update(castlings=board.is_castling(move), en_passant=board.is_en_passant(move))
        intended = listed(lib.chess_game_claimable_draws, game, pack(move))
        assert lib.chess_game_play(game, pack(move)) >= 0
        board.push(move)
        # Those that follow from the move are announced with it.
        intended = [each for each in intended if each >= C.ENDING_THREEFOLD_REPETITION]
        same(board, "claims with a move", intended, claims(board) if any(board.legal_moves) else [])
    lib.chess_game_free(game)
    tally["games"] += 1


def main(positions, seed=1):
    chance, tally = random.Random(seed), Counter()
    while tally["positions"] < positions:
        play(tally["games"] % 2 == 1, chance, tally)
    print("agreed:", ", ".join(f"{count} {name}" for name, count in sorted(tally.items())))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
