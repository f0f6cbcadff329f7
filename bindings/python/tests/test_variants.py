import pickle

import pytest
from libchess import (
    ChessError,
    Color,
    Ending,
    ErrorCode,
    Game,
    Move,
    MoveError,
    Piece,
    PieceType,
    Rules,
    Square,
)


def test_a_rule_set_is_found_by_its_name():
    assert Rules.parse("threeCheck") is Rules.THREE_CHECK
    assert Rules.of_fen("1r2k3/8/8/8/8/8/8/4K3 w b") is Rules.CHESS960
    assert Rules.THREE_CHECK.pgn_name == "Three-check"
    with pytest.raises(ChessError, match="'Suicide' is not a known rule set"):
        Rules.parse("Suicide")


def test_a_capture_can_be_dropped():
    game = Game(Rules.CRAZYHOUSE)
    game.play_moves("e4 d5 exd5 Qxd5")
    drop = Move.drop(PieceType.PAWN, "e4")
    assert (str(drop), drop.dropped, Move("e2", "e4").dropped) == ("P@e4", PieceType.PAWN, None)
    assert game.pocket(Color.WHITE, PieceType.PAWN) == 1
    assert game.pocketed_at(2) is Piece.WHITE_PAWN
    assert drop in game.legal_drops(PieceType.PAWN)
    facts = game.describe_move(drop)
    assert (facts.from_square, facts.to_square, facts.promotion) == (None, Square.E4, None)
    game.play_moves([drop, "@d4"])
    assert pickle.loads(pickle.dumps(game)).fen() == game.fen()


def test_the_new_moves_have_constructors_of_their_own():
    for move in [Move.drop(PieceType.KNIGHT, "f3"), Move.king_promotion("a7", "a8")]:
        assert eval(repr(move)) == Move.from_uci(move.uci()) == pickle.loads(pickle.dumps(move))
    with pytest.raises(ChessError):
        Move("a7", "a8", PieceType.KING)


def test_an_explosion_gives_its_pieces_by_square():
    game = Game.from_fen("3nk3/8/8/8/8/8/8/3R3K w", Rules.ATOMIC)
    wanted = {
        Square.D1: Piece.WHITE_ROOK,
        Square.D8: Piece.BLACK_KNIGHT,
        Square.E8: Piece.BLACK_KING,
    }
    assert game.explosion("Rxd8") == wanted
    game.play("Rxd8")
    assert (game.explosion_at(0), game.ending) == (wanted, Ending.VARIANT)


def test_checks_are_counted_only_in_three_check():
    assert Game(Rules.THREE_CHECK).remaining_checks(Color.WHITE) == 3
    assert Game().remaining_checks(Color.WHITE) is None


def test_a_variants_refusal_has_its_code_and_its_sentence():
    with pytest.raises(MoveError, match="A capture is compulsory") as raised:
        Game(Rules.ANTICHESS).play_moves("e3 b5 a3")
    assert raised.value.code is ErrorCode.CAPTURE_REQUIRED
