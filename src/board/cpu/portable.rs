//! The path for any processor. A multiplication gathers one line's occupancy into a six-bit index
//! ("kindergarten" bitboards), so the tables take 9 KiB.

use super::Cpu;
use crate::board::attacks::{DIAGONAL, STRAIGHT, walk};
use crate::board::{Bitboard, Square};

const A_FILE: u64 = Bitboard::col(0).0;
const B_FILE: u64 = Bitboard::col(1).0;
/// Multiplying by this moves a2 to a7 into the top six bits, a2 lowest.
const GATHER_FILE: u64 = 0x0004_0810_2040_8000;

/// By column and the occupancy of columns b to g: the attacks along a row, copied to every row.
static ACROSS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (col, inner) = (entry / 64, entry % 64);
        table[col][inner] = walk(col, STRAIGHT.split_at(2).0, 7, (inner as u64) << 1) * A_FILE;
        entry += 1;
    }
    table
};

/// By row and the occupancy of ranks 2 to 7: the attacks along the a-file.
static ALONG: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (row, inner) = (entry / 64, entry % 64);
        let spread = ((inner as u64 * 0x0000_0008_1020_4081) & A_FILE) << 8;
        table[row][inner] = walk(row * 8, STRAIGHT.split_at(2).1, 7, spread);
        entry += 1;
    }
    table
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut table = [[0; 2]; 64];
    let (rising, falling) = DIAGONAL.split_at(2);
    let mut from = 0;
    while from < 64 {
        table[from] = [walk(from, rising, 7, 0), walk(from, falling, 7, 0)];
        from += 1;
    }
    table
};

#[derive(Clone, Copy, Debug)]
pub struct Portable;

// SAFETY: the provided methods return only when they have written every target.
unsafe impl Cpu for Portable {
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn bishop_attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        let slide = |line: u64| {
            let inner = (occupied.0 & line).wrapping_mul(B_FILE) >> 58;
            ACROSS[usize::from(from.col())][inner as usize] & line
        };
        let [rising, falling] = DIAGONALS[from.index()];
        Bitboard(slide(rising) | slide(falling))
    }

    #[inline(always)]
    fn rook_attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        let (row, col) = (from.row(), from.col());
        let on_row = occupied.0 >> (8 * row + 1) & 63;
        let on_file = (occupied.0 >> col & A_FILE).wrapping_mul(GATHER_FILE) >> 58;
        Bitboard(
            ACROSS[usize::from(col)][on_row as usize] & Bitboard::row(row).0
                | ALONG[usize::from(row)][on_file as usize] << col,
        )
    }
}
