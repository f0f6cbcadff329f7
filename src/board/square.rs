//! One of the 64 squares.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// A square. Row 0 is White's back rank and column 0 the a-file.
///
/// ```
/// let e4: chess::Square = "e4".parse()?;
/// assert_eq!((e4.row(), e4.col(), e4.index()), (3, 4, 28));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at a row and a column, if both are 0 to 7.
    #[inline]
    pub const fn new(row: u8, col: u8) -> Option<Square> {
        if row < 8 && col < 8 { Some(Square::at(row, col)) } else { None }
    }

    /// The square numbered `row * 8 + col`, if that is 0 to 63.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < 64 { Some(Square(index as u8)) } else { None }
    }

    /// Every square, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        (0..64).map(Square)
    }

    /// `row * 8 + col`: 0 for a1, 63 for h8.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask changes nothing, but spares every table look-up its bounds check.
        (self.0 & 63) as usize
    }

    /// The row: 0 for rank 1, 7 for rank 8.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// The column: 0 for the a-file, 7 for the h-file.
    #[inline]
    pub const fn col(self) -> u8 {
        self.0 & 7
    }

    /// Whether two squares are on one diagonal. A square is on one with itself.
    pub const fn shares_diagonal(self, other: Square) -> bool {
        self.row().abs_diff(other.row()) == self.col().abs_diff(other.col())
    }

    /// The square at a row and a column that are known to be on the board.
    #[inline]
    pub(crate) const fn at(row: u8, col: u8) -> Square {
        debug_assert!(row < 8 && col < 8);
        Square(row * 8 + col)
    }

    /// The square in the low six bits of a number.
    #[inline]
    pub(crate) const fn from_low_bits(bits: u32) -> Square {
        Square((bits & 63) as u8)
    }

    /// The square `step` further on in the numbering, which wraps around.
    #[inline]
    pub(crate) const fn offset(self, step: i32) -> Square {
        Square::from_low_bits((self.0 as i32 + step) as u32)
    }

    #[inline]
    pub(crate) const fn from_name(file: u8, rank: u8) -> Option<Square> {
        Square::new(rank.wrapping_sub(b'1'), file.wrapping_sub(b'a'))
    }

    /// The file's letter and the rank's digit.
    #[inline]
    pub(crate) const fn name(self) -> [u8; 2] {
        [b'a' + self.col(), b'1' + self.row()]
    }
}

impl FromStr for Square {
    type Err = Error;

    /// Reads a name such as `e4` or `E4`.
    fn from_str(name: &str) -> Result<Square, Error> {
        match *name.as_bytes() {
            [file, rank] => Square::from_name(file.to_ascii_lowercase(), rank).ok_or(Error::Syntax),
            _ => Err(Error::Syntax),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [file, rank] = self.name().map(char::from);
        write!(f, "{file}{rank}")
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
