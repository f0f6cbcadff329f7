//! The computer player, and outside engines behind the same interface.

mod analysis;
mod eval;
mod job;
mod level;
mod outside;
mod review;
mod score;
mod search;
mod settings;
mod state;
mod tactics;
mod time;

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use analysis::{Analysis, AnalysisLine};
#[cfg(feature = "tuner")]
pub use eval::tuning;
pub use outside::{EngineOption, OptionType};
pub use score::Score;
pub use time::Clock;

use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::Game;
use job::{Job, Signals};
use level::Strength;
use outside::Engine;
use search::Memory;
use state::State;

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
    strength: Strength,
    /// Held only for moments.
    state: Mutex<State>,
    /// Held for the whole of a search. An outside engine has none.
    memory: Option<Mutex<Memory>>,
    engine: Option<Engine>,
    signals: Signals,
}

impl Player {
    /// A player of a level from 1, for a beginner, to 10.
    pub fn new(level: u32) -> Result<Player> {
        Player::own(Strength::Level(level))
    }

    /// A player of a rating from 600 to 2800, on the scale of Stockfish 15.1's `UCI_Elo`. It counts
    /// nodes and not time, so it is as strong on any machine that is given time to finish.
    pub fn rated(rating: u32) -> Result<Player> {
        Player::own(Strength::Rated(rating))
    }

    /// An outside engine that speaks UCI. It is started without a shell, and ended when the player is
    /// dropped. A name with no folder is looked for in `PATH`.
    pub fn open_uci(program: impl AsRef<Path>, arguments: &[&str]) -> Result<Player> {
        Ok(Player::of(Strength::Outside, None, Some(Engine::start(program.as_ref(), arguments)?)))
    }

    fn own(strength: Strength) -> Result<Player> {
        Ok(Player::of(strength, Some(Memory::new(strength.level(0)?.table_bytes)?), None))
    }

    fn of(strength: Strength, memory: Option<Memory>, engine: Option<Engine>) -> Player {
        let (state, memory) = (State::new().into(), memory.map(Mutex::new));
        Player { strength, state, memory, engine, signals: Signals::default() }
    }

    /// The level that it was made with, or 0 if it is rated or an outside engine.
    pub fn level(&self) -> u32 {
        if let Strength::Level(level) = self.strength { level } else { 0 }
    }

    /// The rating that it was made with, if it was.
    pub fn rating(&self) -> Option<u32> {
        if let Strength::Rated(rating) = self.strength { Some(rating) } else { None }
    }

    /// The name that an outside engine gives itself, or else the library's name and version.
    pub fn name(&self) -> &str {
        self.engine().map_or(concat!("libchess ", env!("CARGO_PKG_VERSION")), |it| &it.name)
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

    /// Makes a running search return its best move so far, or ends a review. Returns whether there
    /// was one.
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

    /// Frees the player of a job that has ended, or cannot be run after all.
    pub(crate) fn release(&self) {
        self.state().is_busy = false;
    }

    /// What the running search has found so far, or the last one found.
    pub fn analysis(&self) -> Analysis {
        self.read_analysis(Analysis::clone)
    }

    /// The same, without a copy.
    pub(crate) fn read_analysis<T>(&self, read: impl FnOnce(&Analysis) -> T) -> T {
        let mut state = self.state();
        state.analysis.nodes = self.signals.nodes.load(Relaxed);
        read(&state.analysis)
    }

    /// Makes the player busy with a job, which must then be [`run`](Self::run).
    pub(crate) fn begin(&self, game: &Game, time: Option<Duration>) -> Result<Job> {
        let mut state = self.idle_state()?;
        let job = state.next_job(self.strength, game, time)?;
        state.analysis.clear();
        self.make_busy(&mut state);
        self.signals.nodes.store(0, Relaxed);
        Ok(job)
    }

    fn make_busy(&self, state: &mut State) {
        state.is_busy = true;
        state.searches += 1;
        self.signals.stop.store(false, Relaxed);
    }

    pub(crate) fn run(&self, job: &Job, report: &mut dyn FnMut(&Analysis)) -> Result<Move> {
        let best = self.think(job, report).map(|analysis| analysis.best_line()[0]);
        self.release();
        best
    }

    /// Does a job, and returns its findings, which have at least a move.
    fn think(&self, job: &Job, report: &mut dyn FnMut(&Analysis)) -> Result<Analysis> {
        let mut found = Analysis::NONE;
        found.lines.try_reserve_exact(job.lines)?;
        self.state().analysis.lines.try_reserve_exact(job.lines)?;
        self.signals.nodes.store(0, Relaxed);
        let report = &mut |analysis: &Analysis| {
            self.state().analysis.copy_from(analysis);
            report(analysis);
        };
        let (position, chance) = (&job.position, job.handicap.salt);
        let from_book =
            job.book.as_ref().map(|it| it.choose_among(position, &job.candidates, chance));
        match (from_book.transpose()?.flatten(), self.engine()) {
            (Some(mv), _) => found.lines.push(AnalysisLine::of_move(position.turn(), mv)),
            (None, Some(engine)) => engine.search(job, &self.signals, &mut found, report)?,
            (None, None) => self.memory()?.search(job, &self.signals, &mut found, report)?,
        }
        self.state().analysis.copy_from(&found);
        Ok(found)
    }

    /// WebAssembly can have none, and so needs none of their code.
    fn engine(&self) -> Option<&Engine> {
        self.engine.as_ref().filter(|_| !cfg!(target_family = "wasm"))
    }

    fn idle_state(&self) -> Result<MutexGuard<'_, State>> {
        match self.state() {
            _ if self.memory.as_ref().is_some_and(Mutex::is_poisoned) => Err(Error::Internal),
            state if state.is_busy => Err(Error::Busy),
            state => Ok(state),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn memory(&self) -> Result<MutexGuard<'_, Memory>> {
        self.memory.as_ref().and_then(|memory| memory.lock().ok()).ok_or(Error::Internal)
    }
}

impl std::fmt::Debug for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Player").field("strength", &self.strength).finish_non_exhaustive()
    }
}
