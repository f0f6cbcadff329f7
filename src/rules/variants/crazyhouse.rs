//! The hooks of crazyhouse.

use super::fide;
use crate::board::PieceType::{Bishop, King, Knight, Pawn};
use crate::board::{Color, Piece};
use crate::rules::flaw::Flaw;
use crate::rules::position::Position;
use crate::rules::undo::Undo;

/// As many as one set has. Play changes neither count, and they bound the length of a FEN and of a
/// list of moves.
const MOST_PIECES: usize = 32;
const MOST_PAWNS: usize = 16;

pub fn validate(position: &Position) -> Result<(), Flaw> {
    fide::validate(position)?;
    let (board, pockets) = (&position.board, position.pockets);
    let pawns = board.all(Pawn) | board.promoted();
    if let Some(square) = (board.promoted() & (board.all(King) | board.all(Pawn))).lowest() {
        Err(Flaw::NeverPromoted(square))
    } else if board.occupied().len() + pockets.all().count() > MOST_PIECES {
        Err(Flaw::TooManyPieces { most: MOST_PIECES })
    } else if pawns.len() + pockets.all().filter(|piece| piece.is(Pawn)).count() > MOST_PAWNS {
        Err(Flaw::TooManyPawns { most: MOST_PAWNS })
    } else {
        Ok(())
    }
}

pub fn after_move(position: &mut Position, undo: &mut Undo) {
    let (mv, mover, promoted) = (undo.mv(), !position.turn, position.board.promoted());
    let (from, to) = (mv.from(), mv.to());
    if let Some(piece_type) = mv.dropped() {
        return position.pockets.remove(Piece::new(mover, piece_type));
    }
    if let Some(captured) = undo.captured(mover) {
        position.pockets.add(captured.pocketed(promoted.contains(to)));
    }
    if promoted.contains(to) {
        undo.set_took_promoted();
    }
    let mark = to.bit().when(mv.asks_promotion() | promoted.contains(from));
    position.board.set_promoted(promoted & !(from.bit() | to.bit()) | mark);
}

pub fn before_undo(position: &mut Position, undo: Undo) {
    let (mv, mover, promoted) = (undo.mv(), !position.turn, position.board.promoted());
    let (from, to) = (mv.from(), mv.to());
    if let Some(piece_type) = mv.dropped() {
        position.board.take(to);
        return position.pockets.add(Piece::new(mover, piece_type));
    }
    if let Some(captured) = undo.captured(mover) {
        position.pockets.remove(captured.pocketed(undo.took_promoted()));
    }
    let marks = from.bit().when(promoted.contains(to) & !mv.asks_promotion())
        | to.bit().when(undo.took_promoted());
    position.board.set_promoted(promoted & !to.bit() | marks);
}

/// Pieces change sides, so either side has enough unless there is just one minor piece, which never
/// becomes a pawn again.
pub fn has_mating_material(position: &Position, _: Color) -> bool {
    let board = &position.board;
    let on_board = (board.occupied() & !board.all(King)).filter_map(|square| board.at(square));
    let mut pieces = on_board.chain(position.pockets.all());
    let is_minor = |piece: Piece| piece.is(Knight) || piece.is(Bishop);
    board.promoted().has_any() || !pieces.next().is_none_or(is_minor) || pieces.next().is_some()
}
