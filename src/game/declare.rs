//! Endings that the players or the host declare: resignation, time, agreement and claims.

use super::Game;
use crate::board::cpu::Portable;
use crate::board::{Color, Move};
use crate::error::{Error, Result};
use crate::rules::{Ending, Outcome};

impl Game {
    /// Ends the game as a loss for `color`, or as a draw if the opponent cannot mate (FIDE 5.1.2).
    pub fn resign(&mut self, color: Color) -> Result<()> {
        self.forfeit(color, Ending::Resignation)
    }

    /// Reports that `color` has run out of time. That loses, unless the opponent cannot mate
    /// (FIDE 6.9).
    pub fn flag_fall(&mut self, color: Color) -> Result<()> {
        self.forfeit(color, Ending::Timeout)
    }

    /// Whether a side has the pieces to mate, if the other helps. Where they stand is not examined.
    /// Under king-capture rules the answer is always yes.
    pub fn has_mating_material(&self, color: Color) -> bool {
        self.position.has_mating_material(color)
    }

    pub(super) fn forfeit(&mut self, loser: Color, ending: Ending) -> Result<()> {
        self.require_in_progress()?;
        let can_win = self.has_mating_material(!loser);
        self.declare(if can_win { Outcome::win(!loser, ending) } else { Outcome::draw(ending) });
        Ok(())
    }

    /// Offers a draw until the opponent moves. If the opponent has offered one, this accepts it.
    pub fn offer_draw(&mut self, color: Color) -> Result<()> {
        self.require_in_progress()?;
        if self.offer == Some(!color) {
            return self.accept_draw(color);
        }
        self.offer = Some(color);
        Ok(())
    }

    /// Accepts the offer of `color`'s opponent. Each side must have made a move (FIDE 5.2.3).
    pub fn accept_draw(&mut self, color: Color) -> Result<()> {
        self.require_offer_to(color)?;
        if self.move_number() < 2 {
            return Err(Error::TooEarly);
        }
        self.declare(Outcome::draw(Ending::Agreement));
        Ok(())
    }

    /// Declines the offer of `color`'s opponent.
    pub fn decline_draw(&mut self, color: Color) -> Result<()> {
        self.require_offer_to(color)?;
        self.offer = None;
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
        let position = match with {
            Some(mv) => self.position.after(self.check_move(mv)?),
            None => self.position,
        };
        let key = position.repetition_key(Portable);
        let repetitions = || 1 + self.history.times_seen(key, &self.position);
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

    /// Makes the current point the last, and ends the game there.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        self.history.drop_redo();
        self.notes.truncate(self.ply());
        self.declared = Some(outcome);
        self.offer = None;
        self.settle();
    }
}
