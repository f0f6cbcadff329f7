//! What a move's text says, before it is matched with a position.

use arrayvec::ArrayVec;

use super::text::{chars, is_blank, is_dash};
use crate::board::{PieceType, Square};
use crate::rules::Wing;

#[derive(Clone, Copy, Debug)]
pub enum MoveSyntax {
    Null,
    Castling(Wing),
    Ordinary(Ordinary),
    Drop(PieceType, Square),
}

#[derive(Clone, Copy, Debug)]
pub struct Ordinary {
    pub piece_type: Option<PieceType>,
    pub from_col: Option<u8>,
    pub from_row: Option<u8>,
    pub says_capture: bool,
    pub to: Square,
    pub promotion: Option<PieceType>,
    /// The target's file is a capital, so a leading `B` does not tell a bishop from a pawn.
    pub is_in_capitals: bool,
}

impl MoveSyntax {
    #[inline]
    pub fn read(text: &[u8]) -> Option<MoveSyntax> {
        // Text that reads as it stands has nothing to tidy.
        MoveSyntax::read_tidy(text).or_else(|| MoveSyntax::read_untidy(text))
    }

    #[cold]
    fn read_untidy(text: &[u8]) -> Option<MoveSyntax> {
        let mut text = tidy(text)?;
        MoveSyntax::read_tidy(&text).or_else(|| {
            let target = text.windows(2).rfind(|pair| pair[1].is_ascii_digit());
            let is_in_capitals = target.is_some_and(|square| square[0].is_ascii_uppercase());
            text.make_ascii_lowercase();
            // With a small target, `Dxe5` is another language's queen, and not the d-pawn.
            match Ordinary::read(strip_suffixes(&text)).filter(|_| is_in_capitals) {
                Some(written) => Some(MoveSyntax::Ordinary(Ordinary { is_in_capitals, ..written })),
                None => loose_castling(strip_suffixes(&text)).map(MoveSyntax::Castling),
            }
        })
    }

    #[inline]
    fn read_tidy(text: &[u8]) -> Option<MoveSyntax> {
        match strip_suffixes(text) {
            b"O-O" | b"0-0" => Some(MoveSyntax::Castling(Wing::Kingside)),
            b"O-O-O" | b"0-0-0" => Some(MoveSyntax::Castling(Wing::Queenside)),
            b"--" | b"Z0" | b"0000" | b"<>" => Some(MoveSyntax::Null),
            text => Ordinary::read(text)
                .map(MoveSyntax::Ordinary)
                .or_else(|| MoveSyntax::read_drop(text)),
        }
    }

    #[cold]
    fn read_drop(text: &[u8]) -> Option<MoveSyntax> {
        let (letter, file, rank) = match *text {
            [letter, b'@', file, rank] => (letter, file, rank),
            [b'@', file, rank] => (b'P', file, rank),
            _ => return None,
        };
        let to = Square::from_name(file.to_ascii_lowercase(), rank)?;
        Some(MoveSyntax::Drop(PieceType::from_letter(letter)?, to))
    }
}

impl Ordinary {
    /// Reads from the end, since only the target square is always there.
    #[inline]
    fn read(text: &[u8]) -> Option<Ordinary> {
        let (text, promotion) = match text {
            [.., b'1'..=b'8'] => (text, None),
            [text @ .., b'=', b'(', letter, b')']
            | [text @ .., b'(', letter, b')']
            | [text @ .., b'=' | b'/', letter]
            | [text @ .., letter] => (text, Some(PieceType::from_letter(*letter)?)),
            [] => return None,
        };
        let (text, &[file, rank]) = text.split_last_chunk()?;
        let to = Square::from_name(file, rank)?;
        let (text, says_capture) = match text {
            [text @ .., b'x' | b'X' | b':'] => (text, true),
            [text @ .., b'-'] if !text.is_empty() => (text, false),
            _ => (text, false),
        };
        let (text, from_row) = match text {
            [text @ .., rank @ b'1'..=b'8'] => (text, Some(rank - b'1')),
            _ => (text, None),
        };
        let (text, from_col) = match text {
            [text @ .., file @ b'a'..=b'h'] => (text, Some(file - b'a')),
            _ => (text, None),
        };
        let piece_type = match text {
            // A digit on its own is a move number, not a pawn's rank.
            [] if from_row.is_some() && from_col.is_none() => return None,
            [] => None,
            [letter] => Some(PieceType::from_letter(*letter)?),
            _ => return None,
        };
        let is_in_capitals = false;
        Some(Ordinary {
            piece_type,
            from_col,
            from_row,
            says_capture,
            to,
            promotion,
            is_in_capitals,
        })
    }
}

/// Two or three of `o` and `0`, with hyphens between them or without.
fn loose_castling(text: &[u8]) -> Option<Wing> {
    match text {
        [b'o' | b'0', b'o' | b'0'] | [b'o' | b'0', b'-', b'o' | b'0'] => Some(Wing::Kingside),
        [b'o' | b'0', b'o' | b'0', b'o' | b'0']
        | [b'o' | b'0', b'-', b'o' | b'0', b'-', b'o' | b'0'] => Some(Wing::Queenside),
        _ => None,
    }
}

/// Drops the marks that describe a move but do not identify it.
#[inline]
fn strip_suffixes(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b'+' | b'#' | b'!' | b'?']
    | [rest @ .., b'(', b'e', b'.', b'p', b'.', b')']
    | [rest @ .., b'(', b'e', b'p', b')']
    | [rest @ .., b'e', b'.', b'p', b'.']
    | [rest @ .., b'e', b'.', b'p']
    | [rest @ .., b'e', b'p', b'.']
    | [rest @ .., b'e', b'p'] = text
    {
        text = rest;
    }
    text
}

/// The text in ASCII and without blanks, unless it is too long or strange to be a move.
fn tidy(text: &[u8]) -> Option<ArrayVec<u8, 32>> {
    let mut tidy = ArrayVec::new();
    for char in chars(text).filter(|&char| !is_blank(char)) {
        let byte = match char {
            '♔'..='♟' => b"KQRBNP"[(char as usize - '♔' as usize) % 6],
            '×' => b'x',
            '†' | '‡' => b'+',
            '‼' | '⁇' | '⁈' | '⁉' => b'!',
            _ if is_dash(char) => b'-',
            _ if char.is_ascii() => char as u8,
            _ => return None,
        };
        tidy.try_push(byte).ok()?;
    }
    Some(tidy)
}
