//! The hook of King of the Hill.

use crate::board::Bitboard;
use crate::board::PieceType::King;
use crate::rules::ending::{Ending, Outcome};
use crate::rules::position::Position;

/// The two kings would touch if both were there.
pub fn outcome(position: &Position) -> Option<Outcome> {
    let king = (position.board.all(King) & Bitboard::CENTER).lowest()?;
    Some(Outcome::win(position.board.at(king)?.color(), Ending::Variant))
}
