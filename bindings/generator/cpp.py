"""The generated files of include/chess. A class is written by hand, and includes its plain members
from a file such as game_members.inc."""

from __future__ import annotations

from itertools import groupby

from . import api, prose
from .cpp_names import CLASSES, CONSTANTS, document, identifier
from .cpp_wrappers import Wrapper

# Hand-written code makes these calls.
BY_HAND = """
    chess_color_other chess_piece_pack chess_piece_parse chess_move_pack chess_square_at
    chess_square_parse chess_explain_board chess_explain_pgn_place chess_explain_pgn_reason

    chess_game_create chess_game_create_from_fen chess_game_create_from_pgn chess_game_clone
    chess_game_free chess_game_edit chess_game_explain_edit chess_game_move chess_game_play_text
    chess_game_parse_move chess_game_legal_moves chess_game_legal_moves_from chess_game_board
    chess_game_pieces chess_game_pins chess_game_describe_move chess_game_describe_at
    chess_game_metric chess_game_remove_metric chess_game_warning_count chess_game_warning_reason
    chess_game_warning_line chess_game_warning_column chess_game_set_time_control
    chess_game_explosion chess_game_explosion_at chess_game_load_fen
    chess_game_nodes chess_game_nodes_san chess_game_arrows chess_game_set_arrows

    chess_game_create_from_epd chess_explain_epd chess_explain_epd_operand chess_epd_normalize
    chess_epd_opcode chess_epd_operand chess_epd_moves chess_epd_with_operand

    chess_reader_create chess_reader_free chess_reader_set_file chess_reader_feed
    chess_reader_finish chess_reader_next chess_reader_peek chess_reader_skip chess_reader_error
    chess_reader_error_reason chess_reader_error_line chess_reader_error_column
    chess_reader_system_error chess_reader_game_number chess_reader_game_start chess_reader_game_end

    chess_reader_read_rows chess_game_svg chess_batch_create chess_batch_free

    chess_book_create chess_book_open chess_book_free chess_book_moves
    chess_openings_create chess_openings_free chess_openings_add_file chess_openings_add_bytes
    chess_openings_error chess_tablebase_create chess_tablebase_open chess_tablebase_free

    chess_player_create chess_player_free chess_player_choose chess_player_start
    chess_player_set_clock chess_search_wait chess_search_free
    chess_player_lines chess_score_number chess_score_expectation
    chess_player_review chess_player_review_range
    chess_player_open_uci_with_arguments chess_player_set_timeout chess_player_option_count
    chess_player_option_name chess_player_option_type chess_player_option_value
    chess_player_option_range chess_player_option_choices
"""

# Other functions do the same, and more.
NOT_OFFERED = """
    chess_reader_open chess_reader_open_range chess_openings_open chess_player_open_uci
    chess_player_prepare chess_player_search chess_player_line_count chess_player_line_depth
"""

# The headers in which free functions were released. Any other is in functions.hpp.
HOMES = {
    "codes": "chess_error_kind chess_error_name chess_error_message",
    "explain": "chess_explain_fen chess_explain_pgn chess_explain_time_control",
    "geometry": """chess_is_on_board chess_squares_share_rank chess_squares_share_file
        chess_squares_share_diagonal chess_squares_between chess_piece_fits_shape""",
    "library": "chess_version chess_live_handles chess_cpu_path",
}

# Is an error thrown even by a call that returns a Result? It is if no player can cause it.
IS_THROWN = {
    "CHESS_KIND_NONE": False,
    "CHESS_KIND_REFUSED_MOVE": False,
    "CHESS_KIND_REFUSED_DRAW": False,
    "CHESS_KIND_GAME_OVER": False,
    "CHESS_KIND_BAD_TEXT": False,
    "CHESS_KIND_BAD_INPUT": False,
    "CHESS_KIND_BAD_ARGUMENT": True,
    "CHESS_KIND_BAD_HANDLE": True,
    "CHESS_KIND_NOT_FOUND": False,
    "CHESS_KIND_TRY_AGAIN": False,
    "CHESS_KIND_IO": False,
    "CHESS_KIND_FAILURE": True,
    "CHESS_KIND_ENGINE": True,
}

Block = list[str]


def files() -> dict[str, str]:
    """Each file's text, by its path from the repository's root."""
    left_out = f"{BY_HAND} {NOT_OFFERED}".split()
    homes = {name: home for home, names in HOMES.items() for name in names.split()}
    api.require_functions([*left_out, *homes], "A table of cpp.py")
    wrappers = [Wrapper(c) for c in api.calls() if c.is_plain and c.c_name not in left_out]

    free: dict[str, list[Block]] = {home: [] for home in [*HOMES, "functions"]}
    for each in wrappers:
        if each.is_defined_outside:
            free[homes.get(each.call.c_name, "functions")].append(each.outside())
    headers = {
        "enums": ("The named constants of chess.h.", "<cstdint> ../chess.h", _enums()),
        "codes": (
            "What an error's code means.",
            "<string_view> encoding.hpp enums.hpp",
            [*free["codes"], *_is_thrown()],
        ),
        "explain": ("Why a text is refused.", "abi.hpp", free["explain"]),
        "geometry": ("The board's geometry, which needs no game.", "values.hpp", free["geometry"]),
        "library": (
            "The library itself.",
            "<cstddef> <string_view> ../chess.h encoding.hpp",
            [*_limits(), *free["library"]],
        ),
        "functions": (
            "Any function that has no other home, and any member that needs a later class.",
            "lookup.hpp player.hpp reader.hpp",
            free["functions"],
        ),
    }
    texts = {f"{name}.hpp": _header(name, *parts) for name, parts in headers.items()}
    for owner in CLASSES:
        texts[f"{owner}_members.inc"] = _members(owner, [w for w in wrappers if w.owner == owner])
    return {f"include/chess/{name}": text for name, text in texts.items()}


def _text(summary: str, blocks: list[Block]) -> str:
    notice = [f"// {prose.NOTICE}", f"// {summary}"]
    return "\n\n".join("\n".join(block) for block in [notice, *blocks] if block) + "\n"


def _header(name: str, summary: str, includes: str, blocks: list[Block]) -> str:
    guard = f"CHESS_{name.upper()}_HPP"
    opening = [
        [f"#ifndef {guard}", f"#define {guard}"],
        [f"#include {each}" for each in includes.split() if each[0] == "<"],
        [f'#include "{each}"' for each in includes.split() if each[0] != "<"],
        ["namespace chess {"],
    ]
    return _text(summary, [*opening, *blocks, ["}  // namespace chess"], ["#endif"]])


def _members(owner: str, wrappers: list[Wrapper]) -> str:
    blocks = []
    for section, members in groupby(wrappers, lambda each: each.call.section):
        blocks += [[f"// ---- {section}"], *(each.inside() for each in members)]
    return _text(f"Public members of {CLASSES[owner]}, which includes this in its body.", blocks)


def _enums() -> list[Block]:
    blocks = []
    for key, enum in api.ENUMS.items():
        lines = [f"/// {enum.doc}", f"enum class {enum.name} : std::int32_t {{"]
        if key == "error":
            lines += ["    /// The code of a Result that is not a refusal.", "    ok = 0,"]
        for name, constant in enum.members.items():
            lines += document(constant.doc, "    ")
            lines.append(f"    {identifier(name)} = {constant.name},")
        blocks.append([*lines, "};"])
    return blocks


def _limits() -> list[Block]:
    return [
        [*document(api.CONSTANTS[macro].doc), f"inline constexpr std::size_t {name} = {macro};"]
        for macro, name in CONSTANTS.items()
        if name.startswith("max_")
    ]


def _is_thrown() -> list[Block]:
    kinds = {constant.name: name for name, constant in api.ENUMS["kind"].members.items()}
    if kinds.keys() != IS_THROWN.keys():
        differences = sorted(kinds.keys() ^ IS_THROWN.keys())
        raise SystemExit(f"IS_THROWN of cpp.py and chess.h differ in {differences}")
    function = [
        "/// Is it an error that no player can cause, which is thrown in place of a Result?",
        "constexpr bool is_thrown(ErrorKind kind) noexcept {",
        "    switch (kind) {",
        *(f"    case ErrorKind::{identifier(kinds[k])}:" for k in kinds if not IS_THROWN[k]),
        "        return false;",
        "    default:",
        "        return true;",
        "    }",
        "}",
    ]
    return [["namespace detail {"], function, ["}  // namespace detail"]]
