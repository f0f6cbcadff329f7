"""The TypeScript wrapper of each call: its class, its name, its types and its body."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from . import api, prose

# WebAssembly has no files, tables or processes, and a Square is its own name. It has no threads
# either, so nothing that takes or gives a search is offered. `lines` does the work of the last two.
NOT_OFFERED = api.functions_named("""
    reader_open reader_open_range reader_set_file reader_system_error square_name
    reader_set_rows reader_add_column reader_set_threads reader_read_rows reader_row_count
    reader_column_type reader_column_numbers reader_column_bytes reader_column_presence
    book_open openings_open openings_add_file tablebase_open tablebase_add_folder
    player_open_uci player_open_uci_with_arguments player_set_option player_set_timeout
    player_option_count player_option_name player_option_type player_option_value
    player_option_range player_option_choices player_set_threads player_review_progress
    player_line_count player_line_depth
""")
BY_HAND = api.functions_named("""
    error_name error_message piece_pack piece_color piece_type
    move_pack move_from move_to move_promotion move_pack_king_promotion move_dropped
    game_explosion game_explosion_at game_svg game_load_fen
    explain_board explain_fen explain_pgn explain_pgn_reason explain_pgn_place
    game_move game_play game_play_text game_play_at game_history_san game_pieces game_pins
    game_explain game_explain_text game_explain_moves game_explain_texts game_explain_edit
    game_describe_move game_describe_at game_claimable_draws game_claim_draw game_remove_metric
    game_play_as game_play_at_revision game_claim_or_offer_draw game_set_time_control
    game_tag game_set_tag game_remove_tag game_tag_count game_tag_name game_tag_value
    reader_create reader_next reader_peek reader_skip reader_tag_count reader_tag_name
    reader_tag_value reader_error reader_error_reason reader_error_line reader_error_column
    game_parse_move player_create game_nodes game_nodes_san game_arrows game_set_arrows
    game_warning_count game_warning_reason game_warning_line game_warning_column
    game_create_from_epd explain_epd explain_epd_operand
    epd_normalize epd_opcode epd_operand epd_moves epd_with_operand
    book_moves openings_add_bytes openings_error player_lines score_number score_expectation
""")
NAMES = {
    "chess_color_other": "otherColor",
    "chess_piece_parse": "parsePiece",
    "chess_piece_fits_shape": "fitsShape",
    "chess_move_uci": "uci",
    "chess_move_pack_drop": "dropMove",
    "chess_rules_of_fen": "rulesOfFen",
    "chess_rules_parse": "parseRules",
    "chess_rules_pgn_name": "rulesPgnName",
    "chess_square_parse": "parseSquare",
    "chess_square_is_light": "isLightSquare",
    "chess_squares_share_rank": "shareRank",
    "chess_squares_share_file": "shareFile",
    "chess_squares_share_diagonal": "shareDiagonal",
    "chess_game_set_draw_policy": "set drawPolicy",
    "chess_game_set_mode": "set mode",
    "chess_game_go_to_line": "goTo",
    "chess_game_make_main_line": "makeMainLine",
}
OF_VARIATION = {
    "chess_game_variation_moves": "moves",
    "chess_game_extend_variation": "extend",
    "chess_game_remove_variation": "remove",
    "chess_game_variation_parent": "parent",
    "chess_game_variation_ply": "firstPly",
    "chess_game_shift_variation": "shift",
    "chess_game_promote_variation": "promote",
}
# A parameter with a default goes after the others.
DEFAULTS = {
    "chess_game_create": {"rules": '"standard"'},
    "chess_game_create_from_board": {"rules": '"standard"'},
    "chess_game_create_from_fen": {"rules": '"standard"'},
    "chess_game_diagram": {"color": '"white"', "style": '"ascii"'},
    "chess_batch_add_game": {"count": "1"},
    "chess_batch_planes": {"count": "CONSTANTS.CHESS_STANDARD_PLANES"},
    "chess_game_export_pgn": {"scope": '"tree"', "detail": '"all"'},
    "chess_player_set_clock": {"increment": "0", "moves_to_go": "0"},
}
# Arguments that are not what the header makes them, by their names there.
ARGUMENTS = {
    "chess_piece_code": {"piece": api.Argument("piece", "piece or none")},
    "chess_game_create_from_board": {"cells": api.Argument("cells", "cells")},
    "chess_game_edit": {"pairs": api.Argument("changes", "edits")},
    "chess_game_follow_variation": {"line": api.Argument("variation", "variation")},
}
RESULTS = {
    "chess_error_kind": api.Result("kind"),
    "chess_game_perft": api.Result("uint64"),
    **dict.fromkeys(api.MAY_GIVE_MAIN_LINE, api.Result("line")),
    "chess_game_undo": api.Result("move", none="CHESS_ERROR_NOT_FOUND"),
    "chess_game_redo": api.Result("move", none="CHESS_ERROR_NOT_FOUND"),
    "chess_game_metric": api.Result("int64", "stored", none="CHESS_ERROR_NOT_FOUND"),
}
# What explains a refusal, given the same arguments.
EXPLAINED_BY = {
    "chess_game_create_from_board": "chess_explain_board",
    "chess_game_create_from_fen": "chess_explain_fen",
    "chess_game_create_from_pgn": "chess_explain_pgn",
    "chess_game_edit": "chess_game_explain_edit",
    "chess_game_check_square": "chess_game_explain_square",
}
api.require_functions(
    [*NAMES, *OF_VARIATION, *DEFAULTS, *ARGUMENTS, *RESULTS, *EXPLAINED_BY],
    "A table for TypeScript",
)

# The class of each handle. A class knows only those before it, so no two files import each other.
CLASSES = {
    kind: "PgnReader" if kind == "reader" else prose.camel_case(f"_{kind}")
    for kind in api.HANDLES
    if kind != "search"
}
# The `Names` of each enum, such as DRAW_POLICY.
TABLES = {key: re.sub(r"\B(?=[A-Z])", "_", enum.name).upper() for key, enum in api.ENUMS.items()}


@dataclass(frozen=True)
class Type:
    name: str
    to_c: str = "{}"
    from_c: str = "{}"


TYPES = {
    "bool": Type("boolean", "Number({})", "Boolean({})"),
    "int": Type("number"),
    "int64": Type("number", "int64({})", "Number({})"),
    "uint64": Type("bigint"),
    "text": Type("string"),
    "bytes": Type("Uint8Array<ArrayBuffer>", "...sized({})"),
    "position": Type("Position", "...sized(positionBytes({}))", "toPosition({})"),
    "move": Type("Move", "moveNumber({})", "toMove({})"),
    "move like": Type("MoveLike"),
    "square": Type("Square", "squareNumber({})", "toSquare({})"),
    "piece": Type("Piece", "pieceNumber({})", "toPiece({})"),
    "piece or none": Type("Piece | null", "pieceNumber({})", "toPieceOrNull({})"),
    "error or none": Type("ErrorCode | null", from_c="orNull({}, 0, ERROR_CODE.name)"),
    "line": Type("Line", "{}.number", "lineOf({game}, {})"),
    "variation": Type("Variation", "{}.number", "new Variation({game}, {})"),
    "cells": Type("readonly (Piece | string | null)[]", "cellCodes({})"),
    "edits": Type("Partial<Record<Square, Piece | null>>", "...sized(editNumbers({}))"),
    **{kind: Type(name, "{}.handle", name + ".adopt({})") for kind, name in CLASSES.items()},
    **{
        key: Type(api.ENUMS[key].name, table + ".number({})", table + ".name({})")
        for key, table in TABLES.items()
    },
}
# An argument may be more than a result is.
ACCEPTS = {"int64": "number | bigint", "bytes": "Uint8Array"}


def is_generated(call: api.Call) -> bool:
    frees = call.name == "free"
    is_left_out = frees or call.c_name in NOT_OFFERED | BY_HAND or "search" in _types(call)
    return (call.is_plain or call.c_name in ARGUMENTS) and not is_left_out


class Wrapper:
    """A function if the call has no handle, and otherwise a member of its last handle's class."""

    def __init__(self, call: api.Call) -> None:
        self.call = call
        retyped = ARGUMENTS.get(call.c_name, {})
        arguments = [retyped.get(each.name, each) for each in call.arguments]
        kinds = [kind for kind in CLASSES if kind in _types(call)]
        self.owner = CLASSES[kinds[-1]] if kinds else ""
        self.is_static = bool(kinds) and kinds[-1] != call.receiver
        self.name = call.name
        # The C arguments that `this` stands for.
        self.own = ["this.handle"] if kinds and not self.is_static else []
        if self.is_static:
            self.name = re.sub(f"^chess_({kinds[-1]}_(create_)?)?", "", call.c_name)
            arguments[:0] = [api.Argument(call.receiver, call.receiver)] if call.receiver else []
        games = [each.name for each in arguments if each.type == "game" and not each.is_list]
        self.game = "this" if self.owner == "Game" and self.own else next(iter(games), "")
        if _types(call)[:2] == ["game", "line"] and _is_of_line(call):
            self.owner = "Variation" if call.c_name in OF_VARIATION else "Line"
            self.game, self.own = "this.game", ["this.game.handle", "this.number"]
            del arguments[0]
        self.name = {**NAMES, **OF_VARIATION}.get(call.c_name, prose.camel_case(self.name))
        # Only a game can read a move's text, or tell what a line's number means.
        means = {"move": "move like"} if self.game else {"line": "int"}
        self.arguments = [replace(each, type=means.get(each.type, each.type)) for each in arguments]
        self.result = RESULTS.get(call.c_name) or _result(call.result, bool(self.game))

    def source(self) -> list[str]:
        """Its head and its statements, as lines of any length."""
        values = [*self.own, *map(_to_c, self.arguments)]
        values_text = "".join(f", {value}" for value in values)
        type_, work = self._answer(f'("{self.call.c_name}"{values_text})')
        if self.call.c_name in EXPLAINED_BY:
            explain = f'readText("{EXPLAINED_BY[self.call.c_name]}"{values_text})'
            work = f"explained(() => {work}, () => {explain})"
        for argument in reversed(self.arguments):
            work = self._with_moves(argument, work) if argument.type == "move like" else work
        returns = "" if self.name.startswith("set ") else f": {type_}"
        return [
            f"{self._keyword()}{self.name}({self._parameters()}){returns} {{",
            f"  {'return ' if self.result else ''}{work};",
            "}",
        ]

    def _keyword(self) -> str:
        if not self.own:
            return "static " if self.is_static else "export function "
        is_number = self.result and self.result.carrier == "result"
        is_fact = self.call.doc.startswith("Returns") and _types(self.call)[-1] not in CLASSES
        return "get " if is_number and is_fact and not self.arguments else ""

    def _parameters(self) -> str:
        defaults = DEFAULTS.get(self.call.c_name, {})
        parameters = []
        for each in sorted(self.arguments, key=lambda each: each.name in defaults):
            type_ = ACCEPTS.get(each.type, TYPES[each.type].name)
            type_ = f"readonly {_array(type_)}" if each.is_list else type_
            default = f" = {defaults[each.name]}" if each.name in defaults else ""
            parameters.append(f"{prose.camel_case(each.name)}: {type_}{default}")
        return ", ".join(parameters)

    def _answer(self, arguments: str) -> tuple[str, str]:
        """The type that it returns, and the expression."""
        result = self.result
        if not result:
            return "void", f"call{arguments}"
        type_, convert = TYPES[result.type].name, TYPES[result.type].from_c
        convert = convert.replace("{game}", self.game)
        code = _error_for_none(result)
        if result.none and not code and result.type != "piece or none":
            type_ += " | null"
            convert = f"orNull({{}}, CONSTANTS.{result.none}, {_function(convert)})"
        work = _reader(result) + arguments
        if result.is_list:
            type_, work = _array(type_), _mapped(work, convert)
        else:
            work = convert.format(work)
        return (f"{type_} | null", f'unless("{code}", () => {work})') if code else (type_, work)

    def _with_moves(self, argument: api.Argument, work: str) -> str:
        """Has texts read for `work`, and a refusal explained, where the moves start."""
        name = prose.camel_case(argument.name)
        lines = [_to_c(each) for each in self.arguments if each.type == "line" and not each.is_list]
        line = next(iter(self.own[1:] + lines), None)
        if not line and not argument.is_list:
            return f"withMove({self.game}, {name}, ({name}) => {work})"
        ply = "ply" if api.Argument("ply", "int") in self.arguments else None
        start = f"{line or 'CONSTANTS.CHESS_MAIN_LINE'}, {ply or 'CONSTANTS.CHESS_END_OF_LINE'}"
        helper = "withMoves" if argument.is_list else "withMoveAt"
        return f"{helper}([{self.game}.handle, {start}], {name}, ({name}) => {work})"


def _types(call: api.Call) -> list[str | None]:
    result = call.result.type if call.result else None
    return [call.receiver, *(each.type for each in call.arguments), result]


def _is_of_line(call: api.Call) -> bool:
    starts_with_line = call.arguments[:1] == (api.Argument("line", "line"),)
    return starts_with_line and not any(type_ in CLASSES for type_ in _types(call)[1:])


def _result(result: api.Result | None, has_game: bool) -> api.Result | None:
    if not result:
        return None
    if result.type == "line":
        return replace(result, type="variation" if has_game else "int")
    if result.type == "error":
        return api.Result("error or none", result.carrier, result.is_list)
    if (result.type, result.none) == ("piece", "CHESS_NO_PIECE"):
        return replace(result, type="piece or none")
    none = api.ENUMS[result.type].members.get("NONE") if result.type in api.ENUMS else None
    return replace(result, none=none.name) if none and not result.none else result


def _error_for_none(result: api.Result) -> str | None:
    """The code that is thrown where there is no answer. Any negative result is taken for one."""
    if result.none and (result.carrier == "result" or "_ERROR_" in result.none):
        for name, constant in api.ENUMS["error"].members.items():
            if constant.value == api.CONSTANTS[result.none].value:
                return name.lower()
    return None


def _reader(result: api.Result) -> str:
    if result.carrier == "result":
        return "invoke" if result.type == "error or none" else "call"
    if result.carrier == "stored":
        return "readNumber"
    return "readList" if result.is_list else "readText" if result.type == "text" else "readBytes"


def _to_c(argument: api.Argument) -> str:
    name, convert = prose.camel_case(argument.name), TYPES[argument.type].to_c
    return f"...sized({_mapped(name, convert)})" if argument.is_list else convert.format(name)


def _array(type_: str) -> str:
    return f"({type_})[]" if "|" in type_ else f"{type_}[]"


def _function(convert: str) -> str:
    named = re.fullmatch(r"(\w+|[A-Z_]+\.\w+)\({}\)", convert)
    return named[1] if named else f"(item) => {convert.format('item')}"


def _mapped(items: str, convert: str) -> str:
    return items if convert == "{}" else f"{items}.map({_function(convert)})"
