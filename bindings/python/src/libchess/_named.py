"""The base of the enums."""

from enum import IntEnum

from ._remembered import remembered


class NamedInt(IntEnum):
    """Prints as its name. How a plain `IntEnum` prints depends on the version of Python."""

    def __str__(self) -> str:
        return self.name

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __setattr__(self, name: str, value: object) -> None:
        if isinstance(vars(type(self)).get(name), remembered):
            raise AttributeError(f"{name!r} cannot be set")
        super().__setattr__(name, value)
