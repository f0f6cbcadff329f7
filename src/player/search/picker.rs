//! A position's moves, likeliest first. Most nodes need only the first few, so each kind is
//! generated when its turn comes.

use super::Searcher;
use super::exchange::{gain, see_at_least};
use super::history::QuietContext;
use super::stack::ScoredMove;
use crate::board::cpu::{Cpu, apart};
use crate::board::{Move, PieceType};
use crate::rules::Position;

const KILLER: i32 = 30_000;
/// Added to the priority of a capture that loses material, which puts it after the quiet moves.
const LOSING: i32 = -45_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    ListNoisy,
    Noisy,
    Rest,
}

/// Its moves are the top of the searcher's stack, from `start` on.
pub struct MovePicker {
    stage: Stage,
    start: usize,
    hash_move: Move,
    killer: Move,
    /// Whether to give quiet moves. The search turns this off once it has tried enough.
    pub wants_quiet: bool,
    wants_losing: bool,
}

/// Whether a move changes the material: a capture, or a promotion to a queen.
#[inline(always)]
pub fn is_noisy(position: &Position, mv: Move) -> bool {
    match mv.promotion() {
        Some(piece_type) => piece_type == PieceType::Queen && mv.dropped().is_none(),
        None => {
            position.board().side(!position.turn()).contains(mv.to()) || position.is_en_passant(mv)
        }
    }
}

impl MovePicker {
    /// Every move, starting with `hash_move` if that is legal.
    #[inline]
    pub fn all(start: usize, hash_move: Move, killer: Move) -> MovePicker {
        MovePicker {
            stage: Stage::HashMove,
            start,
            hash_move,
            killer,
            wants_quiet: true,
            wants_losing: true,
        }
    }

    /// The noisy moves that do not lose material.
    #[inline]
    pub fn noisy(start: usize, hash_move: Move) -> MovePicker {
        MovePicker {
            wants_quiet: false,
            wants_losing: false,
            ..MovePicker::all(start, hash_move, Move::NULL)
        }
    }
}

impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        picker: &mut MovePicker,
        position: &Position,
        context: &QuietContext,
    ) -> Option<Move> {
        if picker.stage == Stage::HashMove {
            picker.stage = Stage::ListNoisy;
            let hash_move = picker.hash_move;
            if hash_move != Move::NULL
                && (picker.wants_quiet || is_noisy(position, hash_move))
                && position.validate(self.cpu, hash_move) == Ok(hash_move)
            {
                return Some(hash_move);
            }
        }
        if picker.stage == Stage::ListNoisy {
            picker.stage = Stage::Noisy;
            apart!(self.cpu, self.list_noisy(picker, position));
        }
        if picker.stage == Stage::Noisy {
            while let Some(best) = self.take_best(picker, LOSING / 2) {
                if see_at_least(self.cpu, position, best.mv(), -30) {
                    return Some(best.mv());
                } else if picker.wants_losing {
                    self.memory.moves.push(ScoredMove::new(best.priority() + LOSING, best.mv()));
                }
            }
            picker.stage = Stage::Rest;
            if picker.wants_quiet {
                apart!(self.cpu, self.list_quiet(picker, position, context));
            }
        }
        if !picker.wants_quiet {
            self.drop_quiet(picker);
        }
        self.take_best(picker, i32::MIN).map(ScoredMove::mv)
    }

    #[inline(always)]
    fn list_noisy(&mut self, picker: &MovePicker, position: &Position) {
        for &mut mv in position.captures_and_promotions(self.cpu, &mut self.slots) {
            if mv != picker.hash_move && is_noisy(position, mv) {
                let gain = gain(position, mv).min(1000) + 800 * i32::from(mv.asks_promotion());
                let priority = 5 * gain + self.memory.history.capture_score(position, mv) / 8;
                self.memory.moves.push(ScoredMove::new(priority, mv));
            }
        }
    }

    #[inline(always)]
    fn list_quiet(&mut self, picker: &MovePicker, position: &Position, context: &QuietContext) {
        for &mut mv in position.legal_moves(self.cpu, &mut self.slots) {
            if mv != picker.hash_move && !is_noisy(position, mv) {
                let history_score = self.memory.history.quiet_score(position, context, mv) / 2;
                self.memory.moves.push(ScoredMove::new(
                    if mv == picker.killer { KILLER } else { history_score },
                    mv,
                ));
            }
        }
    }

    #[inline(always)]
    fn drop_quiet(&mut self, picker: &MovePicker) {
        let moves = &mut self.memory.moves;
        let mut kept = picker.start;
        for at in picker.start..moves.len() {
            moves[kept] = moves[at];
            kept += usize::from(moves[at].priority() < -KILLER);
        }
        moves.truncate(kept);
    }

    #[inline(always)]
    fn take_best(&mut self, picker: &MovePicker, least_priority: i32) -> Option<ScoredMove> {
        let left = &self.memory.moves[picker.start..];
        let best = left
            .iter()
            .copied()
            .reduce(Ord::max)
            .filter(|best| best.priority() >= least_priority)?;
        let at = left.iter().position(|&scored| scored == best)?;
        Some(self.memory.moves.swap_remove(picker.start + at))
    }
}
