//! One thread's room to search in, so that a search allocates nothing once it has started.

use super::history::History;
use super::root::RootMove;
use super::stack::{Frame, ScoredMove};
use crate::board::cpu::{MAX_MOVES, Portable};
use crate::error::Result;
use crate::platform::try_filled;
use crate::player::analysis::PrincipalVariation;
use crate::player::job::{Job, MAX_EARLIER_KEYS};
use crate::player::score::MAX_PLY;

/// It is aligned so that two threads' do not share a cache line.
#[repr(align(128))]
pub struct Workspace {
    pub history: History,
    /// The lines that are wanted come first, from the best.
    pub roots: Vec<RootMove>,
    /// By ply, as are the lines.
    pub frames: Vec<Frame>,
    pub pvs: Vec<PrincipalVariation>,
    /// The repetition keys of the game and then of the line being searched.
    pub keys: Vec<u64>,
    /// The moves still to try, at each ply of that line.
    pub moves: Vec<ScoredMove>,
}

impl Workspace {
    /// No table of its history has more than `counters`.
    pub fn new(counters: usize) -> Result<Workspace> {
        let mut moves = Vec::new();
        moves.try_reserve_exact(MAX_PLY * MAX_MOVES)?;
        Ok(Workspace {
            history: History::new(counters)?,
            roots: Vec::new(),
            frames: try_filled(MAX_PLY + 2, Frame::BLANK)?,
            pvs: try_filled(MAX_PLY + 1, PrincipalVariation::EMPTY)?,
            keys: try_filled(MAX_EARLIER_KEYS + MAX_PLY + 1, 0)?,
            moves,
        })
    }

    pub fn start(&mut self, job: &Job) {
        self.frames.fill(Frame::BLANK);
        self.keys[..job.earlier.len()].copy_from_slice(&job.earlier);
        self.keys[job.earlier.len()] = job.position.repetition_key(Portable);
    }
}
