"""The base of the enums."""

from enum import IntEnum


class NamedInt(IntEnum):
    """Prints as its name. How a plain `IntEnum` prints depends on the version of Python."""

    def __str__(self) -> str:
        return self.name

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)
