//! The moves at the root, each with the line that was found for it.

use std::cmp::Reverse;

use crate::board::Move;
use crate::board::cpu::MoveList;
use crate::error::Result;
use crate::lookup::{Tablebase, Wdl};
use crate::player::analysis::AnalysisLine;
use crate::player::job::Job;
use crate::player::score::{Score, TABLEBASE_WIN, is_decided};

#[derive(Clone)]
pub struct RootMove {
    /// It starts with the move.
    pub line: AnalysisLine,
    pub score: i32,
    /// Whether no deeper search can change that.
    pub is_proven: bool,
    /// What a tablebase says. A move of a lower rank is never preferred.
    pub wdl: Option<Wdl>,
    pub rank: i32,
}

impl RootMove {
    pub fn mv(&self) -> Move {
        self.line.moves()[0]
    }

    /// Its line, with the tablebase's score unless the search has found the mate.
    pub fn to_line(&self) -> AnalysisLine {
        let score = match self.wdl.map(|wdl| wdl as i32 / 2) {
            Some(sign) if !is_decided(self.score) || self.score.signum() != sign => {
                sign * TABLEBASE_WIN
            }
            _ => self.score,
        };
        AnalysisLine { score: Some(Score::of(score)), ..self.line.clone() }
    }
}

/// Lists a job's moves. Returns the tablebase, if the search is to probe it further: where the DTZ
/// has ranked the moves, that would only hide the way to mate.
pub fn list<'a>(job: &'a Job, roots: &mut Vec<RootMove>) -> Result<Option<&'a Tablebase>> {
    let mut slots = MoveList::slots();
    let moves = job.position.legal_moves_apart(&mut slots);
    roots.clear();
    roots.try_reserve(moves.len())?;
    for &mut mv in moves {
        if job.candidates.is_empty() || job.candidates.contains(&mv) {
            let line = AnalysisLine::of_move(job.position.turn(), mv);
            roots.push(RootMove { line, score: 0, is_proven: false, wdl: None, rank: 0 });
        }
    }
    let Some(tablebase) = &job.tablebase else { return Ok(None) };
    if rank(job, tablebase, Some(&job.earlier), roots).is_ok() {
        return Ok(None);
    }
    if rank(job, tablebase, None, roots).is_err() {
        roots.iter_mut().for_each(|root| (root.wdl, root.rank) = (None, 0));
    }
    Ok(Some(tablebase))
}

fn rank(
    job: &Job,
    tablebase: &Tablebase,
    earlier: Option<&[u64]>,
    roots: &mut [RootMove],
) -> Result<()> {
    // A winner that has gone round in a circle takes the shortest way from then on.
    let has_repeated = job.has_repeated();
    for root in roots {
        let prospect = tablebase.prospect(&job.position, earlier, root.mv())?;
        (root.wdl, root.rank) = (Some(prospect.wdl), prospect.rank(!has_repeated));
    }
    Ok(())
}

/// Moves the last of some moves up to its place among the others, which are in order.
pub fn insert_last(roots: &mut [RootMove]) {
    let order = |root: &RootMove| Reverse((root.rank, root.score));
    if let [sorted @ .., last] = &*roots {
        let place = sorted.partition_point(|root| order(root) <= order(last));
        roots[place..].rotate_right(1);
    }
}
