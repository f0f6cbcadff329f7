"""Pieces."""

from __future__ import annotations

from . import _native

# Pickles know these two by this module.
from ._enums import Color as Color
from ._enums import PieceType as PieceType
from ._enums import Rules
from ._named import NamedInt
from ._remembered import remembered
from ._square import SquareLike


@_native.provide
class Piece(NamedInt):
    """A piece, numbered `colour * 8 + type`. No piece is `None`."""

    WHITE_PAWN = 1
    WHITE_KNIGHT = 2
    WHITE_BISHOP = 3
    WHITE_ROOK = 4
    WHITE_QUEEN = 5
    WHITE_KING = 6
    BLACK_PAWN = 9
    BLACK_KNIGHT = 10
    BLACK_BISHOP = 11
    BLACK_ROOK = 12
    BLACK_QUEEN = 13
    BLACK_KING = 14

    @staticmethod
    def of(color: Color, piece_type: PieceType) -> Piece:
        """The piece of a colour and a type."""
        return _native.piece_pack(color, piece_type)

    @staticmethod
    def parse(code: str) -> Piece | None:
        """The piece with a code, or `None` for "". N for the knight and lower case are read too."""
        return _native.piece_parse(code)

    @remembered
    def color(self) -> Color:
        """The side that it belongs to."""
        return _native.piece_color(self)

    @remembered
    def type(self) -> PieceType:
        """What kind of piece it is."""
        return _native.piece_type(self)

    @remembered
    def code(self) -> str:
        """Such as "WK": the colour, then K, Q, R, B, H (the horse, or knight) or P."""
        return _native.piece_code(self)

    def fits_shape(
        self, from_square: SquareLike, to_square: SquareLike, rules: Rules = Rules.STANDARD
    ) -> bool:
        """Does it ever move from one square to the other, castling aside?"""
        return _native.piece_fits_shape(rules, self, from_square, to_square)
