//! An exhaustive search for short mates. The main search prunes quiet sacrifices and assumes that
//! moving beats passing, so it can be slow to see the very mates that problems are made of.

use super::{Searched, Searcher};
use crate::board::cpu::{Cpu, MoveList};
use crate::player::score::{WON, is_loss, is_win};
use crate::rules::Position;

/// The main search's nodes before a mate in one, two and three is looked for.
const NODES_DUE: [u64; 3] = [0, 2_500, 100_000];

impl<C: Cpu> Searcher<'_, C> {
    /// After a depth: the score of a forced mate that beats `score`. Its line is then the root's.
    /// Each length is tried once, when the main search has cost far more than that will, or is over.
    pub(super) fn prove_mate(&mut self, depth: u32, score: i32) -> Searched<Option<i32>> {
        // The line above would have found any mate that this one has.
        if self.memory.roots[..self.line].last().is_some_and(|above| !is_win(above.score)) {
            return Ok(None);
        }
        let is_last_chance = depth == self.job.depth() || is_win(score);
        let spent = if is_last_chance { self.max_nodes } else { self.nodes };
        let lengths =
            (1..=depth.div_ceil(2)).zip(NODES_DUE).skip(self.mates_tried[self.line].into());
        for (moves, _) in lengths.take_while(|&(_, due)| spent >= due) {
            self.mates_tried[self.line] += 1;
            let could_beat = WON - (2 * moves as i32 - 1) > score;
            if could_beat && self.mates(&self.job.position, 0, moves)? {
                let mate = WON - self.memory.pvs[0].moves().len() as i32;
                return Ok(Some(mate).filter(|&mate| mate > score));
            }
        }
        Ok(None)
    }

    /// Whether the side to move can force mate within some moves.
    fn mates(&mut self, position: &Position, ply: usize, moves: u32) -> Searched<bool> {
        if let Some(score) = self.enter(position, ply)? {
            return Ok(is_win(score));
        }
        if moves == 0 {
            return Ok(false);
        }
        for &mut mv in position.legal_moves_apart(&mut MoveList::slots()) {
            if (ply > 0 || self.is_root_move(mv)) && (moves > 1 || self.gives_check(position, mv)) {
                let next = self.make_move(position, ply, mv);
                if self.is_mated(&next, ply + 1, moves - 1)? {
                    self.update_pv(ply, mv);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether the side to move is mated now, or within some more of the opponent's moves.
    fn is_mated(&mut self, position: &Position, ply: usize, moves: u32) -> Searched<bool> {
        if let Some(score) = self.enter(position, ply)? {
            return Ok(is_loss(score));
        }
        let mut slots = MoveList::slots();
        let replies = position.legal_moves_apart(&mut slots);
        for &mut mv in &mut *replies {
            let next = self.make_move(position, ply, mv);
            if !self.mates(&next, ply + 1, moves)? {
                return Ok(false);
            }
            // The line follows the longest defence.
            if self.memory.pvs[ply + 1].moves().len() >= self.memory.pvs[ply].moves().len() {
                self.update_pv(ply, mv);
            }
        }
        Ok(!replies.is_empty() || self.score_without_moves(position, ply) < 0)
    }
}
