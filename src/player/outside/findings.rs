//! What an engine reports during a search.

use crate::board::Move;
use crate::board::cpu::{MAX_MOVES, Portable};
use crate::error::{Error, Result};
use crate::player::analysis::{Analysis, AnalysisLine};
use crate::player::job::Job;
use crate::player::score::{MAX_EVAL, MAX_PLY, Score};
use crate::rules::Position;

pub struct Findings<'a> {
    job: &'a Job,
    /// By their number, less one. An engine that plays weakly may send more than it was asked for.
    lines: Vec<Option<AnalysisLine>>,
    pub nodes: u64,
}

impl Findings<'_> {
    pub fn new(job: &Job) -> Findings<'_> {
        Findings { job, lines: Vec::new(), nodes: 0 }
    }

    /// Takes the words after `info`, and returns whether they change a line.
    pub fn note(&mut self, words: &[&str]) -> bool {
        let words = words.split(|&word| word == "string").next().unwrap_or_default();
        let after = |key| words.iter().position(|&word| word == key).map(|at| &words[at + 1..]);
        let number = |key| after(key)?.first()?.parse::<i64>().ok();
        let within = |most: i32, value: i64| value.clamp((-most).into(), most.into()) as i32;
        self.nodes = number("nodes").map_or(self.nodes, |nodes| nodes.max(0) as u64);

        let mut line = legal_part(&self.job.position, after("pv").unwrap_or_default());
        line.depth = within(i32::MAX, number("depth").unwrap_or(0).max(0)) as u32;
        let mate = number("mate").filter(|&moves| moves != 0);
        line.score = (mate.map(|moves| Score::Mate(within(MAX_EVAL, moves))))
            .or(number("cp").map(|value| Score::Centipawns(within(MAX_EVAL, value))));
        let place = number("multipv").unwrap_or(1).max(1) - 1;
        if line.moves().is_empty() || place >= MAX_MOVES as i64 {
            return false;
        }
        self.lines.resize(self.lines.len().max(place as usize + 1), None);
        let old = &mut self.lines[place as usize];
        let is_exact =
            line.score.is_some() && after("lowerbound").or(after("upperbound")).is_none();
        // A line that is no better known replaces another only if it has a new move.
        let is_news = is_exact || old.as_ref().is_none_or(|it| it.moves()[0] != line.moves()[0]);
        if is_news {
            *old = Some(line);
        }
        is_news
    }

    /// Takes the words after `bestmove`, and puts that move's line first.
    pub fn conclude(&mut self, words: &[&str]) -> Result<()> {
        let answer = match *words {
            [best, "ponder", reply, ..] => legal_part(&self.job.position, &[best, reply]),
            _ => legal_part(&self.job.position, &words[..words.len().min(1)]),
        };
        let best = *answer.moves().first().ok_or(Error::EngineMove)?;
        let known = self.lines.iter().flatten().find(|line| line.moves()[0] == best);
        self.lines.insert(0, Some(known.cloned().unwrap_or(answer)));
        Ok(())
    }

    /// Halfway through a depth, an old line may have the move of a new one above it.
    pub fn publish(&self, analysis: &mut Analysis) {
        analysis.clear();
        for line in self.lines.iter().flatten() {
            let is_new = analysis.lines.iter().all(|other| other.moves()[0] != line.moves()[0]);
            if is_new && analysis.lines.len() < self.job.lines {
                analysis.lines.push(line.clone());
            }
        }
        analysis.nodes = self.nodes;
        analysis.depth = self.lines.iter().flatten().map(|line| line.depth).max().unwrap_or(0);
    }
}

/// The moves up to the first that is not legal.
fn legal_part(start: &Position, words: &[&str]) -> AnalysisLine {
    let (mut position, mut line) = (*start, AnalysisLine::empty(start.turn()));
    for word in words.iter().take(MAX_PLY) {
        let read = word.parse::<Move>().and_then(|mv| position.validate(Portable, mv));
        let Ok(mv) = read else { break };
        line.moves.push(mv);
        position.replay(mv);
    }
    line
}
