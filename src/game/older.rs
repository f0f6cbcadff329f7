//! How often each position has stood, among those that are too old to be scanned for.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use crate::error::Result;
use crate::platform::TryBox;

type Counts = HashMap<u64, u32, BuildHasherDefault<DefaultHasher>>;

/// By repetition key. Few games need it, so it is only a pointer until then.
#[derive(Clone, Debug, Default)]
pub struct Older(Option<TryBox<Counts>>);

impl Older {
    pub fn try_clone(&self) -> Result<Older> {
        let mut clone = Older::default();
        if let Some(counts) = &self.0 {
            clone.table(counts.len())?.extend(&**counts);
        }
        Ok(clone)
    }

    /// After this, so many positions can be added.
    pub fn reserve(&mut self, more: usize) -> Result<()> {
        if more == 0 { Ok(()) } else { self.table(more).map(drop) }
    }

    fn table(&mut self, more: usize) -> Result<&mut Counts> {
        let counts = match &mut self.0 {
            Some(counts) => counts,
            none => none.insert(TryBox::new(Counts::default())?),
        };
        counts.try_reserve(more)?;
        Ok(counts)
    }

    pub fn count(&self, key: u64) -> u32 {
        self.0.as_ref().and_then(|counts| counts.get(&key).copied()).unwrap_or(0)
    }

    #[cold]
    pub fn add(&mut self, key: u64) {
        *self.0.as_mut().expect("room has been reserved").entry(key).or_default() += 1;
    }

    #[cold]
    pub fn remove(&mut self, key: u64) {
        if let Some(counts) = &mut self.0
            && let Some(count) = counts.get_mut(&key)
        {
            *count -= 1;
            if *count == 0 {
                counts.remove(&key);
            }
        }
    }
}
