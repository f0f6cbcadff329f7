"""What a move does."""

from __future__ import annotations

from dataclasses import dataclass

from . import _constants as c
from ._enums import Color, PieceType
from ._move import Move
from ._native import provide
from ._piece import Piece
from ._square import Square

# A look-up is many times faster than calling an enum, and gives `None` for what is no member.
_PIECES = {int(piece): piece for piece in Piece}
_TYPES = {int(piece_type): piece_type for piece_type in PieceType}
_SQUARES = {int(square): square for square in Square}


@dataclass(frozen=True)
class MoveFacts:
    """All that a board needs to animate a move. What the move does not have is `None`."""

    move: Move
    color: Color
    piece: Piece | None
    """Only a null move has no piece, and no squares. A drop has no `from_square`."""
    from_square: Square | None
    to_square: Square | None
    """Where the piece ends. In Chess960 castling this is not the move's own target."""
    captured: Piece | None
    captured_on: Square | None
    rook_from: Square | None
    rook_to: Square | None
    promotion: PieceType | None
    is_en_passant: bool
    is_check: bool
    is_checkmate: bool


@provide
def move_facts(facts: list[int]) -> MoveFacts:
    return MoveFacts(
        move=Move.from_int(facts[c.FACT_MOVE]),
        color=Color(facts[c.FACT_COLOR]),
        piece=_PIECES.get(facts[c.FACT_PIECE]),
        from_square=_SQUARES.get(facts[c.FACT_FROM]),
        to_square=_SQUARES.get(facts[c.FACT_TO]),
        captured=_PIECES.get(facts[c.FACT_CAPTURED]),
        captured_on=_SQUARES.get(facts[c.FACT_CAPTURED_ON]),
        rook_from=_SQUARES.get(facts[c.FACT_ROOK_FROM]),
        rook_to=_SQUARES.get(facts[c.FACT_ROOK_TO]),
        promotion=_TYPES.get(facts[c.FACT_PROMOTION]),
        is_en_passant=bool(facts[c.FACT_EN_PASSANT]),
        is_check=bool(facts[c.FACT_CHECK]),
        is_checkmate=bool(facts[c.FACT_CHECKMATE]),
    )
