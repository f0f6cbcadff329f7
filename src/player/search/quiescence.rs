//! The search past the horizon: captures only, until the position is quiet enough to evaluate.

use super::exchange::{gain, see_at_least};
use super::picker::{MovePicker, is_noisy};
use super::table::{Bound, Entry};
use super::{Searched, Searcher};
use crate::board::cpu::{Cpu, apart};
use crate::board::{Bitboard, Move};
use crate::player::score::{INFINITE, is_decided, is_loss};
use crate::rules::Position;

impl<C: Cpu> Searcher<'_, C> {
    pub(super) fn quiesce(
        &mut self,
        position: &Position,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Searched {
        let start = self.memory.moves.len();
        let result = apart!(self.cpu, self.quiescence_node(position, ply, alpha, beta));
        self.memory.moves.truncate(start);
        result
    }

    #[inline(always)]
    fn quiescence_node(
        &mut self,
        position: &Position,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Searched {
        let key = self.key(ply);
        if let Some(score) = self.enter(position, ply)? {
            return Ok(score);
        }
        let entry = self.table.probe(key, ply);
        if let Some(entry) = entry.filter(|entry| beta - alpha == 1 && entry.allows_cutoff(beta)) {
            return Ok(entry.score);
        }
        let in_check = self.is_in_check(position);
        // Stalemate matters most just after the root, where a weak level's search ends.
        if !in_check
            && ply <= 2
            && let Some(score) = self.terminal_score(position, ply)
        {
            return Ok(score);
        }
        let mut best = Entry {
            mv: Move::NULL,
            score: -INFINITE,
            bound: Bound::Upper,
            depth: 0,
            eval: self.static_eval(position, key, entry, in_check),
            was_pv: entry.is_some_and(|entry| entry.was_pv),
        };

        // Unless its king is in danger or it must, a side may decline to capture.
        let stand_pat = self.corrected(position, best.eval);
        let (start, hash_move) =
            (self.memory.moves.len(), entry.map_or(Move::NULL, |entry| entry.mv));
        let mut picker = MovePicker::all(start, hash_move, Move::NULL);
        if !in_check {
            let better =
                entry.filter(|entry| entry.allows_cutoff(stand_pat) && !is_decided(entry.score));
            best.score = better.map_or(stand_pat, |entry| entry.score);
            alpha = alpha.max(best.score);
            picker = MovePicker::noisy(start, hash_move);
        }
        let context = self.context(ply, Bitboard::EMPTY);
        while alpha < beta
            && let Some(mv) = self.pick(&mut picker, position, &context)
        {
            if !is_loss(best.score) {
                if !is_noisy(position, mv) {
                    break;
                }
                let hope = stand_pat + 150 + gain(position, mv);
                let is_futile = !mv.asks_promotion()
                    && (hope <= alpha
                        || stand_pat + 100 <= alpha && !see_at_least(self.cpu, position, mv, 1));
                if !in_check && (is_futile || self.job.handicap.overlooks(position.turn(), mv)) {
                    continue;
                }
            }
            let next = self.make_move(position, ply, mv);
            let score = -self.quiesce(&next, ply + 1, -beta, -alpha)?;
            best.score = best.score.max(score);
            if score > alpha {
                (alpha, best.mv) = (score, mv);
                self.update_pv(ply, mv);
            }
        }
        if best.score == -INFINITE {
            return Ok(self.score_without_moves(position, ply));
        }
        if best.score >= beta {
            best.bound = Bound::Lower;
        }
        self.table.store(key, ply, best);
        Ok(best.score)
    }
}
