import pytest
from libchess import (
    Color,
    DiagramStyle,
    DrawPolicy,
    Ending,
    Game,
    Move,
    MoveFacts,
    Piece,
    PieceType,
    Rules,
    Square,
    Status,
)

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def play(game, text):
    return [game.play(move) for move in text.split()]


def test_a_new_game_is_a_standard_one(game):
    assert (game.rules, game.fen(), game.perft(3)) == (Rules.STANDARD, START, 8902)
    assert game.turn is Color.WHITE and game.status is Status.IN_PROGRESS
    assert repr(game) == f"<Game STANDARD '{START}'>"


def test_a_game_loads_a_fen_or_says_what_is_wrong_with_it(game):
    fen = "k7/8/8/8/8/8/8/KR6 b - - 0 1"
    play(game, "e4 e5")
    game.load_fen(fen)
    with pytest.raises(ValueError, match="White has no king"):
        game.load_fen("k7/8/8/8/8/8/8/8 w")
    assert (game.fen(), game.ply, game.turn) == (fen, 0, Color.BLACK)


def test_each_way_to_play_returns_the_captured_piece(game):
    assert [game.move(1, 4, 3, 4), game.play("d5")] == [None, None]
    assert game.play(Move("e4", "d5")) is Piece.BLACK_PAWN
    assert game.play_at(3, "Qxd5") is Piece.WHITE_PAWN
    assert game.captured(Color.BLACK) == [Piece.BLACK_PAWN]


def test_a_finished_game_has_no_turn(game):
    play(game, "f3 e5 g4 Qh4")
    assert (game.turn, game.status, game.ending) == (None, Status.BLACK_WON, Ending.CHECKMATE)
    assert (game.side_to_move, game.move_number, game.halfmove_clock) == (Color.WHITE, 3, 1)
    assert (game.legal_moves(), game.checkers()) == ([], [Square.H4])


def test_moves_are_listed_read_and_written_without_being_played(game):
    move = game.parse_move("Nf3")
    assert len(game.legal_moves()) == 20 and game.check_square("g1") == 2
    assert sorted(map(str, game.legal_moves_from("g1"))) == ["g1f3", "g1h3"]
    assert (game.san(move), game.long_algebraic(move), move.uci()) == ("Nf3", "Ng1-f3", "g1f3")
    assert (game.check_move(move), game.explain(move), game.explain_square("g1")) == (move, "", "")
    assert game.is_legal(move) and game.is_legal("e4")
    assert not game.is_legal("e5") and not game.is_legal(Move("e2", "e5"))
    assert game.ply == 0


def test_the_current_point_moves_along_the_history(game):
    moves = [Move("e2", "e4"), Move("e7", "e5"), Move("g1", "f3")]
    game.play_moves(iter(moves))
    game.play_moves([])
    assert (game.history(), game.history_san()) == (moves, ["e4", "e5", "Nf3"])
    assert (game.san_at(1), game.start_fen()) == ("e5", START)
    assert (game.undo(), game.redo()) == (moves[2], moves[2])
    assert game.clone_at(2).history() == moves[:2]
    game.go_to(1)
    assert (game.ply, game.last_ply) == (1, 3)


def test_a_long_history_is_read_whole(game):
    game.draw_policy = DrawPolicy.ON_CLAIM
    line = "Nf3 Nf6 Ng1 Ng8 " * 500
    play(game, line)
    assert game.history_san() == line.split()
    assert len(game.history()) == Game.restore(game.save()).ply == 2000
    assert game.draw_policy is DrawPolicy.ON_CLAIM


def test_a_move_has_the_same_facts_before_and_after_it_is_played():
    game = Game.from_fen("3k4/8/8/8/8/8/8/4K2R w K")
    facts = game.describe_move("O-O")
    assert facts == MoveFacts(
        move=Move("e1", "g1"),
        color=Color.WHITE,
        piece=Piece.WHITE_KING,
        from_square=Square.E1,
        to_square=Square.G1,
        captured=None,
        captured_on=None,
        rook_from=Square.H1,
        rook_to=Square.F1,
        promotion=None,
        is_en_passant=False,
        is_check=False,
        is_checkmate=False,
    )
    game.play(facts.move)
    assert game.describe_at(0) == facts


def test_facts_tell_of_en_passant_and_promotion():
    game = Game.from_fen("4k3/P7/8/3pP3/8/8/8/4K3 w - d6")
    capture, promotion = game.describe_move("exd6"), game.describe_move("a8=R")
    assert capture.is_en_passant
    assert (capture.captured, capture.captured_on) == (Piece.BLACK_PAWN, Square.D5)
    assert promotion.promotion is PieceType.ROOK
    assert promotion.is_check and not promotion.is_checkmate


def test_the_board_is_described_in_squares_and_pieces():
    game = Game.from_fen("4k3/8/8/8/1b6/2N5/8/4K3 w")
    assert (game.piece_at("c3"), game.piece_at(0)) == (Piece.WHITE_KNIGHT, None)
    assert (game.color_at("b4"), game.color_at(0)) == (Color.BLACK, None)
    assert game.pieces(Color.WHITE) == {Square.E1: Piece.WHITE_KING, Square.C3: Piece.WHITE_KNIGHT}
    assert game.pins(Color.WHITE) == {Square.C3: Square.B4}
    assert game.attackers("c3", Color.BLACK) == [Square.B4]
    assert len(game.targets("c3")) == 8
    assert game.targets_of(Piece.WHITE_KNIGHT, "a1") == [Square.C2, Square.B3]
    assert game.is_path_blocked("b4", "e1") and not game.is_path_blocked("e1", "e8")
    assert "♘" in game.diagram(Color.BLACK, DiagramStyle.UNICODE)


def test_the_hash_keeps_all_64_bits(game):
    game.play("e4")
    assert game.hash() == 0x823C9B50FD114196


def test_a_game_is_set_up_from_a_board_a_number_or_an_edit(game):
    assert Game.from_board(game.board()).fen() == START
    assert Game.chess960(0).fen().startswith("bbqnnrkr/")
    edited = game.edit({"b1": None, "e4": Piece.WHITE_QUEEN}, Color.BLACK)
    assert edited.fen() == "rnbqkbnr/pppppppp/8/8/4Q3/8/PPPPPPPP/R1BQKBNR b KQkq - 0 1"
    assert game.edit({}, Color.WHITE).fen() == START


@pytest.mark.parametrize(
    ("end", "ending"), [(Game.resign, Ending.RESIGNATION), (Game.flag_fall, Ending.TIMEOUT)]
)
def test_resigning_or_running_out_of_time_loses(game, end, ending):
    assert game.has_mating_material(Color.BLACK)
    end(game, Color.WHITE)
    assert (game.status, game.ending) == (Status.BLACK_WON, ending)


def test_an_offer_stands_until_it_is_answered(game):
    play(game, "e4 e5")
    game.offer_draw(Color.WHITE)
    assert game.draw_offer is Color.WHITE
    game.decline_draw(Color.BLACK)
    assert game.draw_offer is None
    game.offer_draw(Color.BLACK)
    game.accept_draw(Color.WHITE)
    assert game.ending is Ending.AGREEMENT


def test_a_draw_is_claimed_with_the_move_that_brings_it(game):
    play(game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    assert game.claimable_draws() == []
    assert game.claimable_draws("Ng8") == [Ending.THREEFOLD_REPETITION]
    game.claim_draw(Ending.THREEFOLD_REPETITION, "Ng8")
    assert (game.status, game.repetitions) == (Status.DRAW, 3)
