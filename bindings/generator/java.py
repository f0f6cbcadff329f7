"""The Java binding's generated files.

Java cannot spread a class over two files. So the enums and `Library` are generated whole, and each
other class inherits its wrappers from a base that is not public. The compiler gives the public
class a bridge to each of them, and Javadoc shows them as its own.
"""

from __future__ import annotations

import re
import textwrap

import header

from . import api, prose
from .java_methods import ABSENT, Method, raw_result, raw_type
from .java_names import ENUMS, HANDLES, VIEWS, identifier, is_generated, javadoc

FOLDER = "bindings/java/src/main/java/org/libchess"

# What an error of each kind means to Java. One with no verdict is a plain ChessException.
VERDICTS = {
    "isRefusal": "Is it a verdict on a move, which a call that takes one throws as illegal?",
    "isBadSetup": "Is it a fault of a position, which an {@code explain} function describes?",
    "isClosed": "Is it the use of a closed object, which is an IllegalStateException?",
}
KINDS = {
    "CHESS_KIND_NONE": [],
    "CHESS_KIND_REFUSED_MOVE": ["isRefusal"],
    "CHESS_KIND_REFUSED_DRAW": [],
    "CHESS_KIND_GAME_OVER": ["isRefusal"],
    "CHESS_KIND_BAD_TEXT": ["isRefusal", "isBadSetup"],
    "CHESS_KIND_BAD_INPUT": ["isBadSetup"],
    "CHESS_KIND_BAD_ARGUMENT": [],
    "CHESS_KIND_BAD_HANDLE": ["isClosed"],
    "CHESS_KIND_NOT_FOUND": [],
    "CHESS_KIND_TRY_AGAIN": [],
    "CHESS_KIND_IO": [],
    "CHESS_KIND_FAILURE": [],
    "CHESS_KIND_ENGINE": [],
}

# An ordinal never changes. The released codes come in this order, and any other member by its size.
RELEASED_ERRORS = [*range(-1, -20, -1), *range(-100, -112, -1), -20]

# The classes that have a generated base, and its fields.
BASES = {
    **{name: ["Handle handle"] for name in [*HANDLES.values(), *VIEWS.values(), "Draws"]},
    "Line": ["Handle handle", "int number"],
    "Variation": ["Handle handle", "int number"],
    "Move": ["int value"],
    "Square": ["int value"],
    "Position": ["byte[] bytes"],
}

_IMPORTS = [
    "com.sun.jna.Native",
    "com.sun.jna.Pointer",
    "java.lang.ref.Reference",
    "java.nio.file.Path",
    "java.util.Arrays",
    "java.util.List",
    "java.util.Optional",
    "java.util.OptionalInt",
    "java.util.OptionalLong",
    "java.util.stream.Collectors",
]


def files() -> dict[str, str]:
    """Each file's text, by its path from the repository's root."""
    methods: dict[str, list[str]] = {name: [] for name in [*BASES, *ENUMS.values(), "Library"]}
    for method in map(Method, filter(is_generated, api.calls())):
        methods[method.place.owner] += ["", _comment(*method.doc()), *method.lines()]
    classes = {
        "LibChess": _raw_layer(),
        "Verdicts": _verdicts(),
        "Library": [
            _comment("Facts about the native library, and the calls that belong to no object."),
            "public final class Library {",
            "private Library() {}",
            *methods["Library"],
        ],
        **{name: _enum(key) + methods[name] for key, name in ENUMS.items()},
        **{f"Generated{name}": _base(name) + methods[name] for name in BASES},
    }
    return {f"{FOLDER}/{name}.java": _file(name, [*lines, "}"]) for name, lines in classes.items()}


def _raw_layer() -> list[str]:
    manifest = (header.HEADER.parent.parent / "Cargo.toml").read_text(encoding="utf-8")
    version = re.findall(r'(?m)^version = (".*")', manifest)[0]
    return [
        _comment("The C interface, direct-mapped under its own names. chess.h documents it."),
        "final class LibChess {",
        f"static final String VERSION = {version};",
        "",
        *(f"static final int {each.name} = {each.value};" for each in header.constants()),
        *["", "static {", "Native.register(LibChess.class, BundledLibrary.load(VERSION));", "}"],
        *["", "private LibChess() {}", ""],
        *map(_declaration, header.functions()),
    ]


def _declaration(function: header.Function) -> str:
    parameters = (f"{raw_type(each.type)} {identifier(each.name)}" for each in function.parameters)
    return f"static native {raw_result(function)} {function.name}({', '.join(parameters)});"


def _verdicts() -> list[str]:
    odd = set(KINDS) ^ {kind.name for kind in api.ENUMS["kind"].members.values()}
    if odd:
        raise SystemExit(f"{__name__}.KINDS and chess.h differ in {sorted(odd)}")
    lines = [
        _comment("What a result means to Java, by the kind of its error."),
        "final class Verdicts {",
        "private Verdicts() {}",
    ]
    for verdict, doc in VERDICTS.items():
        tests = (f"kind == {kind}" for kind, verdicts in KINDS.items() if verdict in verdicts)
        lines += ["", _comment(doc), f"static boolean {verdict}(long result) {{"]
        lines += ["if (result >= 0) {", "return false;", "}"]
        lines += [
            "int kind = chess_error_kind((int) result);",
            f"return {' || '.join(tests)};",
            "}",
        ]
    return lines


def _members(key: str) -> list[tuple[str, str]]:
    """The comment and the declaration of each of an enum's members."""
    if key == "piece":
        return [
            (f"A {color} {type_}.".capitalize(), f"{color}_{type_}(CHESS_{color}, CHESS_{type_})")
            for color in api.ENUMS["color"].members
            for type_ in api.ENUMS["piece_type"].members
        ]
    members = api.ENUMS[key].members
    order = [*RELEASED_ERRORS, *sorted((each.value for each in members.values()), key=abs)]
    return [
        (javadoc(constant.doc), f"{name}({constant.name})")
        for name, constant in sorted(members.items(), key=lambda each: order.index(each[1].value))
        if constant.name != ABSENT.get(key)
    ]


def _enum(key: str) -> list[str]:
    name = ENUMS[key]
    doc, parameters, value = (
        ("A piece of one colour.", "int color, int type", "chess_piece_pack(color, type)")
        if key == "piece"
        else (api.ENUMS[key].doc, "int value", "value")
    )
    lines = [_comment(doc), f"public enum {name} {{"]
    for member_doc, member in _members(key):
        lines += [_comment(member_doc), f"{member},"]
    lines[-1] = lines[-1][:-1] + ";"
    present = ["", "// Made once, so that an answer allocates nothing."]
    present += [f"private final Optional<{name}> present = Optional.of(this);"]
    lines += [
        "",
        f"private static final EnumTable<{name}> TABLE = new EnumTable<>(values(), {name}::value);",
        *["", "private final int value;"],
        *(present if key in ABSENT else []),
        *["", f"{name}({parameters}) {{", f"this.value = {value};", "}"],
        *["", f"static {name} of(int value) {{", "return TABLE.get(value);", "}"],
    ]
    if key in ABSENT:
        lines += ["", f"static Optional<{name}> optional(int value) {{"]
        lines += [f"return value == {ABSENT[key]} ? Optional.empty() : of(value).present;", "}"]
    lines += ["", _comment("Returns the number that stands for this in the C interface.")]
    return [*lines, "public int value() {", "return value;", "}"]


def _base(name: str) -> list[str]:
    doc = _comment(f"The methods of {{@link {name}}} that only pass values through.")
    constructor = f"Generated{name}({', '.join(BASES[name])}) {{"
    fields = [field.split()[1] for field in BASES[name]]
    if name == "Variation":
        start = "abstract class GeneratedVariation extends Line {"
        return [doc, start, constructor, f"super({', '.join(fields)});", "}"]
    return [
        *[doc, f"abstract class Generated{name} {{"],
        *(f"final {field};" for field in BASES[name]),
        *["", constructor, *(f"this.{field} = {field};" for field in fields), "}"],
    ]


def _comment(*paragraphs: str) -> str:
    """A comment as one item among lines, which `_file` lays out."""
    return "/** " + "\n".join(paragraphs)


def _file(name: str, lines: list[str]) -> str:
    code = "\n".join(line for line in lines if not line.startswith("/**"))
    imports = [
        f"import {each};" for each in _IMPORTS if re.search(rf"\b{each.split('.')[-1]}\b", code)
    ]
    is_native = name != "LibChess" and re.search(r"\b(chess|CHESS)_", code)
    blocks = [
        [f"// {prose.NOTICE}"],
        ["package org.libchess;"],
        ["import static org.libchess.LibChess.*;"] if is_native else [],
        imports,
        _indented(lines),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _indented(lines: list[str]) -> list[str]:
    laid_out, depth = [], 0
    for line in lines:
        depth -= line.startswith("}")
        lay_out = _comment_lines if line.startswith("/**") else _statement_lines
        laid_out += lay_out(line, "    " * depth) if line else [""]
        depth += line.endswith("{")
    return laid_out


def _comment_lines(comment: str, indent: str) -> list[str]:
    if "\n" not in comment and len(f"{indent}{comment} */") <= prose.WIDTH:
        return [f"{indent}{comment} */"]
    lines = [f"{indent}/**"]
    for paragraph in comment[len("/** ") :].split("\n"):
        lines += [*prose.comment(paragraph, f"{indent} * "), f"{indent} *"]
    return [*lines[:-1], f"{indent} */"]


def _statement_lines(line: str, indent: str) -> list[str]:
    """Breaks a long line at the first place after which the rest fits, or else at spaces."""
    if len(indent + line) <= prose.WIDTH:
        return [indent + line]
    deeper = indent + " " * 8
    for gap in re.finditer(r"(?<= =) |(?<=->) |(?<=\w\()(?!\))| (?=\|\|)", line):
        lines = [indent + line[: gap.start()], deeper + line[gap.end() :]]
        if max(map(len, lines)) <= prose.WIDTH:
            return lines
    head, arrow, rest = line.partition(" -> ")
    if arrow and line.startswith("Buffers.Call"):
        return [f"{indent}{head} ->", *_statement_lines(rest, deeper)]
    return textwrap.wrap(
        line, prose.WIDTH, initial_indent=indent, subsequent_indent=deeper, break_on_hyphens=False
    )
