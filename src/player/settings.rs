//! Telling a player how to search.

use std::time::Duration;

use super::Player;
use super::outside::{Engine, EngineOption};
use super::search::Memory;
use super::time::Clock;
use crate::board::Move;
use crate::board::cpu::MAX_MOVES;
use crate::error::{Error, Result};
use crate::lookup::{Book, Tablebase};

const MAX_TABLE_MEBIBYTES: u32 = 32 << 10;
const MAX_THREADS: u32 = 256;

impl Player {
    /// Limits later searches to a depth in plies, besides the level's own limit.
    pub fn set_max_depth(&self, plies: Option<u32>) {
        self.state().limits.depth = plies;
    }

    /// Limits later searches to a number of nodes, besides the level's own limit.
    pub fn set_max_nodes(&self, nodes: Option<u64>) {
        self.state().limits.nodes = nodes;
    }

    /// Gives the next search a clock, of which it spends a fitting share.
    pub fn set_clock(&self, clock: Clock) {
        self.state().clock = Some(clock);
    }

    /// Lets the next search choose only among these moves. It fails if one of them is illegal.
    pub fn set_candidates(&self, moves: Vec<Move>) {
        self.state().candidates = moves;
    }

    /// Makes later searches find the best lines for up to 512 first moves. An outside engine needs
    /// the option `MultiPV` for more than one.
    pub fn set_lines(&self, count: u32) -> Result<()> {
        within(count, MAX_MOVES as u32)?;
        if let Some(engine) = self.engine() {
            engine.require_room("MultiPV", count)?;
        }
        self.state().lines = count as usize;
        Ok(())
    }

    /// Gives later searches a book, whose moves it plays at once, without a score. A review and a
    /// search for several lines do not use it.
    pub fn set_book(&self, book: Option<Book>) {
        self.state().book = book;
    }

    /// Gives later searches endgame tables. An outside engine has its own option for them.
    pub fn set_tablebase(&self, tablebase: Option<Tablebase>) -> Result<()> {
        if self.engine().is_some() && tablebase.is_some() {
            return Err(Error::Unsupported);
        }
        self.state().tablebase = tablebase;
        Ok(())
    }

    /// Replaces the transposition table with an empty one of 1 to 32,768 MiB.
    pub fn set_table_size(&self, mebibytes: u32) -> Result<()> {
        within(mebibytes, MAX_TABLE_MEBIBYTES)?;
        let bytes = usize::try_from(u64::from(mebibytes) << 20).or(Err(Error::OutOfMemory));
        self.change(|memory| memory.resize(bytes?), |engine| engine.set_number("Hash", mebibytes))
    }

    /// Lets later searches use 1 to 256 threads. The levels below 10 and rated players keep to one,
    /// and so does a search that has a seed and a node limit.
    pub fn set_threads(&self, count: u32) -> Result<()> {
        within(count, MAX_THREADS)?;
        if cfg!(target_family = "wasm") && count > 1 {
            return Err(Error::Unsupported);
        }
        self.change(|it| it.set_threads(count as usize), |it| it.set_number("Threads", count))
    }

    /// Forgets earlier searches, as for a new game.
    pub fn clear(&self) -> Result<()> {
        let forget = |memory: &mut Memory| {
            memory.forget();
            Ok(())
        };
        self.change(forget, Engine::new_game)?;
        self.state().reviewed = None;
        Ok(())
    }

    /// Forgets earlier searches, and fixes the player's chance. With a node limit too, and no time
    /// limit, its choice then depends on nothing but the game and the settings.
    pub fn set_seed(&self, seed: u64) -> Result<()> {
        self.clear()?;
        let mut state = self.state();
        (state.seed, state.random) = (Some(seed), seed);
        Ok(())
    }

    /// An outside engine's options, with their present values. The library's own player has none.
    pub fn options(&self) -> Vec<EngineOption> {
        self.read_options(<[EngineOption]>::to_vec)
    }

    pub(crate) fn read_options<T>(&self, read: impl FnOnce(&[EngineOption]) -> T) -> T {
        let options = self.engine().map(Engine::options);
        read(options.as_ref().map_or(&[], |options| options))
    }

    /// Sets an outside engine's option, whose name may be in any case. A value that its type does
    /// not allow, or that has a control character, is [`Error::BadArgument`]. So is any value for
    /// `UCI_Chess960` or `UCI_Variant`, which follow the game.
    pub fn set_option(&self, name: &str, value: &str) -> Result<()> {
        let engine = self.engine().ok_or(Error::NotFound)?;
        if name.eq_ignore_ascii_case("MultiPV") {
            let (_, count) = engine.check_option(name, value)?;
            return self.set_lines(count.parse().or(Err(Error::BadArgument))?);
        }
        self.change(|_| Err(Error::NotFound), |engine| engine.set_option(name, value))
    }

    /// How long an outside engine may be late with an answer before it counts as hung. It is 5
    /// seconds at first. The library's own player is never late.
    pub fn set_timeout(&self, time: Duration) -> Result<()> {
        if time.is_zero() {
            return Err(Error::BadArgument);
        }
        self.change(|_| Ok(()), |engine| engine.set_timeout(time))
    }

    /// Changes the memory or the engine, which no search may be using.
    fn change(
        &self,
        own: impl FnOnce(&mut Memory) -> Result<()>,
        outside: impl FnOnce(&Engine) -> Result<()>,
    ) -> Result<()> {
        let mut state = self.idle_state()?;
        if let Some(engine) = self.engine() {
            // Other calls are refused, so that none waits for the process too.
            state.is_busy = true;
            drop(state);
            let result = outside(engine);
            self.release();
            return result;
        }
        let memory = self.memory.as_ref().and_then(|memory| memory.try_lock().ok());
        drop(state);
        own(&mut *memory.ok_or(Error::Busy)?)
    }
}

fn within(count: u32, most: u32) -> Result<()> {
    match count {
        0 => Err(Error::BadArgument),
        _ if count > most => Err(Error::Limit),
        _ => Ok(()),
    }
}
