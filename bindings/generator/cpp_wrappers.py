"""One plain function of chess.h as a C++ function."""

from __future__ import annotations

import re

from . import api, prose
from .cpp_names import CLASSES, DOCS, TYPES, document, place

DEFAULTS = {
    "chess_game_diagram": {"color": "Color::white", "style": "DiagramStyle::ascii"},
    "chess_batch_add_game": {"count": "1"},
    "chess_batch_planes": {"count": "standard_planes"},
    "chess_game_export_pgn": {"scope": "Scope::tree", "detail": "Detail::all"},
    "chess_game_claimable_draws": {"move": "std::nullopt"},
    "chess_game_claim_draw": {"move": "std::nullopt"},
    "chess_game_claim_or_offer_draw": {"move": "std::nullopt"},
}
# These return a Result, as does any call that changes a game by a move.
REQUESTS = """
    chess_game_check_move chess_game_check_square chess_game_go_to chess_game_resign
    chess_game_flag_fall chess_game_offer_draw chess_game_accept_draw chess_game_decline_draw
    chess_game_go_to_line chess_game_merge chess_game_claim_or_offer_draw chess_game_abort
    chess_game_reopen
"""
# To these CHESS_ERROR_NOT_FOUND is an answer: nothing, or false.
MAY_FIND_NOTHING = """
    chess_game_undo chess_game_redo chess_game_san_at chess_game_remove_tag chess_game_tag_name
    chess_game_tag_value chess_reader_tag_name chess_reader_tag_value chess_game_shift_variation
"""
NOEXCEPT = """
    chess_error_kind chess_error_name chess_error_message chess_piece_code chess_version
    chess_live_handles chess_cpu_path
"""
api.require_functions(
    [*DEFAULTS, *f"{REQUESTS} {MAY_FIND_NOTHING} {NOEXCEPT}".split()],
    "A table of cpp_wrappers.py",
)


class Wrapper:
    def __init__(self, call: api.Call) -> None:
        self.call = call
        self.owner, self.name, self.has_object = place(call)
        self.arguments = call.arguments[self.has_object and not call.receiver :]
        self.defaults = _defaults(call.c_name, self.arguments)
        self.result = call.result
        if call.c_name in MAY_FIND_NOTHING.split():
            found = call.result or api.Result("")
            self.result = api.Result(found.type, found.carrier, none="CHESS_ERROR_NOT_FOUND")
        self.is_query = (
            not call.receiver
            or bool(call.result and call.result.carrier != "result")
            or bool(re.match(r"(Returns|Counts|Waits)\b|(?:[^.]|\.\d)*\?", call.doc))
        )
        self.type, self.statements = self._body()
        self.comment = document(DOCS.get(call.c_name, call.doc), result=self.result)

    @property
    def is_defined_outside(self) -> bool:
        """A class's body can use the classes before it, as far as Game."""
        if not self.owner:
            return True
        order = list(CLASSES)
        known = {self.owner, *order[: min(order.index(self.owner), order.index("game") + 1)]}
        used = {each.type for each in [*self.arguments, self.result] if each}
        if self.owner not in api.HANDLES and "position" in used:
            return True
        return bool((used & CLASSES.keys()) - known)

    def inside(self) -> list[str]:
        """What stands in its class."""
        prefix = self._nodiscard() + "static " * (not self.has_object)
        head = f"{prefix}{self.type} {self.name}("
        return self.comment + self._function(head, True, not self.is_defined_outside)

    def outside(self) -> list[str]:
        """What stands in the namespace."""
        if self.owner:
            head = f"inline {self.type} {CLASSES[self.owner]}::{self.name}("
            return self._function(head, False, True)
        head = f"{self._nodiscard()}inline {self.type} {self.name}("
        return self.comment + self._function(head, True, True)

    def _nodiscard(self) -> str:
        return "[[nodiscard]] " * bool(self.result and self.result.type in api.HANDLES)

    def _function(self, head: str, has_defaults: bool, has_body: bool) -> list[str]:
        parameters = [
            _parameter(each, self.defaults.get(each.name), has_defaults)
            for each in sorted(self.arguments, key=lambda each: each.name in self.defaults)
        ]
        tail = ")" + " const" * (self.has_object and self.is_query)
        tail += " noexcept" * (self.call.c_name in NOEXCEPT.split())
        if not has_body:
            return _fit(head, parameters, f"{tail};")
        lines = [*_fit(head, parameters, f"{tail} {{"), *self.statements, "}"]
        joined = " ".join(line.strip() for line in lines)
        return [joined] if len(lines) == 3 and len(joined) <= prose.WIDTH else lines

    def _body(self) -> tuple[str, list[str]]:
        """The type that it returns, and its statements."""
        call, result, why = self.call, self.result, self._why()
        values = ["raw()"] * self.has_object
        values += [v for a in self.arguments for v in _values(a, self.defaults.get(a.name))]
        function, lines = call.c_name, []
        if self.name.startswith("explain") and result == api.Result("text", "buffer"):
            why = []
            for text in (each.name for each in self.arguments if each.type == "text"):
                lines.append(f"    if (detail::has_nul({text})) return detail::nul_explanation;")
        if why:
            lines += _fit("    const auto why = detail::why(", why, ");")

        is_request = call.c_name in REQUESTS.split() or bool(why and not self.is_query)
        verdict = _verdict(result, ", why" * bool(why)) if is_request else None
        if why and not verdict:
            function = "explained_call"
            lines += _fit(
                f"    const auto {function} = detail::explained(", [call.c_name], ", why);"
            )
        if result and result.carrier != "result":
            type_, helper, leading = _reading(result)
            return type_, lines + _fit(f"    return {helper}(", [*leading, function, *values], ");")

        type_, form = verdict or _answer(result, call.c_name in NOEXCEPT.split())
        line = "    " + form.format(f"{function}({', '.join(values)})")
        if len(line) <= prose.WIDTH:
            return type_, [*lines, line]
        lines += _fit(f"    const auto returned = {function}(", values, ");")
        return type_, [*lines, "    " + form.format("returned")]

    def _why(self) -> list[str]:
        """The arguments of detail::why, if the library can explain a refusal."""
        if self.call.c_name == "chess_game_check_square":
            return ["raw()", "square"]
        given = {each.type: each for each in reversed(self.arguments)}
        if self.owner == "move" and self.has_object:
            given["move"] = api.Argument("*this", "move")
        if self.call.receiver == "game":
            game = "raw()"
        elif "game" in given and not given["game"].is_list:
            game = f"detail::encode({given['game'].name})"
        else:
            return []
        if "move" not in given:
            return []
        move = given["move"].name + ".value_or(Move())" * ("move" in self.defaults)
        if "line" in given and not given["line"].is_list:
            has_ply = any(each.name == "ply" for each in self.arguments)
            return [game, move, "ply" if has_ply else "end_of_line", given["line"].name]
        return [game, move]


def _defaults(c_name: str, arguments: tuple[api.Argument, ...]) -> dict[str, str]:
    """These parameters go last."""
    names = [each.name for each in arguments if not each.is_list]
    defaults = dict(DEFAULTS.get(c_name, {}))
    if "line" in names and "ply" in names and c_name != api.NEEDS_ITS_LINE:
        defaults["line"] = "main_line"
    if "rules" in names:
        defaults["rules"] = "Rules::standard"
    return defaults


def _parameter(argument: api.Argument, default: str | None, shows_default: bool) -> str:
    type_ = TYPES[argument.type]
    if argument.is_list:
        type_ = f"const std::vector<{type_}>&"
    elif argument.type in ("bytes", "position", *api.HANDLES):
        type_ = f"const {type_}&"
    elif argument.is_path:
        type_ = "const std::filesystem::path&"
    elif argument.type == "text":
        type_ = "std::string_view"
    elif default == "std::nullopt":
        type_ = f"std::optional<{type_}>"
    return f"{type_} {argument.name}" + f" = {default}" * bool(default and shows_default)


def _values(argument: api.Argument, default: str | None) -> list[str]:
    """What the C function is passed for it."""
    name, is_number = argument.name, argument.type in ("bool", "int", "int64", "uint64")
    if argument.is_list or argument.type in ("bytes", "position"):
        encoder = "c_strings" if argument.type == "text" else "encode_all"
        items = f"detail::{encoder}({name})" if argument.is_list and not is_number else name
        return [f"{items}.data()", f"detail::length({name}.size())"]
    if argument.is_path:
        return [f"detail::path_text({name}).c_str()"]
    if argument.type == "text":
        return [f"detail::terminated({name}).c_str()"]
    if default == "std::nullopt":
        return [f"detail::encode({name}, CHESS_NO_MOVE)"]
    if argument.type in api.ENUMS or argument.type in api.HANDLES:
        return [f"detail::encode({name})"]
    return [name if is_number else f"{name}.raw()"]


def _answer(result: api.Result | None, never_fails: bool) -> tuple[str, str]:
    """The type of what a C function returns, and the statement that converts it."""
    if not result:
        return "void", "detail::answer({});"
    if not result.type:
        return "bool", f"return detail::answer_unless<int>({result.none}, {{}}).has_value();"
    type_ = TYPES[result.type]
    if result.type == "text":
        return "std::string_view", "return {};"
    if result.none:
        form = f"return detail::answer_unless<{type_}>({result.none}, {{}});"
        return f"std::optional<{type_}>", form
    helper = "decode" if never_fails or result.type in ("uint64", "error") else "answer"
    return type_, f"return detail::{helper}<{type_}>({{}});"


def _verdict(result: api.Result | None, why: str) -> tuple[str, str] | None:
    """The same as a Result, if one can hold it."""
    if not result:
        return "Result<>", f"return detail::verdict({{}}{why});"
    if result == api.Result("piece", none="CHESS_NO_PIECE"):
        return "MoveResult", f"return detail::with_capture({{}}{why});"
    if result.none or result.type in ("text", "uint64", "error", *api.HANDLES):
        return None
    type_ = TYPES[result.type]
    return f"Result<{type_}>", f"return detail::with_value<{type_}>({{}}{why});"


def _reading(result: api.Result) -> tuple[str, str, list[str]]:
    """The type of what a C function writes, the helper that reads it, and its first arguments."""
    item = TYPES[result.type]
    type_ = f"std::vector<{item}>" if result.is_list else item
    if not result.none:
        return type_, f"detail::read<{type_}>", []
    if result.is_list and not result.none.startswith("CHESS_ERROR_"):
        return f"std::vector<std::optional<{item}>>", f"detail::read_each<{item}>", [result.none]
    return f"std::optional<{type_}>", f"detail::read_unless<{type_}>", [result.none]


def _fit(head: str, items: list[str], tail: str) -> list[str]:
    """A list in brackets, aligned with the bracket or else on lines of its own."""
    words = [f"{item}," for item in items[:-1]] + ["".join(items[-1:]) + tail]
    if len(head) + max(map(len, words)) <= prose.WIDTH:
        lines, indent = [head + words[0]], len(head)
    else:
        indent = len(head) - len(head.lstrip()) + 4
        lines = [head, " " * indent + words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < prose.WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(" " * indent + word)
    return lines
