//! Work on a thread of its own, whose result any thread can wait for.

use std::mem::forget;
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

use super::system::{process_id, without_cancellation};
use crate::error::{Error, Result};

/// A search's 1 MiB, and room for the thread-local data that some systems take out of it.
pub const SEARCH_STACK: usize = 4 << 20;

/// Dropping it waits for the thread to end.
pub struct Task<T> {
    outcome: Arc<Outcome<T>>,
    thread: Option<JoinHandle<()>>,
    process: u32,
}

struct Outcome<T> {
    result: OnceLock<T>,
    /// Held while the result is set, so that no waiter misses it.
    setting: Mutex<()>,
    is_set: Condvar,
}

impl<T: Copy + Send + Sync + 'static> Task<T> {
    /// The work must not panic.
    pub fn start(
        name: &str,
        stack: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Self> {
        let outcome =
            Outcome { result: OnceLock::new(), setting: ().into(), is_set: Condvar::new() };
        let outcome = Arc::new(outcome);
        let shared = outcome.clone();
        let thread = Builder::new().name(name.into()).stack_size(stack).spawn(move || {
            let result = work();
            let _setting = shared.setting.lock();
            shared.result.get_or_init(|| result);
            shared.is_set.notify_all();
        });
        let thread = Some(thread.or(Err(Error::OutOfMemory))?);
        Ok(Task { outcome, thread, process: process_id() })
    }

    /// Its result, if that comes within a time. In a forked child, one that had not come never will,
    /// and that is [`Error::BadHandle`].
    pub fn wait(&self, time: Duration) -> Result<Option<T>> {
        let Outcome { result, setting, is_set } = &*self.outcome;
        if result.get().is_none() {
            if self.process != process_id() {
                return Err(Error::BadHandle);
            }
            let guard = setting.lock().unwrap_or_else(PoisonError::into_inner);
            let is_missing = |_: &mut ()| result.get().is_none();
            without_cancellation(|| drop(is_set.wait_timeout_while(guard, time, is_missing)));
        }
        Ok(result.get().copied())
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        match self.thread.take() {
            Some(thread) if self.process == process_id() => {
                without_cancellation(|| drop(thread.join()));
            }
            inherited => forget(inherited),
        }
    }
}
