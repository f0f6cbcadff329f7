//! The hooks of antichess.

use super::fide;
use crate::board::PieceType::{Bishop, Knight};
use crate::board::{Bitboard, Color};
use crate::rules::ending::{Ending, Outcome};
use crate::rules::flaw::Flaw;
use crate::rules::position::Position;

pub fn validate(position: &Position) -> Result<(), Flaw> {
    fide::refuse_pawns_on(position, Bitboard::BACK_ROWS)
}

/// Only a set-up can leave the waiting side without pieces.
pub fn outcome(position: &Position) -> Option<Outcome> {
    let sides = [position.turn, !position.turn];
    let winner = sides.into_iter().find(|&side| position.board.side(side).is_empty())?;
    Some(Outcome::win(winner, Ending::Variant))
}

/// Whether a side could lose all of its pieces.
pub fn has_mating_material(position: &Position, color: Color) -> bool {
    let board = &position.board;
    let (own, enemy) = (board.side(color), board.side(!color));
    if own.is_empty() || enemy.is_empty() {
        own.is_empty()
    } else if board.occupied() == board.all(Bishop) {
        let can_be_taken =
            |squares: Bitboard| (own & squares).is_empty() || (enemy & squares).has_any();
        can_be_taken(Bitboard::LIGHT) && can_be_taken(!Bitboard::LIGHT)
    } else if board.occupied() == board.all(Knight) && board.occupied().len() == 2 {
        // A knight changes colour with each move, and takes only on the other colour.
        (own.only().is_light() == enemy.only().is_light()) == (color == position.turn)
    } else {
        true
    }
}
