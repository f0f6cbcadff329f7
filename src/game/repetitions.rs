//! How often a position has stood.
//!
//! A history keeps no keys, which would double its size. The positions of a short run of reversible
//! moves are found by walking back along it. Those of a long one are counted in a table, so time stays
//! linear.

use std::hash::BuildHasherDefault;
use std::{iter, ptr};

use crate::board::cpu::Portable;
use crate::board::zobrist::KeyMap;
use crate::error::Result;
use crate::rules::{Position, Rules, Undo};

/// No longer run is walked. FIDE's rules end a game before it has one.
pub const WINDOW: usize = 150;

/// With drops a capture can be made good, and [`Run::reach_of`] follows none.
#[inline(always)]
pub fn window(rules: Rules) -> usize {
    if rules.ask(|it| it.has_drops) { 1 } else { WINDOW }
}

/// The last moves of a history, as far back as any position can come again.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    undos: &'a [Undo],
    /// The position that they lead to.
    end: &'a Position,
}

impl<'a> Run<'a> {
    #[inline(always)]
    pub fn of(history: &'a [Undo], end: &'a Position) -> Run<'a> {
        Run { undos: &history[history.len().saturating_sub(end.reversible_plies())..], end }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.undos.len()
    }

    #[inline(always)]
    pub fn is_long(self) -> bool {
        self.len() > window(self.end.rules())
    }

    /// The repetition keys of its positions, from the last one backwards.
    pub fn keys(self) -> impl Iterator<Item = u64> {
        let (mut position, mut undos) = (*self.end, self.undos.iter().rev());
        let earlier = iter::from_fn(move || {
            position.undo(*undos.next()?);
            Some(key_of(&position))
        });
        iter::once(key_of(self.end)).chain(earlier)
    }

    /// The most plies ago that the same squares were occupied as in a position, or 0. Following the
    /// squares alone costs a tenth of undoing the moves. Castling throws it off, but no position from
    /// before that can come again.
    #[inline(always)]
    fn reach_of(self, position: &Position) -> usize {
        let (mut changed, mut reach) =
            (self.end.board().occupied() ^ position.board().occupied(), 0);
        for (plies, undo) in (1..).zip(self.undos.iter().rev()) {
            changed = changed ^ undo.mv().from().bit() ^ undo.mv().to().bit();
            reach = if changed.is_empty() { plies } else { reach };
        }
        reach
    }

    /// The keys that its last move adds to the table: all of them when it has just become long.
    fn newly_counted(self) -> impl Iterator<Item = u64> {
        let has_just_become_long = self.len() == window(self.end.rules()) + 1;
        self.keys().take(if has_just_become_long { usize::MAX } else { 1 })
    }
}

#[inline(never)]
fn key_of(position: &Position) -> u64 {
    position.repetition_key(Portable)
}

/// How often each position of a history's [long](Run::is_long) runs has stood.
#[derive(Clone, Debug, Default)]
pub struct Repetitions(KeyMap<u32>);

impl Repetitions {
    pub const NONE: Repetitions = Repetitions(KeyMap::with_hasher(BuildHasherDefault::new()));

    pub fn try_clone(&self) -> Result<Repetitions> {
        let mut clone = Repetitions::NONE;
        clone.0.try_reserve(self.0.len())?;
        clone.0.extend(&self.0);
        Ok(clone)
    }

    /// After this, so many moves can be [added](Self::add).
    pub fn reserve(&mut self, rules: Rules, plies: usize) -> Result<()> {
        Ok(self.0.try_reserve(plies + window(rules) + 1)?)
    }

    /// How many of a run's positions are the same as one, by FIDE 9.2.3.
    pub fn count(&self, run: Run<'_>, position: &Position) -> u32 {
        if run.is_long() {
            return self.0.get(&key_of(position)).copied().unwrap_or(0);
        }
        let count = |plies| {
            let key = key_of(position);
            run.keys().take(1 + plies).filter(|&other| other == key).count() as u32
        };
        let reach = run.reach_of(position);
        debug_assert_eq!(count(reach), count(run.len()));
        if reach == 0 && ptr::eq(position, run.end) { 1 } else { count(reach) }
    }

    /// Follows the last move of a long run.
    #[cold]
    pub fn add(&mut self, run: Run<'_>) {
        run.newly_counted().for_each(|key| *self.0.entry(key).or_default() += 1);
    }

    /// Takes that back.
    #[cold]
    pub fn remove(&mut self, run: Run<'_>) {
        for key in run.newly_counted() {
            match self.0.get_mut(&key) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = self.0.remove(&key),
            }
        }
    }
}
