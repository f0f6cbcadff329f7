//! Scores, as the search holds them and as users read them.

use std::ops::Neg;

use crate::board::Color;
use crate::rules::Outcome;

/// The search looks no further than this many plies.
pub const MAX_PLY: usize = 100;

pub const INFINITE: i32 = 32_000;
/// A game that is won `n` plies from the root scores `WON - n`.
pub const WON: i32 = 31_000;
/// No evaluation is larger.
pub const MAX_EVAL: i32 = 30_000;
/// A win that a tablebase gives, and whose mate is not yet in sight.
pub const TABLEBASE_WIN: i32 = 20_000;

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

impl Neg for Score {
    type Output = Score;

    /// The same score for the other side.
    fn neg(self) -> Score {
        match self {
            Score::Centipawns(value) => Score::Centipawns(value.saturating_neg()),
            Score::Mate(moves) => Score::Mate(moves.saturating_neg()),
        }
    }
}

impl Score {
    /// One number that is greater for a better score: the centipawns, up to 50,000, or else 100,000
    /// less the moves to mate, with the score's sign. A mate in 0 has been suffered.
    pub fn number(self) -> i32 {
        const MATE: i32 = 100_000;
        const MOST: i32 = MATE / 2;
        match self {
            Score::Centipawns(value) => value.clamp(-MOST, MOST),
            Score::Mate(moves @ 1..) => MATE - moves.min(MOST - 1),
            Score::Mate(moves) => -MATE - moves.max(1 - MOST),
        }
    }

    /// The points that the side can expect, in thousandths, by the logistic curve that Lichess fitted
    /// to its players' games.
    pub fn expectation(self) -> u32 {
        (1000.0 / (1.0 + (-0.003_682_08 * f64::from(self.number())).exp())).round() as u32
    }

    pub(super) fn of(score: i32) -> Score {
        if is_decided(score) {
            Score::Mate(score.signum() * ((WON - score.abs() + 1) / 2))
        } else {
            Score::Centipawns(score)
        }
    }
}
