//! The record by which a move is taken back.

use crate::board::{Bitboard, Color, Move, Piece, Square};

/// Above the move's 15 bits.
const TOOK_PROMOTED: u16 = 1 << 15;

/// A move that was played, with all that it destroyed but for a blast, in eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    mv: u16,
    /// The castling rooks: Black's back rank, and above it White's.
    castling: u16,
    /// From the lowest bit: the piece taken off (4 bits), which for castling is the mover's own
    /// rook; the en passant column plus 8, or 0 (4 bits); the half-move clock (24 bits).
    rest: u32,
}

impl Undo {
    #[inline(always)]
    pub(super) fn new(
        mv: Move,
        castling: Bitboard,
        en_passant: Option<Square>,
        clock: u32,
    ) -> Undo {
        let en_passant = en_passant.map_or(0, |square| 8 + u32::from(square.col()));
        Undo {
            mv: mv.bits(),
            castling: castling.offset(8).0 as u16,
            rest: en_passant << 4 | clock << 8,
        }
    }

    #[inline]
    pub fn mv(self) -> Move {
        Move::from_bits(self.mv.into())
    }

    /// The piece that `mover` captured.
    #[inline]
    pub fn captured(self, mover: Color) -> Option<Piece> {
        self.taken_off().filter(|piece| piece.color() != mover)
    }

    #[inline]
    pub(super) fn taken_off(self) -> Option<Piece> {
        Piece::from_number(self.rest & 15)
    }

    #[inline(always)]
    pub(super) fn set_taken_off(&mut self, piece: Option<Piece>) {
        self.rest |= Piece::number_of(piece) as u32;
    }

    /// Whether that piece was marked as promoted.
    pub(super) fn took_promoted(self) -> bool {
        self.mv & TOOK_PROMOTED != 0
    }

    pub(super) fn set_took_promoted(&mut self) {
        self.mv |= TOOK_PROMOTED;
    }

    #[inline(always)]
    pub(super) fn castling(self) -> Bitboard {
        Bitboard(self.castling.into()).offset(-8)
    }

    #[inline(always)]
    pub(super) fn en_passant(self, mover: Color) -> Option<Square> {
        let col = (self.rest >> 4 & 15).checked_sub(8);
        col.map(|col| Square::at(mover.row(5), col as u8))
    }

    #[inline(always)]
    pub(super) fn halfmove_clock(self) -> u32 {
        self.rest >> 8
    }
}
