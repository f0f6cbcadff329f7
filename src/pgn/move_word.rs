//! The move that a word of movetext means, or the best account of why it means none.

use super::fault::{Fault, Repair};
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::notation::{Languages, MoveError, PieceLetters};
use crate::rules::Position;

/// A move, and whether a novelty's `N` was joined to it.
pub fn read(position: &Position, text: &str, letters: PieceLetters) -> Result<(Move, bool), Fault> {
    let error = match letters.read_move(position, text) {
        Ok(mv) => return Ok((mv, false)),
        Err(error) => error,
    };
    let without_novelty = text.strip_suffix("TN").or(text.strip_suffix('N'));
    if let Some(mv) = without_novelty.and_then(|text| letters.read_move(position, text).ok()) {
        return Ok((mv, true));
    }
    match error {
        MoveError::Syntax => {}
        _ if position.outcome(Portable).is_some() => return Err(Fault::AfterTheEnd),
        MoveError::Null => {
            let null = position.validate_recorded(Move::NULL).map_err(|_| Fault::NullInCheck)?;
            return Ok((null, false));
        }
        _ => {}
    }
    Err(Fault::Move(error, Languages::reading(position, text, None)))
}

/// Whether a knight's move would be meant, if the `N` before a word were joined to it.
pub fn could_be_a_knights(position: &Position, text: &str, letters: PieceLetters) -> bool {
    let mut joined = arrayvec::ArrayString::<16>::new();
    ["N", text].into_iter().all(|part| joined.try_push_str(part).is_ok())
        && matches!(letters.read_move(position, &joined), Ok(_) | Err(MoveError::Ambiguous(..)))
}

/// The doubt about a move that starts with `P`, which is a pawn in English and a knight in Dutch. For
/// a pawn's drop, that is the usual spelling.
pub fn doubt(position: &Position, text: &str, letters: PieceLetters, mv: Move) -> Option<Repair> {
    let is_doubtful =
        text.starts_with('P') && letters == PieceLetters::ENGLISH && mv.dropped().is_none();
    let languages = is_doubtful.then(|| Languages::reading(position, text, Some(mv)))?;
    (!languages.is_empty()).then_some(Repair::Pawn(languages))
}
