"""Reads include/chess.h, for the scripts that generate or check the bindings."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HEADER = Path(__file__).resolve().parent.parent / "include" / "chess.h"


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    doc: str


@dataclass(frozen=True)
class Parameter:
    type: str
    """As the header spells it, such as `int32_t`, `chess_game` or `const char *`."""
    name: str


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: tuple[Parameter, ...]
    doc: str
    section: str
    """The title of the header's section, such as "History"."""


def constants() -> list[Constant]:
    """Every `CHESS_*` number, in the header's order."""
    found = _declarations(r"#define (CHESS_\w+) (-?\d+)$")
    return [Constant(name, int(value), doc) for _, doc, name, value in found]


def typedefs() -> dict[str, str]:
    """The integer type of each handle, and of a move."""
    return {name: base for _, _, base, name in _declarations(r"typedef (\w+) (\w+);")}


def functions() -> list[Function]:
    """Every `chess_*` function, in the header's order."""
    found = _declarations(r"(\w[\w ]*[ *])(chess_\w+)\(([^)]*)\);")
    return [
        Function(name, result.strip(), _parameters(parameters), doc, section)
        for section, doc, result, name, parameters in found
    ]


@cache
def _declarations(pattern: str) -> list[list[str]]:
    """For each match: its section, the comment above it as one paragraph, and its groups."""
    parts = re.split(r"(?m)^/\* =+\n \* \d+\. (.*)$", HEADER.read_text(encoding="utf-8"))
    return [
        [section, " ".join(re.sub(r"(?m)^//", "", doc).split()), *groups]
        for section, text in zip(parts[1::2], parts[2::2])
        for doc, *groups in re.findall(r"(?m)((?:^//.*\n)*)^" + pattern, text)
    ]


def _parameters(text: str) -> tuple[Parameter, ...]:
    found = re.findall(r"\s*([^,]*[ *])(\w+)(?:,|$)", text)
    return tuple(Parameter(type_.strip(), name) for type_, name in found)
