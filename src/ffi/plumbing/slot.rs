//! The place of one object: a word that says which handle it serves, and a lock.

use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::{Acquire, Relaxed};
use std::sync::atomic::{AtomicI64, AtomicU8, AtomicU64};
use std::time::Duration;
use std::{hint, thread};

use crate::error::{Error, Result};
use crate::platform::without_cancellation;

// A slot's state is `handle << 8 | summary << 3 | flags`.
const LOCKED: u64 = 1;
pub const LIVE: u64 = 2;
/// A call panicked while it had the object, which may be half changed. It can only be freed.
pub const BROKEN: u64 = 4;

/// Most calls take nanoseconds, so one that must wait first spins, then yields, and then sleeps.
const SPINS: u32 = 64;
const YIELDS: u32 = 64;
const NAP: Duration = Duration::from_micros(50);

/// All zeros is a vacant slot. It is aligned to a cache line, so that threads on neighbouring slots
/// do not slow each other down.
#[repr(C, align(64))]
pub struct Slot<T> {
    pub state: AtomicU64,
    /// The handle of a call that has waited long, and goes next. Without this, a thread that makes
    /// one long call after another would have the lock again before a sleeper saw it free. It does
    /// not bind the slot's later handles, since in a forked child the sleeper never wakes.
    pub promised: AtomicI64,
    /// Initialised while the state is `LIVE`, and used only by the call that set `LOCKED`.
    pub object: UnsafeCell<MaybeUninit<T>>,
    /// Where its handle is counted, and where it goes when it is freed.
    pub shard: AtomicU8,
}

#[inline(always)]
pub fn check_state(state: u64, handle: i64, refused_flags: u64) -> Result<()> {
    if state >> 8 == handle as u64 && state & (LIVE | refused_flags) == LIVE {
        return Ok(());
    }
    Err(refusal(state, handle))
}

#[cold]
fn refusal(state: u64, handle: i64) -> Error {
    if state >> 8 == handle as u64 && state & LIVE != 0 {
        Error::Internal
    } else {
        Error::BadHandle
    }
}

impl<T> Slot<T> {
    /// Takes the lock and returns the state without it. One compare-and-swap here and one store to
    /// unlock cost half of what a `Mutex` does.
    #[inline(always)]
    pub fn lock(&self, handle: i64, refused_flags: u64) -> Result<u64> {
        if cfg!(all(target_arch = "wasm32", not(target_feature = "atomics"))) {
            // With one thread no call waits. One that traps never unlocks, and so leaves it broken.
            let state = self.state.load(Relaxed);
            check_state(state, handle, refused_flags)?;
            self.state.store(state | BROKEN, Relaxed);
            return Ok(state);
        }
        match self.try_lock(handle, refused_flags, false)? {
            Some(state) => Ok(state),
            None => self.wait_for_lock(handle, refused_flags),
        }
    }

    #[inline(always)]
    fn try_lock(&self, handle: i64, refused_flags: u64, has_promise: bool) -> Result<Option<u64>> {
        let state = self.state.load(Relaxed) & !LOCKED;
        check_state(state, handle, refused_flags)?;
        if !has_promise && self.is_promised(handle) {
            return Ok(None);
        }
        Ok(self.state.compare_exchange_weak(state, state | LOCKED, Acquire, Relaxed).ok())
    }

    #[cold]
    fn wait_for_lock(&self, handle: i64, refused_flags: u64) -> Result<u64> {
        let (mut tries, mut has_promise) = (0, false);
        loop {
            if tries < SPINS + YIELDS {
                if tries < SPINS {
                    hint::spin_loop()
                } else {
                    thread::yield_now()
                }
                tries += 1;
            } else {
                has_promise = has_promise || self.promised.swap(handle, Relaxed) != handle;
                without_cancellation(|| thread::sleep(NAP));
            }
            if let Some(result) = self.try_lock(handle, refused_flags, has_promise).transpose() {
                if has_promise {
                    let _ = self.promised.compare_exchange(handle, 0, Relaxed, Relaxed);
                }
                return result;
            }
        }
    }

    #[inline(always)]
    pub fn is_promised(&self, handle: i64) -> bool {
        self.promised.load(Relaxed) == handle
    }
}
