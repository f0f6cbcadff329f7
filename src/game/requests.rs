//! What a server checks before it plays a client's move: the side, the ply and the revision.

use super::Game;
use crate::board::{Color, Move, Piece};
use crate::error::{Error, Result};

impl Game {
    /// Plays a move only if the game is at the expected ply, so that a stale request cannot land.
    pub fn play_at(&mut self, ply: usize, mv: Move) -> Result<Option<Piece>> {
        if ply == self.ply() { self.play(mv) } else { Err(Error::WrongPly) }
    }

    /// Plays a move only if it is `color`'s turn.
    pub fn play_as(&mut self, color: Color, mv: Move) -> Result<Option<Piece>> {
        self.require_turn(color)?;
        self.play(mv)
    }

    /// The same, and only if the game has not changed since it had a [revision](Self::revision).
    pub fn play_at_revision(
        &mut self,
        revision: u64,
        color: Color,
        mv: Move,
    ) -> Result<Option<Piece>> {
        if self.revision() == Some(revision) {
            self.play_as(color, mv)
        } else {
            Err(Error::WrongRevision)
        }
    }

    pub(super) fn require_turn(&self, color: Color) -> Result<()> {
        if self.turn().ok_or(Error::GameOver)? == color { Ok(()) } else { Err(Error::WrongTurn) }
    }

    /// Starts to count revisions, from 1, unless the game does so already.
    pub fn track_revisions(&mut self) {
        self.revision = self.revision.max(1);
        self.routine_plies = 0;
    }

    /// A number that every change raises, once the game [counts them](Self::track_revisions). Clones
    /// and saves keep it. The passing of time is no change, but a flag fall is.
    pub fn revision(&self) -> Option<u64> {
        (self.revision > 0).then_some(self.revision)
    }
}
