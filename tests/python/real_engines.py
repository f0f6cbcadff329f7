"""Drives real UCI engines through the player's functions.

usage: real_engines.py PROGRAM...
"""

import ctypes
import os
import sys

from abi import C, lib, listed, written

MATE_IN_TWO = b"5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1"
CHESS960_CASTLING = b"2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"


def uci(move):
    return written(lib.chess_move_uci, move)


def score(engine):
    value = ctypes.c_int32()
    return lib.chess_player_score(engine, ctypes.byref(value)), value.value


def check_games(engine, rules):
    """It plays both sides, by each kind of limit in turn."""
    game = lib.chess_game_create_chess960(7) if rules else lib.chess_game_create(rules)
    assert lib.chess_player_clear(engine) == 0
    while lib.chess_game_status(game) == C.STATUS_IN_PROGRESS and lib.chess_game_ply(game) < 150:
        kind = lib.chess_game_ply(game) % 3
        lib.chess_player_set_max_depth(engine, 3 * (kind == 0))
        if kind == 1:
            lib.chess_player_set_clock(engine, 500, 10, 0)
        move = lib.chess_player_choose(engine, game, 20 * (kind == 2))
        assert move > 0 and lib.chess_game_play(game, move) >= 0, move
    lib.chess_player_set_max_depth(engine, 0)


def check_lines(engine, game):
    assert lib.chess_player_set_lines(engine, 3) == 0
    best = lib.chess_player_choose(engine, game, 200)
    lines = [listed(lib.chess_player_line, engine, index) for index in range(3)]
    assert lines[0][0] == best and len({line[0] for line in lines}) == 3
    assert all(lib.chess_player_line_depth(engine, index) > 1 for index in range(3))
    assert lib.chess_player_set_lines(engine, 1) == 0


def check_stop(engine, game):
    search = lib.chess_player_start(engine, game, 0)
    while lib.chess_player_depth(engine) < 4:
        assert lib.chess_search_wait(search, 1) == 0
    assert lib.chess_search_stop(search) == 1 and lib.chess_search_result(search) > 0
    lib.chess_search_free(search)


def check_candidates(engine):
    """An engine that does not know `searchmoves` must not get its way."""
    game = lib.chess_game_create(C.RULES_STANDARD)
    move = lib.chess_game_parse_move(game, b"Na3")
    assert lib.chess_player_set_candidates(engine, (ctypes.c_int32 * 1)(move), 1) == 0
    assert lib.chess_player_choose(engine, game, 50) in (move, C.ERROR_UNSUPPORTED)


def check(program):
    engine, start = lib.chess_player_open_uci(program.encode()), lib.chess_game_create(0)
    assert engine > 0, engine
    count = lib.chess_player_option_count(engine)
    options = [written(lib.chess_player_option_name, engine, index) for index in range(count)]
    assert lib.chess_player_set_table_size(engine, 32) == 0
    assert written(lib.chess_player_option_value, engine, options.index("Hash")) == "32"
    if "OwnBook" in options:
        assert lib.chess_player_set_option(engine, b"ownbook", b"false") == 0

    puzzle = lib.chess_game_create_from_fen(C.RULES_STANDARD, MATE_IN_TWO)
    assert uci(lib.chess_player_choose(engine, puzzle, 300)) == "d5g8"
    assert score(engine) == (C.SCORE_MATE, 2)
    check_games(engine, C.RULES_STANDARD)
    check_lines(engine, start)
    check_stop(engine, start)
    check_candidates(engine)

    castling = lib.chess_game_create_from_fen(C.RULES_CHESS960, CHESS960_CASTLING)
    if "UCI_Chess960" in options:
        assert uci(lib.chess_player_choose(engine, castling, 300)) == "b1a1"
        check_games(engine, C.RULES_CHESS960)
    else:
        assert lib.chess_player_choose(engine, castling, 50) == C.ERROR_UNSUPPORTED

    record = lib.chess_game_create_from_pgn(b"1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0")
    assert lib.chess_player_review(engine, record, 100) == 7
    assert listed(lib.chess_game_nags, record, 0, 6) == [4]

    name = written(lib.chess_player_name, engine)
    assert lib.chess_player_free(engine) == 0
    try:
        sys.exit(f"{name} has left a process: {os.waitpid(-1, os.WNOHANG)}")
    except ChildProcessError:
        print(f"{name}, with {count} options, does all that it is asked")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        check(argument)
