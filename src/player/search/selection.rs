//! Where the search spends its effort: the nodes and moves that it skips, reduces and extends.

use super::exchange::see_at_least;
use super::history::PieceTo;
use super::node::{Candidate, Node};
use super::picker::MovePicker;
use super::table::Bound;
use super::{Searched, Searcher};
use crate::board::Move;
use crate::board::PieceType::{King, Pawn};
use crate::board::cpu::{Cpu, apart};
use crate::player::score::{is_decided, is_win};
use crate::rules::Position;

/// What a look at the other moves says about the table's move.
pub enum Singularity {
    /// Search it this many plies deeper.
    Extend(i32),
    /// Another move also reaches beta, so the node can end with this score.
    Cut(i32),
}

impl<C: Cpu> Searcher<'_, C> {
    /// A score for a node that stands so well, or so badly, that its moves need no search.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, node: &Node) -> Searched<Option<i32>> {
        let Node { position, ply, depth, alpha, beta, .. } = *node;
        if node.is_pv || node.in_check || node.excluded != Move::NULL || is_decided(beta) {
            return Ok(None);
        }
        // Where captures are compulsory, having to move is the usual way to lose.
        if position.rules().ask(|it| it.has_compulsory_captures) {
            return Ok(None);
        }
        let better =
            node.entry.filter(|entry| entry.allows_cutoff(node.eval) && !is_decided(entry.score));
        let estimate = better.map_or(node.eval, |entry| entry.score);
        // Against a lone king and pawns, any of these guesses may be a stalemate or a zugzwang.
        let board = position.board();
        let has_officers =
            (board.side(position.turn()) & !(board.all(Pawn) | board.all(King))).has_any();
        if !has_officers && let Some(score) = self.terminal_score(position, ply) {
            return Ok(Some(score));
        }

        if depth <= 8 && estimate - 70 * (depth - i32::from(node.is_improving)) - 10 >= beta {
            return Ok(Some((estimate + beta) / 2));
        }
        if depth <= 3 && estimate + 120 + 200 * depth <= alpha && alpha.abs() < 1000 {
            let score = self.quiesce(position, ply, alpha, beta)?;
            if score <= alpha {
                return Ok(Some(score));
            }
        }
        // If passing is good enough, so is some move.
        let follows_pass = self.memory.frames[ply].piece_to == PieceTo::NONE;
        if depth >= 3 && estimate >= beta && has_officers && !follows_pass {
            let reduction = 4 + depth / 4 + ((estimate - beta) / 180).min(3);
            let next = self.make_move(position, ply, Move::NULL);
            let score = -self.search(
                &next,
                ply + 1,
                depth - reduction,
                -beta,
                -alpha,
                !node.is_cut_node,
            )?;
            if score >= beta {
                return Ok(Some(if is_win(score) { beta } else { score }));
            }
        }
        Ok(None)
    }

    /// Whether a move is not worth searching, given that another has already been found playable.
    #[inline(always)]
    pub(super) fn prunes_move(
        &self,
        node: &Node,
        candidate: Candidate,
        picker: &mut MovePicker,
    ) -> bool {
        let Node { position, depth, .. } = *node;
        if !node.in_check && self.job.handicap.overlooks(position.turn(), candidate.mv) {
            return true;
        }
        if candidate.is_noisy {
            return depth <= 8
                && !see_at_least(
                    self.cpu,
                    position,
                    candidate.mv,
                    -90 * depth - candidate.history_score / 100,
                );
        }
        if candidate.number >= (4 + depth * depth) / (2 - i32::from(node.is_improving)) {
            picker.wants_quiet = false;
        }
        let left = (depth - late_move_reduction(depth, candidate.number) / 1024
            + candidate.history_score / 10_000)
            .max(0);
        let is_futile = !node.in_check && left <= 7 && node.eval + 90 + 85 * left <= node.alpha;
        if is_futile && !self.gives_check(position, candidate.mv) {
            picker.wants_quiet = false;
            return true;
        }
        depth <= 4 && candidate.history_score < -4000 * depth
            || left <= 8 && !see_at_least(self.cpu, position, candidate.mv, -22 * left * left - 10)
    }

    #[inline(always)]
    pub(super) fn gives_check(&self, position: &Position, mv: Move) -> bool {
        apart!(self.cpu, self.is_in_check(&position.after(mv)))
    }

    /// Extends the table's move if no other comes near it.
    #[inline(always)]
    pub(super) fn extension(&mut self, node: &Node, mv: Move) -> Searched<Singularity> {
        let Node { position, ply, depth, .. } = *node;
        let is_eligible =
            depth >= 6 && node.excluded == Move::NULL && ply > 0 && ply < 2 * self.depth as usize;
        let Some(entry) = node.entry.filter(|entry| {
            is_eligible
                && entry.mv == mv
                && entry.depth >= depth - 3
                && entry.bound != Bound::Upper
                && !is_decided(entry.score)
        }) else {
            return Ok(Singularity::Extend(0));
        };
        let bar = entry.score - 3 * depth / 2;
        self.memory.frames[ply].excluded = mv;
        let others = self.search(position, ply, (depth - 1) / 2, bar - 1, bar, node.is_cut_node)?;
        self.memory.frames[ply].excluded = Move::NULL;
        Ok(if others < bar {
            Singularity::Extend(1 + i32::from(!node.is_pv && others < bar - 20))
        } else if bar >= node.beta {
            Singularity::Cut(bar)
        } else if entry.score >= node.beta || node.is_cut_node {
            Singularity::Extend(-1)
        } else {
            Singularity::Extend(0)
        })
    }
}

impl Node<'_> {
    /// By how many plies to shorten a move's first search.
    #[inline(always)]
    pub fn reduction(&self, candidate: Candidate, gives_check: bool) -> i32 {
        if self.depth < 3 || candidate.number <= 1 + i32::from(self.ply == 0) {
            return 0;
        }
        let base = late_move_reduction(self.depth, candidate.number);
        let reduction = if candidate.is_noisy { base / 2 } else { base }
            + 1300 * i32::from(self.is_cut_node)
            + 700 * i32::from(!self.is_improving)
            - 900 * i32::from(self.was_pv)
            - 900 * i32::from(gives_check)
            - candidate.history_score / 9;
        (reduction / 1024).max(0)
    }
}

/// In 1024ths of a ply. It grows with the logarithms of the depth and of the move's number.
#[inline(always)]
fn late_move_reduction(depth: i32, number: i32) -> i32 {
    /// Sixteen times the binary logarithm, in integers so that every platform agrees.
    static LOG: [i32; 64] = {
        let mut table = [0; 64];
        let mut number = 1;
        while number < 64 {
            table[number] = (number as u128).pow(16).ilog2() as i32;
            number += 1;
        }
        table
    };
    800 + LOG[depth.min(63) as usize] * LOG[number.min(63) as usize] * 13 / 16
}
