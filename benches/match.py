"""Plays a match between two UCI engines, and prints the first one's score with its error bar.

    match.py target/release/chess-uci /usr/games/glaurung --games 200 --milliseconds 100

An engine is a program and its options, as in "target/release/chess-uci,Level=3", or "random".
Each opening is played twice, with the colours swapped. python-chess referees: an illegal move or
a crash stops the match. A game is drawn at threefold repetition or fifty moves. With --resign it
is lost once both engines have seen that lead for eight plies.
"""

from __future__ import annotations

import argparse
import math
import random
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import chess
import chess.engine
import chess.pgn
import chess.polyglot

FAIR_OPTIONS: dict[str, int | bool] = {"Threads": 1, "OwnBook": False}


class Side:
    """One engine's process, for one pair of games."""

    def __init__(self, description: str, limit: chess.engine.Limit, seed: int) -> None:
        self.name = description
        self.limit = limit
        self.seconds: list[float] = []
        self.whites_lead = 0
        self.chance = random.Random(seed)
        self.engine: chess.engine.SimpleEngine | None = None
        program, *settings = description.split(",")
        if program != "random":
            self.engine = chess.engine.SimpleEngine.popen_uci(program)
            known = self.engine.options
            self.engine.configure({k: v for k, v in FAIR_OPTIONS.items() if k in known})
            self.engine.configure(dict(setting.split("=", 1) for setting in settings))

    def choose(self, board: chess.Board, game: object) -> chess.Move:
        if self.engine is None:
            return self.chance.choice(list(board.legal_moves))
        start = time.perf_counter()
        answer = self.engine.play(board, self.limit, game=game, info=chess.engine.INFO_SCORE)
        self.seconds.append(time.perf_counter() - start)
        move, score = answer.move, answer.info.get("score")
        self.whites_lead = score.white().score(mate_score=30_000) if score else 0
        if move is None or not board.is_legal(move):
            raise RuntimeError(f"{self.name} played {move} in {board.fen()}")
        return move

    def close(self) -> None:
        if self.engine is not None:
            self.engine.close()


@dataclass
class Pair:
    """The first engine's points in two games, the games, and each engine's times for a move."""

    points: list[float] = field(default_factory=list)
    records: list[str] = field(default_factory=list)
    seconds: tuple[list[float], ...] = ()


def openings(book: str, count: int, plies: int, seed: int) -> list[chess.Board]:
    chance = random.Random(seed)
    found: dict[str, chess.Board] = {}
    with chess.polyglot.open_reader(book) as reader:
        for _ in range(count * 100):
            board = chess.Board()
            while board.ply() < plies and reader.get(board):
                board.push(reader.weighted_choice(board, random=chance).move)
            if board.ply() == plies:
                found[board.epd()] = board
            if len(found) == count:
                return list(found.values())
    sys.exit(f"{book} has fewer than {count} openings of {plies} plies")


def play(board: chess.Board, white: Side, black: Side, args: argparse.Namespace) -> float:
    """Plays a game to its end, and returns White's points."""
    leads = [0] * 8
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        mover = white if board.turn else black
        board.push(mover.choose(board, game=white))
        leads = [*leads[1:], mover.whites_lead]
        if args.resign and (min(leads) >= args.resign or max(leads) <= -args.resign):
            return float(leads[0] > 0)
    return float(not board.turn) if board.is_checkmate() else 0.5


def play_pair(opening: chess.Board, seed: int, args: argparse.Namespace) -> Pair:
    sides: list[Side] = []
    try:
        times = args.first_milliseconds or args.milliseconds, args.milliseconds
        for name, milliseconds in zip(args.engines, times):
            seconds = None if args.nodes else milliseconds / 1000
            sides.append(Side(name, chess.engine.Limit(time=seconds, nodes=args.nodes), seed))
        pair = Pair(seconds=tuple(side.seconds for side in sides))
        for game, (white, black) in enumerate([sides, sides[::-1]]):
            board = opening.copy()
            for_white = play(board, white, black, args)
            pair.points.append(for_white if game == 0 else 1 - for_white)
            record = chess.pgn.Game.from_board(board)
            result = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}[for_white]
            record.headers.update(White=white.name, Black=black.name, Result=result)
            pair.records.append(f"{record}\n\n")
        return pair
    finally:
        for side in sides:
            side.close()


def summary(pairs: list[Pair]) -> str:
    """The two games of a pair are not independent, so the error is that of the pairs."""
    points = [point for pair in pairs for point in pair.points]
    score = statistics.mean(points)
    spread = statistics.pstdev(statistics.mean(pair.points) for pair in pairs)
    error = 1.96 * spread / math.sqrt(len(pairs))
    elo = f", {400 * math.log10(score / (1 - score)):+.0f} Elo" if 0 < score < 1 else ""
    wins, draws, losses = (points.count(point) for point in (1, 0.5, 0))
    return f"+{wins} ={draws} -{losses}: {score:.1%} ± {error:.1%} (95%){elo}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("engines", nargs=2)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--milliseconds", type=int, default=100, help="for each move")
    parser.add_argument("--first-milliseconds", type=int, help="if the first engine's differ")
    parser.add_argument("--nodes", type=int, help="for each move, in place of a time")
    parser.add_argument("--resign", type=int, metavar="CENTIPAWNS")
    parser.add_argument("--jobs", type=int, default=1, help="games at once")
    parser.add_argument("--book", default="/usr/share/games/gnuchess/book.bin")
    parser.add_argument("--plies", type=int, default=8, help="taken from the book")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pgn", help="a file to add the games to")
    args = parser.parse_args()

    boards = openings(args.book, (args.games + 1) // 2, args.plies, args.seed)
    pairs: list[Pair] = []
    with ThreadPoolExecutor(args.jobs) as pool:
        for pair in pool.map(lambda at: play_pair(boards[at], at, args), range(len(boards))):
            pairs.append(pair)
            print(summary(pairs), file=sys.stderr)
            if args.pgn:
                with open(args.pgn, "a", encoding="utf-8") as file:
                    file.writelines(pair.records)

    print(f"{args.engines[0]} against {args.engines[1]}: {summary(pairs)}")
    for side, name in enumerate(args.engines):
        times = sorted(1000 * taken for pair in pairs for taken in pair.seconds[side])
        if times:
            mean, high = statistics.mean(times), times[len(times) * 99 // 100]
            print(f"  {name}: {mean:.1f} ms a move, and 99% within {high:.1f} ms")


if __name__ == "__main__":
    main()
