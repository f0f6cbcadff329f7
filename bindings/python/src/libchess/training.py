"""Positions as a network's input and output, and self-play in batches. It needs numpy.

A move's place in a mask is its `Move.index`, and `Move.from_index` turns that back. Boards and
moves are always seen from White's side.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any, Union

from . import _native
from ._constants import MAX_PLANES, MOVE_INDEX_COUNT, STANDARD_PLANES
from ._enums import DrawPolicy, ErrorCode, Rules
from ._errors import InputError, MoveError
from ._extras import require
from ._game import Game
from ._move import Move
from ._raising import error

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Self

__all__ = ["MAX_PLANES", "MOVE_INDEX_COUNT", "STANDARD_PLANES", "Batch"]

_AnyRules = Union[Rules, str]


class Batch(_native.Batch):
    """Up to 500,000 games that are stepped together, and shown to a network together."""

    def __init__(self, count: int = 0, start: Game | None = None) -> None:
        """So many copies of a game, which by default is a new one of standard chess."""
        super().__init__()
        self._add_game(Game() if start is None else start, count)

    @classmethod
    def from_games(cls, games: Iterable[Game]) -> Self:
        """A copy of each game, as far as its current point."""
        batch = cls()
        for game in games:
            batch._add_game(game, 1)
        return batch

    @classmethod
    def from_fens(
        cls,
        fens: Iterable[str],
        rules: _AnyRules | Iterable[_AnyRules] = Rules.STANDARD,
        draw_policy: DrawPolicy = DrawPolicy.ON_CLAIM,
    ) -> Self:
        """A game for each FEN, such as those of a table's column `fen`.

        `rules` is one rule set, or one for each FEN, such as the column `variant`. By default no
        draw is automatic, since records play on past those. Self-play needs `DrawPolicy.FIDE`.
        """
        if isinstance(fens, str):
            raise TypeError("expected a list of FENs, not str")
        texts, batch = _listed(fens), cls()
        each = [rules] * len(texts) if isinstance(rules, (int, str)) else _listed(rules)
        if len(each) != len(texts):
            explanation = f"There are {len(texts)} FENs, and {len(each)} rule sets."
            raise InputError(ErrorCode.BAD_ARGUMENT, explanation)
        for name, run in groupby(each):
            first, count = len(batch), len(list(run))
            chosen = Rules.parse(name) if isinstance(name, str) else name
            batch._add_fens(chosen, texts[first : first + count], first)
        batch.set_draw_policy(draw_policy)
        return batch

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int) -> Game:
        """A copy of one of its games."""
        return self._game(range(len(self))[index])

    def planes(self, count: int = STANDARD_PLANES) -> NDArray[numpy.uint8]:
        """An array by game, plane, rank and file. Crazyhouse and three-check need `MAX_PLANES`."""
        return _array(self._planes(count), "uint8", len(self), count, 8, 8)

    def masks(self) -> NDArray[numpy.bool_]:
        """An array by game and by a move's index, which is true for the legal moves."""
        return _array(self._masks(), "bool", len(self), MOVE_INDEX_COUNT)

    def statuses(self) -> NDArray[numpy.int32]:
        """Each game's `Status`, which is 0 while it goes on."""
        return _array(self._statuses(), "int32", len(self))

    def turns(self) -> NDArray[numpy.int32]:
        """Each game's side to move, even if it is over: 0 for White and 1 for Black."""
        return _array(self._turns(), "int32", len(self))

    def step(self, indices: ArrayLike) -> None:
        """Plays a move in every game, given by its index.

        It passes over a game that is over, or whose index is -1. If one is refused then none
        is played, and the `MoveError` has that game's place as its `index`.
        """
        given = require("numpy").asarray(indices)
        if given.shape != (len(self),) or (given.size and given.dtype.kind not in "iu"):
            explanation = f"It takes {len(self)} whole numbers, not {given.shape} of {given.dtype}."
            raise InputError(ErrorCode.BAD_ARGUMENT, explanation)
        # So no large number comes round to a small one.
        numbers = given.astype("float64").clip(-2, MOVE_INDEX_COUNT).astype("int32")
        code, at = self._step(numbers.tobytes())
        if at >= 0:
            is_move = 0 <= numbers[at] < MOVE_INDEX_COUNT
            why = self[at].explain(Move.from_index(numbers[at])) if is_move else "It is no move."
            refusal = MoveError(code, f"Game {at}, index {given[at]}: {why}")
            refusal.index = at
            raise refusal
        if code < 0:
            raise error(code)


def _listed(items: Any) -> list[Any]:
    """Going through one of pyarrow's arrays would give its own scalars."""
    return list(items.to_pylist() if hasattr(items, "to_pylist") else items)


def _array(data: bytearray, dtype: str, *shape: int) -> NDArray[Any]:
    array: NDArray[Any] = require("numpy").frombuffer(data, dtype).reshape(shape)
    return array
