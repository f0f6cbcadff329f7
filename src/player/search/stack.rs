//! What the search keeps for each ply of the line that it is on.

use super::history::PieceTo;
use crate::board::Move;

/// What a node leaves for the nodes below it.
#[derive(Clone, Copy)]
pub struct Frame {
    /// The move that led here.
    pub piece_to: PieceTo,
    /// The plies since a null move, or the oldest key that is kept.
    pub plies_from_null: usize,
    /// None in check.
    pub eval: Option<i32>,
    /// The quiet move that last refuted a sibling.
    pub killer: Move,
    /// A move to leave out, to see how the others compare. Null for none.
    pub excluded: Move,
}

impl Frame {
    pub const BLANK: Frame = Frame {
        piece_to: PieceTo::NONE,
        plies_from_null: usize::MAX / 2,
        eval: None,
        killer: Move::NULL,
        excluded: Move::NULL,
    };
}

/// A move below its priority, so that the greatest number is the next move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredMove(i32);

impl ScoredMove {
    #[inline]
    pub fn new(priority: i32, mv: Move) -> ScoredMove {
        ScoredMove(priority << 15 | i32::from(mv.bits()))
    }

    #[inline]
    pub fn priority(self) -> i32 {
        self.0 >> 15
    }

    #[inline]
    pub fn mv(self) -> Move {
        Move::from_bits(self.0 as u32)
    }
}
