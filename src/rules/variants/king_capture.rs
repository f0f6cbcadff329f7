//! The hooks of the king-capture rules.

use crate::board::PieceType::King;
use crate::rules::ending::{Ending, Outcome};
use crate::rules::position::Position;
use crate::rules::undo::Undo;

pub fn after_move(position: &mut Position, undo: &mut Undo) {
    position.king_was_captured = undo.taken_off().is_some_and(|piece| piece.is(King));
}

/// The game would have ended before the move.
pub fn before_undo(position: &mut Position, _: Undo) {
    position.king_was_captured = false;
}

/// The board alone cannot show this, since a game may start with any number of kings.
pub fn outcome(position: &Position) -> Option<Outcome> {
    position.king_was_captured.then(|| Outcome::win(!position.turn, Ending::KingCaptured))
}
