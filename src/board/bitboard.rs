//! A set of squares.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::Square;

/// A set of squares, with bit 0 for a1. It iterates from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Bitboard = Bitboard(0);
    pub const ALL: Bitboard = Bitboard(!0);
    pub const LIGHT: Bitboard = Bitboard(0x55aa_55aa_55aa_55aa);
    pub const BACK_ROWS: Bitboard = Bitboard(0xff00_0000_0000_00ff);
    /// d4, e4, d5 and e5.
    pub const CENTER: Bitboard = Bitboard(0x0000_0018_1800_0000);

    #[inline]
    pub const fn row(row: u8) -> Bitboard {
        Bitboard(0xff << (8 * row))
    }

    #[inline]
    pub const fn col(col: u8) -> Bitboard {
        Bitboard(0x0101_0101_0101_0101 << col)
    }

    /// The squares with a higher number than `square`.
    #[inline]
    pub const fn above(square: Square) -> Bitboard {
        Bitboard(!1 << square.index())
    }

    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn has_any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn lowest(self) -> Option<Square> {
        self.has_any().then(|| self.only())
    }

    #[inline]
    pub fn highest(self) -> Option<Square> {
        self.0.checked_ilog2().map(Square::from_low_bits)
    }

    /// The square of a set that is known to have exactly one.
    #[inline]
    pub const fn only(self) -> Square {
        Square::from_low_bits(self.0.trailing_zeros())
    }

    /// Moves every square by `step` in the numbering. It wraps around, which lets one instruction
    /// serve both colours: the caller first takes out the squares at the edge.
    #[inline]
    pub const fn offset(self, step: i32) -> Bitboard {
        Bitboard(self.0.rotate_left(step as u32 & 63))
    }

    /// Visits each square, with a mask that is full. If there are fewer than `usual`, it makes up the
    /// number with some square and an empty mask: idle work costs less than a mispredicted loop.
    #[inline(always)]
    pub fn visit(mut self, usual: usize, mut visit: impl FnMut(Square, Bitboard)) {
        for _ in 0..usual {
            visit(self.only(), Bitboard::ALL.when(self.has_any()));
            self.0 &= self.0.wrapping_sub(1);
        }
        for square in self {
            visit(square, Bitboard::ALL);
        }
    }

    /// The set if `keep` is true, and otherwise the empty set, without a branch.
    #[inline]
    pub const fn when(self, keep: bool) -> Bitboard {
        Bitboard(self.0 & (keep as u64).wrapping_neg())
    }
}

impl Square {
    /// Whether this is a light square, as h1 is.
    pub const fn is_light(self) -> bool {
        Bitboard::LIGHT.contains(self)
    }

    #[inline]
    pub(crate) const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.lowest()?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (Bitboard::len(*self), Some(Bitboard::len(*self)))
    }
}

impl ExactSizeIterator for Bitboard {}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares.into_iter().fold(Bitboard::EMPTY, |set, square| set | square.bit())
    }
}

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

impl BitAnd for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitand(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 | other.0)
    }
}

impl BitXor for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn bitxor(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 ^ other.0)
    }
}

impl BitAndAssign for Bitboard {
    #[inline]
    fn bitand_assign(&mut self, other: Bitboard) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Bitboard {
    #[inline]
    fn bitor_assign(&mut self, other: Bitboard) {
        self.0 |= other.0;
    }
}
