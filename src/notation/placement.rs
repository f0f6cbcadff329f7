//! The first field of a FEN: the pieces, rank by rank.

use super::setup_error::Problem;
use super::text::Excerpt;
use super::word::{Pen, Word};
use crate::board::cpu::{Cpu, Portable};
use crate::board::{Bitboard, Board, Piece};

/// What a character leaves on its first square, beside the pieces' numbers.
const DIGIT: u8 = 1 << 4;
const SLASH: u8 = 1 << 5;
const BAD: u8 = SLASH | DIGIT;

/// What a character means.
#[derive(Clone, Copy)]
struct Symbol {
    cell: u8,
    width: u8,
}

static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol { cell: BAD, width: 1 }; 256];
    let mut byte = 0u8;
    while byte < 128 {
        let symbol = &mut table[byte as usize];
        if let Some(piece) = Piece::from_letter(byte) {
            symbol.cell = piece.number() as u8;
        } else if let b'1'..=b'8' = byte {
            *symbol = Symbol { cell: DIGIT, width: byte - b'0' };
        } else if byte == b'/' {
            symbol.cell = SLASH;
        }
        byte += 1;
    }
    table
};

pub fn read(text: &str) -> Result<Board, Problem> {
    let mut board = Board::EMPTY;
    if fill(text.as_bytes(), &mut board) { Ok(board) } else { Err(first_problem(text)) }
}

/// Returns whether the text is right.
///
/// What character comes next cannot be predicted, so nothing branches on it. Each is laid in a grid
/// whose ninth column is the slashes', and then the whole grid is judged at once.
#[inline(never)]
pub fn fill(text: &[u8], board: &mut Board) -> bool {
    let (mut grid, mut at) = ([0; 128], 0);
    for &byte in text {
        let symbol = SYMBOLS[usize::from(byte)];
        grid[at % 128] = symbol.cell;
        at += usize::from(symbol.width);
    }
    let mut cells = [0; 64];
    for (row, rank) in cells.chunks_exact_mut(8).rev().zip(grid.chunks(9)) {
        row.copy_from_slice(&rank[..8]);
    }
    board.set_numbers(Portable, &cells);
    let (digits, strays) =
        (Portable.bit_plane(&cells, DIGIT.ilog2()), Portable.bit_plane(&cells, SLASH.ilog2()));
    let after_empty = (!board.occupied()).offset(1) & !Bitboard::col(0);
    let has_slashes = (1..8).fold(true, |all, rank| all & (grid[9 * rank - 1] == SLASH));
    at == 9 * 8 - 1 && has_slashes && (strays | digits & after_empty).is_empty()
}

#[cold]
fn first_problem(text: &str) -> Problem {
    let ranks = text.split('/').count();
    for (rank, text) in (1..=8).rev().zip(text.split('/')).filter(|_| ranks == 8) {
        let (mut squares, mut after_digit) = (0, false);
        for (at, byte) in text.bytes().enumerate() {
            match SYMBOLS[usize::from(byte)] {
                Symbol { cell: BAD, .. } => {
                    let found = &text[at..text.ceil_char_boundary(at + 1)];
                    return Problem::RankCharacter { rank, found: Excerpt::of(found.as_bytes()) };
                }
                _ if after_digit && byte.is_ascii_digit() => {
                    return Problem::AdjacentDigits { rank };
                }
                Symbol { width, .. } => squares += usize::from(width),
            }
            after_digit = byte.is_ascii_digit();
        }
        if squares != 8 {
            return Problem::RankLength { rank, squares };
        }
    }
    Problem::RankCount(ranks)
}

/// By the occupied squares of a rank: the digit of each run of empty ones, at the run's first square.
static DIGITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (occupied, col) = (entry / 8, entry % 8);
        if first_of_runs(occupied as u8) >> col & 1 != 0 {
            table[occupied][col] = b'0' + ((occupied | 256) >> col).trailing_zeros() as u8;
        }
        entry += 1;
    }
    table
};

#[inline(always)]
const fn first_of_runs(occupied: u8) -> u8 {
    !occupied & (occupied << 1 | 1)
}

/// Each rank is laid out square by square, with its letters and its digits, and then closed up.
#[inline(always)]
pub fn write(cpu: impl Cpu, fen: &mut Pen<'_>, board: &Board) {
    let letters = cpu.translate(&board.numbers(), &Piece::LETTERS);
    for row in (0..8).rev() {
        let occupied = (board.occupied().0 >> (8 * row)) as u8;
        let bytes = u64::from_le_bytes(letters.as_chunks().0[row])
            | u64::from_le_bytes(DIGITS[usize::from(occupied)]);
        let kept = occupied | first_of_runs(occupied);
        fen.push(Word::from_bits(cpu.compress(bytes, kept), kept.count_ones()));
        fen.push(Word::of(*b"/").when(row > 0));
    }
}
