//! The x86-64 paths: BMI2 looks up sliding attacks with PEXT, and AVX-512 adds a move list
//! written with VPCOMPRESSB.

use std::arch::x86_64::*;

use super::instructions::{Cpu, Room};
use crate::board::attacks::{DIAGONAL, KNIGHT, STRAIGHT, Step, walk};
use crate::board::{Bitboard, Square};

/// For each square, the attacks under every occupancy of the squares that can block them.
struct Slider<const N: usize> {
    /// The squares that can block, and where the square's part of `attacks` starts.
    squares: [(u64, usize); 64],
    attacks: [u64; N],
}

impl<const N: usize> Slider<N> {
    const fn new(steps: &[Step; 4]) -> Self {
        let mut slider = Slider { squares: [(0, 0); 64], attacks: [0; N] };
        let (mut from, mut next) = (0, 0);
        while from < 64 {
            let (row, col) = (from as u8 / 8, from as u8 % 8);
            let edges = Bitboard::BACK_ROWS.0 & !Bitboard::row(row).0
                | (Bitboard::col(0).0 | Bitboard::col(7).0) & !Bitboard::col(col).0;
            let mask = walk(from, steps, 7, 0) & !edges;
            slider.squares[from] = (mask, next);
            let (one, other) = steps.split_at(2);
            let (one, other) = (walk(from, one, 7, 0), walk(from, other, 7, 0));
            // This visits the mask's subsets in the order that PEXT numbers them.
            let mut blockers = 0u64;
            loop {
                slider.attacks[next] = slide(from, one, blockers) | slide(from, other, blockers);
                next += 1;
                blockers = blockers.wrapping_sub(mask) & mask;
                if blockers == 0 {
                    break;
                }
            }
            from += 1;
        }
        assert!(next == N);
        slider
    }

    #[inline(always)]
    fn look_up(&self, _: Bmi2, from: Square, occupied: Bitboard) -> Bitboard {
        let (mask, start) = self.squares[from.index()];
        // SAFETY: a `Bmi2` proves that PEXT exists. Its result numbers a subset of `mask`, and
        // `new` stored an entry for each of those from `start` on.
        Bitboard(unsafe {
            *self.attacks.get_unchecked(start + _pext_u64(occupied.0, mask) as usize)
        })
    }
}

/// The attacks along one line through a square ("hyperbola quintessence"). Subtracting the square
/// borrows as far as the first blocker above it, and with the bits reversed, below it. The compiler
/// fills the tables many times faster with this than by walking.
const fn slide(from: usize, line: u64, blockers: u64) -> u64 {
    let blockers = blockers & line;
    let up = blockers.wrapping_sub(1 << from);
    let down = blockers.reverse_bits().wrapping_sub(1 << (63 - from)).reverse_bits();
    (up ^ down) & line
}

static BISHOP: Slider<5248> = Slider::new(&DIAGONAL);
#[allow(long_running_const_eval)]
static ROOK: Slider<102_400> = Slider::new(&STRAIGHT);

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

// SAFETY: the provided `write_moves` returns only when it has written every target.
unsafe impl Cpu for Bmi2 {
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
        BISHOP.look_up(self, from, occupied)
    }

    #[inline(always)]
    fn rook_attacks(self, from: Square, occupied: Bitboard) -> Bitboard {
        ROOK.look_up(self, from, occupied)
    }

    /// [`Avx512`]'s flood, in one vector for the steps up the board and one for those down it.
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
}

/// Eight steps, one for each lane of a vector.
struct Lanes {
    rotations: [u64; 8],
    /// The squares that the step reaches without going over an edge.
    landings: [u64; 8],
}

impl Lanes {
    /// Four steps, and then their opposites.
    const fn both_ways(steps: [Step; 4]) -> Lanes {
        let [a, b, c, d] = steps;
        Lanes::new(steps, [(-a.0, -a.1), (-b.0, -b.1), (-c.0, -c.1), (-d.0, -d.1)])
    }

    const fn new(low: [Step; 4], high: [Step; 4]) -> Lanes {
        let mut lanes = Lanes { rotations: [0; 8], landings: [0; 8] };
        let mut entry = 0;
        while entry < 8 * 64 {
            let (lane, from) = (entry / 64, entry % 64);
            let step = if lane < 4 { low[lane] } else { high[lane - 4] };
            lanes.rotations[lane] = (step.0 * 8 + step.1) as u64 % 64;
            lanes.landings[lane] |= walk(from, &[step], 1, 0);
            entry += 1;
        }
        lanes
    }
}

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
}

// SAFETY: `write_moves` stores 16 moves, or 32 for more targets than that, and refuses more than 32.
unsafe impl Cpu for Avx512 {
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
