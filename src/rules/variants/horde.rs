//! The start and the hooks of horde.

use super::fide;
use crate::board::PieceType::King;
use crate::board::{Bitboard, Board, Color};
use crate::rules::ending::{Ending, Outcome};
use crate::rules::flaw::Flaw;
use crate::rules::position::Position;

#[rustfmt::skip]
pub const START: Board = Board::drawn([
    b"rnbqkbnr",
    b"pppppppp",
    b"........",
    b".PP..PP.",
    b"PPPPPPPP",
    b"PPPPPPPP",
    b"PPPPPPPP",
    b"PPPPPPPP",
]);

pub fn validate(position: &Position) -> Result<(), Flaw> {
    let board = &position.board;
    if let Some(king) = board.pieces(Color::White, King).lowest() {
        return Err(Flaw::KingInHorde(king));
    }
    fide::require_one_king(position, Color::Black)?;
    fide::refuse_pawns_on(
        position,
        Bitboard::row(7) | Bitboard::row(0) & board.side(Color::Black),
    )?;
    fide::refuse_waiting_check(position)
}

pub fn outcome(position: &Position) -> Option<Outcome> {
    let is_gone = position.board.side(Color::White).is_empty();
    is_gone.then(|| Outcome::win(Color::Black, Ending::Variant))
}

/// Some small hordes cannot mate, but are given the benefit of the doubt.
pub fn has_mating_material(position: &Position, color: Color) -> bool {
    position.board.side(color).has_any()
}
