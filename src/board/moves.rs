//! A move, packed as the C ABI packs it.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{PieceType, Square};
use crate::error::{Error, Result};

/// A move from one square to another, perhaps with a promotion, or a drop. It displays as UCI text,
/// and is parsed from that.
///
/// Castling is the king's move of two squares under standard rules, and the king moving onto its
/// own rook in Chess960.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move(u32);

impl Move {
    /// A pass, as found in annotated game records. It is never legal.
    pub const NULL: Move = Move(0);

    /// A move without a promotion.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Move {
        Move((from.index() | to.index() << 6) as u32)
    }

    /// The same move, promoting to `piece_type`.
    #[inline]
    #[must_use]
    pub const fn promoting_to(self, piece_type: PieceType) -> Move {
        Move(self.0 & 0xfff | (piece_type as u32) << 12)
    }

    /// A drop of a piece from the pocket. It leaves the square that it goes to, and has its type
    /// in place of a [promotion](Self::promotion).
    #[inline]
    pub const fn dropping(piece_type: PieceType, to: Square) -> Move {
        Move::new(to, to).promoting_to(piece_type)
    }

    /// The type of the piece that is dropped, if this is a drop.
    #[inline]
    pub const fn dropped(self) -> Option<PieceType> {
        if self.from().index() == self.to().index() { self.promotion() } else { None }
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_low_bits(self.0)
    }

    /// The square that the piece goes to.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_low_bits(self.0 >> 6)
    }

    /// What the pawn becomes, or the type that is [dropped](Self::dropped).
    #[inline]
    pub const fn promotion(self) -> Option<PieceType> {
        PieceType::from_number(self.0 >> 12)
    }

    /// Whether the promotion field is set, even if to no piece type.
    #[inline]
    pub(crate) const fn asks_promotion(self) -> bool {
        self.0 >> 12 != 0
    }

    /// The move, unless it promotes to or drops something that no rule set allows.
    #[inline]
    pub(crate) const fn well_formed(self) -> Result<Move> {
        match (self.0 >> 12, self.dropped().is_some()) {
            (0 | 2..=5, _) | (1, true) | (6, false) => Ok(self),
            _ => Err(Error::BadPromotion),
        }
    }

    /// `from | to << 6 | promotion << 12`.
    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0 as u16
    }

    /// The move with these bits, unless the number has more than 15.
    #[inline]
    pub(crate) const fn from_number(number: u32) -> Option<Move> {
        if number < 0x8000 { Some(Move(number)) } else { None }
    }

    /// The move in the low 15 bits of a number.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Move {
        Move(bits & 0x7fff)
    }

    /// Adds up the fields of a move. The sum is not masked, because the move list's writer computes
    /// entries past the end of the list and drops them.
    #[inline]
    pub(super) const fn from_sum(sum: u32) -> Move {
        Move(sum)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Move::NULL {
            return f.write_str("0000");
        }
        if let Some(piece_type) = self.dropped() {
            return write!(f, "{}@{}", char::from(piece_type.letter()), self.to());
        }
        write!(f, "{}{}", (*self).from(), self.to())?;
        match self.promotion() {
            Some(piece_type) => f.write_char(piece_type.letter().to_ascii_lowercase().into()),
            None => Ok(()),
        }
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Move> {
        let square = |file: u8, rank| Square::from_name(file.to_ascii_lowercase(), rank);
        let read = || match *text.as_bytes() {
            [b'0', b'0', b'0', b'0'] => Some(Move::NULL),
            [letter, b'@', file, rank] => {
                let mv = Move::dropping(PieceType::from_letter(letter)?, square(file, rank)?);
                mv.well_formed().ok()
            }
            [from_file, from_rank, to_file, to_rank, ref rest @ ..] => {
                let (from, to) = (square(from_file, from_rank)?, square(to_file, to_rank)?);
                let mv = (from != to).then_some(Move::new(from, to))?;
                match *rest {
                    [] => Some(mv),
                    [letter] => mv.promoting_to(PieceType::from_letter(letter)?).well_formed().ok(),
                    _ => None,
                }
            }
            _ => None,
        };
        read().ok_or(Error::Syntax)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
