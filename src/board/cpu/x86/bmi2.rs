//! The path for processors with BMI2 and AVX2.

use std::arch::x86_64::*;

use super::bytes::Bytes;
use super::lanes::Lanes;
use super::sliders::{BISHOP, ROOK};
use super::{menus, ranks};
use crate::board::cpu::instructions::{Cpu, Room};
use crate::board::{Bitboard, PieceType, Square};

/// AMD's processors before Zen 3, and Hygon's, run PEXT in microcode.
pub fn has_slow_pext() -> bool {
    // SAFETY: every x86-64 processor has CPUID leaves 0 and 1. Newer Rust calls it safe.
    #[allow(unused_unsafe)]
    let (vendor, signature) = unsafe { (__cpuid(0).ebx, __cpuid(1).eax) };
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    matches!(&vendor.to_le_bytes(), b"Auth" | b"Hygo") && family < 0x19
}

/// BMI2 and the instructions of its generation: POPCNT, LZCNT, BMI1 and AVX2.
#[derive(Clone, Copy, Debug)]
pub struct Bmi2(());

impl Bmi2 {
    pub fn detect() -> Option<Bmi2> {
        let present = is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("avx2");
        present.then_some(Bmi2(()))
    }
}

// SAFETY: the provided `write_moves` returns only when it has written every target, and `menus::write`
// stores eight moves wherever it goes on to count up to eight.
unsafe impl Cpu for Bmi2 {
    const HAS_VECTORS: bool = true;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn enter<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features before it made `self`.
        unsafe { enter(work) }
    }

    #[inline(always)]
    fn bishop_attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { BISHOP.look_up(from, occupied) }
    }

    #[inline(always)]
    fn rook_attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { ROOK.look_up(from, occupied) }
    }

    /// The AVX-512 path's flood, in one vector for the steps up the board and one for those down it.
    #[inline(always)]
    fn attacks_of(
        self,
        knights: Bitboard,
        diagonal: Bitboard,
        straight: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        const SLIDES: Lanes = Lanes::both_ways([(0, 1), (1, 0), (1, 1), (1, -1)]);
        const JUMPS: Lanes = Lanes::both_ways([(1, 2), (2, 1), (2, -1), (1, -2)]);
        // SAFETY: `self` proves that the instructions exist, and each load reads four `u64`s.
        unsafe {
            let load = |lanes: &[u64; 8], half: usize| {
                _mm256_loadu_si256(lanes[4 * half..][..4].as_ptr().cast())
            };
            let spread = |set: Bitboard| _mm256_set1_epi64x(set.0 as i64);
            let mut attacked = _mm256_setzero_si256();
            for half in 0..2 {
                let step_onto = |set, step, onto| match half {
                    0 => _mm256_and_si256(_mm256_sllv_epi64(set, step), onto),
                    _ => _mm256_and_si256(_mm256_srlv_epi64(set, step), onto),
                };
                let (step, landings) = (load(&SLIDES.rotations, 0), load(&SLIDES.landings, half));
                let mut flood = _mm256_blend_epi32::<0xf0>(spread(straight), spread(diagonal));
                let mut open = _mm256_andnot_si256(spread(occupied), landings);
                let mut stride = step;
                for _ in 0..3 {
                    flood = _mm256_or_si256(flood, step_onto(flood, stride, open));
                    open = step_onto(open, stride, open);
                    stride = _mm256_add_epi64(stride, stride);
                }
                let jumps = step_onto(
                    spread(knights),
                    load(&JUMPS.rotations, 0),
                    load(&JUMPS.landings, half),
                );
                attacked = _mm256_or_si256(
                    attacked,
                    _mm256_or_si256(step_onto(flood, step, landings), jumps),
                );
            }
            let pair = _mm_or_si128(
                _mm256_castsi256_si128(attacked),
                _mm256_extracti128_si256::<1>(attacked),
            );
            Bitboard((_mm_cvtsi128_si64(pair) | _mm_extract_epi64::<1>(pair)) as u64)
        }
    }

    #[inline(always)]
    fn write_piece_moves<const USUAL: usize>(
        self,
        room: &mut Room,
        piece_type: PieceType,
        from: Square,
        targets: Bitboard,
    ) -> usize {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { menus::write(room, piece_type, from, targets) }
    }

    #[inline(always)]
    fn read_ranks(self, text: &[u8; 72]) -> Option<([u8; 64], usize)> {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { ranks::read(text) }
    }

    #[inline(always)]
    fn bit_plane(self, bytes: &[u8; 64], bit: u32) -> Bitboard {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { Bitboard(Bytes::of(*bytes).plane(bit)) }
    }

    #[inline(always)]
    fn translate(self, numbers: &[u8; 64], table: &[u8; 16]) -> [u8; 64] {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { Bytes::of(*numbers).look_up(*table).to_array() }
    }

    #[inline(always)]
    fn compress(self, bytes: u64, kept: u8) -> u64 {
        // SAFETY: `self` proves that the instructions exist.
        unsafe { _pext_u64(bytes, ranks::byte_mask(kept.into())) }
    }
}
