//! What the scanner hands games to.

use super::error::Fault;
use super::token::Token;
use crate::game::Tags;
use crate::rules::{Position, Status};

/// Makes something of each game. It gets no more of one after a fault, or once the game is skipped,
/// so any call may be followed by [`begin_game`](Self::begin_game).
pub trait Visitor {
    type Output;

    /// Forgets what it holds of an earlier game.
    fn begin_game(&mut self);

    /// The tags are complete. Only comments come before this.
    fn begin_movetext(&mut self, tags: &Tags) -> Result<(), Fault>;

    /// Takes a token that is inside `depth` variations, those that it opens or closes included. A
    /// result comes here only from inside a variation.
    fn token(&mut self, token: Token<'_>, depth: usize) -> Result<(), Fault>;

    /// `marker` is the result that closed the movetext, which is "in progress" if none did.
    fn end_game(&mut self, tags: Tags, marker: Status) -> Self::Output;

    /// The position in which it refused a move, so that the error can say why.
    fn position_of_fault(&self) -> Option<&Position> {
        None
    }
}
