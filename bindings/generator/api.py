"""What chess.h means to a binding: its enums, and its functions as calls on typed values.

A type is a key of `ENUMS` or `HANDLES`, or one of: bool, int, int64, uint64, text, bytes, position,
move, square, piece, line.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

import header

CONSTANTS = {constant.name: constant for constant in header.constants()}
HANDLES = [name[len("chess_") :] for name, base in header.typedefs().items() if base == "int64_t"]


@dataclass(frozen=True)
class Enum:
    name: str
    doc: str
    members: dict[str, header.Constant]
    """By their names without the prefix, in the header's order."""


def _enum(name: str, prefix: str, doc: str, members: str = r"\w+") -> Enum:
    found = (re.fullmatch(f"{prefix}({members})", constant) for constant in CONSTANTS)
    return Enum(name, doc, {match[1]: CONSTANTS[match[0]] for match in found if match})


# A parameter that has a key's name has that type.
ENUMS = {
    "rules": _enum("Rules", "CHESS_RULES_", "A rule set."),
    "status": _enum("Status", "CHESS_STATUS_", "Whether a game is over, and who won."),
    "error": _enum("ErrorCode", "CHESS_ERROR_", "Why a call failed, or a move is refused."),
    "kind": _enum("ErrorKind", "CHESS_KIND_", "What sort of error a code is."),
    "color": _enum("Color", "CHESS_", "A side.", "WHITE|BLACK"),
    "piece_type": _enum(
        "PieceType", "CHESS_", "A piece without its colour.", "PAWN|KNIGHT|BISHOP|ROOK|QUEEN|KING"
    ),
    "wing": _enum("Wing", "CHESS_WING_", "The side of the king on which it castles."),
    "style": _enum("DiagramStyle", "CHESS_DIAGRAM_", "How a diagram shows the pieces."),
    "ending": _enum("Ending", "CHESS_ENDING_", "Why a game is over."),
    "policy": _enum("DrawPolicy", "CHESS_DRAWS_", "Which draws end a game without a claim."),
    "metric": _enum("Metric", "CHESS_METRIC_", "A number that a comment can hold."),
    "keep": _enum("Keep", "CHESS_KEEP_", "What a reader keeps of each game, besides its tags."),
    "arrow_color": _enum(
        "ArrowColor", "CHESS_ARROW_", "The colour of an arrow or a marked square."
    ),
    "mode": _enum("Mode", "CHESS_MODE_", "Whether a game is being played or studied."),
    "scope": _enum("Scope", "CHESS_SCOPE_", "Which of a game's moves are written as PGN."),
    "detail": _enum("Detail", "CHESS_DETAIL_", "How much PGN says about each move."),
    "score_kind": _enum("ScoreKind", "CHESS_SCORE_", "What the value of a score counts."),
    "comparison": _enum("Comparison", "CHESS_COMPARE_", "How a filter tests a tag."),
    "rows": _enum("Rows", "CHESS_ROWS_", "What a table has a row for."),
    "column_type": _enum("ColumnType", "CHESS_COLUMN_", "What a table's column holds."),
    "option_type": _enum("OptionType", "CHESS_OPTION_", "What an outside engine's option takes."),
}

# The other names that give a number its type. An array's name is a plural.
_NAMED = {
    **{name: name for name in [*ENUMS, "square", "piece", "line"]},
    **dict.fromkeys(["from", "to", "first", "second"], "square"),
    **dict.fromkeys(["strict", "enabled"], "bool"),
}
_BY_C_TYPE = {
    **{f"chess_{name}": name for name in [*HANDLES, "move"]},
    "int32_t": "int",
    "int64_t": "int64",
    "uint64_t": "uint64",
    "char": "text",
    "uint8_t": "bytes",
}


@dataclass(frozen=True)
class Argument:
    name: str
    type: str
    is_list: bool = False
    """In C a list is followed by its length, and so are bytes and a position."""

    @property
    def is_path(self) -> bool:
        return self.type == "text" and self.name in ("path", "folder")


@dataclass(frozen=True)
class Result:
    type: str
    carrier: str = "result"
    """The C function's "result", a "buffer" with its capacity, or one number that is "stored"."""
    is_list: bool = False
    none: str | None = None
    """The constant, as a result or as an item of the list, that means that there is none."""


@dataclass(frozen=True)
class Call:
    c_name: str
    receiver: str | None
    """The kind of handle that it is a method of. That is not among the arguments."""
    name: str
    """Without `chess_` and the receiver, as in "piece_at"."""
    arguments: tuple[Argument, ...]
    result: Result | None
    doc: str
    """Without its `@result`."""
    section: str
    is_plain: bool
    """It has one answer at most, so a wrapper only passes values through."""


def calls() -> list[Call]:
    """Every function, in the header's order."""
    return [_call(function) for function in header.functions()]


def require_functions(names: Iterable[str], table: str) -> None:
    """Fails if one of a language's tables of exceptions names a function that the header lacks."""
    unknown = set(names) - {function.name for function in header.functions()}
    if unknown:
        raise SystemExit(f"{table} names {sorted(unknown)}, which chess.h does not have")


def functions_named(names: str) -> set[str]:
    """The functions of a table that lists them with spaces between, and without `chess_`."""
    found = {f"chess_{name}" for name in names.split()}
    require_functions(found, "A table of the generator")
    return found


def _call(function: header.Function) -> Call:
    parameters = [each for each in function.parameters if each.name not in ("length", "capacity")]
    outputs = [each for each in parameters if "*" in each.type and "const" not in each.type]
    inputs = [each for each in parameters if each not in outputs]
    first = inputs[0].type if inputs else ""
    receiver = _BY_C_TYPE[first] if first[len("chess_") :] in HANDLES else None
    doc, _, annotation = function.doc.partition(" @result ")
    result = _result(function, outputs[-1] if outputs else None, doc, annotation)
    # A second answer is in another output, or is returned beside a stored number.
    has_two = len(outputs) > 1 or any(each.name == "refused" for each in outputs)
    if result and result.carrier == "stored":
        has_two |= result.type != _argument(outputs[-1]).type
    return Call(
        c_name=function.name,
        receiver=receiver,
        name=re.sub(f"^chess_({receiver}_)?", "", function.name),
        arguments=tuple(map(_argument, inputs[bool(receiver) :])),
        result=result,
        doc=doc,
        section=function.section,
        # A board's cells are the one array that comes without a length.
        is_plain=not has_two and all(each.name != "cells" for each in inputs),
    )


def _argument(parameter: header.Parameter) -> Argument:
    type_ = _BY_C_TYPE[re.sub(r"\bconst\b|[* ]", "", parameter.type)]
    is_list = parameter.type.count("*") > (type_ in ("text", "bytes"))
    if type_ == "int":
        type_ = _NAMED.get(parameter.name) or _NAMED.get(parameter.name[:-1] * is_list, type_)
    elif type_ == "bytes" and parameter.name == "position":
        type_ = "position"
    return Argument(parameter.name, type_, is_list)


def _result(
    function: header.Function, output: header.Parameter | None, doc: str, annotation: str
) -> Result | None:
    type_, _, none = annotation.partition(", none if ")
    if none and none not in CONSTANTS:
        raise SystemExit(f"{function.name}: its @result names {none}, which is no constant")
    if output and output.name != "refused":
        item = _argument(output)
        carrier = "buffer" if function.parameters[-1].name == "capacity" else "stored"
        return Result(
            type_ or item.type, carrier, item.is_list and carrier == "buffer", none or None
        )
    if not type_ and function.result != "int32_t":
        type_ = _argument(header.Parameter(function.result, "")).type
    elif not type_ and re.search(r"[\w)]\?( |$)", doc):
        type_ = "bool"
    elif not type_ and doc.startswith(("Returns", "Counts")):
        type_ = "int"
    return Result(type_, none=none or None) if type_ else None


# The line that one of these gives may be the main line, where the others give a variation.
MAY_GIVE_MAIN_LINE = {"chess_game_line", "chess_game_variation_parent"}
# Its line is the point of the call, so it comes first and has no default.
NEEDS_ITS_LINE = "chess_game_go_to_line"
require_functions([*MAY_GIVE_MAIN_LINE, NEEDS_ITS_LINE], __name__)
