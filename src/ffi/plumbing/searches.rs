//! The searches that hosts hold, each on a thread of the library's.

use std::sync::Arc;
use std::time::Duration;

use super::answer::guard;
use super::players::{self, PLAYERS};
use super::registry::{Registry, Resident};
use crate::board::Move;
use crate::error::{Error, Result};
use crate::platform::{SEARCH_STACK, Task};

pub static SEARCHES: Registry<Owner> = Registry::new();

/// The handle's share of a search. A call that waits takes another, and so leaves the handle free.
pub struct Owner(Arc<Search>);

impl Resident for Owner {
    const KIND: u64 = 4;
}

impl Drop for Owner {
    fn drop(&mut self) {
        if self.0.stop() == Ok(true) {
            let _ = self.0.wait(Duration::MAX);
        }
    }
}

pub struct Search {
    /// The player's handle. A share of it would keep its table after it was freed.
    player: i64,
    number: u64,
    task: Task<Result<Move>>,
}

impl Search {
    pub fn start(player: i64, game: i64, milliseconds: i32) -> Result<Owner> {
        if cfg!(target_family = "wasm") {
            return Err(Error::Unsupported);
        }
        let (searcher, job, number) =
            players::start(player, game, milliseconds, |player, game, time| {
                Ok((player.clone(), player.begin(game, time)?, player.latest_search()))
            })?;
        let runner = searcher.clone();
        let task = Task::start("libchess search", SEARCH_STACK, move || {
            let found = guard(|| runner.run(&job, &mut |_| {})).flatten();
            // A move that was cut short by freeing the player is no answer.
            PLAYERS.visit(player, |_| found)
        });
        let task = task.inspect_err(|_| searcher.release())?;
        Ok(Owner(Arc::new(Search { player, number, task })))
    }

    /// Returns whether it was still running.
    pub fn stop(&self) -> Result<bool> {
        let is_running = self.wait(Duration::ZERO)?.is_none();
        if is_running && let Ok(player) = players::share(self.player) {
            player.stop_search(self.number);
        }
        Ok(is_running)
    }

    pub fn wait(&self, time: Duration) -> Result<Option<Result<Move>>> {
        self.task.wait(time)
    }
}

pub fn share(search: i64) -> Result<Arc<Search>> {
    SEARCHES.visit(search, |owner| Ok(owner.0.clone()))
}
