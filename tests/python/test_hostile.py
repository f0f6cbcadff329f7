"""Every function in the header, with each argument in turn made as bad as it can be.

A new function is tried without being named here. If it has a new kind of parameter, the test fails
until `GOOD` has a value for that.
"""

import ctypes
import mmap
import struct
from contextlib import contextmanager

import pytest
from abi import FUNCTIONS, ROOT, C, lib, listed

ERRORS = {code for name, code in vars(C).items() if name.startswith("ERROR_")} - {C.ERROR_INTERNAL}
HANDLES = ("chess_game", "chess_reader", "chess_player", "chess_search")
HANDLES += ("chess_book", "chess_openings", "chess_tablebase", "chess_batch")
ENGINE, TABLES = bytes(ROOT / "tests/data/engine.sh"), ROOT / "tests/data/syzygy"
OPENINGS = ROOT / "tests/data/openings.tsv"
# Its wrong move number gives it a warning.
RECORD = b'[White "A"] 1. e4 $1 {[%clk 0:01:00][%cal Ge2e4]} (1. d4) (1. c4) d5 7. exd5 Nf6 *'
B1C3, C2C4, D7D5 = 1 | 18 << 6, 10 | 26 << 6, 51 | 35 << 6
ROOM, FILLER = 1 << 14, b"\xa5"

# By parameter, or by function and parameter.
GOOD = {
    **dict.fromkeys(["rules", "color", "style", "policy", "metric", "keep", "index", "line"], 0),
    **dict.fromkeys(["wing", "promotion", "start", "from_row", "row", "col", "error"], 0),
    **dict.fromkeys(["mode", "scope", "detail", "places"], 0),
    **dict.fromkeys(["from_col", "square", "from", "first", "piece", "piece_type", "ply"], 1),
    **dict.fromkeys(["to_row", "to_col", "depth", "level", "plies", "mebibytes", "number"], 2),
    **dict.fromkeys(["remaining", "increment", "moves_to_go", "nodes", "seed", "value"], 50),
    **dict.fromkeys(["milliseconds", "end", "to", "second"], 25),
    **dict.fromkeys(["text", "move_text"], b"Nc3"),
    "move": B1C3,
    "ending": C.ENDING_FIFTY_MOVES,
    "name": b"White",
    "code": b"WK",
    "uci": b"b1c3",
    "texts": [b"Nc3"],
    "position": [2, 0, 1, 0, 0, 0, 0, 0, 0, 0, C.KING],
    "fen": b"k7/8/8/8/8/8/8/KR6",
    "pgn": RECORD,
    "epd": b"k7/8/8/8/8/8/8/KR6 w - - bm Rb7;",
    "opcode": b"bm",
    "operand": b"Rb6",
    "label": b"koi8-r",
    "letters": b"KDTLS",
    **dict.fromkeys(["strict", "enabled", "revision"], 1),
    "control": b"180+2",
    "status": C.STATUS_DRAW,
    "now": 5,
    "max_nodes": 50_000,
    "path": __file__.encode(),
    "cells": [b"WK", b"", b"BK"] + [b""] * 61,
    "pairs": [C.QUEEN, 16],
    "moves": [B1C3],
    "nags": [3],
    "triples": [C.ARROW_RED, 1, 18],
    "bytes": list(RECORD),
    **dict.fromkeys(["count", "max_plies", "min_weight", "score_kind"], 1),
    **dict.fromkeys(["comparison", "rows", "column"], 0),
    **dict.fromkeys(["max_rows", "size"], 10),
    "parts": C.SVG_ALL,
    "tag": b"White",
    "values": [b"A"],
    "fens": [b"k7/8/8/8/8/8/8/KR6"],
    "indices": [lib.chess_move_index(B1C3)] * 2,
    "rating": 600,
    "folder": bytes(TABLES),
    "arguments": [b"no-fault"],
    ("chess_book_open", "path"): bytes(ROOT / "tests/data/book.bin"),
    ("chess_book_create_from_bytes", "bytes"): [0] * 32,
    ("chess_openings_open", "path"): bytes(OPENINGS),
    ("chess_openings_add_file", "path"): bytes(OPENINGS),
    ("chess_openings_add_bytes", "bytes"): list(OPENINGS.read_bytes()),
    ("chess_tablebase_add_bytes", "name"): b"KRvK.rtbw",
    ("chess_tablebase_add_bytes", "bytes"): list((TABLES / "KRvK.rtbw").read_bytes()),
    ("chess_player_open_uci", "path"): ENGINE,
    ("chess_player_open_uci_with_arguments", "path"): ENGINE,
    ("chess_player_set_option", "name"): b"Log File",
    ("chess_player_set_option", "value"): b"log",
    ("chess_game_play_at", "ply"): 4,
    ("chess_game_parse_moves", "ply"): 4,
    ("chess_game_set_tag", "value"): b"B",
    ("chess_rules_parse", "name"): b"atomic",
    ("chess_square_parse", "name"): b"e4",
    ("chess_game_command", "name"): b"clk",
    ("chess_game_variations", "ply"): 0,
    ("chess_game_add_variation", "ply"): 0,
    ("chess_game_add_variation", "moves"): [C2C4],
    ("chess_game_extend_variation", "move"): D7D5,
    ("chess_game_decline_draw", "color"): C.WHITE,
    **{
        (f"chess_game_{name}", "line"): 1
        for name in ["variation_moves", "variation_parent", "variation_ply"]
    },
    **{
        (f"chess_game_{verb}_variation", "line"): 1
        for verb in ["extend", "remove", "follow", "shift", "promote"]
    },
}

# What the good arguments give, where the objects are in no state to succeed.
REFUSED = {
    "chess_game_claim_draw": C.ERROR_NO_CLAIM,
    "chess_game_reopen": C.ERROR_NOT_FOUND,
    "chess_game_redo": C.ERROR_NOT_FOUND,
    "chess_game_restore": C.ERROR_CORRUPT,
    "chess_player_search": C.ERROR_NOT_FOUND,
    "chess_reader_partial_game": C.ERROR_NOT_FOUND,
}

# Any number has an answer from these. The others refuse every negative one.
TAKES_ANY = ("chess_error_kind", "chess_is_on_board", "chess_player_set_seed")
TAKES_ANY += ("chess_game_start_clock", "chess_game_set_time", "chess_game_pause_clock")
# The section whose plies may be CHESS_END_OF_LINE.
LISTS = "Lists of moves"
# The section whose lines may be CHESS_WHOLE_TREE, and the one whose calls get a study.
NODES, STUDIES = "Listing the tree", "Studies"
# Parameters that may be as large as their type allows.
UNBOUNDED = {"milliseconds", "plies", "nodes", "remaining", "increment", "moves_to_go", "end"}
UNBOUNDED |= {"max_nodes", "max_plies", "min_weight", "size"}
# These parameters may be any number.
ANY = [("chess_book_choose", "seed"), ("chess_score_number", "value")]
ANY += [("chess_score_expectation", "value")]

libc = ctypes.CDLL(None)


class Fenced:
    """Bytes that end at a page that may not be touched, so that an overrun is a crash."""

    def __init__(self, data):
        size = (len(data) // mmap.PAGESIZE + 1) * mmap.PAGESIZE
        self.memory = mmap.mmap(-1, size + mmap.PAGESIZE)
        self.span = slice(size - len(data), size)
        self.memory[self.span] = data
        fence = ctypes.addressof(ctypes.c_char.from_buffer(self.memory)) + size
        assert libc.mprotect(ctypes.c_void_p(fence), ctypes.c_size_t(mmap.PAGESIZE), 0) == 0
        self._as_parameter_ = ctypes.c_void_p(fence - len(data))

    def read(self):
        return self.memory[self.span]


def width(parameter):
    return (
        1 if "char" in parameter.type or "8_t" in parameter.type else 4 << ("64" in parameter.type)
    )


def is_output(parameter):
    return "*" in parameter.type and "const" not in parameter.type


def is_texts(parameter):
    return parameter.type.count("*") == 2


@pytest.fixture(autouse=True)
def nothing_is_printed(capfd):
    yield
    assert capfd.readouterr() == ("", "")


def convert(parameter, value):
    if isinstance(value, bytes):
        return Fenced(value + b"\0")
    if isinstance(value, list) and is_texts(parameter):
        return (ctypes.c_char_p * len(value))(*value)
    if isinstance(value, list):
        return Fenced(struct.pack(f"{len(value)}{'B' if width(parameter) == 1 else 'i'}", *value))
    return value


def free(handle):
    return [getattr(lib, f"{kind}_free")(handle) for kind in HANDLES]


@contextmanager
def objects(*, is_fed=True, is_study=False, is_started=True, has_rows=False, section=None):
    """A handle of each kind, with something in it to ask about."""
    before = lib.chess_live_handles()
    game, reader = lib.chess_game_create_from_pgn(RECORD), lib.chess_reader_create()
    player = lib.chess_player_create(1)
    if section == "Outside engines":
        free(player)
        player = lib.chess_player_open_uci(ENGINE)
    assert lib.chess_game_set_mode(game, is_study) == 0
    assert lib.chess_game_offer_draw(game, C.BLACK) == 0
    assert lib.chess_game_set_time_control(game, b"60") == 0
    if is_started:
        assert lib.chess_game_start_clock(game, 0) == 0
    assert lib.chess_game_track_revisions(game) == 0
    if section == "Tables":
        assert lib.chess_reader_feed(reader, RECORD, len(RECORD)) == lib.chess_reader_finish(reader)
        assert lib.chess_reader_set_rows(reader, C.ROWS_POSITIONS) == 0
        assert lib.chess_reader_add_column(reader, b"san") == 0
        assert not has_rows or lib.chess_reader_read_rows(reader, 3) == 1
    elif is_fed:
        assert lib.chess_reader_feed(reader, RECORD + b"\n", len(RECORD) + 1) == 0
        assert lib.chess_reader_peek(reader) == 1
    assert lib.chess_player_set_seed(player, 1) == 0
    search = lib.chess_player_start(player, game, 0)
    assert lib.chess_search_result(search) > 0
    book, openings = lib.chess_book_create(), lib.chess_openings_open(bytes(OPENINGS))
    longer = lib.chess_game_clone(game)
    assert lib.chess_game_play(longer, B1C3) == lib.chess_book_add_game(book, longer, 10) == 0
    free(longer)
    tables = lib.chess_tablebase_create()
    if section == "Endgame tables":
        free(game)
        game = lib.chess_game_create_from_fen(C.RULES_STANDARD, b"7k/8/8/8/8/8/8/KR6")
        for table in TABLES.iterdir():
            data = table.read_bytes()
            assert lib.chess_tablebase_add_bytes(tables, table.name.encode(), data, len(data)) == 0
    batch = lib.chess_batch_create()
    assert lib.chess_batch_add_game(batch, game, 2) == 0
    handles = game, reader, player, search, book, openings, tables, batch
    yield dict(zip(HANDLES, handles))
    for handle in handles:
        free(handle)
    assert lib.chess_live_handles() == before


def good(function, parameter, handles):
    if parameter.type in HANDLES:
        return handles[parameter.type]
    if is_output(parameter):
        return Fenced(FILLER * ROOM * width(parameter))
    if parameter.name == "capacity":
        return ROOM
    if parameter.name == "length":
        array = function.parameters[function.parameters.index(parameter) - 1]
        return len(good(function, array, handles))
    return GOOD.get((function.name, parameter.name), GOOD[parameter.name])


def call(function, **changes):
    """Calls with good arguments but for the changes, which may be functions of the handles."""
    is_fed, is_study = function.name != "chess_reader_set_file", function.section == STUDIES
    is_started = function.name != "chess_game_set_time_control"
    states = {"is_fed": is_fed, "is_study": is_study, "is_started": is_started}
    states["has_rows"] = function.name.startswith("chess_reader_column_")
    with objects(**states, section=function.section) as handles:
        arguments = []
        for parameter in function.parameters:
            value = changes.get(parameter.name, good(function, parameter, handles))
            arguments.append(convert(parameter, value(handles) if callable(value) else value))
        save = (lib.chess_game_save, handles["chess_game"])
        before = listed(*save, item=ctypes.c_uint8)
        result = getattr(lib, function.name)(*arguments)
        if "*" in function.result:
            assert result.decode().isprintable()
        elif result < 0:
            assert result in ERRORS
            assert listed(*save, item=ctypes.c_uint8) == before
        elif function.result in HANDLES:
            assert free(result).count(0) == 1
        return result


def each(test):
    """Runs a test for every parameter that `test` chooses."""
    cases = [
        pytest.param(function, parameter, id=f"{function.name}-{parameter.name}")
        for function in FUNCTIONS
        for parameter, after in zip(function.parameters, [*function.parameters[1:], None])
        if test(parameter, after and after.name)
    ]
    assert cases
    return pytest.mark.parametrize(("function", "parameter"), cases)


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.name)
def test_the_good_arguments_are_good(function):
    result = call(function)
    if result != vars(C).get(function.doc.partition(", none if CHESS_")[2]):
        assert isinstance(result, bytes) or min(result, 0) == REFUSED.get(function.name, 0)


@each(lambda parameter, _: parameter.type in HANDLES)
def test_a_bad_handle_is_refused(function, parameter):
    kind = parameter.type
    with objects() as stale:
        pass
    bad = [stale[kind], 1, -1, 1 << 32, (1 << 53) - 1, -(1 << 63), (1 << 63) - 1]
    bad += [lambda live, other=other: live[other] for other in HANDLES if other != kind]
    bad += [lambda live, bit=bit: live[kind] ^ 1 << bit for bit in (23, 24, 48, 49, 52, 56, 63)]
    bad += [lambda live: live[kind] & 0xFFFF_FFFF | 1]
    for handle in bad:
        assert call(function, **{parameter.name: handle}) == C.ERROR_BAD_HANDLE
    zero = 0 if function.name.endswith("_free") else C.ERROR_BAD_HANDLE
    assert call(function, **{parameter.name: 0}) == zero


@each(lambda parameter, _: "*" in parameter.type)
def test_a_null_pointer_is_refused(function, parameter):
    wanted = call(function) if parameter.name == "refused" else C.ERROR_BAD_ARGUMENT
    assert call(function, **{parameter.name: None}) == wanted


@each(lambda parameter, after: is_output(parameter) and after == "capacity")
def test_a_buffer_gets_the_whole_result_or_nothing(function, parameter):
    is_text, length = "char" in parameter.type, call(function)
    assert call(function, **{parameter.name: None, "capacity": 0}) == length
    for capacity in {0, 1, max(length - 1, 0), length, length + 1, C.MAX_MOVES}:
        for slack in (0, 1):  # One more byte leaves the array unaligned.
            blank = FILLER * (capacity * width(parameter) + slack)
            buffer = Fenced(blank)
            assert call(function, **{parameter.name: buffer, "capacity": capacity}) == length
            assert buffer.read().endswith(FILLER * slack)
            if is_text and capacity > 0:
                text = buffer.read().split(b"\0")[0]
                assert len(text.decode().encode()) == (length if length < capacity else 0)
            elif length > capacity:
                assert buffer.read() == blank
    for capacity in (-1, -(1 << 31)):
        changes = {parameter.name: Fenced(b""), "capacity": capacity}
        assert call(function, **changes) == C.ERROR_BAD_ARGUMENT


@each(lambda parameter, after: is_output(parameter) and after != "capacity")
def test_one_number_is_stored_in_its_own_bytes(function, parameter):
    for slack in (0, 1):
        buffer = Fenced(FILLER * (width(parameter) + slack))
        assert call(function, **{parameter.name: buffer}) >= 0
        assert buffer.read().endswith(FILLER * slack)


@each(lambda _, after: after == "length")
def test_an_array_is_read_no_further_than_its_length(function, parameter):
    call(function, **{parameter.name: None, "length": 0})
    call(function, **{parameter.name: Fenced(b""), "length": 0})
    for length in (-1, -(1 << 31)):
        changes = {parameter.name: Fenced(b""), "length": length}
        assert call(function, **changes) == C.ERROR_BAD_ARGUMENT
    if width(parameter) == 4:
        for item in (-1, 1 << 16, -(1 << 31), (1 << 31) - 1):
            result = call(function, **{parameter.name: [item] * 2, "length": 2})
            assert (result < 0) != ((parameter.name, item) == ("indices", -1))
        unaligned = {parameter.name: Fenced(bytes(9)), "length": 2}
        assert call(function, **unaligned) == C.ERROR_BAD_ARGUMENT


@each(
    lambda parameter, _: (
        parameter.type in ("int32_t", "int64_t", "chess_move")
        and parameter.name not in ("capacity", "length")
    )
)
def test_an_extreme_number_is_refused(function, parameter):
    most = (1 << 8 * width(parameter) - 1) - 1
    for number in (-most - 1, -most, -256, -1, most // 2 + 1, most - 255, most):
        result = call(function, **{parameter.name: number})
        special = [("ply", C.END_OF_LINE, LISTS), ("line", C.WHOLE_TREE, NODES)]
        if (parameter.name, number, function.section) in special:
            assert result >= 0
        elif (function.name, parameter.name) == ("chess_game_add_time", "milliseconds"):
            assert result == (0 if number < 0 else C.ERROR_LIMIT)
        elif (function.name, parameter.name) in ANY:
            assert result >= 0
        elif (function.name, parameter.name) == ("chess_player_review_range", "start"):
            assert result == C.ERROR_BAD_ARGUMENT
        elif isinstance(result, int) and function.name not in TAKES_ANY:
            assert (result >= 0) == (number > 0 and parameter.name in UNBOUNDED), number
    for number in (0, 7, 8, 63, 64, 256, 1 << 16):
        if parameter.name not in ("depth", "mebibytes"):
            call(function, **{parameter.name: number})


@each(lambda parameter, _: parameter.type.startswith("const char *"))
def test_bad_text_is_refused_or_explained(function, parameter):
    invalid = [b"\xff", b"e4\x80", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80", b"N\xe2\x99"]
    for text in [*invalid, b"x" * ((16 << 20) + 1)]:
        changes = {parameter.name: [text] * 64 if is_texts(parameter) else text}
        if function.name == "chess_explain_pgn_place":
            assert call(function, **changes) > 0
        elif "explain" in function.name:
            buffer = changes["text"] = Fenced(FILLER * ROOM)
            result = call(function, **changes)
            assert result == C.ERROR_LIMIT or buffer.read()[:result].decode().endswith(".")
        else:
            assert call(function, **changes) < 0
    for text in (b"", b"%s%n", b"\x01\n", "♞".encode() * 2000):
        call(function, **{parameter.name: [text] * 64 if is_texts(parameter) else text})
    if parameter.name == "texts":
        assert call(function, texts=[None]) == C.ERROR_BAD_ARGUMENT
    if parameter.name == "cells":
        result = call(function, cells=[*GOOD["cells"][:63], None])
        assert result > 0 if "explain" in function.name else result == C.ERROR_BAD_ARGUMENT


def inputs_of(function):
    return [each for each in function.parameters if "*" in each.type and not is_output(each)]


@pytest.mark.parametrize(
    ("function", "given", "output"),
    [
        pytest.param(function, given, output, id=function.name)
        for function in FUNCTIONS
        for given in inputs_of(function)
        for output in filter(is_output, function.parameters)
    ],
)
def test_an_output_may_overlap_an_input(function, given, output):
    # Each of these gives an output that depends on it.
    texts = {"name": b"White", "move_text": b"Nzz3", "fen": b"8/8/x", "pgn": b"1. e4 Nzz3 *"}
    texts.update(cells=b"WX", texts=b"Nzz3" if output.name == "text" else b"Nc3")
    texts.update(epd=GOOD["epd"], opcode=b"bm", operand=b"Rb6", control=b"5 min")
    if function.name == "chess_game_command":
        texts.update(name=b"clk")
    if "explain" in function.name:
        texts.update(epd=GOOD["epd"] + b" am Qa1", opcode=b"ce", operand=b"Qa1")
    texts.update(fens=b"8/8/x")
    numbers = {"pairs": [C.KING, 16], "moves": [B1C3, B1C3], "indices": [-1, 5]}
    numbers["triples"] = GOOD["triples"]
    # The second of two such texts is refused.
    is_single = (given.name, output.name) == ("texts", "moves") or "numbered" in function.name
    length = 1 if is_single else 3 if given.name == "triples" else 2
    if given.name in texts:
        data = texts[given.name] + b"\0"
    else:
        data = struct.pack(f"{len(numbers[given.name])}i", *numbers[given.name])

    def result(output_at):
        memory = ctypes.create_string_buffer(data, 2 * ROOM)
        start = ctypes.addressof(memory)
        pointer = [start, *GOOD["cells"][1:]] if is_texts(given) else start
        pointer = [*GOOD["fens"], start] if given.name == "fens" else pointer
        changes = {given.name: pointer, output.name: start + output_at, "length": length}
        answer = call(function, **changes)
        items = answer + (width(output) == 1) if answer > 0 else 1
        return answer, memory.raw[output_at:][: items * width(output)]

    apart = result(ROOM)
    assert any(apart[1])
    for output_at in range(len(data)):
        assert result(output_at) == apart
