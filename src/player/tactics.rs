//! Wins in one, which a variant's player takes and stops at every level. They come without warning
//! there, and often by a quiet move that a short search would prune.

use crate::board::cpu::{MoveList, Portable};
use crate::board::{Bitboard, Color, Move, attacks};
use crate::error::Result;
use crate::rules::{Outcome, Position, Rules};

/// Leaves, of some candidates or else of all the moves, those that win at once. If there are none,
/// it leaves those after which the opponent cannot, unless there are none of those either.
pub fn narrow(position: &Position, candidates: &mut Vec<Move>) -> Result<()> {
    if candidates.is_empty() {
        let mut slots = MoveList::slots();
        let moves = position.legal_moves_apart(&mut slots);
        candidates.try_reserve_exact(moves.len())?;
        candidates.extend(&*moves);
    }
    let us = position.turn();
    let wins = |mv: &Move| has_won(&position.after(*mv), us);
    let is_safe = |mv: &Move| {
        let next = position.after(*mv);
        !has_won(&next, !us) && !any_move(&next, &|after| has_won(after, !us))
    };
    for is_wanted in [&wins as &dyn Fn(&Move) -> bool, &is_safe] {
        if candidates.iter().any(is_wanted) {
            candidates.retain(is_wanted);
            break;
        }
    }
    Ok(())
}

/// Where having no move wins, it is the loser who makes the last one.
fn has_won(position: &Position, side: Color) -> bool {
    match position.outcome(Portable) {
        Some(outcome) => outcome.winner() == Some(side),
        None => {
            position.rules().rule_set().stalemate_wins
                && position.turn() != side
                && !any_move(position, &|after| !has_won(after, side))
        }
    }
}

fn any_move(position: &Position, leads_to: &dyn Fn(&Position) -> bool) -> bool {
    position
        .legal_moves_apart(&mut MoveList::slots())
        .iter()
        .any(|&mv| leads_to(&position.after(mv)))
}

/// Whether the side to move may have a quiet move that wins in its rule set's own way.
#[inline(always)]
pub fn is_near_goal(position: &Position) -> bool {
    let steps = || attacks::king(position.king(position.turn()));
    match position.rules() {
        Rules::ThreeCheck => position.remaining_checks(position.turn()) == Some(1),
        Rules::KingOfTheHill => (steps() & Bitboard::CENTER).has_any(),
        Rules::RacingKings => (steps() & Bitboard::row(7)).has_any(),
        _ => false,
    }
}

/// Any move that does so.
#[inline(never)]
pub fn winning_move(position: &Position) -> Option<Move> {
    position.legal_moves_apart(&mut MoveList::slots()).iter().copied().find(|&mv| {
        position.after(mv).variant_outcome().and_then(Outcome::winner) == Some(position.turn())
    })
}
