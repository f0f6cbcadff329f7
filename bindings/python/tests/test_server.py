import io
import pickle

import pytest
from libchess import Color, Ending, ErrorCode, Game, InputError, MoveError, PgnReader, Status


def refusal(call, *arguments):
    with pytest.raises(MoveError) as raised:
        call(*arguments)
    return raised.value.code


def test_a_timed_game_runs_to_a_flag_fall():
    game = Game()
    assert (game.time_left(Color.WHITE), game.deadline()) == (None, None)
    with pytest.raises(InputError, match='"5 min": A time control is in seconds'):
        game.set_time_control("5 min")
    game.set_time_control("180+2")
    game.start_clock(-185_010)
    assert game.set_time(-180_010) == Status.IN_PROGRESS
    game.play("e4")
    game = pickle.loads(pickle.dumps(game))
    assert (game.time_left(Color.WHITE), game.deadline()) == (177_000, -10)
    assert (game.set_time(0), game.main_line()[0].clock) == (Status.WHITE_WON, 177_000)
    for named, ending in [(True, Ending.TIMEOUT), (False, Ending.RECORDED)]:
        with PgnReader(io.StringIO(game.pgn()), named_endings=named) as reader:
            assert next(reader).ending == ending


def test_a_request_is_refused_for_its_side_or_revision_before_its_text_is_read():
    game = Game()
    assert game.revision is None
    assert refusal(game.play_at_revision, 1, Color.WHITE, "e4") == ErrorCode.WRONG_REVISION
    game.track_revisions()
    assert refusal(game.play_as, Color.BLACK, "e5") == ErrorCode.WRONG_TURN
    assert refusal(game.play_at_revision, 7, Color.WHITE, "e5") == ErrorCode.WRONG_REVISION
    game.play_at_revision(game.revision, Color.WHITE, "e4")
    assert game.claim_or_offer_draw(Color.BLACK, Ending.FIFTY_MOVES, "e5") is False
    assert (game.history_san(), game.draw_offer) == (["e4", "e5"], Color.BLACK)
    assert list(map(str, game.premove_targets("g8"))) == ["f6", "h6", "e7"]


def test_a_helpmate_proves_that_a_side_can_win():
    game = Game.from_fen("4k3/8/8/8/8/8/8/R3K3 w")
    assert game.can_win(Color.WHITE, 100_000) is True
    assert game.helpmate(Color.BLACK, 100_000) is None
    with pytest.raises(InputError):
        game.can_win(Color.WHITE, 1)
    game.play_moves(game.helpmate(Color.WHITE, 100_000))
    game.adjudicate(Status.DRAW)
    game.reopen()
    assert (game.status, game.ending) == (Status.WHITE_WON, Ending.CHECKMATE)
