//! What one search is asked to do, and what it shares while it runs.

use std::sync::atomic::{AtomicBool, AtomicU64};

use super::level::Handicap;
use super::time::Budget;
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::lookup::{Book, Tablebase};
use crate::rules::Position;

/// The most earlier positions that a search compares its own with.
pub const MAX_EARLIER_KEYS: usize = 150;

/// All that one search needs to know. It has a legal move.
pub struct Job {
    pub position: Position,
    /// The repetition keys of the positions before it, oldest first, as far back as can recur.
    pub earlier: Vec<u64>,
    /// For an outside engine: an earlier position, and the moves from there, none of which is null.
    pub record: Option<(Position, Vec<Move>)>,
    /// The moves to choose among, or none for all.
    pub candidates: Vec<Move>,
    pub lines: usize,
    /// The host's limits, besides the level's.
    pub max_depth: Option<u32>,
    pub max_nodes: Option<u64>,
    pub budget: Budget,
    pub handicap: Handicap,
    pub book: Option<Book>,
    pub tablebase: Option<Tablebase>,
    /// Whether to forget earlier searches first.
    pub starts_afresh: bool,
    /// Whether the score matters as much as the move, so that even a forced one gets its time.
    pub is_analysis: bool,
}

impl Job {
    pub fn depth(&self) -> u32 {
        self.handicap.level.depth.min(self.max_depth.unwrap_or(u32::MAX))
    }

    /// Whether any position has come again since the last capture or pawn's move.
    pub fn has_repeated(&self) -> bool {
        let keys = self.earlier.iter().copied().chain([self.position.repetition_key(Portable)]);
        keys.enumerate().any(|(at, key)| self.earlier[..at].contains(&key))
    }
}

/// What a search shares with other threads.
#[derive(Default)]
pub struct Signals {
    pub stop: AtomicBool,
    pub nodes: AtomicU64,
}
