//! What every node does: counting itself, noticing that the game has ended, and evaluating.

use std::sync::atomic::Ordering::Relaxed;

use super::exchange::{gain, piece_value, see_at_least};
use super::history::{PieceTo, QuietContext};
use super::{Aborted, Searched, Searcher};
use crate::board::PieceType::King;
use crate::board::cpu::{Cpu, Portable, apart};
use crate::board::{Bitboard, Color, Move};
use crate::player::eval::evaluate;
use crate::player::score::{MAX_EVAL, MAX_PLY, TABLEBASE_WIN, WON, score_of};
use crate::player::tactics::{is_near_goal, winning_move};
use crate::rules::Position;

/// The clock and the stop signal are read once in this many nodes.
const POLL: u64 = 256;

impl<C: Cpu> Searcher<'_, C> {
    /// Counts a node. Returns its score if that needs no search.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn enter(&mut self, position: &Position, ply: usize) -> Searched<Option<i32>> {
        let nodes = self.nodes;
        if nodes >= self.max_nodes || nodes.is_multiple_of(POLL) && self.must_stop() {
            return Err(Aborted);
        }
        self.nodes += 1;
        self.memory.pvs[ply].clear();
        let key = self.key(ply);

        if position.rules().ask(|it| it.variant_outcome.is_some())
            && let Some(score) = apart!(self.cpu, self.variant_score(position, ply))
        {
            return Ok(Some(score));
        }
        if ply > 0 && self.is_drawn(position, key, ply) {
            return Ok(Some(0));
        }
        Ok((ply >= MAX_PLY - 1).then(|| self.evaluate(position, key)))
    }

    /// The score of a position that has ended in its rule set's own way, or is won so in one move.
    #[inline(always)]
    fn variant_score(&mut self, position: &Position, ply: usize) -> Option<i32> {
        if let Some(outcome) = position.variant_outcome() {
            return Some(score_of(outcome, position.turn(), ply));
        }
        let mv = match self.king_capture(position, position.turn()) {
            None if ply > 0 && is_near_goal(position) => winning_move(position)?,
            capture => capture?,
        };
        self.memory.pvs[ply].set(mv, &[]);
        Some(WON - ply as i32 - 1)
    }

    /// The repetition key at a ply of the line that is being searched.
    #[inline(always)]
    pub(super) fn key(&self, ply: usize) -> u64 {
        self.memory.keys[self.job.earlier.len() + ply]
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        self.tell_nodes();
        let is_told = self.team.signals.stop.load(Relaxed) || self.team.is_over.load(Relaxed);
        is_told || self.job.budget.is_spent()
    }

    /// A tablebase's score, which holds only just after a capture or a pawn's move.
    #[inline(never)]
    pub(super) fn tablebase_score(&self, position: &Position, ply: usize) -> Option<i32> {
        let tablebase = self.tablebase.filter(|_| ply > 0 && position.halfmove_clock() == 0)?;
        let sign = tablebase.look_up(position)? as i32 / 2;
        let outcome = position.outcome(Portable).map(|it| score_of(it, position.turn(), ply));
        Some(outcome.unwrap_or(sign * (TABLEBASE_WIN - ply as i32)))
    }

    /// A move by which a side could take a king, under rules where that wins.
    #[inline(always)]
    fn king_capture(&self, position: &Position, side: Color) -> Option<Move> {
        if !position.rules().rule_set().king_capture_wins {
            return None;
        }
        let board = position.board();
        for king in board.pieces(!side, King) {
            if let Some(from) = board.attackers(self.cpu, king, side, board.occupied()).lowest() {
                return Some(Move::new(from, king));
            }
        }
        None
    }

    /// Whether the side to move is in check, about to lose a king, or bound to capture.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn is_in_check(&self, position: &Position) -> bool {
        position.checkers(self.cpu).has_any()
            || !position.rules().ask(|it| it.has_check)
                && (self.king_capture(position, !position.turn()).is_some()
                    || position.must_capture(self.cpu))
    }

    /// The score of a position that has ended the game.
    #[inline(always)]
    pub(super) fn terminal_score(&self, position: &Position, ply: usize) -> Option<i32> {
        position.outcome(self.cpu).map(|outcome| score_of(outcome, position.turn(), ply))
    }

    /// The same, for a position in which the search has found no move.
    #[cold]
    pub(super) fn score_without_moves(&self, position: &Position, ply: usize) -> i32 {
        self.terminal_score(position, ply).expect("a position without moves has an outcome")
    }

    /// Under king capture a repetition ends nothing, but it gains nothing either.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn is_drawn(&self, position: &Position, key: u64, ply: usize) -> bool {
        let clock = position.halfmove_clock();
        if clock >= 100 && self.has_run_out_of_moves(position)
            || position.has_insufficient_material()
        {
            return true;
        }
        let here = self.job.earlier.len() + ply;
        let reach =
            here.min(position.reversible_plies()).min(self.memory.frames[ply].plies_from_null);
        let mut repeats =
            (4..reach + 1).step_by(2).filter(|back| self.memory.keys[here - back] == key);
        // What the search can repeat once it can repeat again; the game's own positions need both.
        repeats.next().is_some_and(|back| back < ply || repeats.next().is_some())
    }

    /// A game that has gone past fifty moves unclaimed is played on to seventy-five, or for good.
    #[cold]
    fn has_run_out_of_moves(&self, position: &Position) -> bool {
        let at_root = self.job.position.halfmove_clock();
        position.rules().rule_set().draws_by_move_count
            && [100, 150]
                .iter()
                .any(|limit| (at_root + 1..=position.halfmove_clock()).contains(limit))
            && position.outcome(self.cpu).is_none_or(|outcome| outcome.winner().is_none())
    }

    /// The position after a move, which may be null, made ready for its node.
    #[inline(always)]
    pub(super) fn make_move(&mut self, position: &Position, ply: usize, mv: Move) -> Position {
        let mut next = *position;
        apart!(self.cpu, {
            next.replay(mv);
            let key = next.repetition_key(self.cpu);
            self.memory.keys[self.job.earlier.len() + ply + 1] = key;
            self.table.prefetch(key);
        });
        let plies_from_null = self.memory.frames[ply].plies_from_null + 1;
        let frame = &mut self.memory.frames[ply + 1];
        (frame.piece_to, frame.plies_from_null) = if mv == Move::NULL {
            (PieceTo::NONE, 0)
        } else {
            (PieceTo::of(position, mv), plies_from_null)
        };
        next
    }

    #[inline(always)]
    pub(super) fn context(&self, ply: usize, attacked: Bitboard) -> QuietContext {
        let earlier = [ply, ply.saturating_sub(1)].map(|ply| self.memory.frames[ply].piece_to);
        QuietContext { earlier, attacked }
    }

    /// The evaluation as this level sees it.
    #[inline(always)]
    pub(super) fn evaluate(&self, position: &Position, key: u64) -> i32 {
        let value = apart!(self.cpu, evaluate(self.cpu, position));
        (value + self.job.handicap.eval_noise(key)).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// An evaluation, adjusted by experience, and faded as the fifty moves run out.
    #[inline(always)]
    pub(super) fn corrected(&self, position: &Position, eval: i32) -> i32 {
        let faded = eval * (256 - position.halfmove_clock().min(100) as i32) / 256;
        (faded + self.memory.history.correction(position)).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// A root move's score with no search: it sees a win at once, a king left hanging, a draw, and
    /// a piece put where it is lost.
    pub(super) fn static_move_eval(&mut self, position: &Position, mv: Move) -> i32 {
        let next = self.make_move(position, 0, mv);
        let key = self.key(1);
        if let Some(score) = self.terminal_score(&next, 1) {
            -score
        } else if self.king_capture(&next, next.turn()).is_some() {
            2 - WON
        } else if self.is_drawn(&next, key, 1) {
            0
        } else {
            let is_safe = see_at_least(self.cpu, position, mv, gain(position, mv));
            let loss = if is_safe { 0 } else { piece_value(position.moved_by(mv)) };
            (-self.evaluate(&next, key) - loss).max(-MAX_EVAL)
        }
    }
}
