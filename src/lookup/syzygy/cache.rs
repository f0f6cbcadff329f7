//! A cache of a fixed size, which threads share.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::board::zobrist;
use crate::error::Result;
use crate::platform::Shared;

const WAYS: usize = 8;

/// The values that one lock guards, from the one that was used last.
type Set<T> = [Option<(u64, Shared<T>)>; WAYS];

pub struct Cache<T>(Vec<Mutex<Set<T>>>);

impl<T> Cache<T> {
    pub fn new(capacity: usize) -> Result<Cache<T>> {
        let mut sets = Vec::new();
        sets.try_reserve_exact(capacity / WAYS)?;
        sets.resize_with(capacity / WAYS, Mutex::default);
        Ok(Cache(sets))
    }

    /// The value with a key. If it has to be loaded, no lock is held meanwhile.
    pub fn get(&self, key: u64, load: impl FnOnce() -> Result<T>) -> Result<Shared<T>> {
        let mut set = self.set(key);
        for at in 0..WAYS {
            if let Some((_, value)) = set[at].as_ref().filter(|it| it.0 == key) {
                let value = value.clone();
                (0..at).rev().for_each(|at| set.swap(at, at + 1));
                return Ok(value);
            }
        }
        drop(set);
        let value = Shared::new(load()?)?;
        let mut passed_on = Some((key, value.clone()));
        self.set(key).iter_mut().for_each(|way| std::mem::swap(way, &mut passed_on));
        Ok(value)
    }

    fn set(&self, key: u64) -> MutexGuard<'_, Set<T>> {
        let set = &self.0[zobrist::mix(key) as usize % self.0.len()];
        set.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;

    #[test]
    fn the_value_that_was_used_longest_ago_makes_room() {
        let cache = Cache::new(WAYS).unwrap();
        for key in (0..WAYS as u64).chain([0, 100]) {
            assert_eq!(*cache.get(key, || Ok(key)).unwrap(), key);
        }
        let is_kept = |key| cache.get(key, || Err(Error::Io)).is_ok();
        assert_eq!([0, 1, 2, 100].map(is_kept), [true, false, true, true]);
    }
}
