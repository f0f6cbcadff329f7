//! The start and the hooks of Racing Kings.

use super::fide;
use crate::board::PieceType::Pawn;
use crate::board::cpu::Portable;
use crate::board::{Bitboard, Board, Color, Move, attacks};
use crate::error::Error;
use crate::rules::ending::{Ending, Outcome};
use crate::rules::flaw::Flaw;
use crate::rules::position::Position;

const GOAL: Bitboard = Bitboard::row(7);

#[rustfmt::skip]
pub const START: Board = Board::drawn([
    b"........",
    b"........",
    b"........",
    b"........",
    b"........",
    b"........",
    b"krbnNBRK",
    b"qrbnNBRQ",
]);

pub fn validate(position: &Position) -> Result<(), Flaw> {
    if let Some(pawn) = position.board.all(Pawn).lowest() {
        return Err(Flaw::ForbiddenPawn(pawn));
    }
    fide::validate(position)?;
    match position.checkers(Portable).lowest() {
        Some(by) => Err(Flaw::ForbiddenCheck { king: position.king(position.turn), by }),
        None => Ok(()),
    }
}

/// With no pawns and no castling, a move checks from its target or through the square that it leaves.
pub fn veto(position: &Position, mv: Move) -> Result<(), Error> {
    let (board, us, from, to) = (&position.board, position.turn, mv.from(), mv.to());
    let (king, occupied) = (position.king(!us), board.occupied() & !from.bit() | to.bit());
    // A king that steps up to the other gives no check, but is in one.
    let mover = board.at(from).filter(|_| from != position.king(us));
    let is_direct = mover.is_some_and(|piece| attacks::reach(piece, to, true).contains(king))
        && (attacks::between(to, king) & occupied).is_empty();
    if is_direct || board.attackers(Portable, king, us, occupied).has_any() {
        return Err(Error::CheckForbidden);
    }
    Ok(())
}

/// White moves first, so Black gets one move to follow it there.
pub fn outcome(position: &Position) -> Option<Outcome> {
    match Color::ALL.map(|color| GOAL.contains(position.king(color))) {
        [false, false] => None,
        [true, true] => Some(Outcome::draw(Ending::Variant)),
        [false, true] => Some(Outcome::win(Color::Black, Ending::Variant)),
        [true, false] if position.turn == Color::Black && black_can_follow(position) => None,
        [true, false] => Some(Outcome::win(Color::White, Ending::Variant)),
    }
}

/// As in python-chess, a step that would uncover a check counts, though it cannot be played.
fn black_can_follow(position: &Position) -> bool {
    let board = &position.board;
    let open = GOAL
        & !board.side(Color::Black)
        & !board.attacked(Portable, Color::White, board.occupied());
    (attacks::king(position.king(Color::Black)) & open).has_any()
}
