import copy
import math
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from libchess import (
    ChessError,
    ClosedError,
    ErrorCode,
    Game,
    InputError,
    Move,
    Player,
    Score,
    ScoreKind,
    live_handles,
)


@pytest.fixture
def player():
    """The strongest level has no limit, so on a new game only a stop ends its search."""
    with Player(max(Player.LEVELS)) as player:
        yield player


def await_depth(player, search, depth):
    while player.depth < depth:
        assert not search.wait(0.001)


def output_of(program):
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(action, *args):
    with pytest.raises(ChessError) as caught:
        action(*args)
    return caught.value.code


def test_a_player_finds_a_mate_and_does_not_play_it(player):
    game = Game.from_pgn("1. f3 e5 2. g4 *")
    assert (player.level, player.depth, player.score, player.best_line()) == (10, 0, None, [])
    player.set_max_depth(3)
    mate = player.choose(game)
    assert (mate, player.best_line()) == (Move("d8", "h4"), [mate])
    assert player.score == Score(ScoreKind.MATE, 1)
    assert player.depth > 0 and player.nodes > 0

    game.play(mate)
    assert refusal(player.choose, game) == ErrorCode.GAME_OVER
    game.undo()
    assert player.choose(game) == mate


def test_each_limit_ends_a_search(player, game):
    assert game.is_legal(player.choose(game, seconds=0.002))
    assert game.is_legal(player.choose(game, seconds=0))
    player.set_clock(seconds=0.02, increment=0.001, moves_to_go=10)
    assert game.is_legal(player.choose(game))
    player.set_max_depth(2)
    assert game.is_legal(player.choose(game)) and player.depth == 2
    player.set_max_depth(0)
    player.set_max_nodes(500)
    assert game.is_legal(player.choose(game))


def test_an_inline_search_takes_turns_with_the_others(player, game):
    with ThreadPoolExecutor(1) as pool:
        inline = pool.submit(player.choose_inline, game)
        try:
            while player.depth < 2:
                assert not wait([inline], 0.001).done
            assert refusal(player.start, game) == ErrorCode.BUSY
            assert refusal(player.choose_inline, game) == ErrorCode.BUSY
        finally:
            stopped = player.stop()
    assert stopped and game.is_legal(inline.result())
    assert game.is_legal(player.choose_inline(game, seconds=0))


def test_a_seed_and_a_node_limit_repeat_a_game():
    def opening():
        game, player = Game(), Player(1)
        player.set_seed(-7)
        player.set_max_nodes(200)
        for _ in range(4):
            game.play(player.choose(game))
        return game.fen()

    assert opening() == opening()


@pytest.mark.parametrize(
    ("exception", "use"),
    [
        (InputError, lambda player, game: Player(0)),
        (InputError, lambda player, game: Player(11)),
        (InputError, lambda player, game: player.choose(game, seconds=-0.0001)),
        (InputError, lambda player, game: player.choose(game, seconds=math.inf)),
        (InputError, lambda player, game: player.set_clock(seconds=math.nan)),
        (InputError, lambda player, game: player.set_table_size(0)),
        (TypeError, lambda player, game: player.choose(game.fen())),
        (TypeError, lambda player, game: copy.copy(player)),
    ],
)
def test_bad_arguments_are_refused(player, game, exception, use):
    with pytest.raises(exception):
        use(player, game)


def test_a_stop_straight_after_the_start_is_never_lost(player, game):
    for _ in range(200):
        search = player.start(game)
        assert search.stop()
        assert game.is_legal(search.result()) and search.done


def test_a_running_search_can_be_read_and_leaves_its_game_usable(player, game):
    with player.start(game) as search:
        game.play("e4")
        await_depth(player, search, 2)
        assert player.score.kind == ScoreKind.CENTIPAWNS and player.nodes > 0
        assert Game().is_legal(player.best_line()[0])
        assert refusal(player.choose, game) == refusal(player.set_seed, 1) == ErrorCode.BUSY
        assert player.stop()
        assert search.result() == player.best_line()[0]


def test_a_finished_search_cannot_stop_a_later_one(player, game):
    first = player.start(game, seconds=0.001)
    first.result()
    with player.start(game) as second:
        assert not first.stop()
        del first
        await_depth(player, second, player.depth + 2)
        assert second.stop()


def test_closing_or_dropping_a_search_leaves_the_player_free(player, game):
    with player.start(game) as search:
        assert not search.done
    assert not player.stop() and game.is_legal(search.result())
    player.start(game)
    assert not player.stop()


def test_a_search_keeps_its_player_alive(game):
    search = Player(1).start(game)
    assert game.is_legal(search.result())


def test_closing_the_player_ends_its_search(player, game):
    search = player.start(game)
    player.close()
    for use in (lambda: player.start(game), search.result):
        with pytest.raises(ClosedError):
            use()


def test_ctrl_c_ends_a_choice(player, game):
    def interrupt():
        while player.depth < 2:
            time.sleep(0.001)
        signal.raise_signal(signal.SIGINT)

    # A process that is started in the background ignores the signal.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Thread(target=interrupt).start()
            player.choose(game)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert not player.stop()
    assert game.is_legal(player.choose(game, seconds=0))


@pytest.mark.skipif(sys.platform != "linux", reason="it caps the address space")
def test_a_thread_that_cannot_start_leaves_the_player_free():
    program = """
import resource, libchess
player, game = libchess.Player(1), libchess.Game()
player.choose_inline(game)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (2 << 20), -1))
try:
    player.start(game)
except libchess.ChessError as error:
    print(error.code)
resource.setrlimit(resource.RLIMIT_AS, (-1, -1))
print(game.is_legal(player.choose(game)))
"""
    assert output_of(program) == "OUT_OF_MEMORY\nTrue\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_forked_child_can_search_whatever_its_parent_was_doing():
    program = """
import os, signal, threading, warnings, libchess
warnings.simplefilter("ignore")
game, endless = libchess.Game(), libchess.Player(10)
inherited = endless.start(game)

def search_again_and_again():
    player = libchess.Player(1)
    while True:
        player.choose(game, seconds=0)

threading.Thread(target=search_again_and_again, daemon=True).start()
for _ in range(100):
    if (child := os.fork()) == 0:
        signal.alarm(20)
        inherited.close()
        libchess.Player(1).choose(libchess.Game(), seconds=0)
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
print(inherited.done)
"""
    assert output_of(program) == "False\n"


def test_a_search_that_has_given_its_move_holds_no_handle(player, game):
    before = live_handles()
    search = player.start(game, seconds=0)
    assert search.wait(None) and live_handles() == before
    assert game.is_legal(search.result()) and not search.stop()


def test_a_search_has_its_own_stack_size_and_does_not_hold_up_the_exit():
    program = """
import threading, libchess
threading.stack_size(128 << 10)
player = libchess.Player(10)
search = player.start(libchess.Game())
while player.depth < 8:
    search.wait(0.001)
print(threading.stack_size() >> 10)
"""
    assert output_of(program) == "128\n"
