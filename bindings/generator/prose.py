"""The header's names and comments, as another language would have them."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable

from . import api

WIDTH = 100
NOTICE = "Generated from include/chess.h by bindings/generate.py; do not edit it."

_REWORDINGS = [
    (r"^(Writes|Lists|Stores)\b", "Returns"),
    (r",? and returns (its handle|0)\b", ""),
    (r"(?<=\.) [^.]*\bCHESS_MAX_[^.]*\.", ""),
    (r"limits that this file names", "library's limits"),
    (r"Returns 1 if there was one;.*", "Was there one?"),
    (r"(?<= )_(?=[A-Z])", "CHESS_ERROR_"),
    (r",? or (?:returns )?why\b(.*?)\.(?= |$)", r", or fails with why\1."),
    (r"\bReturns (?=CHESS_ERROR_)", "Fails with "),
    (r"\bor returns (?=CHESS_ERROR_)", "or fails with "),
    # Not where the sentence has named an error already, as in "are X, or Y".
    (r"((?:^|\. )(?:(?!CHESS_ERROR_)[^.])*)\bor (?=CHESS_ERROR_)", r"\1or fails with "),
]


def camel_case(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name)


def comment(doc: str, indent: str) -> list[str]:
    """The lines of a comment, each of which starts with `indent`."""
    return textwrap.wrap(
        doc, WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def translate(
    doc: str,
    *,
    member: Callable[[api.Enum, str], str],
    function: Callable[[api.Call], str],
    none: str,
    result: api.Result | None = None,
) -> str:
    """A comment for a reader who gets values, and exceptions in place of error codes.

    `member` spells an enum's member, `function` a call, and `none` is the language's absent value.
    """
    absent = result.none if result else None
    if absent:
        doc = re.sub(rf"(?:returns )?{absent}\b( \(-1\))?", none, doc)
    for pattern, replacement in _REWORDINGS:
        doc = re.sub(pattern, replacement, doc)
    doc = re.sub(r"(?:one of )?(CHESS_[A-Z]+_)\*", _enum_name, doc)
    spellings = {
        **dict.fromkeys(["CHESS_NO_PIECE", "CHESS_NO_MOVE"], none),
        **{call.c_name: function(call) for call in CALLS if call.c_name in doc},
        **{
            constant.name: member(enum, name)
            for enum in api.ENUMS.values()
            for name, constant in enum.members.items()
        },
    }
    return re.sub(r'(?<!")\b(?:CHESS|chess)_\w+', lambda name: spellings.get(name[0], name[0]), doc)


CALLS = api.calls()


def _enum_name(match: re.Match[str]) -> str:
    for enum in api.ENUMS.values():
        if all(constant.name.startswith(match[1]) for constant in enum.members.values()):
            article = "an " if enum.name[0] in "AEIOU" else "a "
            return article * match[0].startswith("one of") + enum.name
    return match[0]
