//! The hooks of FIDE's rules.

use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen};
use crate::board::cpu::Portable;
use crate::board::{Bitboard, Color};
use crate::rules::flaw::Flaw;
use crate::rules::position::Position;

pub fn validate(position: &Position) -> Result<(), Flaw> {
    require_one_king(position, Color::White)?;
    require_one_king(position, Color::Black)?;
    refuse_pawns_on(position, Bitboard::BACK_ROWS)?;
    refuse_waiting_check(position)
}

#[inline]
pub fn require_one_king(position: &Position, color: Color) -> Result<(), Flaw> {
    let kings = position.board.pieces(color, King);
    if kings.is_empty() || kings.has_several() {
        return Err(Flaw::KingCount(color, kings.len()));
    }
    Ok(())
}

#[inline]
pub fn refuse_pawns_on(position: &Position, back_rows: Bitboard) -> Result<(), Flaw> {
    let pawn = (position.board.all(Pawn) & back_rows).lowest();
    pawn.map_or(Ok(()), |pawn| Err(Flaw::PawnOnBackRank(pawn)))
}

#[inline]
pub fn refuse_waiting_check(position: &Position) -> Result<(), Flaw> {
    let waiting = !position.turn;
    if position.is_surely_unchecked(waiting) {
        return Ok(());
    }
    match position.checkers_of(Portable, waiting).lowest() {
        Some(by) => Err(Flaw::WaitingSideInCheck { king: position.king(waiting), by, waiting }),
        None => Ok(()),
    }
}

/// Whether some placement of the present pieces lets a side mate.
pub fn has_mating_material(position: &Position, color: Color) -> bool {
    let board = position.board();
    let own = board.side(color) & !board.all(King);
    if (own & (board.all(Pawn) | board.straight_sliders())).has_any() {
        return true;
    }
    if (own & board.all(Knight)).has_any() {
        // A lone knight needs an enemy piece to wall its king in, and a queen would take it.
        let walls = board.side(!color) & !(board.all(King) | board.all(Queen));
        return own.has_several() || walls.has_any();
    }
    // Bishops of one colour need a wall on the other colour, and one that cannot interpose.
    let bishops = board.all(Bishop);
    let both_colors =
        (bishops & Bitboard::LIGHT).has_any() && (bishops & !Bitboard::LIGHT).has_any();
    own.has_any() && (both_colors || (board.all(Pawn) | board.all(Knight)).has_any())
}
