"""A game's tags as a mapping."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping

from ._errors import NotFoundError
from ._native import Game, provide


@provide
class Tags(MutableMapping[str, str]):
    """The live view that `Game.tags` gives, in the order in which the tags were first set.

    A name is an ASCII letter or digit and then any of those or `_+#=:-`. A value has no control
    character.
    """

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getitem__(self, name: str) -> str:
        value = self._game._tag(name)
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        self._game._set_tag(name, value)

    def __delitem__(self, name: str) -> None:
        try:
            self._game._remove_tag(name)
        except NotFoundError:
            raise KeyError(name) from None

    def __len__(self) -> int:
        return self._game._tag_count

    def __iter__(self) -> Iterator[str]:
        # The names are read first, so that a loop can remove tags without skipping any.
        names = []
        for index in range(len(self)):
            try:
                names.append(self._game._tag_name(index))
            except NotFoundError:  # Another thread has removed a tag.
                break
        return iter(names)

    def __repr__(self) -> str:
        return f"Tags({dict(self)!r})"
