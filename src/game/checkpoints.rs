//! Positions that are kept along a long line, so that none of its plies is far from a known one.

use crate::error::Result;
use crate::platform::{try_clone_vec, try_push};
use crate::rules::Position;

pub const MAX_PLIES: usize = 100_000;

const SPACING: usize = 256;

/// With their plies, in rising order.
#[derive(Clone, Debug, Default)]
pub struct Checkpoints(Vec<(usize, Position)>);

impl Checkpoints {
    pub const NONE: Checkpoints = Checkpoints(Vec::new());

    /// Whether a position is kept at a ply. They count back from the limit, so that a move needs one
    /// test for both. The first is thus at ply 160, which few games reach.
    #[inline(always)]
    pub fn is_due(ply: usize) -> bool {
        Checkpoints::plies_until_due(ply) == 0
    }

    #[inline(always)]
    pub fn plies_until_due(ply: usize) -> usize {
        MAX_PLIES.wrapping_sub(ply) % SPACING
    }

    pub fn try_clone(&self) -> Result<Checkpoints> {
        try_clone_vec(&self.0).map(Checkpoints)
    }

    /// Makes room for all that are due before a ply, and some others.
    pub fn reserve_until(&mut self, ply: usize, others: usize) -> Result<()> {
        let count = others + ply.saturating_sub(MAX_PLIES % SPACING).div_ceil(SPACING);
        Ok(self.0.try_reserve(count.saturating_sub(self.0.len()))?)
    }

    /// Keeps a position as the last.
    pub fn set(&mut self, ply: usize, position: &Position) -> Result<()> {
        self.forget_from(ply);
        // Most games that need one need no second.
        self.0.try_reserve_exact(usize::from(self.0.is_empty()))?;
        try_push(&mut self.0, (ply, *position))
    }

    pub fn forget_from(&mut self, ply: usize) {
        self.0.truncate(self.count_before(ply));
    }

    /// The same, and returns the first that it forgets.
    pub fn take_from(&mut self, ply: usize) -> Option<Position> {
        let (_, position) = self.at_or_after(ply)?;
        self.forget_from(ply);
        Some(position)
    }

    pub fn at_or_before(&self, ply: usize) -> Option<(usize, Position)> {
        self.0[..self.count_before(ply + 1)].last().copied()
    }

    pub fn at_or_after(&self, ply: usize) -> Option<(usize, Position)> {
        self.0.get(self.count_before(ply)).copied()
    }

    fn count_before(&self, ply: usize) -> usize {
        self.0.partition_point(|&(kept, _)| kept < ply)
    }
}
