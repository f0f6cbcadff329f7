"""The place and the shape that each function of chess.h has in Python's extension."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from . import api, prose

# Only hand-written Rust calls these, or a newer function does their job.
BY_HAND = api.functions_named("""
    game_free reader_free player_free search_free book_free openings_free tablebase_free
    batch_free batch_planes batch_masks batch_statuses batch_turns
    reader_column_numbers reader_column_bytes reader_column_presence
    game_create_from_fen game_load_fen explain_fen game_edit game_explain_edit
    game_create_from_pgn explain_pgn explain_pgn_reason explain_pgn_place
    game_move game_play game_play_text game_play_at game_parse_move game_check_square
    game_explain game_explain_text game_explain_moves game_explain_texts
    game_claimable_draws game_claim_draw game_claim_or_offer_draw
    game_play_as game_play_at_revision game_set_time_control
    game_metric game_remove_metric game_add_variation game_extend_variation
    game_tag_value reader_open reader_open_range player_prepare player_search
    openings_open player_open_uci player_line_count player_line_depth player_review
""")
# The package's Python code stands between these and the user.
PRIVATE = api.functions_named("""
    game_tag game_set_tag game_remove_tag game_tag_count game_tag_name
    game_warning_count game_warning_reason game_warning_line game_warning_column
    game_nodes game_nodes_san game_arrows game_set_arrows
    game_create_from_epd explain_epd explain_epd_operand
    epd_normalize epd_opcode epd_operand epd_moves epd_with_operand
    reader_set_file reader_feed reader_finish reader_next reader_peek reader_skip
    reader_set_encoding reader_tag reader_tag_count reader_tag_name reader_tag_value
    reader_error reader_error_reason reader_error_line reader_error_column reader_system_error
    reader_add_filter reader_set_rows reader_add_column reader_set_threads reader_read_rows
    reader_row_count reader_column_type batch_add_game batch_size batch_game game_svg
    move_index move_from_index
    openings_add_file openings_add_bytes openings_error
    player_choose player_start player_set_clock player_lines score_number score_expectation
    player_review_range player_open_uci_with_arguments player_set_option player_set_timeout
    player_option_count player_option_name player_option_type player_option_value
    player_option_range player_option_choices
    piece_pack piece_color piece_type piece_code piece_parse piece_fits_shape
    move_pack move_from move_to move_promotion move_uci move_from_uci
    move_pack_drop move_pack_king_promotion move_dropped
    square_at is_on_board square_row square_col square_parse square_name square_is_light
    squares_share_rank squares_share_file squares_share_diagonal squares_between
""")
# These release the GIL, which would cost the others more than they take.
LONG = api.functions_named("""
    game_perft game_pgn game_export_pgn game_save game_restore game_history_san
    game_can_win game_helpmate
    reader_set_file reader_feed reader_next reader_peek reader_skip reader_read_rows
    player_create player_choose player_set_table_size player_set_seed search_wait search_result
    player_set_threads player_clear player_review_range player_open_uci_with_arguments
    player_set_option book_open book_create_from_bytes book_prune book_save openings_add_file
    openings_add_bytes tablebase_open tablebase_add_folder tablebase_add_bytes tablebase_wdl
    tablebase_dtz tablebase_best_move
""")
SETTERS = api.functions_named("game_set_draw_policy game_set_mode")

# A function of native/values.rs for the answer, and the type that it gives.
CONVERSIONS = {
    "chess_game_history_san": ("words", "list[str]"),
    "chess_game_nodes_san": ("words", "list[str]"),
    "chess_game_describe_move": ("facts", "MoveFacts"),
    "chess_game_describe_at": ("facts", "MoveFacts"),
    "chess_game_pieces": ("pieces_by_square", "dict[Square, Piece]"),
    "chess_game_explosion": ("pieces_by_square", "dict[Square, Piece]"),
    "chess_game_explosion_at": ("pieces_by_square", "dict[Square, Piece]"),
    "chess_game_pins": ("squares_by_square", "dict[Square, Square]"),
    "chess_book_moves": ("weights_by_move", "dict[Move, int]"),
}
# For the comments that speak of what only C gets.
DOCS = {
    "chess_game_history_san": 'Returns the moves so far in SAN, where a null move is "--".',
    "chess_game_pieces": "Returns a side's pieces, by square.",
    "chess_game_explosion": "Returns the pieces that a legal move would explode, by square.",
    "chess_game_pins": "Returns, for each of a side's pinned pieces, the square of its pinner.",
    "chess_book_moves": "Returns the weight of each of a position's moves, heaviest first.",
}
# What a text that is refused is not.
PARSERS = {
    "chess_square_parse": "a square",
    "chess_piece_parse": "a piece code",
    "chess_rules_parse": "a known rule set",
    "chess_move_from_uci": "a move in UCI text",
}
DEFAULTS = {
    "chess_game_create": {"rules": "STANDARD"},
    "chess_game_diagram": {"color": "WHITE", "style": "ASCII"},
    "chess_game_export_pgn": {"scope": "TREE", "detail": "ALL"},
}
api.require_functions([*CONVERSIONS, *DOCS, *PARSERS, *DEFAULTS], __name__)

_PARAMETER_NAMES = {"from": "from_square", "to": "to_square", "bytes": "data"}
_PARAMETER_TYPES = {"promotion": "piece_type"}


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    is_list: bool
    default: tuple[str, int] | None
    """As Python spells it, and as a number."""
    is_keyword_only: bool


@dataclass(frozen=True)
class Method:
    call: api.Call
    owner: str | None
    """The kind of handle whose class has it. Otherwise it is a function of the module."""
    name: str
    form: str
    """One of: function, method, getter, setter, classmethod, init."""
    parameters: tuple[Parameter, ...]
    """In C's order. Python has those that are keyword-only last."""


def methods() -> list[Method]:
    return [_method(call) for call in api.calls() if call.is_plain and call.c_name not in BY_HAND]


def enum_of(call: api.Call) -> str | None:
    """The enum that a function is a property of, as chess_color_other is of Color."""
    key = call.arguments[0].type if len(call.arguments) == 1 and not call.receiver else None
    return key if key in api.ENUMS and call.name.startswith(f"{key}_") else None


def enum_parsed_by(call: api.Call) -> str | None:
    """The enum whose members a function finds by a text, as chess_rules_parse does for Rules."""
    key = call.name.removesuffix("_parse").removesuffix("_of_fen")
    return key if key in api.ENUMS and key != call.name else None


def doc(text: str, result: api.Result | None = None) -> str:
    return prose.translate(
        text,
        member=lambda enum, name: f"`{enum.name}.{name}`",
        function=lambda call: f"`{_method(call).name}`",
        none="`None`",
        result=result,
    )


def doc_of(call: api.Call) -> str:
    return doc(DOCS.get(call.c_name, call.doc), call.result)


def _method(call: api.Call) -> Method:
    owner, name, form = call.receiver, call.name, "method" if call.receiver else "function"
    result = call.result
    if not owner and result and result.type in api.HANDLES:
        owner, name = result.type, name[len(result.type) + 1 :]
        form = "init" if name == "create" else "classmethod"
        name = "__init__" if name == "create" else name.replace("create_", "")
    elif call.c_name in SETTERS:
        form = "setter"
    elif owner and not call.arguments and result and call.doc.startswith("Returns"):
        form = "method" if result.type in (*api.HANDLES, "move") else "getter"
    if owner and call.c_name in PRIVATE:
        name = f"_{name}"
    return Method(call, owner, name, form, tuple(_parameter(call, each) for each in call.arguments))


def _parameter(call: api.Call, argument: api.Argument) -> Parameter:
    name = _PARAMETER_NAMES.get(argument.name, argument.name)
    type_ = "path" if argument.is_path else _PARAMETER_TYPES.get(argument.name, argument.type)
    # Most users never leave the main line.
    has_ply = any(each.name == "ply" for each in call.arguments)
    if name == "line" and has_ply and call.c_name != api.NEEDS_ITS_LINE:
        return Parameter(name, type_, False, ("0", api.CONSTANTS["CHESS_MAIN_LINE"].value), True)
    if member := DEFAULTS.get(call.c_name, {}).get(name):
        enum = api.ENUMS[type_]
        default = f"{enum.name}.{member}", enum.members[member].value
        return Parameter(name, type_, False, default, False)
    if type_ == "move" and call.receiver == "game" and not argument.is_list:
        type_ = "move_or_text"
    return Parameter(name, type_, argument.is_list, None, False)


def listed(method: Method, spell: Callable[[Parameter], str]) -> list[str]:
    """The parameters in Python's order, with a "*" before those that are keyword-only."""
    named = [spell(each) for each in method.parameters if each.is_keyword_only]
    positional = [spell(each) for each in method.parameters if not each.is_keyword_only]
    return positional + ["*"] * bool(named) + named
