//! The hooks of three-check.

use super::fide;
use crate::board::Color;
use crate::board::PieceType::King;
use crate::board::cpu::Portable;
use crate::rules::ending::{Ending, Outcome};
use crate::rules::flaw::Flaw;
use crate::rules::position::Position;
use crate::rules::undo::Undo;

pub fn validate(position: &Position) -> Result<(), Flaw> {
    fide::validate(position)?;
    if Color::ALL.into_iter().all(|color| has_won(position, color)) {
        return Err(Flaw::BothHaveWon);
    }
    Ok(())
}

pub fn after_move(position: &mut Position, _: &mut Undo) {
    position.checks[!position.turn as usize] += u8::from(position.checkers(Portable).has_any());
}

pub fn before_undo(position: &mut Position, _: Undo) {
    position.checks[!position.turn as usize] -= u8::from(position.checkers(Portable).has_any());
}

pub fn outcome(position: &Position) -> Option<Outcome> {
    let winner = Color::ALL.into_iter().find(|&color| has_won(position, color))?;
    Some(Outcome::win(winner, Ending::Variant))
}

fn has_won(position: &Position, color: Color) -> bool {
    position.remaining_checks(color) == Some(0)
}

/// Any piece can give check.
pub fn has_mating_material(position: &Position, color: Color) -> bool {
    (position.board.side(color) & !position.board.all(King)).has_any()
}
