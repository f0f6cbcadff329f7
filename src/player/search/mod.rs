//! The search: deeper and deeper from the root, until a limit ends it.

mod exchange;
mod history;
mod mate;
mod memory;
mod node;
mod picker;
mod pvs;
mod quiescence;
mod root;
mod selection;
mod stack;
mod table;
mod tree;
mod workspace;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

pub use memory::Memory;

use super::analysis::Analysis;
use super::job::{Job, Signals};
use super::score::{INFINITE, WON, is_decided};
use crate::board::Move;
use crate::board::cpu::{Cpu, MAX_MOVES, MoveList, MoveSlots, with_cpu};
use crate::lookup::Tablebase;
use root::{RootMove, insert_last};
use table::Table;
use workspace::Workspace;

/// What the threads of one search share.
struct Team<'a> {
    job: &'a Job,
    signals: &'a Signals,
    table: &'a Table,
    tablebase: Option<&'a Tablebase>,
    nodes_each: u64,
    /// The leader has ended, and so must its helpers.
    is_over: AtomicBool,
}

/// Where the leader puts its findings, and whom it tells after each depth. A helper has neither.
type Output<'a> = Option<(&'a mut Analysis, &'a mut dyn FnMut(&Analysis))>;

impl Team<'_> {
    /// One thread's search.
    fn search(&self, memory: &mut Workspace, output: Output) {
        memory.start(self.job);
        with_cpu!(|cpu| {
            Searcher {
                cpu,
                team: self,
                job: self.job,
                table: self.table,
                tablebase: self.tablebase,
                memory,
                slots: MoveList::slots(),
                max_nodes: self.nodes_each,
                nodes: 0,
                nodes_told: 0,
                depth: 0,
                line: 0,
                mates_tried: [0; MAX_MOVES],
            }
            .iterative_deepening(output)
        })
    }
}

/// A limit has ended the search.
struct Aborted;

type Searched<T = i32> = Result<T, Aborted>;

struct Searcher<'a, C> {
    cpu: C,
    team: &'a Team<'a>,
    job: &'a Job,
    table: &'a Table,
    tablebase: Option<&'a Tablebase>,
    memory: &'a mut Workspace,
    slots: MoveSlots,
    max_nodes: u64,
    nodes: u64,
    /// How many of those are in the team's count.
    nodes_told: u64,
    /// The last that was completed.
    depth: u32,
    /// Which of the wanted lines is being searched. It is the best of the moves from there on.
    line: usize,
    /// For each line: there is no mate in this many moves that is better.
    mates_tried: [u8; MAX_MOVES],
}

impl<C: Cpu> Searcher<'_, C> {
    fn iterative_deepening(mut self, mut output: Output) {
        self.static_root_eval();
        let (job, choices) = (self.job, self.memory.roots.len());
        let (lines, mut stability) = (job.lines.min(choices), 0);
        self.publish(lines, &mut output);
        for depth in 1..=job.depth() {
            let previous = self.memory.roots[0].mv();
            if self.deepen(depth, lines).is_err() {
                break;
            }
            self.publish(lines, &mut output);
            let Some((found, report)) = &mut output else { continue };
            report(found);

            stability = if self.memory.roots[0].mv() == previous { stability + 1 } else { 0 };
            let is_proven = self.memory.roots[..lines].iter().all(|root| root.is_proven);
            let is_forced =
                choices == 1 && depth >= 4 && job.budget.is_limited() && !job.is_analysis;
            if is_proven || is_forced || !job.budget.allows_more(stability) {
                break;
            }
        }
        // A better move counts even if its depth was cut short. Several lines must be comparable.
        self.publish(if lines == 1 { 1 } else { 0 }, &mut output);
    }

    /// Replaces the first lines of the findings.
    fn publish(&mut self, lines: usize, output: &mut Output) {
        let nodes = self.tell_nodes();
        if let Some((found, _)) = output.as_mut().filter(|_| lines > 0) {
            found.clear();
            found.lines.extend(self.memory.roots[..lines].iter().map(RootMove::to_line));
            (found.depth, found.nodes) = (self.depth, nodes);
        }
    }

    /// Adds to the team's count, and returns that.
    fn tell_nodes(&mut self) -> u64 {
        let more = self.nodes - std::mem::replace(&mut self.nodes_told, self.nodes);
        self.team.signals.nodes.fetch_add(more, Relaxed) + more
    }

    /// Searches each wanted line to a depth.
    fn deepen(&mut self, depth: u32, lines: usize) -> Searched<()> {
        for line in 0..lines {
            self.line = line;
            if !self.memory.roots[line].is_proven {
                let score = self.aspiration_search(depth as i32, self.memory.roots[line].score)?;
                let mate = self.prove_mate(depth, score).unwrap_or(None);
                let mate = mate.inspect(|&mate| self.adopt_root_line(mate));
                // Reductions can hide a shorter mate, so the search goes well past the one it has.
                self.memory.roots[line].is_proven = mate.is_some()
                    || is_decided(score) && depth as i32 >= 2 * (WON - score.abs()) + 4;
            }
            self.memory.roots[line].line.depth = depth;
            insert_last(&mut self.memory.roots[..=line]);
        }
        self.depth = depth;
        Ok(())
    }

    /// The best move so far of the line that is being searched.
    fn best_move(&self) -> Move {
        self.memory.roots[self.line].mv()
    }

    fn adopt_root_line(&mut self, score: i32) {
        let (roots, pv) = (&mut self.memory.roots[self.line..], &self.memory.pvs[0]);
        let at = roots.iter().position(|root| root.mv() == pv.moves()[0]).unwrap_or(0);
        roots[..=at].rotate_right(1);
        roots[0].line.moves.clone_from(pv);
        (roots[0].score, roots[0].line.depth, roots[0].is_proven) = (score, self.depth, false);
    }

    fn is_root_move(&self, mv: Move) -> bool {
        let roots = &self.memory.roots[self.line..];
        roots.iter().any(|root| root.mv() == mv && root.rank == roots[0].rank)
    }

    /// Whether the root's score is the position's, since no legal move is left out.
    fn has_every_root_move(&self) -> bool {
        self.line == 0 && self.job.candidates.is_empty() && self.memory.roots[0].wdl.is_none()
    }

    /// Puts the moves in order without searching, in case there is no time for more.
    fn static_root_eval(&mut self) {
        for at in 0..self.memory.roots.len() {
            let score = self.static_move_eval(&self.job.position, self.memory.roots[at].mv());
            self.memory.roots[at].score = score;
            insert_last(&mut self.memory.roots[..=at]);
        }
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
