//! A book's entries: those that it was loaded with, and those that games have added.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::polyglot::{BookMove, ENTRY_BYTES, Entry};
use crate::board::Move;
use crate::board::cpu::{MoveList, Portable};
use crate::error::{Error, Result};
use crate::platform::{try_clone_vec, try_push};
use crate::rules::Position;

/// The most that a book's file may have.
pub const MAX_BOOK_BYTES: usize = 1 << 30;

#[derive(Default)]
pub struct Entries {
    /// In the order of their keys.
    sorted: Vec<Entry>,
    added: HashMap<(u64, BookMove), u32, BuildHasherDefault<DefaultHasher>>,
}

impl Entries {
    pub fn try_clone(&self) -> Result<Entries> {
        let mut clone = Entries { sorted: try_clone_vec(&self.sorted)?, ..Entries::default() };
        clone.added.try_reserve(self.added.len())?;
        clone.added.extend(&self.added);
        Ok(clone)
    }

    /// Takes the next part of a file.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let (entries, []) = bytes.as_chunks() else { return Err(Error::Corrupt) };
        for entry in entries.iter().copied().map(Entry::from_bytes) {
            if self.sorted.last().is_some_and(|last| last.key > entry.key) {
                return Err(Error::Corrupt);
            }
            try_push(&mut self.sorted, entry)?;
        }
        Ok(())
    }

    /// Makes room, so that so many calls of [`add`](Self::add) cannot fail.
    pub fn reserve(&mut self, more: usize) -> Result<()> {
        if self.sorted.len() + self.added.len() + more > MAX_BOOK_BYTES / ENTRY_BYTES {
            return Err(Error::Limit);
        }
        Ok(self.added.try_reserve(more)?)
    }

    pub fn add(&mut self, position: &Position, mv: Move, weight: u32) {
        let sum = self.added.entry((position.polyglot_key(), BookMove::of(position, mv)));
        let sum = sum.or_default();
        *sum = sum.saturating_add(weight);
    }

    /// The legal moves that have a weight, heaviest first.
    pub fn moves(&self, position: &Position) -> Result<Vec<(Move, u32)>> {
        let key = position.polyglot_key();
        let mut found: Vec<(Move, u32)> = Vec::new();
        let mut count = |mv: Move, weight: u32| match found.iter_mut().find(|it| it.0 == mv) {
            Some((_, sum)) => {
                *sum = sum.saturating_add(weight);
                Ok(())
            }
            None if weight == 0 => Ok(()),
            None => try_push(&mut found, (mv, weight)),
        };
        let first = self.sorted.partition_point(|entry| entry.key < key);
        for entry in self.sorted[first..].iter().take_while(|entry| entry.key == key) {
            // Two positions may share a key.
            if let Some(Ok(mv)) = entry.mv.to_move().map(|mv| position.validate(Portable, mv)) {
                count(mv, entry.weight)?;
            }
        }
        if !self.added.is_empty() {
            for &mut mv in position.legal_moves_apart(&mut MoveList::slots()) {
                count(mv, self.added.get(&(key, BookMove::of(position, mv))).map_or(0, |&it| it))?;
            }
        }
        for at in 1..found.len() {
            let place = found[..at].partition_point(|other| other.1 >= found[at].1);
            found[place..=at].rotate_right(1);
        }
        Ok(found)
    }

    /// One entry for each move whose weight is at least `least`, by key and then heaviest first.
    pub fn merged(&self, least: u32) -> Result<Vec<Entry>> {
        let mut all = Vec::new();
        all.try_reserve_exact(self.sorted.len() + self.added.len())?;
        all.extend(&self.sorted);
        all.extend(self.added.iter().map(|(&(key, mv), &weight)| Entry { key, mv, weight }));
        sort(&mut all, 0);
        all.dedup_by(|next, kept| {
            let is_same = (next.key, next.mv) == (kept.key, kept.mv);
            kept.weight = kept.weight.saturating_add(if is_same { next.weight } else { 0 });
            is_same
        });
        all.retain(|entry| entry.weight >= least);
        sort(&mut all, u32::MAX);
        Ok(all)
    }
}

impl From<Vec<Entry>> for Entries {
    fn from(sorted: Vec<Entry>) -> Entries {
        Entries { sorted, ..Entries::default() }
    }
}

/// By key, then heaviest first as far as a mask shows the weights, and then by move.
fn sort(entries: &mut [Entry], mask: u32) {
    entries.sort_unstable_by_key(|entry| (entry.key, !entry.weight & mask, entry.mv));
}
