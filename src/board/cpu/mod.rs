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
/// a given one. The closure may `move`.
macro_rules! with_cpu {
    ($($move:ident)? |$cpu:ident| $work:expr) => {
        $crate::board::cpu::with_cpu!($crate::board::cpu::Path::current(), $($move)? |$cpu| $work)
    };
    ($path:expr, $($move:ident)? |$cpu:ident| $work:expr) => {{
        use $crate::board::cpu::Path;
        match $path {
            Path::Portable($cpu) => $crate::board::cpu::apart!($($move)? $cpu, $work),
            #[cfg(target_arch = "x86_64")]
            Path::Bmi2($cpu) => $crate::board::cpu::apart!($($move)? $cpu, $work),
            #[cfg(target_arch = "x86_64")]
            Path::Avx512($cpu) => $crate::board::cpu::apart!($($move)? $cpu, $work),
        }
    }};
}
pub(crate) use with_cpu;

/// The same without AVX-512, for work that lists few moves. The compiler's own use of those vectors
/// only slows it.
#[cfg(target_arch = "x86_64")]
macro_rules! with_narrow_cpu {
    ($($move:ident)? |$cpu:ident| $work:expr) => {{
        use $crate::board::cpu::{Path, Portable};
        match (Path::current().bmi2(), Portable) {
            (Some($cpu), _) => $crate::board::cpu::apart!($($move)? $cpu, $work),
            (None, $cpu) => $crate::board::cpu::apart!($($move)? $cpu, $work),
        }
    }};
}

/// With nothing to choose, such short work is spared a call.
#[cfg(not(target_arch = "x86_64"))]
macro_rules! with_narrow_cpu {
    ($($move:ident)? |$cpu:ident| $work:expr) => {{
        let $cpu = $crate::board::cpu::Portable;
        $work
    }};
}
pub(crate) use with_narrow_cpu;

/// `apart!(cpu, work)` makes the work a function of its own on that path. Large pieces that many
/// places use are then compiled once.
macro_rules! apart {
    (move $cpu:expr, $work:expr) => {
        $crate::board::cpu::Cpu::enter(
            $cpu,
            #[inline(always)]
            move || $work,
        )
    };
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
    use super::{Cpu, MoveList, Path};
    use crate::board::attacks::{DIAGONAL, STRAIGHT, walk};
    use crate::board::{Bitboard, Color, Move, Piece, PieceType, Square, attacks};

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

    #[test]
    fn every_path_lists_any_choice_of_a_pieces_targets() {
        use PieceType::{Bishop, King, Knight, Rook};
        for (piece_type, from) in [Knight, Bishop, Rook, King]
            .into_iter()
            .flat_map(|it| Square::all().map(move |from| (it, from)))
        {
            let home = Bitboard::BACK_ROWS & Bitboard::row(from.row()).when(piece_type == King);
            let reach = attacks::reach(Piece::new(Color::White, piece_type), from, true) | home;
            let next = |set: &u64| (*set != 0).then(|| (set - 1) & reach.0);
            for targets in std::iter::successors(Some(reach.0), next).map(Bitboard) {
                let wanted: Vec<_> = targets.map(|to| Move::new(from, to)).collect();
                for path in Path::available() {
                    let mut slots = MoveList::slots();
                    let mut list = MoveList::new(&mut slots);
                    with_cpu!(path, |cpu| list.push_piece::<8>(cpu, piece_type, from, targets));
                    assert_eq!(list.into_slice(), wanted, "{path:?}");
                }
            }
        }
    }

    #[test]
    fn every_path_works_on_bytes_as_a_loop_does() {
        let mut random = fastrand::Rng::with_seed(3);
        for path in Path::available() {
            for kept in (0..=255).cycle().take(5000) {
                let (mut bytes, mut table, bit) = ([0; 64], [0; 16], random.u32(..8));
                random.fill(&mut bytes);
                random.fill(&mut table);
                let plane = Square::all().filter(|at| bytes[at.index()] >> bit & 1 != 0).collect();
                assert_eq!(with_cpu!(path, |cpu| cpu.bit_plane(&bytes, bit)), plane, "{path:?}");

                let numbers = bytes.map(|byte| byte % 16);
                let entries = numbers.map(|number| table[usize::from(number)]);
                assert_eq!(with_cpu!(path, |cpu| cpu.translate(&numbers, &table)), entries);

                let (mut spread, mut packed) = ([0; 8], [0; 8]);
                for (to, from) in (0..8).filter(|at| kept >> at & 1 != 0).enumerate() {
                    (spread[from], packed[to]) = (bytes[from], bytes[from]);
                }
                let got = with_cpu!(path, |cpu| cpu.compress(u64::from_le_bytes(spread), kept));
                assert_eq!(got.to_le_bytes(), packed, "{path:?}");
            }
        }
    }
}
