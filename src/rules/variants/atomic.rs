//! The hooks of atomic chess.

use super::fide;
use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen};
use crate::board::cpu::Portable;
use crate::board::{Bitboard, Color, Move};
use crate::error::Error;
use crate::rules::ending::{Ending, Outcome};
use crate::rules::flaw::Flaw;
use crate::rules::position::Position;
use crate::rules::undo::Undo;

/// The side to move may have just lost its king.
pub fn validate(position: &Position) -> Result<(), Flaw> {
    fide::require_one_king(position, !position.turn)?;
    if outcome(position).is_none() {
        fide::require_one_king(position, position.turn)?;
    }
    fide::refuse_pawns_on(position, Bitboard::BACK_ROWS)?;
    fide::refuse_waiting_check(position)
}

/// The generator has tested castling, and left the rest of the king's safety to this.
pub fn veto(position: &Position, mv: Move) -> Result<(), Error> {
    if position.is_castling(mv) {
        Ok(())
    } else if position.blast(mv).contains(position.king(position.turn)) {
        Err(Error::OwnKingExplodes)
    } else {
        position.require_safe_king(Portable, position.rules, mv)
    }
}

pub fn after_move(position: &mut Position, undo: &mut Undo) {
    if !position.follows_blast(*undo) {
        return;
    }
    let (to, defender) = (undo.mv().to(), position.turn);
    let blast = to.bit() | position.officers_around(to);
    let home = Bitboard::row(defender.row(0)).when(blast.contains(position.king(defender)));
    position.castling &= !(blast | home);
    for square in blast {
        position.board.take(square);
    }
}

pub fn outcome(position: &Position) -> Option<Outcome> {
    let has_exploded = position.board.pieces(position.turn, King).is_empty();
    has_exploded.then(|| Outcome::win(!position.turn, Ending::Variant))
}

pub fn has_mating_material(position: &Position, color: Color) -> bool {
    let board = &position.board;
    let [own, enemy] = [color, !color].map(|side| board.side(side) & !board.all(King));
    if board.pieces(!color, King).is_empty() {
        return true;
    }
    if own.is_empty() {
        return false;
    }
    if enemy.has_any() {
        // An enemy piece can be exploded beside its king, unless no bishop can ever take another.
        let shuns = |squares: Bitboard| (own & squares | enemy & !squares).is_empty();
        let are_bishops = own | enemy == board.all(Bishop);
        return !(are_bishops && (shuns(Bitboard::LIGHT) || shuns(!Bitboard::LIGHT)));
    }
    // A lone rook cannot mate, but the game is left open for the one move in which it may castle.
    let too_few = if own == board.all(Knight) { 2 } else { 1 };
    (board.all(Queen) | board.all(Pawn) | position.castling).has_any() || own.len() > too_few
}
