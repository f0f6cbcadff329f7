//! What a player has been told, and the jobs that this makes of positions.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::analysis::Analysis;
use super::job::{Job, MAX_EARLIER_KEYS};
use super::level::{Handicap, Strength, splitmix64};
use super::tactics;
use super::time::{Budget, Clock};
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::Result;
use crate::game::Game;
use crate::lookup::{Book, Tablebase};
use crate::platform::{process_id, without_cancellation};
use crate::rules::Position;

/// Some engines cut a longer list of moves in two.
const MAX_SENT_PLIES: usize = 300;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
}

pub struct State {
    pub limits: Limits,
    pub lines: usize,
    pub book: Option<Book>,
    pub tablebase: Option<Tablebase>,
    pub seed: Option<u64>,
    pub random: u64,
    /// These two are for the next search only.
    pub clock: Option<Clock>,
    pub candidates: Vec<Move>,
    /// From when a search is prepared until it ends.
    pub is_busy: bool,
    /// How many searches have been begun, which is the number of the latest.
    pub searches: u64,
    pub prepared: Option<Job>,
    pub analysis: Analysis,
    /// What that is of, if a review ended with it. One that goes on from there need not repeat it.
    pub reviewed: Option<(Position, Option<Duration>, Limits)>,
    /// Of the running review or the last one, in thousandths.
    pub progress: u32,
}

impl State {
    pub fn new() -> State {
        State {
            limits: Limits::default(),
            lines: 1,
            book: None,
            tablebase: None,
            seed: None,
            // A forked child inherits its parent's random state.
            random: without_cancellation(RandomState::new).hash_one(process_id()),
            clock: None,
            candidates: Vec::new(),
            is_busy: false,
            searches: 0,
            prepared: None,
            analysis: Analysis::NONE,
            reviewed: None,
            progress: 0,
        }
    }

    /// The job of choosing a move. It uses up the settings that are for one search.
    pub fn next_job(
        &mut self,
        strength: Strength,
        game: &Game,
        time: Option<Duration>,
    ) -> Result<Job> {
        game.require_in_progress()?;
        let mut candidates = std::mem::take(&mut self.candidates);
        for mv in &mut candidates {
            *mv = game.position().validate(Portable, *mv)?;
        }
        let is_analysis = self.lines > 1 || !candidates.is_empty();
        let rule_set = game.rules().rule_set();
        // The search itself sees every capture of a king, and FIDE's weak levels may miss a mate.
        let needs_tactics = !(rule_set.takes_short_cuts || rule_set.king_capture_wins);
        if needs_tactics && self.lines == 1 && strength != Strength::Outside {
            tactics::narrow(game.position(), &mut candidates)?;
        }
        let job = self.evaluation(strength, game, time)?;
        let (budget, book) = (Budget::new(time, self.clock.take()), self.book.clone());
        let book = book.filter(|_| self.lines == 1);
        Ok(Job { candidates, lines: self.lines, budget, book, is_analysis, ..job })
    }

    /// The job of finding a position's best line and its score.
    pub fn evaluation(
        &mut self,
        strength: Strength,
        game: &Game,
        time: Option<Duration>,
    ) -> Result<Job> {
        let earlier = game.recent_keys(MAX_EARLIER_KEYS)?;
        let record = (strength == Strength::Outside).then(|| game.recent_moves(MAX_SENT_PLIES));
        let fixed_seed = self.seed.filter(|_| self.limits.nodes.is_some());
        self.random = splitmix64(fixed_seed.map_or(self.random, |seed| seed ^ game.hash()));
        self.reviewed = None;
        let level = strength.level(self.random)?.in_position(game.position());
        Ok(Job {
            position: *game.position(),
            earlier,
            record: record.transpose()?,
            candidates: Vec::new(),
            lines: 1,
            max_depth: self.limits.depth,
            max_nodes: self.limits.nodes,
            budget: Budget::new(time, None),
            handicap: Handicap { level, salt: self.random },
            book: None,
            tablebase: self.tablebase.clone(),
            starts_afresh: fixed_seed.is_some(),
            is_analysis: true,
        })
    }
}
