"""Fast properties for the classes whose instances are numbers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

__all__ = ["remembered"]


class _Answers(dict[int, object]):
    def __init__(self, compute: Callable[[Any], object]) -> None:
        self._compute = compute

    def __missing__(self, number: int) -> object:
        return self.setdefault(number, self._compute(number))


if TYPE_CHECKING:
    from builtins import property as remembered
else:

    def remembered(compute: Callable[[Any], object]) -> property:
        """A property that is worked out once for each number, and then runs no Python code."""
        return property(_Answers(compute).__getitem__, doc=compute.__doc__)
