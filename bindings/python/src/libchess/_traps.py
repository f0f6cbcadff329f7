"""Warning of an argument that is a number, but most likely not the one that was meant."""

from __future__ import annotations

import sys
import warnings
from enum import Enum
from types import FrameType

from ._enums import Color
from ._native import provide


class ArgumentWarning(UserWarning):
    """A `bool` or a member of the wrong enum was passed, and is taken as its number."""


@provide
def warn_of_trap(value: object, wanted: type) -> None:
    if isinstance(value, bool) and wanted is Color:
        message = (
            f"{value} is taken as Color.{Color(value)}, but python-chess's "
            f"{Color(value).other} is {value}. Pass Color.WHITE or Color.BLACK."
        )
    elif isinstance(value, (bool, Enum)) and isinstance(value, int):
        given = f"{type(value).__name__}.{value.name}" if isinstance(value, Enum) else value
        message = f"{given} is no {wanted.__name__}, and is taken as the number {int(value)}."
    else:
        return
    warnings.warn(message, ArgumentWarning, stacklevel=_level_of_user())


def _level_of_user() -> int:
    """The `stacklevel` of the caller's nearest frame outside the package."""
    level = 1
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    return level
