//! The path that adds AVX-512: one vector for all of a side's attacks, and VPCOMPRESSB to write moves.

use std::arch::x86_64::*;

use super::bmi2::Bmi2;
use super::lanes::Lanes;
use crate::board::attacks::{DIAGONAL, KNIGHT, STRAIGHT};
use crate::board::cpu::instructions::{Cpu, Room};
use crate::board::{Bitboard, Square};

/// All of [`Bmi2`], and AVX-512 F, BW and VBMI2.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Bmi2);

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2");
        Bmi2::detect().filter(|_| present).map(Avx512)
    }

    pub fn bmi2(self) -> Bmi2 {
        self.0
    }
}

// SAFETY: `write_moves` stores 16 moves, or 32 for more targets than that, and refuses more than 32.
unsafe impl Cpu for Avx512 {
    const HAS_VECTORS: bool = true;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2,avx512f,avx512bw,avx512vbmi2")]
        fn enter<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features before it made `self`.
        unsafe { enter(work) }
    }

    #[inline(always)]
    fn bishop_attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.0.bishop_attacks(from, occupied)
    }

    #[inline(always)]
    fn rook_attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.0.rook_attacks(from, occupied)
    }

    /// Each of the eight lanes floods one direction in three doubling steps (a Kogge-Stone fill),
    /// and makes one of the knight's jumps.
    #[inline(always)]
    fn attacks_of(
        self,
        knights: Bitboard,
        diagonal: Bitboard,
        straight: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        const SLIDES: Lanes = Lanes::new(STRAIGHT, DIAGONAL);
        const JUMPS: Lanes =
            Lanes::new(*KNIGHT.first_chunk().unwrap(), *KNIGHT.last_chunk().unwrap());
        // SAFETY: `self` proves that the instructions exist, and each load reads eight `u64`s.
        unsafe {
            let load = |lanes: &[u64; 8]| _mm512_loadu_si512(lanes.as_ptr().cast());
            let spread = |set: Bitboard| _mm512_set1_epi64(set.0 as i64);
            let step_onto = |set, step, onto| _mm512_and_si512(_mm512_rolv_epi64(set, step), onto);

            let (step, landings) = (load(&SLIDES.rotations), load(&SLIDES.landings));
            let mut flood = _mm512_mask_blend_epi64(0xf0, spread(straight), spread(diagonal));
            let mut open = _mm512_andnot_si512(spread(occupied), landings);
            let mut stride = step;
            for _ in 0..3 {
                flood = _mm512_or_si512(flood, step_onto(flood, stride, open));
                open = step_onto(open, stride, open);
                stride = _mm512_add_epi64(stride, stride);
            }
            let jumps = step_onto(spread(knights), load(&JUMPS.rotations), load(&JUMPS.landings));
            let attacked = _mm512_or_si512(step_onto(flood, step, landings), jumps);
            Bitboard(_mm512_reduce_or_epi64(attacked) as u64)
        }
    }

    #[inline(always)]
    fn write_moves<const USUAL: usize>(
        self,
        room: &mut Room,
        targets: Bitboard,
        scale: u32,
        base: u32,
    ) {
        const SQUARES: [u8; 64] = {
            let mut squares = [0; 64];
            let mut square = 0;
            while square < 64 {
                squares[square] = square as u8;
                square += 1;
            }
            squares
        };
        // SAFETY: `self` proves that the instructions exist. The load reads the 64 bytes of
        // `SQUARES`, and the stores write entries 0 to 15 and 16 to 31 of `room`, which has 32.
        unsafe {
            let squares = _mm512_loadu_si512(SQUARES.as_ptr().cast());
            let packed = _mm512_maskz_compress_epi8(targets.0, squares);
            let (scale, base) = (_mm512_set1_epi32(scale as i32), _mm512_set1_epi32(base as i32));
            let low = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed));
            let moves = _mm512_add_epi32(_mm512_mullo_epi16(low, scale), base);
            _mm512_storeu_si512(room.as_mut_ptr().cast(), moves);
            if targets.len() > 16 {
                assert!(targets.len() <= room.len());
                let high = _mm512_cvtepu8_epi32(_mm512_extracti32x4_epi32::<1>(packed));
                let moves = _mm512_add_epi32(_mm512_mullo_epi16(high, scale), base);
                _mm512_storeu_si512(room.as_mut_ptr().add(16).cast(), moves);
            }
        }
    }
}
