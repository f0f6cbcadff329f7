import pickle

import pytest
from libchess import Epd, ErrorCode, Game, InputError, Rules

MATE = "7k/8/6K1/8/8/8/8/R7 w - -"


def test_a_record_has_a_game_operations_and_moves():
    epd = Epd(f'{MATE} id "a; b"; bm a1a8; noop\r\n')
    assert str(epd) == f'{MATE} bm Ra8#; id "a; b"; noop;'
    assert epd.operations == {"bm": "Ra8#", "id": "a; b", "noop": ""}
    assert epd.moves("bm") == [epd.game().parse_move("Ra8")]
    assert pickle.loads(pickle.dumps(epd)) in {epd}
    assert Epd(MATE, Rules.KING_CAPTURE).game().rules == Rules.KING_CAPTURE


def test_a_record_is_written_one_operation_at_a_time():
    game = Game.from_fen(MATE)
    epd = Epd(game.epd()).with_operand("bm", game.parse_move("Ra8")).with_operand("dm", 1)
    assert str(epd.with_operand("c0", '"')) == f'{MATE} bm Ra8#; c0 "\\""; dm 1;'


def test_a_refusal_names_the_operation():
    with pytest.raises(InputError, match='Operation "bm": "Qa8"') as caught:
        Epd(f"{MATE} bm Qa8;")
    assert caught.value.code == ErrorCode.NO_SUCH_MOVE
    with pytest.raises(InputError, match='Operation "ce"'):
        Epd(MATE).with_operand("ce", "much")
