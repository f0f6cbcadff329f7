//! Moving the current point along the line of moves.

use super::Game;
use crate::board::Move;
use crate::error::{Error, Result};
use crate::rules::Status;

impl Game {
    /// The moves that lead to the current point.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.history.moves()
    }

    /// The current point: the number of moves that lead to it.
    #[inline]
    pub fn ply(&self) -> usize {
        self.history.played()
    }

    /// The point that redoing every move leads to.
    #[inline]
    pub fn last_ply(&self) -> usize {
        self.history.len()
    }

    /// Takes back the last move, with any ending that was declared after it, and returns the move.
    pub fn undo(&mut self) -> Result<Move> {
        let mv = self.history.undo(&mut self.position)?;
        self.arrive();
        Ok(mv)
    }

    /// Plays again the move that was last taken back, and returns it.
    pub fn redo(&mut self) -> Result<Move> {
        let mv = self.history.redo(&mut self.position)?;
        self.arrive();
        Ok(mv)
    }

    /// Undoes or redoes moves until the game is at a ply from 0 to [`last_ply`](Self::last_ply).
    pub fn go_to(&mut self, ply: usize) -> Result<()> {
        if ply > self.last_ply() {
            return Err(Error::NotFound);
        }
        if ply != self.ply() {
            self.history.go_to(&mut self.position, ply)?;
            self.arrive();
        }
        Ok(())
    }

    /// A copy of the game that has gone to a ply.
    pub fn clone_at(&self, ply: usize) -> Result<Game> {
        let mut clone = self.try_clone()?;
        clone.go_to(ply)?;
        Ok(clone)
    }

    /// An offer was made in another position, so it is withdrawn.
    #[inline]
    fn arrive(&mut self) {
        self.offer = None;
        self.exposure = self.position.king_exposure();
        if self.declared.is_none() && self.clearly_goes_on() {
            (self.ending, self.status) = (None, Status::InProgress);
        } else {
            self.settle_given_exposure();
        }
    }
}
