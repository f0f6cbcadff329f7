"""Moves as values."""

from __future__ import annotations

from . import _native
from ._constants import NO_MOVE
from ._enums import PieceType
from ._remembered import remembered
from ._square import Square, SquareLike


@_native.provide
class Move(int):
    """A move, legal or not. It prints as UCI text, and its value is the header's `chess_move`.

    Castling is e1g1 under standard rules, and the king onto its rook in Chess960.
    """

    def __new__(
        cls, from_square: SquareLike, to_square: SquareLike, promotion: PieceType | None = None
    ) -> Move:
        move = _native.move_pack(from_square, to_square, 0 if promotion is None else promotion)
        return move if cls is Move else int.__new__(cls, move)

    @classmethod
    def from_uci(cls, uci: str) -> Move:
        """The move that UCI text such as "e2e4" or "e7e8q" spells. It needs no game."""
        move = _native.move_from_uci(uci)
        return move if cls is Move else int.__new__(cls, move)

    @classmethod
    def from_int(cls, number: int) -> Move:
        """The move whose `int(move)` is `number`."""
        _native.move_from(number)
        return int.__new__(cls, number)

    @classmethod
    def null(cls) -> Move:
        """A pass in a game record. A variation may hold it, but it cannot be played."""
        return int.__new__(cls, NO_MOVE)

    @property
    def is_null(self) -> bool:
        """Is it the null move? That has no squares, and gives a1 for both."""
        return self == NO_MOVE

    @remembered
    def from_square(self) -> Square:
        """The square that it leaves."""
        return _native.move_from(self)

    @remembered
    def to_square(self) -> Square:
        """The square that it goes to."""
        return _native.move_to(self)

    @remembered
    def promotion(self) -> PieceType | None:
        """The type that it promotes to."""
        return _native.move_promotion(self)

    @remembered
    def _uci(self) -> str:
        return _native.move_uci(self)

    def uci(self) -> str:
        """Such as "e2e4" or "e7e8q". The null move is "0000"."""
        return self._uci

    def __str__(self) -> str:
        return self._uci

    def __format__(self, spec: str) -> str:
        return format(self.uci(), spec)

    def __repr__(self) -> str:
        if self.is_null:
            return "Move.null()"
        promotion = f", PieceType.{self.promotion}" if self.promotion else ""
        return f"Move('{self.from_square}', '{self.to_square}'{promotion})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_int, (int(self),)

    def __setattr__(self, name: str, value: object) -> None:
        # The library hands out one instance of each move, to everybody.
        if type(self) is Move:
            raise AttributeError(f"a Move cannot be changed, so it has no attribute {name!r} to set")
        super().__setattr__(name, value)
