//! How a game's record ends, wherever the current point is.

use super::{Game, Line, Mode, Scope};
use crate::board::cpu::Portable;
use crate::error::Result;
use crate::rules::{Ending, Status};

/// The state after the last move that a record has outside its variations.
#[derive(Clone, Copy)]
pub struct Finish {
    pub plies: usize,
    pub status: Status,
    pub ending: Option<Ending>,
    /// Whether the board has ended the game with another status.
    pub overrules_board: bool,
    /// Whether that move is the main line's last.
    pub is_at_end: bool,
}

impl Finish {
    /// The status, as a record gives it.
    pub fn result(self) -> Status {
        recorded_status(self.status, self.ending)
    }
}

/// A record gives an aborted game no result.
pub fn recorded_status(status: Status, ending: Option<Ending>) -> Status {
    if ending == Some(Ending::Aborted) { Status::InProgress } else { status }
}

impl Game {
    /// The status that the game's record has. In play mode that is the [status](Self::status). For a
    /// study it is the status that play mode would have at the end of the main line.
    pub fn result(&self) -> Result<Status> {
        Ok(self.finish(Scope::Tree)?.status)
    }

    /// Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so has
    /// one that was adjudicated or aborted, or that ended in a dead position.
    pub fn set_writes_termination(&mut self, enabled: bool) {
        self.has_termination_tag = enabled;
        self.revise();
    }

    pub(crate) fn has_termination_tag(&self) -> bool {
        self.has_termination_tag
    }

    pub(crate) fn finish(&self, scope: Scope) -> Result<Finish> {
        let end = Line::MAIN.at(self.main_len());
        if self.mode == Mode::Play || scope == Scope::Path && self.point() != end {
            let Game { status, ending, .. } = *self;
            let board = self.position.outcome_given(Portable, self.exposure);
            let overrules_board = board.is_some_and(|outcome| outcome.status != status);
            let is_at_end = self.point() == end;
            return Ok(Finish { plies: self.ply(), status, ending, overrules_board, is_at_end });
        }
        let mut played = self.follow(end)?;
        (played.declared, played.is_overruling) = (self.declared, self.is_overruling);
        played.set_draw_policy(self.policy);
        played.finish(scope)
    }
}
