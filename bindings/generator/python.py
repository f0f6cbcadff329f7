"""The generated part of the Python package: its enums, its exceptions' table and its stub."""

from __future__ import annotations

import re
from collections.abc import Iterator

import header

from . import api, prose, python_abi, python_extension
from . import python_methods as table
from .python_extension import SHARED, class_name
from .python_methods import Method, Parameter

_CRATE = "bindings/python/native"
_PACKAGE = "bindings/python/src/libchess"

# For each kind of error: what it raises, and what it raises from a call that judges a move.
_EXCEPTIONS = {
    "NONE": ("ChessError", "ChessError"),
    "REFUSED_MOVE": ("InputError", "MoveError"),
    "REFUSED_DRAW": ("ChessError", "MoveError"),
    "GAME_OVER": ("ChessError", "MoveError"),
    "BAD_TEXT": ("InputError", "MoveError"),
    "BAD_INPUT": ("InputError", "MoveError"),
    "BAD_ARGUMENT": ("InputError", "MoveError"),
    "BAD_HANDLE": ("ClosedError", "ClosedError"),
    "NOT_FOUND": ("NotFoundError", "NotFoundError"),
    "TRY_AGAIN": ("ChessError", "ChessError"),
    "IO": ("ChessError", "ChessError"),
    "FAILURE": ("ChessError", "ChessError"),
    "ENGINE": ("EngineError", "EngineError"),
}

# The public names that are written by hand, by their modules.
_EXPORTS = {
    "_analysis": ["AnalysisLine"],
    "_arrow": ["Arrow"],
    "_classic": ["ClassicGame"],
    "_engine_option": ["EngineOption"],
    "_epd": ["Epd"],
    "_errors": [
        "ChessError",
        "ClosedError",
        "EngineError",
        "InputError",
        "MoveError",
        "NotFoundError",
        "PgnError",
    ],
    "_facts": ["MoveFacts"],
    "_game": ["Game"],
    "_move": ["Move"],
    "_node": ["Node"],
    "_openings": ["Openings"],
    "_piece": ["Piece"],
    "_player": ["Player", "Score"],
    "_reader": ["PgnReader"],
    "_search": ["Search"],
    "_square": ["Square"],
    "_tags": ["Tags"],
    "_traps": ["ArgumentWarning"],
    "_warning": ["PgnWarning"],
}

# They import pyarrow and numpy only when they are used.
_MODULES = ["tables", "training"]

_TYPES = {
    **{key: class_name(key) for key in [*SHARED, *api.HANDLES]},
    **dict.fromkeys(["int", "int64", "uint64", "line"], "int"),
    **dict.fromkeys(["bytes", "position", "path"], "bytes"),
    "bool": "bool",
    "text": "str",
}
_ACCEPTED = {
    **_TYPES,
    **dict.fromkeys(["bytes", "position"], "bytes | bytearray | memoryview"),
    "path": "str | bytes | PathLike[str]",
    "square": "int | str",
    "move": "int",
    "move_or_text": "Move | str",
}

_STUB_IMPORTS = """from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TypeVar

from typing_extensions import Self, disjoint_base

from ._arrow import Arrow
{enums}
from ._facts import MoveFacts
from ._move import Move
from ._node import Node
from ._piece import Piece
from ._square import Square
from ._tags import Tags
from ._warning import PgnWarning

_T = TypeVar("_T")

def provide(item: _T) -> _T: ...
"""


def files() -> dict[str, str]:
    modules = {
        "_constants.py": _constants(),
        "_enums.py": _enums(),
        "_exceptions.py": _exceptions(),
        "__init__.py": _package(),
        "_native.pyi": _stub(),
    }
    return {
        f"{_CRATE}/abi.rs": python_abi.source(),
        f"{_CRATE}/types.rs": python_extension.types(),
        f"{_CRATE}/calls.rs": python_extension.calls(),
        **{
            f"{_PACKAGE}/{name}": "\n".join([f"# {prose.NOTICE}", *lines]).rstrip() + "\n"
            for name, lines in modules.items()
        },
    }


def _docstring(text: str, indent: str) -> list[str]:
    return prose.comment(f'"""{text} """' if text.endswith('"') else f'"""{text}"""', indent)


def _import(module: str, names: list[str]) -> list[str]:
    if len(names) < 4:
        return [f"from .{module} import {', '.join(sorted(names))}"]
    return [f"from .{module} import (", *(f"    {name}," for name in sorted(names)), ")"]


def _constants() -> Iterator[str]:
    yield '"""The header\'s numbers that are in no enum."""\n'
    in_enums = [member for enum in api.ENUMS.values() for member in enum.members.values()]
    for constant in header.constants():
        if constant not in in_enums:
            yield f"{constant.name[len('CHESS_') :]} = {constant.value}"


def _enums() -> Iterator[str]:
    yield '"""The header\'s enums."""\n\nfrom __future__ import annotations\n'
    yield "from . import _native\nfrom ._named import NamedInt"
    yield "from ._remembered import remembered"
    for key, enum in api.ENUMS.items():
        yield f'\n\n@_native.provide\nclass {enum.name}(NamedInt):\n    """{enum.doc}"""\n'
        for name, member in enum.members.items():
            yield f"    {name} = {member.value}"
            yield from _docstring(table.doc(member.doc), "    ")
        for method in table.methods():
            if table.enum_of(method.call) == key:
                # An enum has a `name` of its own.
                name = re.sub("^name$", "c_name", method.name[len(key) + 1 :])
                yield f"\n    @remembered\n    def {name}(self) -> {_result(method)}:"
                yield from _docstring(table.doc_of(method.call), " " * 8)
                yield f"        return _native.{method.name}(self)"
            elif table.enum_parsed_by(method.call) == key:
                name, text = method.name[len(key) + 1 :], method.parameters[0].name
                yield f"\n    @staticmethod\n    def {name}({text}: str) -> {enum.name}:"
                yield from _docstring(table.doc_of(method.call), " " * 8)
                yield f"        return _native.{method.name}({text})"


def _exceptions() -> Iterator[str]:
    yield '"""What each kind of error raises from most calls, and from one on a move."""\n'
    classes = sorted({name for row in _EXCEPTIONS.values() for name in row})
    yield "\n".join(["from ._enums import ErrorKind", *_import("_errors", classes), ""])
    for column, name in enumerate(["EXCEPTIONS", "MOVE_EXCEPTIONS"]):
        yield f"{name}: dict[ErrorKind, type[ChessError]] = {{"
        for kind in api.ENUMS["kind"].members:
            yield f"    ErrorKind.{kind}: {_EXCEPTIONS[kind][column]},"
        yield "}"


def _package() -> Iterator[str]:
    yield '"""FIDE chess, Chess960 and their variants. Start with `Game`."""\n'
    functions = [
        method.name
        for method in table.methods()
        if not (method.owner or method.call.c_name in table.PRIVATE or table.enum_of(method.call))
        and not table.enum_parsed_by(method.call)
    ]
    exports = {
        **_EXPORTS,
        "_enums": [enum.name for enum in api.ENUMS.values()],
        "_native": ["Book", "Tablebase", *functions],
    }
    yield f"from . import {', '.join(_MODULES)}"
    for module, names in sorted(exports.items()):
        yield from _import(module, names)
    everything = sorted(name for names in [*exports.values(), _MODULES] for name in names)
    yield from ["\n__all__ = [", *(f'    "{name}",' for name in everything), "]"]
    yield "\n__version__ = version()"


def _stub() -> Iterator[str]:
    yield _STUB_IMPORTS.format(
        enums="\n".join(_import("_enums", [enum.name for enum in api.ENUMS.values()]))
    )
    methods = table.methods()
    for owner in api.HANDLES:
        yield f"@disjoint_base\nclass {owner.title()}:"
        # A property's setter must follow its getter.
        own = sorted((m for m in methods if m.owner == owner), key=_property_name)
        yield from (line for method in own for line in _declaration(method, "    "))
        yield from _written_by_hand(owner.title())
        yield ""
    yield from (line for method in methods if not method.owner for line in _declaration(method, ""))


def _property_name(method: Method) -> tuple[str, bool]:
    is_setter = method.form == "setter"
    return method.name[len("set_") :] if is_setter else method.name, is_setter


def _declaration(method: Method, indent: str) -> Iterator[str]:
    name, is_setter = _property_name(method)
    decorator = {"getter": "property", "classmethod": "classmethod"}.get(method.form)
    first = {"function": [], "classmethod": ["cls"]}.get(method.form, ["self"])
    parameters = first + table.listed(method, _parameter)
    result = "None" if method.form == "init" else _result(method)
    doc = table.doc_of(method.call)
    signature = f"def {name}({', '.join(parameters)}) -> {result}"
    return _definition(f"{name}.setter" if is_setter else decorator, signature, doc, indent)


def _definition(decorator: str | None, signature: str, doc: str, indent: str) -> Iterator[str]:
    if decorator:
        yield f"{indent}@{decorator}"
    if len(indent + signature) >= prose.WIDTH:
        head, listed, tail = re.split(r"\((.*)\)(?= ->)", signature)
        is_long = len(f"{indent}    {listed}") > prose.WIDTH
        listed = listed.replace(", ", f",\n{indent}    ") if is_long else listed
        signature = f"{head}(\n{indent}    {listed}\n{indent}){tail}"
    yield f"{indent}{signature}:" + " ..." * (not doc)
    yield from _docstring(doc, f"{indent}    ") if doc else []


def _parameter(parameter: Parameter) -> str:
    # A promotion may be 0.
    type_ = "int" if parameter.name == "promotion" else _ACCEPTED[parameter.type]
    default = f" = {parameter.default[0]}" if parameter.default else ""
    return f"{parameter.name}: {f'Iterable[{type_}]' if parameter.is_list else type_}{default}"


def _result(method: Method) -> str:
    result = method.call.result
    if not result:
        return "None"
    if method.call.c_name in table.CONVERSIONS:
        return table.CONVERSIONS[method.call.c_name][1]
    type_ = "Self" if result.type == method.owner else _TYPES[result.type]
    or_none = " | None" * bool(result.none)
    if not result.is_list:
        return type_ + or_none
    # An error stands for the whole list, and any other constant for one of its items.
    return f"list[{type_}]{or_none}" if "_ERROR_" in str(result.none) else f"list[{type_}{or_none}]"


def _written_by_hand(owner: str) -> Iterator[str]:
    """The stubs of the hand-written methods: each has a `// def` line after its doc comment."""
    stub = r"((?: */// ?.*\n)*) *// (def .*\n(?: *//  .*\n)*) *(?:#\[(getter|classmethod)\])?"
    for path in sorted((header.HEADER.parent.parent / _CRATE).glob("*.rs")):
        source = path.read_text(encoding="utf-8")
        if re.search(rf"#\[pymethods\]\n *impl ({owner}|\$class) ", source):
            for comment, signature, form in re.findall(stub, source):
                doc = " ".join(comment.replace("///", "").split())
                signature = " ".join(signature.replace("//", "").split())
                yield from _definition(form.replace("getter", "property"), signature, doc, "    ")
