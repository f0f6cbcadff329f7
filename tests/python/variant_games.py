"""Compares the positions of seeded random games in each variant with python-chess.

usage: variant_games.py POSITIONS [SEED]    (so many in each variant)
"""

import random
import sys
from collections import Counter

import chess
import chess.pgn
import chess.variant
from abi import C, lib, listed, written
from differential import choose, claims, pack, same

VARIANTS = ["crazyhouse", "atomic", "antichess", "3check", "kingofthehill", "horde", "racingkings"]
STATUSES = {True: C.STATUS_WHITE_WON, False: C.STATUS_BLACK_WON, None: C.STATUS_DRAW}
ENDINGS = {
    **dict.fromkeys(["VARIANT_WIN", "VARIANT_LOSS", "VARIANT_DRAW"], C.ENDING_VARIANT),
    "CHECKMATE": C.ENDING_CHECKMATE,
    "STALEMATE": C.ENDING_STALEMATE,
    "INSUFFICIENT_MATERIAL": C.ENDING_INSUFFICIENT_MATERIAL,
    "FIVEFOLD_REPETITION": C.ENDING_FIVEFOLD_REPETITION,
    "SEVENTYFIVE_MOVES": C.ENDING_SEVENTY_FIVE_MOVES,
}
MAX_PLIES = 400


def endings(board):
    """The status, and the endings that may be reported. The two rank equal draws differently."""
    outcome = board.outcome()
    if outcome is None:
        return C.STATUS_IN_PROGRESS, {C.ENDING_NONE}
    found = {ENDINGS[outcome.termination.name]}
    if outcome.winner is None and not board.is_variant_end():
        found |= {C.ENDING_STALEMATE} if board.is_stalemate() else set()
        found |= {C.ENDING_FIVEFOLD_REPETITION} if board.is_fivefold_repetition() else set()
    return STATUSES[outcome.winner], found


def fen(board):
    """In atomic, python-chess may list a winning en passant capture and leave its square out."""
    can_take = board.ep_square is not None and any(map(board.is_en_passant, board.legal_moves))
    return board.fen(en_passant="fen" if can_take else "legal")


def compare(game, board, tally):
    """Returns the moves that can be played."""
    status, allowed = endings(board)
    ending = lib.chess_game_ending(game)
    same(board, "status", lib.chess_game_status(game), status)
    same(board, "ending", ending, ending if ending in allowed else allowed)
    same(board, "FEN", written(lib.chess_game_fen, game), fen(board))
    same(board, "check", lib.chess_game_is_check(game), board.is_check())
    moves = [] if ending else list(board.legal_moves)
    same(board, "moves", sorted(listed(lib.chess_game_legal_moves, game)), sorted(map(pack, moves)))
    wanted = [] if ending else claims(board)
    same(board, "claims", listed(lib.chess_game_claimable_draws, game, C.NO_MOVE), wanted)
    for color, side in [(C.WHITE, chess.WHITE), (C.BLACK, chess.BLACK)]:
        # A horde that has any piece is taken to have enough.
        if not (board.uci_variant == "horde" and side == chess.WHITE and board.occupied_co[side]):
            has_enough = not board.has_insufficient_material(side)
            same(board, "material", lib.chess_game_has_mating_material(game, color), has_enough)
    tally.update(["positions", *(f"ending {each}" for each in [ending, *wanted] if each)])
    return moves


def compare_records(game, board):
    """Our reader takes python-chess's PGN, and undoing goes back through the same positions."""
    read = lib.chess_game_create_from_pgn(str(chess.pgn.Game.from_board(board)).encode())
    same(board, "PGN", listed(lib.chess_game_history, read), list(map(pack, board.move_stack)))
    lib.chess_game_free(read)
    while board.move_stack:
        same(board, "undo", lib.chess_game_undo(game), pack(board.pop()))
        same(board, "FEN after undo", written(lib.chess_game_fen, game), fen(board))


def play(name, chance, tally):
    board = chess.variant.find_variant(name)()
    game = lib.chess_game_create(lib.chess_rules_parse(name.encode()))
    shuffling = chance.choice([0, 0, 0.3, 0.8])
    while (moves := compare(game, board, tally)) and len(board.move_stack) < MAX_PLIES:
        move = choose(board, moves, shuffling, chance)
        for each in moves if chance.random() < 0.05 else [move]:
            san = board.san(each)
            same(board, "SAN", written(lib.chess_game_san, game, pack(each)), san)
            same(board, "UCI", written(lib.chess_move_uci, pack(each)), each.uci())
            for text in [san, each.uci()]:
                same(board, text, lib.chess_game_parse_move(game, text.encode()), pack(each))
            tally["moves in SAN"] += 1
        tally.update(castlings=board.is_castling(move), en_passant=board.is_en_passant(move))
        assert lib.chess_game_play(game, pack(move)) >= 0
        board.push(move)
    compare_records(game, board)
    lib.chess_game_free(game)
    tally["games"] += 1


def main(positions, seed=1):
    for name in VARIANTS:
        chance, tally = random.Random(seed), Counter()
        while tally["positions"] < positions:
            play(name, chance, tally)
        counts = ", ".join(f"{count} {what}" for what, count in sorted(tally.items()))
        print(f"{name} agreed: {counts}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
