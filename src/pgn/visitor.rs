//! What the scanner hands games to.

use super::fault::Fault;
use super::settings::Settings;
use super::token::Token;
use crate::game::{Tags, Warnings};
use crate::platform::Lazy;
use crate::rules::{Position, Status};

/// Makes something of each game. It gets no more of one after a fault, or once the game is skipped,
/// so any call may be followed by [`begin_game`](Self::begin_game). With a [`Fault::Repair`] it has
/// taken the token all the same, and may get the rest.
pub trait Visitor {
    type Output;

    /// Forgets what it holds of an earlier game.
    fn begin_game(&mut self, settings: Settings);

    /// The tags are complete. Only comments come before this.
    fn begin_movetext(&mut self, tags: &Tags) -> Result<(), Fault>;

    /// Takes a token that is inside `depth` variations, those that it opens or closes included. A
    /// result comes here only from inside a variation.
    fn token(&mut self, token: Token<'_>, depth: usize) -> Result<(), Fault>;

    /// `result` is that of the Result tag, or else of the closing marker, or else "in progress".
    fn end_game(&mut self, tags: Lazy<Tags>, result: Status, warnings: Warnings) -> Self::Output;

    /// The position in which it refused a move, so that the error can say why.
    fn position_of_fault(&self) -> Option<&Position> {
        None
    }
}
