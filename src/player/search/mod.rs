//! The search: deeper and deeper from the root, until a limit ends it.

mod exchange;
mod history;
mod mate;
mod node;
mod picker;
mod pvs;
mod quiescence;
mod selection;
mod stack;
mod table;
mod tree;

use std::sync::atomic::{AtomicBool, AtomicU64};

use super::analysis::{Analysis, PrincipalVariation};
use super::level::Handicap;
use super::score::{INFINITE, MAX_PLY, Score, WON, is_decided};
use super::time::Budget;
use crate::board::Move;
use crate::board::cpu::{Cpu, MAX_MOVES, MoveList, MoveSlots, Portable, with_cpu};
use crate::error::Result;
use crate::platform::try_filled;
use crate::rules::{Position, Rules};
use history::History;
use stack::{Frame, ScoredMove};
use table::Table;

/// The most earlier positions that a search compares its own with.
pub const MAX_EARLIER_KEYS: usize = 150;

/// All that one search needs to know. It has a legal move.
pub struct Job {
    pub position: Position,
    /// The repetition keys of the positions before it, oldest first, as far back as can recur.
    pub earlier: Vec<u64>,
    /// The moves to choose among, or none for all.
    pub candidates: Vec<Move>,
    pub depth: u32,
    pub nodes: u64,
    pub budget: Budget,
    pub handicap: Handicap,
    /// Whether to forget earlier searches first.
    pub starts_afresh: bool,
}

/// What a search shares with other threads.
#[derive(Default)]
pub struct Signals {
    pub stop: AtomicBool,
    pub nodes: AtomicU64,
}

/// What a player keeps between searches, and its room to work in. A search allocates nothing.
pub struct Memory {
    table: Table,
    history: History,
    /// The rules that those two were learnt under, unless they are blank.
    rules: Option<Rules>,
    /// By ply, as are the lines.
    frames: Vec<Frame>,
    pvs: Vec<PrincipalVariation>,
    /// The repetition keys of the game and then of the line being searched.
    keys: Vec<u64>,
    /// The moves still to try, at each ply of that line.
    moves: Vec<ScoredMove>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Result<Memory> {
        let mut moves = Vec::new();
        moves.try_reserve_exact(MAX_PLY * MAX_MOVES)?;
        Ok(Memory {
            table: Table::new(table_bytes)?,
            history: History::new(table_bytes / 2)?,
            rules: None,
            frames: try_filled(MAX_PLY + 2, Frame::BLANK)?,
            pvs: try_filled(MAX_PLY + 1, PrincipalVariation::EMPTY)?,
            keys: try_filled(MAX_EARLIER_KEYS + MAX_PLY + 1, 0)?,
            moves,
        })
    }

    pub fn forget(&mut self) {
        if self.rules.take().is_some() {
            self.table.clear();
            self.history.clear();
        }
    }

    /// Searches, and reports after each depth. The result has at least a move and its score.
    pub fn search(
        &mut self,
        job: &Job,
        signals: &Signals,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if job.starts_afresh || self.rules != Some(job.position.rules()) {
            self.forget();
        }
        self.rules = Some(job.position.rules());
        self.table.start_search();
        self.frames.fill(Frame::BLANK);
        self.keys[..job.earlier.len()].copy_from_slice(&job.earlier);
        self.keys[job.earlier.len()] = job.position.repetition_key(Portable);
        with_cpu!(|cpu| {
            let slots = MoveList::slots();
            Searcher {
                cpu,
                job,
                signals,
                memory: self,
                slots,
                found: Analysis::NONE,
                mates_tried: 0,
            }
            .iterative_deepening(report)
        })
    }
}

/// A limit has ended the search.
struct Aborted;

type Searched<T = i32> = Result<T, Aborted>;

struct Searcher<'a, C> {
    cpu: C,
    job: &'a Job,
    signals: &'a Signals,
    memory: &'a mut Memory,
    slots: MoveSlots,
    found: Analysis,
    /// There is no mate in this many moves that is better than the best line.
    mates_tried: u32,
}

impl<C: Cpu> Searcher<'_, C> {
    fn iterative_deepening(mut self, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let (mut score, choices) = self.static_root_eval();
        let mut stability = 0;
        for depth in 1..=self.job.depth {
            let previous = self.best_move();
            let Ok(deeper) = self.aspiration_search(depth as i32, score) else { break };
            score = deeper;
            self.found.depth = depth;
            let mate = self.prove_mate(depth, score).unwrap_or(None);
            if let Some(mate) = mate {
                self.adopt_root_line(mate);
            }
            report(&self.found);

            stability = if self.best_move() == previous { stability + 1 } else { 0 };
            // Reductions can hide a shorter mate, so the search goes well past the one it has.
            let is_proven =
                mate.is_some() || is_decided(score) && depth as i32 >= 2 * (WON - score.abs()) + 4;
            let is_forced = choices == 1 && depth >= 4 && self.job.budget.is_limited();
            if is_proven || is_forced || !self.job.budget.allows_more(stability) {
                break;
            }
        }
        self.found
    }

    fn best_move(&self) -> Move {
        self.found.best_line()[0]
    }

    fn adopt_root_line(&mut self, score: i32) {
        self.found.line.clone_from(&self.memory.pvs[0]);
        self.found.score = Some(Score::of(score));
    }

    fn is_root_move(&self, mv: Move) -> bool {
        self.job.candidates.is_empty() || self.job.candidates.contains(&mv)
    }

    /// Picks a move without searching, in case there is no time for more. Returns its score, and
    /// the number of moves to choose from.
    fn static_root_eval(&mut self) -> (i32, usize) {
        let position = &self.job.position;
        let (mut best, mut choices) = (-INFINITE, 0);
        for &mut mv in position.legal_moves_apart(&mut MoveList::slots()) {
            if self.is_root_move(mv) {
                choices += 1;
                let score = self.static_move_eval(position, mv);
                if score > best {
                    best = score;
                    self.found.line.set(mv, &[]);
                }
            }
        }
        self.found.score = Some(Score::of(best));
        (best, choices)
    }

    /// Searches in a narrow window round the expected score, and widens it until the score fits.
    fn aspiration_search(&mut self, depth: i32, expected: i32) -> Searched {
        let mut margin = if depth < 4 || is_decided(expected) { 2 * INFINITE } else { 14 };
        let (mut alpha, mut beta) = (expected - margin, expected + margin);
        let mut discount = 0;
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score =
                self.search(&self.job.position, 0, (depth - discount).max(1), alpha, beta, false)?;
            if score <= alpha {
                (alpha, beta, discount) = (score - margin, (alpha + beta) / 2 + 1, 0);
            } else if score >= beta {
                beta = score + margin;
                discount = if is_decided(score) { 0 } else { (discount + 1).min(3) };
            } else {
                return Ok(score);
            }
            margin += margin / 2;
        }
    }
}
