import pickle

import pytest
from libchess import (
    ChessError,
    Color,
    Ending,
    ErrorCode,
    Game,
    InputError,
    Move,
    MoveError,
    NotFoundError,
    Piece,
    Square,
)

PINNED = Move("c3", "d5")


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.play(PINNED),
        lambda game: game.play("Nd5"),
        lambda game: game.move(2, 2, 4, 3),
        lambda game: game.play_at(0, PINNED),
        lambda game: game.play_moves([PINNED]),
        lambda game: game.parse_move("Nd5"),
        lambda game: game.check_move(PINNED),
        lambda game: game.san(PINNED),
        lambda game: game.long_algebraic(PINNED),
        lambda game: game.describe_move(PINNED),
        lambda game: game.play_moves(["Nd5"]),
        lambda game: game.is_capture(PINNED),
        lambda game: game.gives_check("Nd5"),
        lambda game: game.claimable_draws(PINNED),
        lambda game: game.claim_draw(Ending.FIFTY_MOVES, PINNED),
    ],
)
def test_a_refused_move_is_a_value_error_with_the_librarys_explanation(call):
    game = Game.from_fen("4k3/8/8/8/1b6/2N5/8/4K3 w")
    with pytest.raises(ValueError) as caught:
        call(game)
    refusal = caught.value
    assert (type(refusal), refusal.code, game.ply) == (MoveError, ErrorCode.KING_IN_CHECK, 0)
    assert str(refusal) == refusal.explanation == "The knight on c3 is pinned by the bishop on b4."


@pytest.mark.parametrize(
    ("call", "kind", "code"),
    [
        (lambda game: game.play("hello"), MoveError, "SYNTAX"),
        (lambda game: game.play("e" * 5000), MoveError, "LIMIT"),
        (lambda game: game.play(-5), MoveError, "BAD_ARGUMENT"),
        (lambda game: game.play(Move.from_int(0)), MoveError, "OWN_PIECE"),
        (lambda game: game.move(1, 0, 8, 0), MoveError, "OFF_BOARD"),
        (lambda game: game.play_at(1, "e5"), MoveError, "WRONG_PLY"),
        (lambda game: game.play_at(1, Move("e2", "e4")), MoveError, "WRONG_PLY"),
        (lambda game: game.check_square("a1"), MoveError, "NO_LEGAL_MOVE"),
        (lambda game: game.check_square(64), InputError, "OFF_BOARD"),
        (lambda game: game.piece_at(-1), InputError, "OFF_BOARD"),
        (lambda game: game.targets("e4"), InputError, "EMPTY_SQUARE"),
        (lambda game: game.perft(16), InputError, "LIMIT"),
        (lambda game: game.undo(), NotFoundError, "NOT_FOUND"),
        (lambda game: game.claim_draw(Ending.FIFTY_MOVES, "e4"), ChessError, "NO_CLAIM"),
        (lambda game: game.edit({64: None}, Color.WHITE), InputError, "OFF_BOARD"),
        (lambda game: game.add_variation(-1, ["e4"]), InputError, "BAD_ARGUMENT"),
        (lambda game: game.extend_variation(1, "e4"), NotFoundError, "NOT_FOUND"),
        (lambda game: Move.from_uci("e2e9"), InputError, "SYNTAX"),
        (lambda game: Game.from_position(b"e4"), InputError, "CORRUPT"),
        (lambda game: Game(99), InputError, "BAD_ARGUMENT"),
        (lambda game: Game.from_fen("8/" * 5000), InputError, "LIMIT"),
        (lambda game: Game.from_board([""] * 63), InputError, "BAD_ARGUMENT"),
        (lambda game: Game.restore(game.save()[:-1]), InputError, "CORRUPT"),
    ],
)
def test_a_failure_carries_its_code(game, call, kind, code):
    with pytest.raises(ChessError) as caught:
        call(game)
    assert (type(caught.value), caught.value.code) == (kind, ErrorCode[code])
    assert caught.value.explanation


def test_a_finished_game_refuses_moves(game):
    game.resign(Color.WHITE)
    with pytest.raises(MoveError) as caught:
        game.play("e4")
    assert caught.value.code is ErrorCode.GAME_OVER


@pytest.mark.parametrize(
    "call",
    [
        lambda game: Game.from_fen("8/8/8/8/8/8/8/8 w"),
        lambda game: Game.from_board([None] * 64),
        lambda game: game.edit({Square.E1: None}, Color.WHITE),
    ],
)
def test_a_refused_position_is_explained(game, call):
    with pytest.raises(InputError, match="king") as caught:
        call(game)
    assert caught.value.code is ErrorCode.BAD_POSITION


def test_a_refused_line_names_its_move_and_survives_pickling(game):
    with pytest.raises(MoveError, match="e4") as caught:
        game.play_moves([Move("e2", "e4"), Move("e7", "e5"), Move("e4", "e5")])
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (twin.index, twin.code, str(twin)) == (2, caught.value.code, str(caught.value))
    assert game.ply == 0


@pytest.mark.parametrize(("text", "reason"), [("e4\0", "NUL"), ("e4\ud800", "surrogate")])
def test_text_that_a_c_string_cannot_hold_is_refused(game, text, reason):
    for call in (
        game.play,
        game.parse_move,
        game.piece_at,
        Game.from_fen,
        Piece.parse,
        lambda text: Game.from_board([text] * 64),
        lambda text: game.tags.update(White=text),
        lambda text: game.tags.update({text: "name"}),
    ):
        with pytest.raises(InputError, match=reason):
            call(text)


def test_an_integer_beyond_32_bits_is_never_wrapped(game):
    move = Move("e2", "e4") + 2**32
    for call in (
        lambda: game.move(1 + 2**32, 4, 3, 4),
        lambda: game.play(move),
        lambda: game.play_moves([move]),
        lambda: game.go_to(-(2**32)),
        lambda: game.edit({2**32: None}, Color.WHITE),
        lambda: Game(2**32),
    ):
        with pytest.raises(OverflowError, match="does not fit"):
            call()


def test_an_argument_of_the_wrong_type_is_refused(game):
    for call in (game.play, game.go_to, Game.from_fen, Game.restore):
        for argument in (None, 1.5):
            with pytest.raises(TypeError):
                call(argument)
