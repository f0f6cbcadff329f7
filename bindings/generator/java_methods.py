"""A plain call as a Java method."""

from __future__ import annotations

import re
from dataclasses import replace

import header

from . import api
from .java_names import CLASSES, HANDLES, INTERNAL, identifier, method_doc, place

# In Java these give an empty Optional, although the header calls it an error.
NONE_IF_NOT_FOUND = {"chess_game_undo", "chess_game_redo"}
# The text of these is a move, as is any argument that is named `move_text` or `texts`.
TAKES_MOVE_TEXT = {"chess_game_play_text", "chess_game_parse_move"}
api.require_functions([*NONE_IF_NOT_FOUND, *TAKES_MOVE_TEXT], __name__)

# The enums that have `optional(int)`, and the number for which that is empty.
ABSENT = {"piece": "CHESS_NO_PIECE", "piece_type": "CHESS_NO_PIECE", "ending": "CHESS_ENDING_NONE"}

_FUNCTIONS = {function.name: function for function in header.functions()}
_SCALARS = {"char": "byte", "uint8_t": "byte", "int32_t": "int"}
_SCALARS |= {"int64_t": "long", "uint64_t": "long"}
_SCALARS |= {name: _SCALARS[base] for name, base in header.typedefs().items()}
_TYPES = {"bool": "boolean", "int": "int", "int64": "long", "uint64": "long", "text": "String"}
_TYPES |= {**CLASSES, "bytes": "byte[]", "facts": "MoveFacts", "any line": "Line"}
_BOXES = {"boolean": "Boolean", "int": "Integer", "long": "Long"}


def raw_type(c_type: str) -> str:
    """A pointer becomes an array. Direct mapping has no arrays of pointers."""
    scalar = _SCALARS[re.sub(r"\bconst\b|[* ]", "", c_type)]
    return (scalar, scalar + "[]", "Pointer")[c_type.count("*")]


def raw_result(function: header.Function) -> str:
    return "Pointer" if "*" in function.result else raw_type(function.result)


def _boxed(type_: str) -> str:
    return _BOXES.get(type_, type_)


class Method:
    def __init__(self, call: api.Call) -> None:
        self.call = call
        self.function = _FUNCTIONS[call.c_name]
        self.place = place(call)
        self.result = self._result()
        is_text = self.result == api.Result("text", "buffer")
        self.is_explanation = is_text and call.name.startswith("explain")
        self.parameters: list[str] = []
        self.body: list[str] = []
        self.passed = {each: self._pass(each) for each in call.arguments}
        self.refusal = self._refusal()
        self.type = self._answer()

    def doc(self) -> list[str]:
        """The comment's paragraphs."""
        throws = ["@throws IllegalMoveException if a move is refused"] if self.refusal else []
        return [method_doc(self.call, self.result), *throws]

    def lines(self) -> list[str]:
        modifiers = "public " * (self.call.c_name not in INTERNAL)
        modifiers += "static " * (not self.call.receiver and not self.place.this)
        return [
            *["@Override"] * (self.place.name == "toString"),
            f"{modifiers}{self.type} {self.place.name}({', '.join(self.parameters)}) {{",
            *self.body,
            "}",
        ]

    def _result(self) -> api.Result | None:
        result = self.call.result
        if result and self.call.c_name in NONE_IF_NOT_FOUND:
            return replace(result, none="CHESS_ERROR_NOT_FOUND")
        if result and result.is_list and self.function.parameters[-2].name == "facts":
            return replace(result, type="facts", is_list=False)
        if result and result.type == "ending" and not result.is_list and not result.none:
            return replace(result, none=ABSENT["ending"])
        if result and result.type == "line" and self.call.receiver != "game":
            return replace(result, type="int")
        if result and self.call.c_name in api.MAY_GIVE_MAIN_LINE:
            return replace(result, type="any line")
        return result

    def _pass(self, argument: api.Argument) -> str:
        """Declares a parameter, and returns what C gets for it, without any length."""
        name, type_ = identifier(argument.name), _TYPES[argument.type]
        if argument == self.place.this:
            field = {"line": "number", "position": "bytes"}.get(argument.type, "value")
            return "this." * any(each.name == field for each in self.call.arguments) + field
        if argument.is_list:
            self.parameters.append(f"List<{_boxed(type_)}> {name}")
            self.body.append(_array(argument.type, name))
            return f"{name}Array"
        self.parameters.append(f"{'Path' if argument.is_path else type_} {name}")
        if argument.type == "text":
            self.body.append(f"byte[] {name}Utf8 = Utf8.encode({name});")
            return f"{name}Utf8"
        return _number(argument.type, name)

    def _refusal(self) -> str | None:
        """The statement that throws if the game has refused a move, with the reason."""
        games = [each for each in self.call.arguments if each.type == "game" and not each.is_list]
        if self.is_explanation or not (self.call.receiver == "game" or games):
            return None
        game = "handle" if self.call.receiver == "game" else f"{identifier(games[0].name)}.handle"
        named = {each.name: passed for each, passed in self.passed.items()}
        for each, passed in self.passed.items():
            is_text = each.name in ("move_text", "texts") or self.call.c_name in TAKES_MOVE_TEXT
            if each.type != "move" and not is_text:
                continue
            if "line" in named and not each.is_list:
                item, one = ("String", identifier(each.name)) if is_text else ("int", passed)
                passed = f"new {item}[] {{{one}}}"
            if "line" in named or each.is_list:
                line = named.get("line", "CHESS_MAIN_LINE")
                ply = named.get("ply") if "line" in named else None
                passed = f"{line}, {ply or 'CHESS_END_OF_LINE'}, {passed}, 0"
            return f"Refusals.check({game}, result, {passed});"
        return None

    def _invoke(self, *outputs: str) -> tuple[list[str], str]:
        """The statements that make the call, and the expression for its unchecked result."""
        inputs = ["handle.value"] * bool(self.call.receiver)
        for each, passed in self.passed.items():
            inputs.append(f"Texts.of({passed})" if each.is_list and each.type == "text" else passed)
            if each.is_list or each.type in ("bytes", "position"):
                inputs.append(f"{passed}.length")
        raw = f"{self.call.c_name}({', '.join([*inputs, *outputs])})"
        # A handle must stay reachable during the call. `handle.keep` sees to that for a number.
        kept = [each for each in self.call.arguments if each.type in HANDLES]
        fenced = [identifier(each.name) + ".handle" * (not each.is_list) for each in kept]
        fenced += ["handle"] * bool(self.call.receiver and "*" in self.function.result)
        after = [f"Reference.reachabilityFence({each});" for each in fenced]
        after += [self.refusal] if self.refusal else []
        return ([self._declare(raw), *after], "result") if after else ([], raw)

    def _declare(self, raw: str) -> str:
        return f"{raw_result(self.function)} result = {raw};"

    def _keep(self, number: str) -> str:
        return f"handle.keep({number})" if self.call.receiver else number

    def _check(self, number: str) -> str:
        return f"{'handle' if self.call.receiver else 'Results'}.check({number})"

    def _answer(self) -> str:
        """Completes the body, and returns the method's type."""
        result = self.result
        if not result:
            steps, raw = self._invoke()
            self.body += [*steps, f"{self._check(raw)};"]
            return "void"
        if result.carrier == "buffer":
            return self._read_buffer(result)
        if result.carrier == "stored":
            steps, raw = self._invoke("stored")
            self.body += [f"{raw_type(self.function.parameters[-1].type)} stored = {{0}};", *steps]
            if result.none:
                self.body += [self._declare(raw), f"if (result != {result.none}) {{"]
                self.body += [f"{self._check('result')};", "}"]
            else:
                self.body.append(f"{self._check(raw)};")
            return self._return(result, self._keep("result"), "stored[0]")
        steps, raw = self._invoke()
        if not steps and result.none and result.none != ABSENT.get(result.type):
            steps, raw = [self._declare(raw)], "result"
        self.body += steps
        if result.type == "text":
            return self._return(result, raw, raw)
        # Every bit of an unsigned number is the answer.
        checked = self._keep(raw) if result.type == "uint64" else self._check(raw)
        return self._return(result, self._keep(raw), checked)

    def _return(self, result: api.Result, unchecked: str, checked: str) -> str:
        type_ = self._item_type(result)
        value = self._value(result.type, checked)
        if not result.none:
            self.body.append(f"return {value};")
            return type_
        optional = {"int": "OptionalInt", "long": "OptionalLong"}.get(type_, "Optional")
        if result.none == ABSENT.get(result.type):
            self.body.append(f"return {type_}.optional({checked});")
        else:
            self.body += [f"if ({unchecked} == {result.none}) {{", f"return {optional}.empty();"]
            self.body += ["}", f"return {optional}.of({value});"]
        return f"Optional<{_boxed(type_)}>" if optional == "Optional" else optional

    def _read_buffer(self, result: api.Result) -> str:
        array = raw_type(self.function.parameters[-2].type)
        steps, raw = self._invoke("out", "capacity")
        start = f"Buffers.Call<{array}> call = (out, capacity) ->"
        block = [f"{start} {{", *steps, f"return {self._keep(raw)};", "};"]
        self.body += block if steps else [f"{start} {self._keep(raw)};"]

        may_lack = bool(result.none and result.none.startswith("CHESS_ERROR_"))
        call, type_ = "each" if may_lack else "call", self._item_type(result)
        if self.is_explanation:
            type_, read = "Optional<String>", f"Buffers.explanation({call})"
        elif result.type == "text":
            read = f"Buffers.text({call})"
        elif not result.is_list:
            read = self._value(result.type, f"Buffers.array({array}::new, {call})")
        else:
            item = self._value(result.type, "item")
            if result.none and not may_lack:
                type_ = f"Optional<{_boxed(type_)}>"
                item = f"item == {result.none} ? Optional.empty() : Optional.of({item})"
            maker = re.sub(r"^item -> new (\w+)\(item\)$", r"\1::new", f"item -> {item}")
            maker = re.sub(r"^item -> (\w+)\.of\(item\)$", r"\1::of", maker)
            type_, read = f"List<{_boxed(type_)}>", f"Buffers.list({maker}, {call})"
            if array == "long[]":
                items = f"Arrays.stream(Buffers.array(long[]::new, {call})).mapToObj({maker})"
                read = f"{items}.collect(Collectors.toUnmodifiableList())"
        if may_lack:
            reader = "Buffers::text" if result.type == "text" else f"each -> {read}"
            type_, read = f"Optional<{type_}>", f"Buffers.optional({result.none}, call, {reader})"
        self.body.append(f"return {read};")
        return type_

    @staticmethod
    def _item_type(result: api.Result) -> str:
        return "Variation" if result.type == "line" else _TYPES[result.type]

    def _value(self, type_: str, raw: str) -> str:
        """What Java has for something that C gave."""
        owner = "handle" if self.call.receiver else "null"
        special = {
            "bool": f"{raw} == 1",
            "text": f"Utf8.decode({raw})",
            "line": f"new Variation(handle, {raw})",
            "any line": f"Line.of(handle, {raw})",
            "search": f"new Search({raw}, {owner})",
        }
        if type_ in special:
            return special[type_]
        if type_ in ("move", "position", "facts", *HANDLES):
            return f"new {_TYPES[type_]}({raw})"
        return f"{CLASSES[type_]}.of({raw})" if type_ in CLASSES else raw


def _number(type_: str, name: str) -> str:
    """What C has for a Java value."""
    if type_ == "bool":
        return f"{name} ? 1 : 0"
    members = {"line": ".number", "position": ".bytes", **dict.fromkeys(HANDLES, ".handle.value")}
    return name + members.get(type_, ".value()" if type_ in CLASSES else "")


def _array(type_: str, name: str) -> str:
    if type_ == "text":
        return f"String[] {name}Array = {name}.toArray(new String[0]);"
    raw = "long" if type_ in ("int64", "uint64", *HANDLES) else "int"
    numbers = f"{name}.stream().mapTo{raw.title()}(each -> {_number(type_, 'each')})"
    return f"{raw}[] {name}Array = {numbers}.toArray();"
