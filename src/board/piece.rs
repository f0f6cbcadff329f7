//! Colours, piece types and pieces.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::Not;

/// A side. `!color` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// The side that starts on rows 0 and 1, and moves first.
    White = 0,
    /// The side that starts on rows 6 and 7.
    Black = 1,
}

impl Color {
    pub(crate) const ALL: [Color; 2] = [Color::White, Color::Black];

    /// A row counted from this side's own back rank.
    #[inline]
    pub(crate) const fn row(self, from_home: u8) -> u8 {
        from_home ^ (self as u8 * 7)
    }

    /// What a pawn's step adds to its square's number.
    #[inline]
    pub(crate) const fn forward(self) -> i32 {
        8 - 16 * self as i32
    }
}

/// `with_color!(color, |us| work)` compiles the work for each side, with that side as a constant.
/// WebAssembly has room for only one copy.
macro_rules! with_color {
    ($color:expr, |$us:ident| $work:expr) => {
        match $color {
            $us if cfg!(target_arch = "wasm32") => $work,
            $crate::board::Color::White => {
                let $us = $crate::board::Color::White;
                $work
            }
            $crate::board::Color::Black => {
                let $us = $crate::board::Color::Black;
                $work
            }
        }
    };
}
pub(crate) use with_color;

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["White", "Black"][*self as usize])
    }
}

/// A kind of piece, of either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum PieceType {
    Pawn = 1,
    Knight = 2,
    Bishop = 3,
    Rook = 4,
    Queen = 5,
    King = 6,
}

impl PieceType {
    #[inline]
    pub(crate) const fn from_number(number: u32) -> Option<PieceType> {
        match number {
            1 => Some(PieceType::Pawn),
            2 => Some(PieceType::Knight),
            3 => Some(PieceType::Bishop),
            4 => Some(PieceType::Rook),
            5 => Some(PieceType::Queen),
            6 => Some(PieceType::King),
            _ => None,
        }
    }

    /// The type with this English letter, in either case.
    #[inline]
    pub(crate) const fn from_letter(letter: u8) -> Option<PieceType> {
        match letter.to_ascii_uppercase() {
            b'P' => Some(PieceType::Pawn),
            b'N' => Some(PieceType::Knight),
            b'B' => Some(PieceType::Bishop),
            b'R' => Some(PieceType::Rook),
            b'Q' => Some(PieceType::Queen),
            b'K' => Some(PieceType::King),
            _ => None,
        }
    }

    /// The type's English letter, in upper case.
    #[inline]
    pub(crate) const fn letter(self) -> u8 {
        b" PNBRQK"[self as usize]
    }
}

impl fmt::Display for PieceType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["pawn", "knight", "bishop", "rook", "queen", "king"][*self as usize - 1])
    }
}

/// A piece: a colour and a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

impl Piece {
    /// Each piece's [letter](Self::letter) by its number, and otherwise 0.
    pub(crate) const LETTERS: [u8; 16] = *b"\0PNBRQK\0\0pnbrqk\0";

    /// The piece of a colour and a type.
    #[inline]
    pub const fn new(color: Color, piece_type: PieceType) -> Piece {
        Piece(NonZeroU8::new(color as u8 * 8 + piece_type as u8).unwrap())
    }

    /// The piece's colour.
    #[inline]
    pub const fn color(self) -> Color {
        if self.0.get() & 8 == 0 { Color::White } else { Color::Black }
    }

    /// The piece's type.
    #[inline]
    pub const fn piece_type(self) -> PieceType {
        match PieceType::from_number(self.0.get() as u32 & 7) {
            Some(piece_type) => piece_type,
            None => unreachable!(),
        }
    }

    #[inline]
    pub(crate) const fn is(self, piece_type: PieceType) -> bool {
        self.0.get() & 7 == piece_type as u8
    }

    /// `colour * 8 + type`.
    #[inline]
    pub(crate) const fn number(self) -> usize {
        (self.0.get() & 15) as usize
    }

    /// The number of a square's content, which is 0 for no piece.
    #[inline]
    pub(crate) const fn number_of(piece: Option<Piece>) -> usize {
        match piece {
            Some(piece) => piece.number(),
            None => 0,
        }
    }

    #[inline]
    pub(crate) const fn from_number(number: u32) -> Option<Piece> {
        match (number, NonZeroU8::new(number as u8)) {
            (1..=6 | 9..=14, Some(number)) => Some(Piece(number)),
            _ => None,
        }
    }

    /// The same without a branch, for the [number of](Self::number_of) a square's content.
    #[inline(always)]
    pub(super) fn from_known_number(number: u8) -> Option<Piece> {
        debug_assert!(number == 0 || Piece::from_number(number.into()).is_some());
        NonZeroU8::new(number).map(Piece)
    }

    /// What the side that captures it gets to hold, under rules with drops.
    #[inline]
    pub(crate) fn pocketed(self, is_promoted: bool) -> Piece {
        Piece::new(!self.color(), if is_promoted { PieceType::Pawn } else { self.piece_type() })
    }

    /// The piece with this [letter](Self::letter).
    #[inline]
    pub(crate) const fn from_letter(letter: u8) -> Option<Piece> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match PieceType::from_letter(letter) {
            Some(piece_type) => Some(Piece::new(color, piece_type)),
            None => None,
        }
    }

    /// The piece's letter in FEN: upper case for White, lower case for Black.
    #[inline]
    pub(crate) const fn letter(self) -> u8 {
        Piece::LETTERS[self.number()]
    }
}

impl fmt::Display for Piece {
    /// Writes, for example, `white knight`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["white", "black"][self.color() as usize], self.piece_type())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
