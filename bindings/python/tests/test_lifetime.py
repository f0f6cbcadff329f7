import copy
import gc
import pickle
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from libchess import ClosedError, Color, Game, Move, Rules, Status, live_handles


def test_a_with_block_frees_the_game_and_closing_again_is_harmless():
    before = live_handles()
    with Game() as game:
        assert (game.closed, live_handles()) == (False, before + 1)
    game.close()
    assert (game.closed, live_handles(), repr(game)) == (True, before, "<Game closed>")


def test_games_that_are_dropped_unclosed_are_freed():
    before = live_handles()
    games = [Game() for _ in range(10_000)]
    assert live_handles() == before + len(games)
    del games
    assert live_handles() == before


@pytest.mark.parametrize(
    "use",
    [
        lambda game: game.status,
        lambda game: game.turn,
        lambda game: game.draw_offer,
        lambda game: game.play("e4"),
        lambda game: game.play(Move("e2", "e4")),
        lambda game: game.move(1, 4, 3, 4),
        lambda game: game.play_moves([]),
        lambda game: game.is_legal("e4"),
        lambda game: game.check_square("e2"),
        lambda game: game.edit({}, Color.WHITE),
        lambda game: game.tags.get("White"),
        Game.fen,
        copy.copy,
        pickle.dumps,
    ],
)
def test_use_after_close_raises(game, use):
    game.close()
    with pytest.raises(ClosedError, match="closed"):
        use(game)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_whole_and_independent(game, duplicate):
    game.play("e4")
    game.undo()
    game.tags["White"] = "A"
    twin = duplicate(game)
    game.close()
    assert (twin.redo(), twin.tags) == (Move("e2", "e4"), {"White": "A"})


def test_eight_threads_play_at_once():
    def fools_mate(_):
        with Game() as game:
            for move in ("f3", "e5", "g4", "Qh4"):
                game.play(move)
            return game.status

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(fools_mate, range(800))) == {Status.BLACK_WON}


def test_an_answer_that_changes_between_calls_is_read_whole(game):
    comments = ["a" * 20_000, "b" * 90_000, "c" * 500]
    records = set()
    for comment in comments:
        game.set_comment(0, comment)
        records.add(game.pgn())

    def change():
        for comment in comments * 300:
            game.set_comment(0, comment)
            game.perft(1)  # It lets the other thread run.

    changer = threading.Thread(target=change)
    changer.start()
    while changer.is_alive():
        assert game.pgn() in records


def test_a_long_call_lets_other_threads_run(game):
    events = []

    def count():
        for _ in range(1000):
            game.perft(5)
            if events:
                return
        events.append("counted")

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Only a call that releases the GIL now gives this thread a turn.
    try:
        counter = threading.Thread(target=count)
        counter.start()
        events.append("ran")
        counter.join()
    finally:
        sys.setswitchinterval(interval)
    assert events == ["ran"]


def test_a_subclass_has_its_own_constructor_and_its_own_copies():
    class Lesson(Game):
        def __init__(self, title):
            super().__init__(Rules.CHESS960)
            self.title = title

    lesson = Lesson("Forks")
    assert (lesson.title, lesson.rules) == ("Forks", Rules.CHESS960)
    made = [lesson.clone(), copy.copy(lesson), Lesson.from_fen(lesson.fen()), Lesson.chess960(1)]
    assert {type(game) for game in made} == {Lesson}
    assert repr(lesson).startswith("<Lesson CHESS960 'rnbq")


def test_a_game_takes_attributes_and_is_collected_from_a_cycle():
    game = Game()
    game.itself = game
    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None


def test_what_was_pickled_with_the_first_release_opens():
    found = pickle.loads((Path(__file__).parent / "released.pickle").read_bytes())
    game, facts, error, *values = found
    assert (game.history_san(), facts) == (["e4", "e5"], game.describe_at(0))
    assert (type(error).__name__, error.index, error.code.name) == ("MoveError", 0, "WRONG_SHAPE")
    assert list(map(str, values)) == ["a7a8q", "e4", "BLACK", "ROOK", "BLACK_KING", "DRAW", "MATE"]
