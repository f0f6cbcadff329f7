"""A property that is as fast as an attribute, for values that never change."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from builtins import property as remembered
else:

    class remembered:
        """`functools.cached_property` without the lock that it has before Python 3.12, which a
        forked child could inherit."""

        def __init__(self, compute: Callable[[Any], Any]) -> None:
            self.fget = compute
            self.__doc__ = compute.__doc__

        def __get__(self, instance: object, owner: type | None = None) -> Any:
            if instance is None:
                return self
            return vars(instance).setdefault(self.fget.__name__, self.fget(instance))


__all__ = ["remembered"]
