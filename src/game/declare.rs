//! Endings that the players or the host declare: resignation, time, agreement and claims.

use super::{Game, Mode};
use crate::board::cpu::Portable;
use crate::board::{Color, Move};
use crate::error::{Error, Result};
use crate::rules::{Ending, Outcome};

impl Game {
    /// Ends the game as a loss for `color`, or as a draw if a short search proves that the opponent
    /// [cannot win](Self::can_win) (FIDE 5.1.2).
    pub fn resign(&mut self, color: Color) -> Result<()> {
        self.forfeit(color, Ending::Resignation)
    }

    /// Reports that `color` has run out of time, for a host that keeps its own clocks. That loses, or
    /// draws where a resignation would (FIDE 6.9).
    pub fn flag_fall(&mut self, color: Color) -> Result<()> {
        self.forfeit(color, Ending::Timeout)
    }

    fn forfeit(&mut self, loser: Color, ending: Ending) -> Result<()> {
        self.require_in_progress()?;
        self.declare(self.loss(loser, ending)?);
        Ok(())
    }

    pub(super) fn loss(&self, loser: Color, ending: Ending) -> Result<Outcome> {
        let is_drawn = self.position.surely_cannot_win(!loser)?;
        Ok(if is_drawn { Outcome::draw(ending) } else { Outcome::win(!loser, ending) })
    }

    /// Offers a draw until the opponent moves. If the opponent has offered one, this accepts it.
    pub fn offer_draw(&mut self, color: Color) -> Result<()> {
        self.require_in_progress()?;
        if self.offer == Some(!color) {
            return self.accept_draw(color);
        }
        self.offer = Some(color);
        self.revise();
        Ok(())
    }

    /// Accepts the offer of `color`'s opponent. Each side must have made a move (FIDE 5.2.3).
    pub fn accept_draw(&mut self, color: Color) -> Result<()> {
        self.require_offer_to(color)?;
        if !self.may_agree() {
            return Err(Error::TooEarly);
        }
        self.declare(Outcome::draw(Ending::Agreement));
        Ok(())
    }

    fn may_agree(&self) -> bool {
        self.move_number() >= 2
    }

    /// Declines the offer of `color`'s opponent.
    pub fn decline_draw(&mut self, color: Color) -> Result<()> {
        self.require_offer_to(color)?;
        self.offer = None;
        self.revise();
        Ok(())
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.offer.filter(|_| self.ending.is_none())
    }

    fn require_offer_to(&self, color: Color) -> Result<()> {
        self.require_in_progress()?;
        if self.offer == Some(!color) { Ok(()) } else { Err(Error::NotFound) }
    }

    /// The draws that the side to move can claim: now, or with a move that it intends to play
    /// (FIDE 9.2, 9.3).
    pub fn claimable_draws(
        &self,
        with: Option<Move>,
    ) -> Result<impl Iterator<Item = Ending> + Clone + use<>> {
        let mut position = self.position;
        if let Some(mv) = with {
            position.replay(self.check_move(mv)?);
        }
        let repetitions =
            || self.history.times_stood(&self.position, &position) + u32::from(with.is_some());
        let is_open = self.ending.is_none() && position.outcome(Portable).is_none();
        Ok(position.draws(&repetitions).filter(move |_| is_open))
    }

    /// Plays the intended move, if there is one, and ends the game with a draw that
    /// [`claimable_draws`](Self::claimable_draws) lists. A wrong claim plays nothing.
    pub fn claim_draw(&mut self, ending: Ending, with: Option<Move>) -> Result<()> {
        self.require_in_progress()?;
        if !self.claimable_draws(with)?.any(|claimable| claimable == ending) {
            return Err(Error::NoClaim);
        }
        if let Some(mv) = with {
            self.play(mv)?;
        }
        self.declare(Outcome::draw(ending));
        Ok(())
    }

    /// Claims a draw for the side to move, and returns whether the claim is right. A wrong one is an
    /// offer of a draw (FIDE 9.1.2.3), and its intended move is played (9.5.3), unless that offer
    /// meets the opponent's.
    pub fn claim_or_offer_draw(
        &mut self,
        color: Color,
        ending: Ending,
        with: Option<Move>,
    ) -> Result<bool> {
        self.require_turn(color)?;
        match self.claim_draw(ending, with) {
            Err(Error::NoClaim) => {}
            claimed => return claimed.and(Ok(true)),
        }
        if self.accept_draw(color).is_err() {
            with.map(|mv| self.play(mv)).transpose()?;
            self.offer = Some(color);
            self.revise();
        }
        Ok(false)
    }

    /// Whether release 1.0 could have declared an outcome at the current point. It judged who can
    /// win by material.
    pub(super) fn could_declare_in_1_0(&self, outcome: Outcome) -> bool {
        let is_borne_out = match outcome.ending {
            Ending::Resignation | Ending::Timeout => match outcome.winner() {
                Some(winner) => self.has_mating_material(winner),
                None => !Color::ALL.into_iter().all(|color| self.has_mating_material(color)),
            },
            Ending::Agreement => self.may_agree(),
            Ending::Recorded => true,
            claim => self.position.draws(&|| self.repetitions()).any(|draw| draw == claim),
        };
        is_borne_out && self.position.outcome(Portable).is_none()
    }

    /// Makes the current point the last, and ends the game there. A study only keeps the result.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        if self.mode == Mode::Play {
            self.drop_redo();
            self.drop_times_after(self.ply());
        }
        (self.declared, self.is_overruling) = (Some(outcome), false);
        self.offer = None;
        self.settle();
        self.revise();
    }
}
