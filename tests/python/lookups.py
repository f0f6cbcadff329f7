"""Sets books and endgame tables against python-chess, and has weak players mate a perfect defender.

usage: lookups.py books BOOK...
       lookups.py tables FOLDER POSITIONS
       lookups.py mates FOLDER GAMES    (for each player, with a queen and with a rook)
"""

import collections
import ctypes
import random
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import chess
import chess.polyglot
import chess.syzygy
from abi import C, lib, listed, written

generator = random.Random(18)


@contextmanager
def game_at(board):
    """A game with the board's moves."""
    fen = board.root().fen(en_passant="fen")
    game = lib.chess_game_create_from_fen(int(board.chess960), fen.encode())
    assert game > 0, board.fen()
    lib.chess_game_set_draw_policy(game, C.DRAWS_ON_CLAIM)
    for move in board.move_stack:
        assert lib.chess_game_play_text(game, move.uci().encode()) >= 0
    yield game
    lib.chess_game_free(game)


def to_move(number):
    return chess.Move.from_uci(written(lib.chess_move_uci, number))


def our_weights(book, board):
    with game_at(board) as game:
        pairs = listed(lib.chess_book_moves, book, game)
    assert pairs[1::2] == sorted(pairs[1::2], reverse=True)
    return dict(zip(map(to_move, pairs[::2]), pairs[1::2]))


def their_weights(reader, board):
    weights = collections.Counter()
    for entry in reader.find_all(board):
        weights[entry.move] += entry.weight
    return dict(weights)


def check_books(*paths):
    for path in paths:
        book, count = lib.chess_book_open(path.encode()), 0
        with chess.polyglot.open_reader(path) as reader:
            for _ in range(min(len(reader), 2000)):
                board = chess.Board()
                while board.ply() < 60:
                    weights, count = their_weights(reader, board), count + 1
                    assert our_weights(book, board) == weights, board.fen()
                    if not weights:
                        break
                    board.push(generator.choice(list(weights)))
        print(f"{count} positions of {Path(path).name} agree")
    for is_chess960 in (False, True):
        check_making(is_chess960)


def check_making(is_chess960):
    """The games are random, but for castling and promoting whenever they can."""
    book, boards, wanted = lib.chess_book_create(), {}, collections.defaultdict(collections.Counter)
    for _ in range(200):
        board = chess.Board(chess960=is_chess960)
        if is_chess960:
            board.set_chess960_pos(generator.randrange(0, 960, 50))
        while board.ply() < 120 and not board.is_game_over():
            moves = list(board.legal_moves)
            rare = [move for move in moves if move.promotion or board.is_castling(move)]
            move, key = generator.choice(rare or moves), chess.polyglot.zobrist_hash(board)
            boards[key] = board.copy(stack=False)
            board.push(move)
        with game_at(board) as game:
            winner = generator.choice([chess.WHITE, chess.BLACK, None])
            status = {True: C.STATUS_WHITE_WON, False: C.STATUS_BLACK_WON, None: C.STATUS_DRAW}
            assert lib.chess_game_adjudicate(game, status[winner]) >= 0
            assert lib.chess_book_add_game(book, game, 1000) == 0
        while board.move_stack:
            move = board.pop()
            weight = {board.turn: 2, None: 1}.get(winner, 0)
            wanted[chess.polyglot.zobrist_hash(board)][move] += weight
    data = ctypes.create_string_buffer(lib.chess_book_save(book, None, 0))
    assert lib.chess_book_save(book, data, len(data)) == len(data)
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(data.raw)
        with chess.polyglot.open_reader(file.name) as reader:
            for key, board in boards.items():
                weights = dict(+wanted[key])
                assert their_weights(reader, board) == weights == our_weights(book, board), board
    print(f"python-chess reads {len(boards)} positions of a book of ours")


def random_board(material):
    """A legal position of some such pieces as "KRvK", for either colour."""
    sides = material.split("v")
    generator.shuffle(sides)
    pieces = [chess.Piece.from_symbol(letter) for letter in sides[0] + sides[1].lower()]
    while True:
        board = chess.Board.empty()
        board.set_piece_map(dict(zip(generator.sample(chess.SQUARES, len(pieces)), pieces)))
        board.turn = generator.random() < 0.5
        if board.is_valid():
            # Half of those that can have an en passant square get one.
            steps = [move for move in board.legal_moves if gives_en_passant(board, move)]
            if steps and generator.random() < 0.5:
                board.push(steps[0])
            return board.copy(stack=False)


def gives_en_passant(board, move):
    if not board.pawns & chess.BB_SQUARES[move.from_square]:
        return False
    after = board.copy()
    after.push(move)
    return after.has_legal_en_passant()


def probe(function, tables, game):
    value = ctypes.c_int32()
    result = function(tables, game, ctypes.byref(value))
    return value.value if result == 0 else f"error {result}"


def check_tables(folder, count):
    tables, theirs = lib.chess_tablebase_open(folder.encode()), chess.syzygy.open_tablebase(folder)
    names = sorted(path.stem for path in Path(folder).glob("*.rtbw"))
    seen = collections.Counter()
    for number in range(int(count)):
        board = random_board(names[number % len(names)])
        wdl, dtz = theirs.get_wdl(board), theirs.get_dtz(board)
        with game_at(board) as game:
            ours = [
                probe(it, tables, game) for it in (lib.chess_tablebase_wdl, lib.chess_tablebase_dtz)
            ]
            missing = f"error {C.ERROR_NOT_FOUND}"
            assert ours == [wdl, missing if dtz is None else dtz], board.fen()
            seen.update({f"WDL {wdl}": 1, "DTZ": dtz is not None, "e.p.": bool(board.ep_square)})
            has_dtz = Path(folder, f"{names[number % len(names)]}.rtbz").exists()
            if number % 7 == 0 and has_dtz and not board.is_game_over():
                check_best_move(theirs, board, to_move(lib.chess_tablebase_best_move(tables, game)))
                seen["best moves"] += 1
    print(f"{count} positions of {len(names)} tables agree: {dict(sorted(seen.items()))}")


def check_best_move(theirs, board, move):
    """It keeps the result, and a win gets nearer."""
    wdl, dtz, is_zeroing = theirs.probe_wdl(board), theirs.probe_dtz(board), board.is_zeroing(move)
    board.push(move)
    assert -theirs.probe_wdl(board) == wdl, board.root().fen()
    if wdl == 2 and not is_zeroing and not board.is_checkmate():
        assert -theirs.probe_dtz(board) <= dtz, board.root().fen()


def check_mates(folder, count):
    tables = lib.chess_tablebase_open(folder.encode())
    players = {f"level {level}": lib.chess_player_create(level) for level in range(1, 10)}
    players["rating 600"] = lib.chess_player_create_rated(600)
    for name, player in players.items():
        assert lib.chess_player_set_seed(player, 1) == 0
        for material in ("KQvK", "KRvK"):
            longest = max(plies_to_mate(player, tables, material) for _ in range(int(count)))
            print(f"{name} wins {count} games of {material}, in {longest} plies at most")


def plies_to_mate(player, tables, material):
    board = random_board(material)
    while not board.pieces_mask(chess.QUEEN, board.turn) | board.pieces_mask(
        chess.ROOK, board.turn
    ):
        board = random_board(material)
    with game_at(board) as game:
        lib.chess_game_set_draw_policy(game, C.DRAWS_EARLY)
        while lib.chess_game_status(game) == C.STATUS_IN_PROGRESS:
            if lib.chess_game_ply(game) % 2 == 0:
                move = lib.chess_player_choose(player, game, 0)
            else:
                move = lib.chess_tablebase_best_move(tables, game)
            assert lib.chess_game_play(game, move) >= 0
        assert lib.chess_game_ending(game) == C.ENDING_CHECKMATE, written(lib.chess_game_pgn, game)
        return lib.chess_game_ply(game)


if __name__ == "__main__":
    checks = {"books": check_books, "tables": check_tables, "mates": check_mates}
    checks[sys.argv[1]](*sys.argv[2:])
