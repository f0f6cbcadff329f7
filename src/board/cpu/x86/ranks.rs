//! A FEN's first field, read a rank at a time.
//!
//! Each character of a rank gets a byte with one bit for each square that it covers. PEXT joins those
//! bits, which says what squares are occupied, and PDEP spreads the rank's letters over them:
//!
//! ```text
//! text      r  3    k  2   r
//! widths    1  111  1  11  1
//! occupied  1  000  1  00  1
//! letters   r  ...  k  ..  r
//! ```

use std::arch::x86_64::*;

use super::bytes::Bytes;
use crate::board::{Bitboard, Piece};

/// By a character's low four bits: the digit that has them, and its width.
const DIGITS: [u8; 16] = *b"?12345678?????? ";
const WIDTHS: [u8; 16] = [0, 1, 3, 7, 15, 31, 63, 127, 255, 0, 0, 0, 0, 0, 0, 0];

/// A piece's number is the sum of one entry for its letter's low four bits and one for the high four.
const BY_LOW_BITS: [u8; 16] = [0, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 2, 0];
const BY_HIGH_BITS: [u8; 16] = [0, 0, 0, 0, 0, 1, 8, 9, 0, 0, 0, 0, 0, 0, 0, 0];

/// The bytes of a number that a mask of eight bits chooses, with all of their bits set.
#[target_feature(enable = "bmi2")]
#[inline]
pub fn byte_mask(bits: u64) -> u64 {
    _pdep_u64(bits, Bitboard::col(0).0) * 0xff
}

/// [`Cpu::read_ranks`](crate::board::cpu::Cpu::read_ranks). It declines a field of 64 bytes or more.
#[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
#[inline]
pub fn read(text: &[u8; 72]) -> Option<([u8; 64], usize)> {
    let bytes = Bytes::of(*text.first_chunk()?);
    let places = |byte| bytes.matches(Bytes::of([byte; 64]));
    let space = places(b' ').trailing_zeros();
    let field = 1u64.checked_shl(space)? - 1;
    let digits = bytes.matches(bytes.look_up(DIGITS)) & field;
    let mut widths = [0; 72];
    widths[..64].copy_from_slice(&bytes.look_up(WIDTHS).to_array());

    let (mut ends, mut start, mut rows) = (places(b'/') & field | (field + 1), 0, [0; 8]);
    let mut flaws = u64::from(ends.count_ones() ^ 8) | digits & digits << 1 | places(0) & field;
    for row in rows.iter_mut().rev() {
        let end = ends.trailing_zeros() as usize % 64;
        let len = end.wrapping_sub(start) as u32;
        let rank =
            |all: &[u8; 72]| all[start..].first_chunk().map_or(0, |it| u64::from_le_bytes(*it));
        let of_letters = !byte_mask(digits >> (start % 64));
        let width =
            _bzhi_u64(rank(&widths) & !of_letters | Bitboard::col(0).0, len.wrapping_mul(8));
        let occupied = _pext_u64(of_letters, width);
        *row = _pdep_u64(_pext_u64(rank(text), of_letters), byte_mask(occupied));
        // A rank has eight squares, and from one to eight characters.
        flaws |= u64::from(width.count_ones() ^ 8 | len.wrapping_sub(1) >> 3);
        (ends, start) = (ends & ends.wrapping_sub(1), end + 1);
    }

    let letters = Bytes::of_words(rows);
    let numbers = letters.look_up(BY_LOW_BITS).plus(letters.high_nibbles().look_up(BY_HIGH_BITS));
    // Only a piece's letter comes back from its number.
    flaws |= !letters.matches(numbers.look_up(Piece::LETTERS));
    (flaws == 0).then_some((numbers.to_array(), space as usize))
}
