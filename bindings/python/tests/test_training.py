import numpy
import pytest
from libchess import Game, InputError, Move, MoveError, Rules, Status
from libchess.training import MAX_PLANES, MOVE_INDEX_COUNT, Batch


def test_planes_and_masks_are_arrays_by_game(game):
    game.play("e4")
    batch = Batch.from_games([Game(), game])
    planes, masks = batch.planes(), batch.masks()
    assert (planes.shape, planes.dtype, planes.flags.writeable) == ((2, 17, 8, 8), "uint8", True)
    assert planes[1, 0, 3].tolist() == [0, 0, 0, 0, 1, 0, 0, 0]
    assert (masks.shape, masks.dtype) == ((2, MOVE_INDEX_COUNT), "bool")
    assert set(map(Move.from_index, numpy.flatnonzero(masks[1]))) == set(game.legal_moves())
    assert batch.turns().tolist() == [0, 1] and batch[-1].fen() == game.fen()
    assert Batch().planes(MAX_PLANES).shape == (0, 30, 8, 8) and Move.null().index is None
    assert len(list(batch)) == 2


def test_fens_may_each_have_their_rules_and_play_on_past_a_draw():
    fens = ["k7/8/8/8/8/8/8/KB6 w", "k7/8/8/8/8/8/8/5KR1 w G", "k7/8/8/8/8/8/8/K7[Q] w"]
    batch = Batch.from_fens(fens, [Rules.STANDARD, "Chess960", "Crazyhouse"])
    wanted = [Move.from_uci(text).index for text in ("b1c2", "f1g1", "Q@e4")]
    assert batch.masks()[range(3), wanted].all()
    with pytest.raises(InputError, match=r"FEN 2: .*rank"):
        Batch.from_fens([*fens[:2], "8/8"], ["Standard", "Chess960", "Chess960"])
    with pytest.raises(InputError, match="3 FENs, and 1 rule sets"):
        Batch.from_fens(fens, ["Standard"])


def test_a_step_plays_every_move_or_says_which_is_refused():
    batch = Batch(2, Game.from_pgn("1. f3 e5 2. g4"))
    mate, blocked = Move("d8", "h4").index, Move("d8", "d4").index
    with pytest.raises(MoveError, match=r"Game 1, .* d7") as refusal:
        batch.step([mate, blocked])
    assert refusal.value.index == 1
    for indices in ([mate], [1.0, 2.0], [[1], [2]]):
        with pytest.raises(InputError, match="2 whole numbers"):
            batch.step(indices)
    with pytest.raises(MoveError, match="no move"):
        batch.step([mate + 2**32, -1])
    batch.step(numpy.array([mate, -1], numpy.int16))
    assert batch.statuses().tolist() == [Status.BLACK_WON, Status.IN_PROGRESS]
    assert (batch.restart_finished(), batch[0].ply) == (1, 3)
