//! What a search has found.

use std::fmt;

use arrayvec::ArrayVec;

use super::score::{MAX_PLY, Score};
use crate::board::Move;

/// A line of best play.
#[derive(Clone)]
pub struct PrincipalVariation(ArrayVec<Move, MAX_PLY>);

impl PrincipalVariation {
    pub const EMPTY: PrincipalVariation = PrincipalVariation(ArrayVec::new_const());

    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn set(&mut self, first: Move, rest: &[Move]) {
        self.0.clear();
        self.0.push(first);
        self.0.try_extend_from_slice(rest).expect("no line is longer than the search is deep");
    }
}

impl fmt::Debug for PrincipalVariation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}

/// The findings of a search that is running or has ended.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) score: Option<Score>,
    pub(super) line: PrincipalVariation,
}

impl Analysis {
    pub(super) const NONE: Analysis =
        Analysis { depth: 0, nodes: 0, score: None, line: PrincipalVariation::EMPTY };

    /// The deepest search that was completed, in plies.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The number of positions visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The score of the best line, once there is one.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    /// The best move so far, and the play that is expected to follow.
    pub fn best_line(&self) -> &[Move] {
        self.line.moves()
    }
}
