//! The position that a game's Variant and FEN tags set up.

use super::fault::{Fault, Repair};
use crate::game::Tags;
use crate::notation::fen;
use crate::notation::fen_rules::{is_shuffled, needs_chess960};
use crate::rules::{Position, Rules};

/// The position, and what had to be repaired for it.
pub fn read(tags: &Tags) -> Result<(Position, Option<Repair>), Fault> {
    let variant = tags.get("Variant").filter(|name| !Rules::is_no_name(name));
    let named = variant.map(|name| name.parse().or(Err(Fault::Variant))).transpose()?;
    match tags.get("FEN").filter(|fen| !fen.is_empty()) {
        Some(fen) => set_up(named, fen),
        None => Ok((Position::start(named.unwrap_or_default()), None)),
    }
}

fn set_up(named: Option<Rules>, fen: &str) -> Result<(Position, Option<Repair>), Fault> {
    let read = |rules| fen::read(rules, fen.as_bytes()).map_err(Fault::Fen);
    let (mut position, mut repair) = (read(named.unwrap_or_default())?, None);
    let castling = fen::castling_letters(fen);
    let has_lost_a_right = |position: &Position| position.castling().len() < castling.len();
    if named.is_none() && (has_lost_a_right(&position) || is_shuffled(&position)) {
        let other = read(Rules::Chess960).ok();
        if let Some(other) = other.filter(|other| needs_chess960(&position, other, &castling)) {
            (position, repair) = (other, Some(Repair::Chess960));
        }
    }
    Ok((position, has_lost_a_right(&position).then_some(Repair::CastlingRight).or(repair)))
}
