//! Counting the leaves of the move tree.

use super::replies::Replies;
use super::{Position, Rules};
use crate::board::cpu::{Cpu, MoveList, apart, with_cpu, with_narrow_cpu};
use crate::board::{Move, with_color};
use crate::error::{Error, Result};

/// A copy that straddles no more cache lines than it must can be read back without a stall.
#[repr(align(64))]
struct Aligned(Position);

impl Position {
    pub const MAX_PERFT_DEPTH: u32 = 15;

    /// The number of ways to play `depth` plies. A line ends only at an [`outcome`](Self::outcome).
    pub fn perft(&self, depth: u32) -> Result<u64> {
        // Only under a veto are the leaves listed, which AVX-512 is good for.
        let lists_leaves = self.rules.ask(|it| it.veto.is_some());
        match depth {
            0 => Ok(1),
            1 => Ok(with_narrow_cpu!(|cpu| self.count_moves(cpu)) as u64),
            _ if depth > Position::MAX_PERFT_DEPTH => Err(Error::Limit),
            _ if lists_leaves => Ok(with_cpu!(|cpu| self.count_leaves(cpu, depth))),
            _ => Ok(with_narrow_cpu!(|cpu| self.count_leaves(cpu, depth))),
        }
    }

    /// For two plies or more. WebAssembly has no room for the short cut.
    pub(super) fn count_leaves(&self, cpu: impl Cpu, depth: u32) -> u64 {
        if cfg!(not(target_arch = "wasm32")) && (self.rules, depth) == (Rules::Standard, 2) {
            return apart!(
                cpu,
                with_color!(self.turn, |us| {
                    let (position, mut slots) =
                        (Position { rules: Rules::Standard, turn: us, ..*self }, MoveList::slots());
                    let (leaves, others) = Replies::count(cpu, &position, &mut slots);
                    leaves as u64 + self.count_after(cpu, others, 1)
                })
            );
        }
        apart!(cpu, self.count_after(cpu, self.legal_moves(cpu, &mut MoveList::slots()), depth - 1))
    }

    /// The leaves that lie some plies below each of some moves.
    #[inline(never)]
    fn count_after(&self, cpu: impl Cpu, moves: &[Move], depth: u32) -> u64 {
        apart!(cpu, {
            let mut leaves = 0;
            for &mv in moves {
                let Aligned(next) = &mut Aligned(*self);
                next.play(mv);
                leaves += if depth == 1 {
                    next.count_moves(cpu) as u64
                } else {
                    next.count_leaves(cpu, depth)
                };
            }
            leaves
        })
    }
}
