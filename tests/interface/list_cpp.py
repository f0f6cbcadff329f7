"""Prints what chess.hpp promises, a line for each promise. Run it in the root of a source tree."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from ctypes import c_longlong, c_void_p

from clang import cindex  # type: ignore[import-not-found]

Kind = cindex.CursorKind
SCOPES = ("CLASS", "STRUCT", "ENUM_DECL", "NAMESPACE")
FUNCTIONS = ("FUNCTION", "CXX_METHOD", "CONSTRUCTOR", "CONVERSION_FUNCTION")


def spell(type_: cindex.Type) -> str:
    return str(type_.get_canonical().spelling)


def words(cursor: cindex.Cursor) -> list[str]:
    return [token.spelling for token in cursor.get_tokens()]


def number(variable: cindex.Cursor) -> int:
    """A constant's value, or 0 if it is no number. The Python binding lacks these two calls."""
    evaluate = cindex.conf.lib.clang_Cursor_Evaluate
    read = cindex.conf.lib.clang_EvalResult_getAsLongLong
    evaluate.argtypes, evaluate.restype = [cindex.Cursor], c_void_p
    read.argtypes, read.restype = [c_void_p], c_longlong
    return int(read(evaluate(variable)))


def function(cursor: cindex.Cursor, name: str) -> Iterator[str]:
    """Each way to call it is a promise, so a parameter with a default can be added."""
    parameters = [child for child in cursor.get_children() if child.kind == Kind.PARM_DECL]
    types = [spell(parameter.type) for parameter in parameters]
    defaults = ["".join(words(parameter)).partition("=")[2] for parameter in parameters]
    text = words(cursor)
    extras = ["constexpr"] * ("constexpr" in text[: text.index("(")])
    extras += ["noexcept"] * spell(cursor.type).endswith("noexcept")
    if cursor.kind in (Kind.CONSTRUCTOR, Kind.CONVERSION_FUNCTION):
        extras += ["implicit"] * ("explicit" not in text[: text.index("(")])
    for count in range(defaults.count(""), len(parameters) + 1):
        call = "static " * cursor.is_static_method() + f"{name}({', '.join(types[:count])})"
        call += " const" * cursor.is_const_method()
        yield f"{call} -> {spell(cursor.result_type)}"
        yield from (f"{call} is {extra}" for extra in extras)
        if count < len(parameters):
            yield f"{call} goes on with {defaults[count]}"


def base(cursor: cindex.Cursor, name: str) -> Iterator[str]:
    """What a class inherits from `detail` counts as its own."""
    templates = [child for child in cursor.get_children() if child.kind == Kind.TEMPLATE_REF]
    parent = (templates[0] if templates else cursor).referenced
    if parent.semantic_parent.spelling != "detail":
        yield f"{name} derives from {spell(cursor.type)}"
        return
    for line in members(parent, name):
        for index in range(cursor.type.get_num_template_arguments()):
            argument = spell(cursor.type.get_template_argument_type(index))
            line = line.replace(f"type-parameter-0-{index}", argument)
        yield line


def members(scope: cindex.Cursor, name: str) -> Iterator[str]:
    fields = 0
    for cursor in scope.get_children():
        if cursor.access_specifier.name not in ("PRIVATE", "PROTECTED"):
            yield from promises(cursor, name)
            if cursor.kind == Kind.FIELD_DECL:
                yield f"{name}::{cursor.spelling} is field {fields}"
                fields += 1


def promises(cursor: cindex.Cursor, scope: str) -> Iterator[str]:
    kind, name = cursor.kind.name, f"{scope}::{cursor.spelling}".removeprefix("::")
    if cursor.spelling == "detail" or cursor.availability.name == "NOT_AVAILABLE":
        return
    if kind.startswith(SCOPES) and cursor.is_definition():
        name = spell(cursor.type) or name
        yield name
        yield from members(cursor, name)
    elif kind.startswith(FUNCTIONS):
        # A member that is defined outside its class has been listed with the class.
        if cursor.semantic_parent == cursor.lexical_parent:
            yield from function(cursor, name)
    elif kind == "FRIEND_DECL":
        for friend in cursor.get_children():
            if friend.kind == Kind.FUNCTION_DECL:
                yield from function(friend, f"chess::{friend.spelling}")
    elif kind == "CXX_BASE_SPECIFIER":
        yield from base(cursor, scope)
    elif kind == "ENUM_CONSTANT_DECL":
        yield f"{name} = {cursor.enum_value}, of {spell(cursor.semantic_parent.enum_type)}"
    elif kind == "VAR_DECL":
        yield f"{name}: {spell(cursor.type)} = {number(cursor)}"
    elif kind in ("FIELD_DECL", "TYPE_ALIAS_DECL", "TYPEDEF_DECL"):
        yield f"{name}: {spell(cursor.type)}"


unit = cindex.Index.create().parse("include/chess.hpp", ["-std=c++17"])
for diagnostic in unit.diagnostics:
    sys.exit(str(diagnostic))
for declaration in unit.cursor.get_children():
    if re.fullmatch(r"include/.*\.hpp", str(declaration.location.file)):
        for promise in promises(declaration, ""):
            print(promise)
