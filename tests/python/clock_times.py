"""Writes timed games as PGN, and has python-chess read each move's time and the control.

usage: clock_times.py GAMES [SEED]
"""

import io
import random
import sys

import chess.pgn
from abi import C, lib, listed, written

# With what python-chess makes of each stage: its moves, seconds, increment and delay.
CONTROLS = {
    "600": [(0, 600, 0, 0)],
    "180+2": [(0, 180, 2, 0)],
    "10+0.05": [(0, 10, 0.05, 0)],
    "300+5d": [(0, 300, 0, 5)],
    "1/1209600": [(1, 1209600, 0, 0)],
    "4/7200:2/3600:900+30": [(4, 7200, 0, 0), (2, 3600, 0, 0), (0, 900, 30, 0)],
    "300+5b": None,
    "300+1|240+1": None,
}


def check_game(generator):
    """Returns the number of its moves."""
    control, now, times = generator.choice(list(CONTROLS)), 0, []
    game = lib.chess_game_create(C.RULES_STANDARD)
    assert lib.chess_game_set_time_control(game, control.encode()) == 0
    assert lib.chess_game_start_clock(game, now) == 0
    while len(times) < 40 and (mover := lib.chess_game_turn(game)) >= 0:
        unit = generator.choice([1, 10, 100, 1000])
        now += generator.randrange(lib.chess_game_time_left(game, mover) // unit // 5 + 1) * unit
        assert lib.chess_game_set_time(game, now) == C.STATUS_IN_PROGRESS
        lib.chess_game_play(game, generator.choice(listed(lib.chess_game_legal_moves, game)))
        times.append(lib.chess_game_time_left(game, mover))
        comment = generator.choice([b"", b"", b"well played", b"[%eval 0.3]"])
        lib.chess_game_set_comment(game, 0, len(times), comment)
    pgn = written(lib.chess_game_pgn, game)
    lib.chess_game_free(game)

    read = chess.pgn.read_game(io.StringIO(pgn))
    assert [round(node.clock() * 1000) for node in read.mainline()] == times, pgn
    assert (read.errors, read.headers["TimeControl"]) == ([], control), pgn
    if CONTROLS[control]:
        stages = [(it.moves, it.time, it.increment, it.delay) for it in read.time_control().parts]
        assert stages == CONTROLS[control], pgn
    return len(times)


def main(count, seed=16):
    generator = random.Random(seed)
    print(f"{sum(check_game(generator) for _ in range(count))} times of {count} games agree")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
