"""Sets every column of both tables against python-chess.

usage: check_tables.py PGN...
"""

import datetime
import sys
from contextlib import suppress

import chess
import chess.pgn
import chess.polyglot
from libchess import Move, tables

NUMBERS = ["WhiteElo", "BlackElo", "WhiteRatingDiff"]
DATES = ["Date", "UTCDate"]
TEXTS = ["Event", "Site", "Round", "White", "Black", "ECO", "TimeControl", "Termination"]
ENDINGS = {"checkmate": chess.Board.is_checkmate, "stalemate": chess.Board.is_stalemate}
ENDINGS["insufficient_material"] = chess.Board.is_insufficient_material
ENDINGS["threefold_repetition"] = chess.Board.is_repetition


class Builder(chess.pgn.GameBuilder):
    def begin_headers(self):
        """Without the seven tags that it would make up."""
        self.game.headers.clear()
        return self.game.headers


def read(convert, text):
    with suppress(TypeError, ValueError):
        return convert(text)


def day(text):
    return datetime.datetime.strptime(text, "%Y.%m.%d").date()


def milliseconds(seconds):
    return None if seconds is None else round(seconds * 1000)


def of_position(board):
    pieces = map(board.piece_at, chess.SQUARES)
    return {
        "turn": int(not board.turn),
        "fen": board.fen(),
        "board": [each.piece_type + 8 * (not each.color) if each else 0 for each in pieces],
        "hash": chess.polyglot.zobrist_hash(board),
    }


def of_game(number, game):
    tags = game.headers
    dated = next((tags[name] for name in DATES if tags.get(name, "?")[0] != "?"), "")
    return {
        "game": number,
        "plies": game.end().ply() - game.ply(),
        "result": tags["Result"],
        "variant": "Standard",
        "start_fen": game.board().fen(),
        "date": read(day, dated),
        "year": read(int, dated[:4]),
        **{name: read(int, tags.get(name)) for name in NUMBERS},
        **{name: read(day, tags.get(name)) for name in DATES},
        **{name: tags.get(name) for name in TEXTS},
    }


def of_move(ply, board, node):
    move, score = node.move, node.eval()
    return {
        "ply": ply,
        "move": move.from_square + 64 * move.to_square + 4096 * (move.promotion or 0),
        "move_index": Move.from_uci(move.uci()).index,
        "uci": move.uci(),
        "san": board.san(move),
        "comment": node.comment.split(),
        "clock": milliseconds(node.clock()),
        "elapsed": milliseconds(node.emt()),
        "eval": score and score.white().score(),
        "mate": score and score.white().mate(),
    }


def rows(table, path, columns):
    for batch in table(path, columns, threads=2, batch_size=5000):
        yield from batch.to_pylist()


def check(path):
    """Returns the numbers of games and of moves."""
    sample = chess.pgn.Game()
    common = [*of_game(1, sample), *of_position(sample.board())]
    own = of_move(0, sample.board(), sample.add_variation(chess.Move.from_uci("e2e4")))
    positions = rows(tables.positions, path, [*common, *own])
    games = rows(tables.games, path, [*common, "uci", "san", "ending", "offset"])
    number = moves = 0
    with open(path, encoding="utf-8-sig") as file, open(path, "rb") as raw:
        while game := chess.pgn.read_game(file, Visitor=Builder):
            number, board, played = number + 1, game.board(), []
            shared = of_game(number, game)
            for ply, node in enumerate(game.mainline()):
                found = next(positions)
                found["comment"] = (found["comment"] or "").split()
                wanted = {**shared, **of_position(board), **of_move(ply, board, node)}
                assert found == wanted, (found, wanted)
                played.append(wanted)
                board.push(node.move)
            moves += len(played)
            found = next(games)
            ending = found.pop("ending")
            assert ENDINGS.get(ending, bool)(board), (number, ending)
            assert board.is_checkmate() == (ending == "checkmate"), number
            raw.seek(found.pop("offset"))
            assert raw.readline().startswith(f'[Event "{game.headers["Event"]}"]'.encode())
            line = {name: " ".join(each[name] for each in played) for name in ("uci", "san")}
            wanted = {**shared, **of_position(board), **line}
            assert found == wanted, (found, wanted)
    assert next(positions, None) is None and next(games, None) is None
    return number, moves


if __name__ == "__main__":
    assert sys.argv[1:]
    for each in sys.argv[1:]:
        print("{}: {} games and {} moves agree".format(each, *check(each)))
