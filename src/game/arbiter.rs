//! An arbiter's powers over the result.

use super::Game;
use crate::error::{Error, Result};
use crate::rules::{Ending, Outcome, Status};

impl Game {
    /// Ends the game with any finished status, also over a mate or an earlier result.
    pub fn adjudicate(&mut self, status: Status) -> Result<()> {
        if status == Status::InProgress {
            return Err(Error::BadArgument);
        }
        self.declare(Outcome { ending: Ending::Adjudication, status });
        Ok(())
    }

    /// Calls off a game that is in progress. It is then over with no winner: its status is
    /// [`Status::Draw`], and PGN gives it the result `*`.
    pub fn abort(&mut self) -> Result<()> {
        self.require_in_progress()?;
        self.declare(Outcome::draw(Ending::Aborted));
        Ok(())
    }

    /// Removes a result that was declared or recorded, and nothing else. A game without one is
    /// [`Error::NotFound`].
    pub fn reopen(&mut self) -> Result<()> {
        self.declared.take().ok_or(Error::NotFound)?;
        self.settle();
        self.revise();
        Ok(())
    }
}
