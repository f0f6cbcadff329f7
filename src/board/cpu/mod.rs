//! The code that differs by processor, and the choice between its versions at run time.
//!
//! Hot code is written once, generic over [`Cpu`] and marked `#[inline(always)]`. [`with_cpu!`]
//! compiles it for each path with that path's instructions, and picks one for the whole call.
//! Cold code just uses [`Portable`].

mod instructions;
mod move_list;
mod path;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use instructions::Cpu;
pub use move_list::{MAX_MOVES, MoveList, MoveSlots};
pub use path::Path;
pub use portable::Portable;

/// `with_cpu!(|cpu| work)` does the work on the current path, and `with_cpu!(path, |cpu| work)` on
/// a given one.
macro_rules! with_cpu {
    (|$cpu:ident| $work:expr) => {
        $crate::board::cpu::with_cpu!($crate::board::cpu::Path::current(), |$cpu| $work)
    };
    ($path:expr, |$cpu:ident| $work:expr) => {{
        use $crate::board::cpu::{Cpu, Path};
        match $path {
            Path::Portable($cpu) => Cpu::enter(
                $cpu,
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            Path::Bmi2($cpu) => Cpu::enter(
                $cpu,
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            Path::Avx512($cpu) => Cpu::enter(
                $cpu,
                #[inline(always)]
                || $work,
            ),
        }
    }};
}
pub(crate) use with_cpu;

/// `apart!(cpu, work)` makes the work a function of its own on that path. Large pieces that many
/// places use are then compiled once.
macro_rules! apart {
    ($cpu:expr, $work:expr) => {
        $crate::board::cpu::Cpu::enter(
            $cpu,
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use apart;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::attacks::{DIAGONAL, STRAIGHT, walk};
    use crate::board::{Bitboard, Move, Square};

    #[test]
    fn every_path_slides_as_far_as_a_walk_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for path in Path::available() {
            for from in Square::all() {
                for round in 0..4000 {
                    let occupied = (0..=round % 4).fold(!0, |set, _| set & random.u64(..));
                    let got = with_cpu!(path, |cpu| (
                        cpu.bishop_attacks(from, Bitboard(occupied)).0,
                        cpu.rook_attacks(from, Bitboard(occupied)).0
                    ));
                    let walked = |steps| walk(from.index(), steps, 7, occupied);
                    assert_eq!(got, (walked(&DIAGONAL), walked(&STRAIGHT)), "{path:?} {from}");
                }
            }
        }
    }

    #[test]
    fn every_path_lists_each_target_once_and_in_order() {
        let mut random = fastrand::Rng::with_seed(2);
        for path in Path::available() {
            for round in 0..5000 {
                let from = Square::from_low_bits(random.u32(..));
                let targets = (0..round % 28).fold(0, |set, _| set | 1 << random.u32(..64));
                let mut slots = MoveList::slots();
                let mut list = MoveList::new(&mut slots);
                with_cpu!(path, |cpu| list.push_from::<8>(cpu, from, Bitboard(targets)));
                let wanted: Vec<_> = Bitboard(targets).map(|to| Move::new(from, to)).collect();
                assert_eq!(list.into_slice(), wanted, "{path:?}");
            }
        }
    }
}
