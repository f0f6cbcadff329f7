//! The first field of a FEN: the pieces, rank by rank.

use arrayvec::ArrayVec;

use super::setup_error::Problem;
use super::text::Excerpt;
use crate::board::{Bitboard, Board, Piece, Square};

/// What a character means. One that means nothing fills more squares than a board has.
#[derive(Clone, Copy)]
struct Symbol {
    piece: Option<Piece>,
    squares: u8,
}

static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol { piece: None, squares: u8::MAX }; 256];
    let mut byte = 0u8;
    while byte < 128 {
        let symbol = &mut table[byte as usize];
        if let piece @ Some(_) = Piece::from_letter(byte) {
            *symbol = Symbol { piece, squares: 1 };
        } else if let b'1'..=b'8' = byte {
            symbol.squares = byte - b'0';
        } else if byte == b'/' {
            symbol.squares = 0;
        }
        byte += 1;
    }
    table
};

/// Fills an empty board. What character comes next cannot be predicted, so nothing branches on it.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn read(text: &str, board: &mut Board) -> Result<(), Problem> {
    let (mut squares, mut rank_end, mut after_digit, mut is_bad) = (0, 8, false, false);
    for byte in text.bytes() {
        let symbol = SYMBOLS[usize::from(byte)];
        let (is_slash, is_digit) = (byte == b'/', byte.is_ascii_digit());
        is_bad |= is_slash & (squares != rank_end) | is_digit & after_digit;
        board.put_any(Square::from_low_bits(squares ^ 56), symbol.piece);
        squares += u32::from(symbol.squares);
        rank_end += 8 * u32::from(is_slash);
        after_digit = is_digit;
    }
    if is_bad || (squares, rank_end) != (64, 64) { Err(first_problem(text)) } else { Ok(()) }
}

#[cold]
fn first_problem(text: &str) -> Problem {
    let ranks = text.split('/').count();
    for (rank, text) in (1..=8).rev().zip(text.split('/')).filter(|_| ranks == 8) {
        let (mut squares, mut after_digit) = (0, false);
        for (at, byte) in text.bytes().enumerate() {
            match SYMBOLS[usize::from(byte)].squares {
                u8::MAX => {
                    let found = &text[at..text.ceil_char_boundary(at + 1)];
                    return Problem::RankCharacter { rank, found: Excerpt::of(found.as_bytes()) };
                }
                _ if after_digit && byte.is_ascii_digit() => {
                    return Problem::AdjacentDigits { rank };
                }
                filled => squares += usize::from(filled),
            }
            after_digit = byte.is_ascii_digit();
        }
        if squares != 8 {
            return Problem::RankLength { rank, squares };
        }
    }
    Problem::RankCount(ranks)
}

#[inline]
pub fn write<const N: usize>(fen: &mut ArrayVec<u8, N>, board: &Board) {
    for row in (0..8).rev() {
        let mut next_col = 0;
        for square in board.occupied() & Bitboard::row(row) {
            if square.col() > next_col {
                fen.push(b'0' + square.col() - next_col);
            }
            fen.push(board.at(square).map_or(b' ', Piece::letter));
            next_col = square.col() + 1;
        }
        if next_col < 8 {
            fen.push(b'8' - next_col);
        }
        fen.push(if row == 0 { b' ' } else { b'/' });
    }
}
