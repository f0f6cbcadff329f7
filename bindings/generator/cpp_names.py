"""What C++ calls the things of chess.h, in code and in comments."""

from __future__ import annotations

import re

from . import api, prose

# The classes that have generated members, in the order in which they are defined.
CLASSES = {
    **{name: name.title() for name in ["square", "piece", "move", "game"]},
    **{name: name.title() for name in ["book", "openings", "tablebase", "player", "search"]},
    "reader": "PgnReader",
    "batch": "Batch",
}
TYPES = {
    **CLASSES,
    **{key: enum.name for key, enum in api.ENUMS.items()},
    **{"bool": "bool", "int": "int", "int64": "std::int64_t", "uint64": "std::uint64_t"},
    **{"text": "std::string", "bytes": "std::vector<std::uint8_t>"},
    **{"line": "Line", "position": "Position"},
}
CONSTANTS = {
    f"CHESS_{name.upper()}": name
    for name in ["max_moves", "max_fen", "max_move_text", "main_line", "end_of_line"]
}
KEYWORDS = """
    and auto bool break case catch char class const continue default delete do double else enum
    explicit export false float for friend goto if inline int long namespace new not operator or
    private protected public register requires return short signed static struct switch template
    this throw true try union unsigned using virtual void while xor
"""
# A function may not hide these, which the classes use.
TAKEN = "end_of_line handle main_line raw release"

NAMES = {
    "chess_game_explain_text": "explain",
    "chess_game_explain_square": "explain",
    "chess_move_pack_drop": "drop",
    "chess_move_pack_king_promotion": "king_promotion",
    "chess_rules_of_fen": "rules_of_fen",
    "chess_rules_parse": "parse_rules",
    "chess_rules_pgn_name": "rules_pgn_name",
    "chess_piece_fits_shape": "fits_shape",
    **{f"chess_squares_share_{line}": f"share_{line}" for line in ["rank", "file", "diagonal"]},
}
# In place of the header's comments that hold for C alone.
DOCS = {
    "chess_error_name": "Returns the name that a code has in chess.h.",
    "chess_explain_pgn": 'Returns where and why Game::from_pgn() refuses a text, or "".',
    "chess_game_check_square": "Counts a piece's legal moves, or says why it cannot be picked up.",
    "chess_game_create_from_position": "Starts a game from a position, under its rules, at move 1.",
    "chess_game_position": "Returns the position as a value, for sets, maps and storing.",
    "chess_game_remove_tag": "Removes a tag. Was it set?",
    "chess_game_shift_variation": "Moves a variation among its siblings: -1 is up. Was there room?",
    "chess_move_dropped": "Returns the type of the piece that a move drops, if any.",
    "chess_move_promotion": "Returns the type that a move promotes to, or that a drop has, if any.",
    "chess_piece_code": "Returns W or B, then K, Q, R, B, H (the horse, or knight) or P.",
}
api.require_functions([*NAMES, *DOCS], "A table of cpp_names.py")


def identifier(name: str) -> str:
    name = name.lower()
    return "_" * name[0].isdigit() + name + "_" * (name in KEYWORDS.split())


def document(doc: str, indent: str = "", result: api.Result | None = None) -> list[str]:
    text = prose.translate(
        doc,
        member=lambda enum, name: f"{enum.name}::{identifier(name)}",
        function=lambda call: f"{place(call)[1]}()",
        none="std::nullopt",
        result=result,
    )
    text = re.sub(r"CHESS_\w+", lambda name: CONSTANTS.get(name[0], name[0]), text)
    return prose.comment(text, f"{indent}/// ")


def place(call: api.Call) -> tuple[str | None, str, bool]:
    """Its class, its name, and whether it is called on an object."""
    prefix, _, rest = call.name.partition("_")
    first = call.arguments[0] if call.arguments else None
    owner, name, has_object = call.receiver, call.name, bool(call.receiver)
    if not owner and prefix in CLASSES and rest:
        has_object = bool(first and first.type == prefix and not first.is_list)
        if has_object or (call.result and call.result.type == prefix):
            owner, name = prefix, re.sub(r"^create_", "", rest)
    name = identifier(name) + "_" * (name in TAKEN.split())
    return owner, NAMES.get(call.c_name, name), has_object
