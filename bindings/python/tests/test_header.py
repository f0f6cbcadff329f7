"""The binding against include/chess.h. The generator answers for what it writes itself."""

import re
from pathlib import Path

import header
import libchess
from generator import api

PACKAGE = Path(libchess.__file__).parent

# A newer function does the job of each of these, or its answer is as quick to get by name.
UNUSED = {
    "chess_game_tag_value",
    "chess_openings_open",
    "chess_player_line_count",
    "chess_player_line_depth",
    "chess_player_line_score",
    "chess_player_open_uci",
    "chess_player_prepare",
    "chess_player_review",
    "chess_player_search",
    "chess_reader_open",
    "chess_reader_open_range",
}


def test_the_extension_calls_every_function(repository):
    sources = (repository / "bindings/python/native").glob("*.rs")
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    called = {f"chess_{name}" for name in re.findall(r"\babi::(\w+)", code)}
    assert {function.name for function in header.functions()} - called == UNUSED


def test_the_enums_are_the_headers():
    for enum in api.ENUMS.values():
        members = getattr(libchess, enum.name).__members__
        assert members == {name: constant.value for name, constant in enum.members.items()}
        assert enum.name in libchess.__all__


def test_the_wheel_is_typed():
    assert (PACKAGE / "py.typed").is_file() and (PACKAGE / "_native.pyi").is_file()
