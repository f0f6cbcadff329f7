//! A sliding piece's attacks, looked up with PEXT and spread out with PDEP.

use std::arch::x86_64::{_pdep_u64, _pext_u64};

use crate::board::attacks::{DIAGONAL, STRAIGHT, Step, walk};
use crate::board::{Bitboard, Square};

/// For each square, the attacks under every occupancy of the squares that can block them.
pub struct Slider<const N: usize> {
    /// The squares that can block.
    blockers: [u64; 64],
    /// The squares that are attacked when none does.
    reach: [u64; 64],
    /// Where the square's part of `attacks` starts.
    starts: [u32; 64],
    /// One bit for each square of its `reach`, which makes the table a quarter of the size.
    attacks: [u16; N],
}

impl<const N: usize> Slider<N> {
    const fn new(steps: &[Step; 4]) -> Self {
        let mut slider =
            Slider { blockers: [0; 64], reach: [0; 64], starts: [0; 64], attacks: [0; N] };
        let (mut from, mut start) = (0, 0);
        while from < 64 {
            let (row, col) = (from as u8 / 8, from as u8 % 8);
            let edges = Bitboard::BACK_ROWS.0 & !Bitboard::row(row).0
                | (Bitboard::col(0).0 | Bitboard::col(7).0) & !Bitboard::col(col).0;
            let reach = walk(from, steps, 7, 0);
            let blockers = reach & !edges;
            (slider.blockers[from], slider.reach[from], slider.starts[from]) =
                (blockers, reach, start);
            // The two lines through a square are blocked apart, so each entry is a pair of theirs.
            let (one, other) = steps.split_at(2);
            let (one, other) =
                (line(from, one, blockers, reach), line(from, other, blockers, reach));
            let mut pair = 0;
            while pair < one.1 * other.1 {
                let (a, b) = (one.0[pair / other.1], other.0[pair % other.1]);
                slider.attacks[start as usize + (a.0 | b.0) as usize] = a.1 | b.1;
                pair += 1;
            }
            (from, start) = (from + 1, start + pair as u32);
        }
        assert!(start as usize == N);
        slider
    }

    #[target_feature(enable = "bmi2")]
    #[inline]
    pub fn look_up(&self, from: Square, occupied: Bitboard) -> Bitboard {
        let (blockers, start) = (self.blockers[from.index()], self.starts[from.index()]);
        let entry = start as usize + _pext_u64(occupied.0, blockers) as usize;
        // SAFETY: PEXT's result numbers a subset of `blockers`, and `new` stored an entry for each of
        // those from `start` on.
        let attacks = unsafe { *self.attacks.get_unchecked(entry) };
        Bitboard(_pdep_u64(attacks.into(), self.reach[from.index()]))
    }
}

/// Each occupancy of one line and the attacks along it, as bits of `blockers` and of `reach`, and
/// their number.
const fn line(from: usize, steps: &[Step], blockers: u64, reach: u64) -> ([(u16, u16); 64], usize) {
    let (own, mut occupied) = (walk(from, steps, 7, 0) & blockers, 0u64);
    let (mut entries, mut count) = ([(0, 0); 64], 0);
    while count == 0 || occupied != 0 {
        entries[count] =
            (extract(occupied, blockers), extract(walk(from, steps, 7, occupied), reach));
        (occupied, count) = (occupied.wrapping_sub(own) & own, count + 1);
    }
    (entries, count)
}

/// PEXT for the compiler, of a subset of `mask`.
const fn extract(mut set: u64, mask: u64) -> u16 {
    let mut bits = 0;
    while set != 0 {
        bits |= 1 << (mask & (set - 1) & !set).count_ones();
        set &= set - 1;
    }
    bits
}

pub static BISHOP: Slider<5248> = Slider::new(&DIAGONAL);
#[allow(long_running_const_eval)]
pub static ROOK: Slider<102_400> = Slider::new(&STRAIGHT);
