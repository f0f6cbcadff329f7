//! How a game ends by itself.

use super::{DrawPolicy, Game, Mode};
use crate::board::cpu::{Cpu, Portable, apart};
use crate::rules::{Ending, Outcome, Status};

impl Game {
    /// Brings the status and the ending up to date. Every change to a game ends with this, unless
    /// it is a move after which the game [clearly goes on](Self::clearly_goes_on).
    pub(crate) fn settle(&mut self) {
        (self.exposure, self.routine_plies) = (self.position.king_exposure(), 0);
        if self.declared.is_none() && self.clearly_goes_on() {
            (self.ending, self.status) = (None, Status::InProgress);
        } else {
            self.settle_given_exposure(Portable);
        }
    }

    #[inline(never)]
    pub(super) fn settle_given_exposure(&mut self, cpu: impl Cpu) {
        apart!(cpu, {
            let found = self.position.outcome_given(cpu, self.exposure);
            match (found.or_else(|| self.automatic_draw().map(Outcome::draw)), self.declared) {
                (None, None) => (self.ending, self.status) = (None, Status::InProgress),
                (found, _) => self.conclude(found),
            }
        })
    }

    /// Sets what the board and the rules have found against any declared ending.
    #[inline(never)]
    fn conclude(&mut self, found: Option<Outcome>) {
        self.routine_plies = 0;
        let declared =
            self.declared.filter(|_| self.mode == Mode::Play && self.ply() == self.history.len());
        let found = found.filter(|_| declared.is_none() || !self.is_overruling);
        let outcome = found.into_iter().chain(declared).min_by_key(|outcome| outcome.ending.rank());
        self.ending = outcome.map(|outcome| outcome.ending);
        self.status = outcome.map_or(Status::InProgress, |outcome| outcome.status);
    }

    /// A short cut: a pawn that can step is both a legal move and mating material.
    #[inline(always)]
    pub(super) fn clearly_goes_on(&self) -> bool {
        let goes_on = self.position.has_pawn_step(self.exposure) && self.is_too_soon_to_repeat();
        debug_assert!(!goes_on || self.first_automatic_draw().is_none());
        goes_on
    }

    /// The same of the draws by rule alone, under rules that take short cuts.
    #[inline(always)]
    pub(super) fn is_clearly_no_draw(&self) -> bool {
        let is_clear = self.is_too_soon_to_repeat() && self.position.has_pawn_or_major_piece();
        debug_assert!(!is_clear || self.first_automatic_draw().is_none());
        is_clear
    }

    #[inline(always)]
    fn automatic_draw(&self) -> Option<Ending> {
        if self.policy == DrawPolicy::OnClaim {
            return None;
        }
        if !(self.rules().rule_set().takes_short_cuts && self.is_too_soon_to_repeat()) {
            return self.first_automatic_draw();
        }
        let draw =
            self.position.has_insufficient_material().then_some(Ending::InsufficientMaterial);
        debug_assert_eq!(draw, self.first_automatic_draw());
        draw
    }

    #[inline(never)]
    fn first_automatic_draw(&self) -> Option<Ending> {
        let draws = self.position.draws(&|| self.repetitions());
        let is_dead = self.policy == DrawPolicy::Exact && self.position.is_surely_dead();
        let automatic = draws.filter(|&draw| self.policy.is_automatic(draw));
        automatic.chain(is_dead.then_some(Ending::DeadPosition)).min_by_key(|draw| draw.rank())
    }

    /// Whether the half-move clock is too low for a repetition to end the game, and so for a count
    /// of moves too.
    #[inline(always)]
    pub(super) fn is_too_soon_to_repeat(&self) -> bool {
        self.halfmove_clock() < self.policy.returns_to_draw() * self.history.shortest_cycle()
    }
}
