"""A test of a tag, as Python spells it and as the library takes it."""

from __future__ import annotations

import datetime
from collections.abc import Iterable
from typing import Union

from ._enums import Comparison, ErrorCode
from ._errors import InputError

Value = Union[str, int, datetime.date]
Filter = tuple[str, Union[str, Comparison], Union[Value, Iterable[Value]]]

_OPERATORS = {
    **dict.fromkeys(["=", "==", "in"], Comparison.EQUAL),
    **dict.fromkeys(["!=", "not in"], Comparison.NOT_EQUAL),
    "<": Comparison.LESS,
    "<=": Comparison.AT_MOST,
    ">": Comparison.GREATER,
    ">=": Comparison.AT_LEAST,
    "contains": Comparison.CONTAINS,
}


def comparison(operator: str | Comparison) -> Comparison:
    if isinstance(operator, Comparison):
        return operator
    if operator not in _OPERATORS:
        explanation = f"{operator!r} is not one of {', '.join(_OPERATORS)}."
        raise InputError(ErrorCode.BAD_ARGUMENT, explanation)
    return _OPERATORS[operator]


def texts(given: Value | Iterable[Value]) -> list[str]:
    if isinstance(given, Iterable) and not isinstance(given, (str, bytes)):
        return list(map(_text, given))
    return [_text(given)]


def _text(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value:%Y.%m.%d}"
    if isinstance(value, str) or hasattr(value, "__index__"):
        return str(value)
    raise TypeError(f"expected a str, an int or a date, not {type(value).__name__}")
