"""Moves as values."""

from __future__ import annotations

from . import _native
from ._constants import NO_MOVE
from ._enums import PieceType
from ._remembered import remembered
from ._square import Square, SquareLike

# Each move's text, by its number, once it has been asked for. A move has 15 bits.
_UCI = [""] * (1 << 15)


@_native.provide
class Move(int):
    """A move, legal or not. It prints as UCI text, and its value is the header's `chess_move`.

    Castling is e1g1 under standard rules, and the king onto its rook in Chess960.
    """

    __slots__ = ()

    def __new__(
        cls, from_square: SquareLike, to_square: SquareLike, promotion: PieceType | None = None
    ) -> Move:
        move = _native.move_pack(from_square, to_square, 0 if promotion is None else promotion)
        return move if cls is Move else int.__new__(cls, move)

    @classmethod
    def drop(cls, piece_type: PieceType, square: SquareLike) -> Move:
        """The drop of a piece from the pocket, as in crazyhouse."""
        move = _native.move_pack_drop(piece_type, square)
        return move if cls is Move else int.__new__(cls, move)

    @classmethod
    def king_promotion(cls, from_square: SquareLike, to_square: SquareLike) -> Move:
        """A promotion to a king, as in antichess."""
        move = _native.move_pack_king_promotion(from_square, to_square)
        return move if cls is Move else int.__new__(cls, move)

    @classmethod
    def from_uci(cls, uci: str) -> Move:
        """The move that UCI text such as "e2e4", "e7e8q" or "N@f3" spells. It needs no game."""
        move = _native.move_from_uci(uci)
        return move if cls is Move else int.__new__(cls, move)

    @classmethod
    def from_int(cls, number: int) -> Move:
        """The move whose `int(move)` is `number`."""
        _native.move_from(number)
        return int.__new__(cls, number)

    @classmethod
    def from_index(cls, index: int) -> Move:
        """The move that has an `index`."""
        move = _native.move_from_index(index)
        return move if cls is Move else int.__new__(cls, move)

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
        """The type that it promotes to. A drop has its piece's type in this place."""
        return _native.move_promotion(self)

    @remembered
    def dropped(self) -> PieceType | None:
        """The type that it drops. A drop's two squares are the same."""
        return _native.move_dropped(self)

    @remembered
    def index(self) -> int | None:
        """Its place in a mask of `libchess.training`. It has none if it is legal in no position."""
        return _native.move_index(self)

    def uci(self) -> str:
        """Such as "e2e4", "e7e8q" or "N@f3". The null move is "0000"."""
        return _UCI[self] or _remember_uci(self)

    def __str__(self) -> str:
        return self.uci()

    def __format__(self, spec: str) -> str:
        return format(self.uci(), spec)

    def __repr__(self) -> str:
        if self.is_null:
            return "Move.null()"
        if self.dropped:
            return f"Move.drop(PieceType.{self.dropped}, '{self.to_square}')"
        if self.promotion is PieceType.KING:
            return f"Move.king_promotion('{self.from_square}', '{self.to_square}')"
        promotion = f", PieceType.{self.promotion}" if self.promotion else ""
        return f"Move('{self.from_square}', '{self.to_square}'{promotion})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_int, (int(self),)


def _remember_uci(move: Move) -> str:
    _UCI[move] = _native.move_uci(move)
    return _UCI[move]
