//! Counting the leaves of the move tree.

use super::{Position, Rules};
use crate::board::Color;
use crate::board::cpu::{Cpu, MoveList, apart, with_cpu};
use crate::error::{Error, Result};

/// A copy that straddles no more cache lines than it must can be read back without a stall.
#[repr(align(64))]
struct Aligned(Position);

impl Position {
    pub const MAX_PERFT_DEPTH: u32 = 15;

    /// The number of ways to play `depth` plies. A line ends only at an [`outcome`](Self::outcome).
    pub fn perft(&self, depth: u32) -> Result<u64> {
        match depth {
            0 => Ok(1),
            1 => Ok(with_cpu!(|cpu| self.count_moves(cpu)) as u64),
            2..=Position::MAX_PERFT_DEPTH => Ok(with_cpu!(|cpu| self.count_leaves(cpu, depth))),
            _ => Err(Error::Limit),
        }
    }

    /// The work is compiled apart for each side of a standard game, with both as constants.
    pub(super) fn count_leaves(&self, cpu: impl Cpu, depth: u32) -> u64 {
        match (self.rules, self.turn) {
            #[cfg(not(target_arch = "wasm32"))]
            (Rules::Standard, Color::White) => {
                apart!(cpu, self.count_as(cpu, Rules::Standard, Color::White, depth))
            }
            #[cfg(not(target_arch = "wasm32"))]
            (Rules::Standard, Color::Black) => {
                apart!(cpu, self.count_as(cpu, Rules::Standard, Color::Black, depth))
            }
            (rules, turn) => apart!(cpu, self.count_as(cpu, rules, turn, depth)),
        }
    }

    #[inline(always)]
    fn count_as(&self, cpu: impl Cpu, rules: Rules, turn: Color, depth: u32) -> u64 {
        let mut slots = MoveList::slots();
        let mut leaves = 0;
        for &mut mv in self.legal_moves(cpu, &mut slots) {
            let mut next = Aligned(Position { rules, turn, ..*self });
            let next = &mut next.0;
            next.play(mv);
            // This changes nothing, but the compiler has lost track of them.
            (next.rules, next.turn) = (rules, !turn);
            leaves += match depth {
                2 => next.count_moves(cpu) as u64,
                _ => next.count_leaves(cpu, depth - 1),
            };
        }
        leaves
    }
}
