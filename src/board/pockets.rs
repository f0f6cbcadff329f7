//! The pieces that are in hand, under rules with drops.

use super::{Color, Piece, PieceType};

/// How many of each piece the two sides hold: six bits for each, from White's pawns to Black's
/// queens. No king is ever held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pockets(u64);

impl Pockets {
    pub const EMPTY: Pockets = Pockets(0);

    /// What can be held, in the order in which it is written.
    pub const TYPES: [PieceType; 5] =
        [PieceType::Queen, PieceType::Rook, PieceType::Bishop, PieceType::Knight, PieceType::Pawn];

    /// The most of one piece.
    pub const MOST: usize = 63;

    #[inline]
    fn shift(piece: Piece) -> usize {
        debug_assert!(!piece.is(PieceType::King));
        6 * (5 * piece.color() as usize + (piece.number() & 7) - 1)
    }

    #[inline]
    pub fn count(self, piece: Piece) -> usize {
        if piece.is(PieceType::King) {
            return 0;
        }
        (self.0 >> Pockets::shift(piece)) as usize & Pockets::MOST
    }

    #[inline]
    pub fn add(&mut self, piece: Piece) {
        debug_assert!(self.count(piece) < Pockets::MOST);
        self.0 += 1 << Pockets::shift(piece);
    }

    #[inline]
    pub fn remove(&mut self, piece: Piece) {
        debug_assert!(self.count(piece) > 0);
        self.0 -= 1 << Pockets::shift(piece);
    }

    /// Each piece that a side holds, queens first.
    pub fn of(self, color: Color) -> impl Iterator<Item = Piece> {
        let kinds = Pockets::TYPES.into_iter().map(move |kind| Piece::new(color, kind));
        kinds.flat_map(move |piece| std::iter::repeat_n(piece, self.count(piece)))
    }

    /// White's, and then Black's.
    pub fn all(self) -> impl Iterator<Item = Piece> {
        Color::ALL.into_iter().flat_map(move |color| self.of(color))
    }

    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }
}
