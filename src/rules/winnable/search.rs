//! A best-first search for a helpmate. It passes over only what is proved hopeless, so when it runs
//! out of positions there is no mate.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::guide::Guide;
use super::mobility::Mobility;
use super::net::Net;
use super::visited::Visited;
use crate::board::cpu::{MoveList, Portable};
use crate::board::{Color, Move};
use crate::error::{Error, Result};
use crate::rules::position::Position;

pub struct Search {
    pub winner: Color,
    pub max_positions: usize,
    /// The work that is left to it. A step takes about as long as trying a move.
    pub steps: u64,
}

impl Search {
    /// The moves to a mate, if there is one, or [`Error::Limit`].
    pub fn run(&mut self, root: &Position) -> Result<Option<Vec<Move>>> {
        if let Some(outcome) = root.outcome(Portable) {
            return Ok((outcome.winner() == Some(self.winner)).then(Vec::new));
        }
        if self.is_hopeless(root) {
            return Ok(None);
        }
        let (mut visited, mut guide) = (Visited::default(), Guide::new(self.winner)?);
        let (mut queue, mut slots) = (BinaryHeap::new(), MoveList::slots());
        visited.add(root, 0, Move::NULL)?;
        queue.try_reserve(1)?;
        queue.push(Reverse((0, 0, false)));
        while let Some(Reverse((_, number, has_changed))) = queue.pop() {
            let position = visited.position(number, root);
            if has_changed && self.is_hopeless(&position) {
                continue;
            }
            let is_fleeting = is_check(&position) || position.en_passant().is_some();
            for &mut mv in position.legal_moves_apart(&mut slots) {
                self.steps = self.steps.checked_sub(1).ok_or(Error::Limit)?;
                let next = after(&position, mv);
                let Some(child) = visited.add(&next, number, mv)? else { continue };
                if visited.len() > self.max_positions {
                    return Err(Error::Limit);
                }
                if position.turn() == self.winner && is_mate(&next) {
                    return visited.way(child).map(Some);
                }
                // After any other move the regions are nearly always what they were.
                let has_changed = next.halfmove_clock() == 0 || is_fleeting;
                queue.try_reserve(1)?;
                queue.push(Reverse((guide.priority(&next, mv) as u16, child, has_changed)));
            }
        }
        Ok(None)
    }

    /// The static proof, for a position that is not mate already.
    pub fn is_hopeless(&mut self, position: &Position) -> bool {
        if !position.has_mating_material(self.winner) {
            return true;
        }
        let mobility = Mobility::of(position);
        let mut net = Net::new(&mobility, self.winner);
        let can_close = net.can_close();
        self.steps = self.steps.saturating_sub(mobility.steps + net.steps());
        !can_close
    }
}

// These two are compiled once, where it would be inlined at every use.

#[inline(never)]
pub fn after(position: &Position, mv: Move) -> Position {
    position.after(mv)
}

#[inline(never)]
pub fn is_check(position: &Position) -> bool {
    position.checkers(Portable).has_any()
}

fn is_mate(position: &Position) -> bool {
    is_check(position) && position.legal_moves_apart(&mut MoveList::slots()).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::winnable::tests::at;

    #[test]
    fn both_the_static_proof_and_each_move_are_charged() {
        let root = at("4k3/8/8/8/8/8/8/R3K3 w");
        let search = |steps| Search { winner: Color::White, max_positions: usize::MAX, steps };
        let (mut proof, mut whole) = (search(u64::MAX), search(u64::MAX));
        assert!(!proof.is_hopeless(&root));
        let mate = whole.run(&root).unwrap().unwrap();
        let (for_proof, for_all) = (u64::MAX - proof.steps, u64::MAX - whole.steps);
        assert!(for_proof > 0 && for_all > for_proof + 100, "{for_proof} of {for_all}");
        assert_eq!(search(for_all).run(&root), Ok(Some(mate)));
        assert_eq!(search(for_all - 1).run(&root), Err(Error::Limit));
    }
}
