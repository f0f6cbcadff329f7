//! Scores, as the search holds them and as users read them.

use crate::board::Color;
use crate::rules::Outcome;

/// The search looks no further than this many plies.
pub const MAX_PLY: usize = 100;

pub const INFINITE: i32 = 32_000;
/// A game that is won `n` plies from the root scores `WON - n`.
pub const WON: i32 = 31_000;
/// No evaluation is larger.
pub const MAX_EVAL: i32 = 30_000;

#[inline]
pub fn is_win(score: i32) -> bool {
    score > MAX_EVAL
}

#[inline]
pub fn is_loss(score: i32) -> bool {
    score < -MAX_EVAL
}

#[inline]
pub fn is_decided(score: i32) -> bool {
    score.abs() > MAX_EVAL
}

/// The score, for one side, of a game that ends so many plies from the root.
#[inline]
pub fn score_of(outcome: Outcome, side: Color, ply: usize) -> i32 {
    match outcome.winner() {
        Some(winner) if winner == side => WON - ply as i32,
        Some(_) => ply as i32 - WON,
        None => 0,
    }
}

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An advantage in hundredths of a pawn.
    Centipawns(i32),
    /// It mates, or wins as its rules say, in this many of its own moves. If negative, the opponent does.
    Mate(i32),
}

impl Score {
    pub(super) fn of(score: i32) -> Score {
        if is_decided(score) {
            Score::Mate(score.signum() * ((WON - score.abs() + 1) / 2))
        } else {
            Score::Centipawns(score)
        }
    }
}
