//! The computer player.

mod analysis;
mod eval;
mod level;
mod score;
mod search;
mod tactics;
mod time;

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use analysis::Analysis;
#[cfg(feature = "tuner")]
pub use eval::tuning;
pub use score::Score;
pub use time::Clock;

use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::platform::{process_id, without_cancellation};
use level::{Handicap, LEVELS, Level, MAX_DEPTH, splitmix64};
use search::{Job, MAX_EARLIER_KEYS, Memory, Signals};
use time::Budget;

const MAX_TABLE_MEBIBYTES: u32 = 32 << 10;

/// A computer player. While one thread searches with it, others may stop it and read its findings.
///
/// ```
/// use chess::{Game, Player, Rules, Score};
///
/// let game = Game::from_fen(Rules::Standard, "6k1/5ppp/8/8/8/8/8/R3K3 w")?;
/// let player = Player::new(7)?;
/// assert_eq!(player.choose(&game, None)?.to_string(), "a1a8");
/// assert_eq!(player.analysis().score(), Some(Score::Mate(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Player {
    level: u32,
    /// Held only for moments.
    state: Mutex<State>,
    /// Held for the whole of a search.
    memory: Mutex<Memory>,
    signals: Signals,
}

struct State {
    max_depth: Option<u32>,
    max_nodes: Option<u64>,
    seed: Option<u64>,
    random: u64,
    /// These two are for the next search only.
    clock: Option<Clock>,
    candidates: Vec<Move>,
    /// From when a search is prepared until it ends.
    is_busy: bool,
    /// How many searches have been begun, which is the number of the latest.
    searches: u64,
    prepared: Option<Job>,
    analysis: Analysis,
}

impl Player {
    /// A player of a level from 1, for a beginner, to 10.
    pub fn new(level: u32) -> Result<Player> {
        let memory = Memory::new(Player::strength(level)?.table_bytes)?;
        let state = State {
            max_depth: None,
            max_nodes: None,
            seed: None,
            // A forked child inherits its parent's random state.
            random: without_cancellation(RandomState::new).hash_one(process_id()),
            clock: None,
            candidates: Vec::new(),
            is_busy: false,
            searches: 0,
            prepared: None,
            analysis: Analysis::NONE,
        };
        Ok(Player {
            level,
            state: state.into(),
            memory: memory.into(),
            signals: Signals::default(),
        })
    }

    fn strength(level: u32) -> Result<Level> {
        LEVELS.get((level as usize).wrapping_sub(1)).copied().ok_or(Error::BadArgument)
    }

    /// The level that it was made with.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Limits later searches to a depth in plies, besides the level's own limit.
    pub fn set_max_depth(&self, plies: Option<u32>) {
        self.state().max_depth = plies;
    }

    /// Limits later searches to a number of nodes, besides the level's own limit.
    pub fn set_max_nodes(&self, nodes: Option<u64>) {
        self.state().max_nodes = nodes;
    }

    /// Gives the next search a clock, of which it spends a fitting share.
    pub fn set_clock(&self, clock: Clock) {
        self.state().clock = Some(clock);
    }

    /// Lets the next search choose only among these moves. It fails if one of them is illegal.
    pub fn set_candidates(&self, moves: Vec<Move>) {
        self.state().candidates = moves;
    }

    /// Replaces the transposition table with an empty one of 1 to 32,768 MiB.
    pub fn set_table_size(&self, mebibytes: u32) -> Result<()> {
        match mebibytes {
            0 => Err(Error::BadArgument),
            1..=MAX_TABLE_MEBIBYTES => self.occupy(|memory| {
                let bytes =
                    usize::try_from(u64::from(mebibytes) << 20).or(Err(Error::OutOfMemory))?;
                *memory = Memory::new(bytes)?;
                Ok(())
            }),
            _ => Err(Error::Limit),
        }
    }

    /// Forgets earlier searches, and fixes the player's chance. With a node limit too, and no time
    /// limit, its choice then depends on nothing but the game and the settings.
    pub fn set_seed(&self, seed: u64) -> Result<()> {
        self.occupy(|memory| {
            memory.forget();
            let mut state = self.state();
            (state.seed, state.random) = (Some(seed), seed);
            Ok(())
        })
    }

    /// Chooses a move and does not play it. With no time, only the player's own limits or
    /// [`stop`](Self::stop) end the search.
    pub fn choose(&self, game: &Game, time: Option<Duration>) -> Result<Move> {
        self.run(&self.begin(game, time)?, &mut |_| {})
    }

    /// The first half of [`choose`](Self::choose). It copies the game and starts the time, and from
    /// then on the search counts as running, so a [`stop`](Self::stop) cannot come too early.
    pub fn prepare(&self, game: &Game, time: Option<Duration>) -> Result<()> {
        let job = self.begin(game, time)?;
        self.state().prepared = Some(job);
        Ok(())
    }

    /// The second half, for any thread. It calls `report` after each depth.
    pub fn search(&self, mut report: impl FnMut(&Analysis)) -> Result<Move> {
        let job = self.state().prepared.take().ok_or(Error::NotFound)?;
        self.run(&job, &mut report)
    }

    /// Makes a running search return its best move so far. Returns whether there was one.
    pub fn stop(&self) -> bool {
        let state = self.state();
        self.signals.stop.store(true, Relaxed);
        state.is_busy
    }

    /// The number of the latest search.
    pub(crate) fn latest_search(&self) -> u64 {
        self.state().searches
    }

    /// [`stop`](Self::stop), unless a later search has begun.
    pub(crate) fn stop_search(&self, number: u64) {
        let state = self.state();
        if state.searches == number {
            self.signals.stop.store(true, Relaxed);
        }
    }

    /// Frees the player of a job that cannot be run after all.
    pub(crate) fn abandon(&self) {
        self.state().is_busy = false;
    }

    /// What the running search has found so far, or the last one found.
    pub fn analysis(&self) -> Analysis {
        let state = self.state();
        Analysis { nodes: self.signals.nodes.load(Relaxed), ..state.analysis.clone() }
    }

    /// Makes the player busy with a job, which must then be [`run`](Self::run).
    pub(crate) fn begin(&self, game: &Game, time: Option<Duration>) -> Result<Job> {
        let mut state = self.idle_state()?;
        game.require_in_progress()?;
        let (level, budget) = (Player::strength(self.level)?, Budget::new(time, state.clock));
        let earlier = game.recent_keys(MAX_EARLIER_KEYS)?;
        let mut candidates = std::mem::take(&mut state.candidates);
        for mv in &mut candidates {
            *mv = game.position().validate(Portable, *mv)?;
        }
        let rule_set = game.rules().rule_set();
        // The search itself sees every capture of a king, and FIDE's weak levels may miss a mate.
        if !(rule_set.takes_short_cuts || rule_set.king_capture_wins) {
            tactics::narrow(game.position(), &mut candidates)?;
        }
        let fixed_seed = state.seed.filter(|_| state.max_nodes.is_some());
        state.random = splitmix64(fixed_seed.map_or(state.random, |seed| seed ^ game.hash()));
        (state.is_busy, state.clock, state.analysis) = (true, None, Analysis::NONE);
        state.searches += 1;
        self.signals.stop.store(false, Relaxed);
        self.signals.nodes.store(0, Relaxed);
        Ok(Job {
            position: *game.position(),
            earlier,
            candidates,
            depth: level.depth.min(state.max_depth.unwrap_or(MAX_DEPTH)),
            nodes: level.nodes.min(state.max_nodes.unwrap_or(u64::MAX)),
            budget,
            handicap: Handicap::new(level, state.random),
            starts_afresh: fixed_seed.is_some(),
        })
    }

    pub(crate) fn run(&self, job: &Job, report: &mut dyn FnMut(&Analysis)) -> Result<Move> {
        let publish = |analysis: &Analysis| {
            let mut state = self.state();
            self.signals.nodes.store(analysis.nodes, Relaxed);
            state.analysis = analysis.clone();
            state
        };
        let analysis = self.memory()?.search(job, &self.signals, &mut |analysis| {
            drop(publish(analysis));
            report(analysis);
        });
        publish(&analysis).is_busy = false;
        Ok(analysis.best_line()[0])
    }

    /// Changes the memory, which no search may be using.
    fn occupy(&self, work: impl FnOnce(&mut Memory) -> Result<()>) -> Result<()> {
        let mut memory = {
            let _idle = self.idle_state()?;
            self.memory.try_lock().or(Err(Error::Busy))?
        };
        work(&mut memory)
    }

    fn idle_state(&self) -> Result<MutexGuard<'_, State>> {
        match self.state() {
            _ if self.memory.is_poisoned() => Err(Error::Internal),
            state if state.is_busy => Err(Error::Busy),
            state => Ok(state),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn memory(&self) -> Result<MutexGuard<'_, Memory>> {
        self.memory.lock().or(Err(Error::Internal))
    }
}

impl std::fmt::Debug for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Player").field("level", &self.level).finish_non_exhaustive()
    }
}
