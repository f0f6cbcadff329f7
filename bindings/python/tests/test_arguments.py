"""Moves as text, and numbers that are most likely a mistake."""

import enum

import pytest
from libchess import (
    ArgumentWarning,
    Color,
    ErrorCode,
    ErrorKind,
    Game,
    Keep,
    Move,
    MoveError,
    PgnReader,
    Piece,
    PieceType,
    Rules,
    Square,
    Status,
    Wing,
)

PINNED = "The knight on c3 is pinned by the bishop on b4."


@pytest.mark.parametrize(
    "moves",
    ["e4 e5 Nf3", ["e4", "e7e5", "Ng1-f3"], iter([Move("e2", "e4"), "e5", Move("g1", "f3")])],
)
def test_a_list_of_moves_may_hold_texts(game, moves):
    game.play_moves(moves)
    assert game.history_san() == ["e4", "e5", "Nf3"]


def test_a_refused_text_in_a_list_has_its_index_and_plays_nothing(game):
    with pytest.raises(MoveError) as caught:
        game.play_moves("d4 e6 Nc3 Bb4 e3 a6 Nd5 x")
    assert (caught.value.index, str(caught.value), game.ply) == (6, PINNED, 0)


def test_a_variation_takes_texts_and_explains_a_refusal():
    game = Game.from_pgn("1. d4 d5 *")
    line = game.add_variation(1, ["e6", "Nc3", Move("f8", "b4")])
    game.extend_variation(line, "e3")
    game.extend_variation(line, "--")
    assert game.add_variation(3, "c5 dxc5", line=line) == line + 1
    assert game.follow_variation(line).history_san()[1:] == ["e6", "Nc3", "Bb4", "e3", "--"]
    for refused in (
        lambda: game.extend_variation(line, "Nd5"),
        lambda: game.extend_variation(line, Move("c3", "d5")),
        lambda: game.add_variation(4, "e3 a6 Nd5", line=line),
        lambda: game.add_variation(4, [Move("c3", "d5")], line=line),
    ):
        with pytest.raises(MoveError, match=PINNED):
            refused()
    with pytest.raises(MoveError) as caught:
        game.extend_variation(line, "hello")
    assert caught.value.code.kind is ErrorKind.BAD_TEXT


def test_the_quick_questions():
    game = Game.from_fen("r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6")
    questions = game.is_capture, game.is_en_passant, game.is_castling, game.gives_check
    assert [ask("exd6") for ask in questions] == [True, True, False, False]
    assert [ask(Move.from_uci("e1g1")) for ask in questions] == [False, False, True, False]
    assert (game.gives_check("Rh8"), game.is_check()) == (True, False)
    assert (game.en_passant_square, game.king_square(Color.BLACK)) == (Square.D6, Square.E8)
    assert [game.castling_rook(Color.BLACK, wing) for wing in Wing] == [None, Square.A8]
    assert [game.has_castling_right(Color.WHITE, wing) for wing in Wing] == [True, False]
    assert game.bitboard(Color.BLACK, PieceType.KING) == 1 << Square.E8
    game.play("Rh8")
    assert (game.is_check(), game.en_passant_square) == (True, None)


def test_a_position_is_a_key_and_starts_a_game(game):
    seen = {game.position(): "start"}
    game.play_moves("Nf3 Nf6 Ng1")
    assert game.position() not in seen
    game.play("Ng8")
    assert seen[game.position()] == "start"
    assert Game.from_position(game.position()).fen() == Game().fen()


def test_python_chesss_white_is_black_with_a_warning_at_the_callers_line(game):
    with pytest.warns(ArgumentWarning, match="Color.BLACK, but python-chess's WHITE") as caught:
        game.resign(True)
    assert (game.status, caught[0].filename) == (Status.WHITE_WON, __file__)
    with pytest.warns(ArgumentWarning, match="Color.WHITE, but python-chess's BLACK") as caught:
        assert Piece.of(False, PieceType.ROOK) is Piece.WHITE_ROOK
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "number", "wrong"),
    [
        (lambda game, given: game.pieces(given), 1, PieceType.PAWN),
        (lambda game, given: game.diagram(given), 1, True),
        (lambda game, given: game.edit({}, given).fen(), 1, True),
        (lambda game, given: game.edit({"e4": given}, Color.WHITE).fen(), 5, PieceType.QUEEN),
        (lambda game, given: game.piece_at(given), 1, Color.BLACK),
        (lambda game, given: game.targets_of(given, "e4"), 2, PieceType.KNIGHT),
        (lambda game, given: game.bitboard(Color.WHITE, given), 1, Piece.WHITE_PAWN),
        (lambda game, given: game.is_legal(given), 28, Square.E4),
        (lambda game, given: Game(given).rules, 1, True),
        (lambda game, given: Game.from_fen(game.fen(), given).rules, 2, Keep.MOVES),
        (lambda game, given: setattr(game, "draw_policy", given), 2, Rules.KING_CAPTURE),
        (lambda game, given: Move("a7", "a8", given), 5, Piece.WHITE_QUEEN),
        (lambda game, given: PgnReader(__file__, keep=given).closed, 1, True),
        (lambda game, given: game.pins(given), 1, enum.IntEnum("Side", "WHITE").WHITE),
    ],
)
def test_a_bool_or_a_member_of_the_wrong_enum_keeps_its_number(game, call, number, wrong):
    wanted = call(game, number)  # Any warning here would be an error.
    with pytest.warns(ArgumentWarning, match=getattr(wrong, "name", "True")) as caught:
        assert call(game, wrong) == wanted
    assert [warning.filename for warning in caught] == [__file__]


def test_a_warning_that_is_an_error_changes_nothing(game):
    with pytest.raises(ArgumentWarning):
        game.resign(True)
    assert game.status is Status.IN_PROGRESS


def test_shared_values_cannot_be_changed(game):
    move = game.legal_moves()[0]
    for value, name in [(move, "to_square"), (move, "score"), (Square.E4, "row")]:
        with pytest.raises(AttributeError):
            setattr(value, name, 1)
    assert ErrorCode.BUSY.kind is ErrorKind.TRY_AGAIN
