import pickle

import pytest
from libchess import (
    Arrow,
    ArrowColor,
    Color,
    Detail,
    ErrorCode,
    Game,
    InputError,
    Metric,
    Mode,
    Move,
    Scope,
    Square,
    Status,
)

RECORD = "1. e4 $1 {best [%clk 0:01:00]} (1. d4) {Or} e5 (1... c5 2. Nf3) (1... e6) 1-0"


def movetext(pgn):
    return " ".join(pgn.split("\n\n")[1].split())


def test_nodes_give_each_move_with_its_annotations():
    game = Game.from_pgn(RECORD)
    found = [(n.san, n.nags, n.prose, n.prose_before, n.clock) for n in game.main_line()]
    assert found == [("e4", [1], "best", "", 60_000), ("e5", [], "", "Or", None)]
    places = [
        (n.line, n.ply, n.move_number, n.color, n.depth, n.branches_from) for n in game.tree()
    ]
    assert places[3:5] == [(2, 2, 1, Color.BLACK, 1, 0), (2, 3, 2, Color.WHITE, 1, None)]
    assert [node.move for node in game.nodes(2)] == [Move("c7", "c5"), Move("g1", "f3")]
    assert Game().tree() == []


def test_a_nodes_annotations_are_set_through_it():
    first, second = Game.from_pgn(RECORD).main_line()
    first.prose, first.nags, second.prose_before = "risky", [5], ""
    first.arrows = [Arrow("g1", "f3"), Arrow(Square.F7, Square.F7, ArrowColor.RED)]
    first.set_metric(Metric.EVAL, 30)
    first.set_metric(Metric.DEPTH, 12)
    assert first.comment == "[%eval 0.30,12] [%csl Rf7][%cal Gg1f3] [%clk 0:01:00] risky"
    assert (first.eval, first.mate, first.nags) == (30, None, [5])
    assert first.arrows[1] == (Square.G1, Square.F3, ArrowColor.GREEN)
    with pytest.raises(InputError):
        first.prose = "[%clk 9:00:00]"


def test_a_study_is_walked_and_rearranged():
    game = Game.from_pgn(RECORD)
    with pytest.raises(InputError) as refused:
        game.promote_variation(2)
    assert refused.value.code is ErrorCode.WRONG_MODE
    game.mode = Mode.STUDY
    game.tree()[4].go_to()
    game.play("--")
    assert (game.line, game.variation_parent(2), game.variation_ply(2)) == (2, 0, 1)
    assert movetext(game.export_pgn(Scope.PATH, Detail.NAGS)) == "1. e4 $1 c5 2. Nf3 -- *"
    game.promote_variation(game.line)
    game.merge(Game.from_pgn("1. c4"))
    game = pickle.loads(pickle.dumps(game))
    assert (game.mode, game.status, game.result) == (
        Mode.STUDY,
        Status.IN_PROGRESS,
        Status.WHITE_WON,
    )
    wanted = "1. e4 ( 1. d4 ) ( 1. c4 ) 1... c5 ( 1... e5 ) ( 1... e6 ) 2. Nf3 -- 1-0"
    assert movetext(game.export_pgn(detail=Detail.MOVES)) == wanted
