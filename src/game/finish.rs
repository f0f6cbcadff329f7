//! How a game's record ends, wherever the current point is.

use super::{Game, Line, Mode, Scope};
use crate::error::Result;
use crate::rules::Status;

/// The state after the last move that a record has outside its variations.
#[derive(Clone, Copy)]
pub struct Finish {
    pub plies: usize,
    pub status: Status,
    /// Whether that move is the main line's last.
    pub is_at_end: bool,
}

impl Game {
    /// The result that the game's PGN has. In play mode that is the [status](Self::status). For a study
    /// it is the status that play mode would have at the end of the main line.
    pub fn result(&self) -> Result<Status> {
        Ok(self.finish(Scope::Tree)?.status)
    }

    pub(crate) fn finish(&self, scope: Scope) -> Result<Finish> {
        let end = Line::MAIN.at(self.main_len());
        if self.mode == Mode::Play || scope == Scope::Path && self.point() != end {
            let is_at_end = self.point() == end;
            return Ok(Finish { plies: self.ply(), status: self.status, is_at_end });
        }
        let mut played = self.follow(end)?;
        played.declared = self.declared;
        played.set_draw_policy(self.policy);
        played.finish(scope)
    }
}
