//! The hooks of FIDE's rules.

use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen};
use crate::board::cpu::Portable;
use crate::board::{Bitboard, Board, Color};
use crate::rules::position::Position;
use crate::rules::setup::Flaw;

pub fn validate(board: &Board, turn: Color) -> Result<(), Flaw> {
    for color in Color::ALL {
        let kings = board.pieces(color, King);
        if kings.is_empty() || kings.has_several() {
            return Err(Flaw::KingCount(color, kings.len()));
        }
    }
    if let Some(pawn) = (board.all(Pawn) & Bitboard::BACK_ROWS).lowest() {
        return Err(Flaw::PawnOnBackRank(pawn));
    }
    let waiting = !turn;
    let king = board.pieces(waiting, King).only();
    match board.attackers(Portable, king, turn, board.occupied()).lowest() {
        Some(by) => Err(Flaw::WaitingSideInCheck { king, by, waiting }),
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
