//! The hook of the king-capture rules.

use crate::rules::ending::{Ending, Outcome};
use crate::rules::position::Position;

/// The board alone cannot show this, since a game may start with any number of kings.
pub fn outcome(position: &Position) -> Option<Outcome> {
    position.king_was_captured.then(|| Outcome::win(!position.turn, Ending::KingCaptured))
}
