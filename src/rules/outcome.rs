//! Whether a position ends the game.

use super::ending::{Ending, Outcome};
use super::position::Position;
use super::short_cuts::KingExposure;
use super::variants::Rules;
use crate::board::Color;
use crate::board::cpu::Cpu;

impl Position {
    /// Whether the board has ended the game, how, and for whom. It has just when there is no legal
    /// move. The [draws](Self::draws) after which a record may play on are the game's to judge.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn outcome(&self, cpu: impl Cpu) -> Option<Outcome> {
        self.outcome_given(cpu, self.king_exposure())
    }

    /// [`outcome`](Self::outcome), for a caller that has the exposure at hand.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn outcome_given(&self, cpu: impl Cpu, exposure: KingExposure) -> Option<Outcome> {
        if self.has_legal_move(cpu, exposure) {
            return None;
        }
        self.variant_outcome().or_else(|| {
            Some(match self.checkers(cpu).has_any() {
                true => Outcome::win(!self.turn, Ending::Checkmate),
                false if self.rules.rule_set().stalemate_wins => {
                    Outcome::win(self.turn, Ending::Variant)
                }
                false => Outcome::draw(Ending::Stalemate),
            })
        })
    }

    /// The part of the [`outcome`](Self::outcome) that takes no look at the moves.
    #[inline(always)]
    pub fn variant_outcome(&self) -> Option<Outcome> {
        self.variant_outcome_under(self.rules)
    }

    #[inline(always)]
    pub(super) fn variant_outcome_under(&self, rules: Rules) -> Option<Outcome> {
        if !rules.ask(|it| it.variant_outcome.is_some()) {
            return None;
        }
        rules.rule_set().variant_outcome?(self)
    }

    /// The draws by rule that apply, automatic or not. `repetitions` counts how often the position
    /// has stood, and is asked only under rules where that matters.
    #[inline]
    pub fn draws(
        &self,
        repetitions: &dyn Fn() -> u32,
    ) -> impl Iterator<Item = Ending> + Clone + use<> {
        let rule_set = self.rules.rule_set();
        let repetitions = if rule_set.draws_by_repetition { repetitions() } else { 0 };
        let plies = if rule_set.draws_by_move_count { self.halfmove_clock } else { 0 };
        [
            self.has_insufficient_material().then_some(Ending::InsufficientMaterial),
            (repetitions >= 5).then_some(Ending::FivefoldRepetition),
            (plies >= 150).then_some(Ending::SeventyFiveMoves),
            (repetitions >= 3).then_some(Ending::ThreefoldRepetition),
            (plies >= 100).then_some(Ending::FiftyMoves),
        ]
        .into_iter()
        .flatten()
    }

    /// Whether a side has the pieces to win, with the other's help.
    pub fn has_mating_material(&self, color: Color) -> bool {
        (self.rules.rule_set().has_mating_material)(self, color)
    }

    /// Whether neither side has. As a short cut, any pawn, rook or queen is enough.
    #[inline(always)]
    pub fn has_insufficient_material(&self) -> bool {
        let has_enough = || Color::ALL.into_iter().any(|color| self.has_mating_material(color));
        let is_plain = self.rules.ask(|it| it.takes_short_cuts) && self.has_pawn_or_major_piece();
        debug_assert!(!is_plain || has_enough(), "{self:?}");
        !is_plain && !has_enough()
    }
}
