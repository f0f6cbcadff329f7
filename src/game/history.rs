//! The moves that lead to the current point, those after it, and how often a position has stood.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::checkpoints::{Checkpoints, MAX_PLIES};
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::{Error, Result};
use crate::platform::try_clone_vec;
use crate::rules::{Position, Undo};

/// Repetitions are found by scanning back this many plies at most. FIDE's rules end a game before
/// a position can be older; other games count the older ones in a table, so time stays linear.
const WINDOW: usize = 150;

#[derive(Clone, Copy, Debug)]
struct Ply {
    /// The repetition key of the position that the move was played in.
    key: u64,
    undo: Undo,
}

/// A point, and a copy of the plies after it.
pub struct Bookmark {
    played: usize,
    redo: Vec<Ply>,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    plies: Vec<Ply>,
    /// This many plies lead to the current point. In play mode the rest can be redone. In study mode
    /// the tree knows what follows, and the rest mean nothing.
    played: usize,
    /// Whether a null move has ever been among them.
    has_had_null_move: bool,
    /// How often each position has left the window while it could still be repeated.
    older: HashMap<u64, u32, BuildHasherDefault<DefaultHasher>>,
    /// Those before the current point are true.
    checkpoints: Checkpoints,
}

impl History {
    pub fn try_clone(&self) -> Result<History> {
        let mut clone = History {
            plies: try_clone_vec(&self.plies)?,
            played: self.played,
            has_had_null_move: self.has_had_null_move,
            checkpoints: self.checkpoints.try_clone()?,
            ..History::default()
        };
        clone.older.try_reserve(self.older.len())?;
        clone.older.extend(&self.older);
        Ok(clone)
    }

    #[inline]
    pub fn played(&self) -> usize {
        self.played
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.plies.len()
    }

    /// The plies up to the current point.
    pub fn undos(&self) -> impl DoubleEndedIterator<Item = Undo> + ExactSizeIterator + Clone {
        self.plies[..self.played].iter().map(|ply| ply.undo)
    }

    /// The moves up to the current point.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.undos().map(Undo::mv)
    }

    /// Those that follow an earlier ply.
    pub fn moves_after(&self, ply: usize) -> impl Iterator<Item = Move> {
        self.plies[ply..self.played].iter().map(|ply| ply.undo.mv())
    }

    /// The repetition keys of the positions before the current one, oldest first.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = u64> {
        self.plies[..self.played].iter().map(|ply| ply.key)
    }

    pub fn move_at(&self, ply: usize) -> Option<Move> {
        self.plies.get(ply).map(|ply| ply.undo.mv())
    }

    /// The position at an earlier ply, given the current one.
    pub fn position_at(&self, current: &Position, ply: usize) -> Position {
        let kept = self.checkpoints.at_or_after(ply).filter(|&(kept, _)| kept < self.played);
        let (known, mut position) = kept.unwrap_or((self.played, *current));
        for ply in self.plies[ply..known].iter().rev() {
            position.undo(ply.undo);
        }
        position
    }

    /// Plays and records a legal or null move, and drops what could have been redone.
    pub fn play(&mut self, position: &mut Position, mv: Move) -> Result<Undo> {
        if !self.has_room(position) {
            self.make_room(position)?;
        }
        let key = position.repetition_key(Portable);
        let undo = position.replay(mv);
        self.has_had_null_move |= mv == Move::NULL;
        self.drop_redo();
        self.plies.push(Ply { key, undo });
        self.advance(position);
        Ok(undo)
    }

    /// Whether the next ply can simply be [appended](Self::append), once nothing can be redone.
    #[inline(always)]
    pub fn has_room(&self, position: &Position) -> bool {
        self.played < self.plies.capacity()
            && !Checkpoints::is_due(self.played)
            && (position.halfmove_clock() as usize) < WINDOW
    }

    /// Plays and records an [ordinary](Position::is_ordinary) move.
    #[inline(always)]
    pub fn append(&mut self, position: &mut Position, mv: Move) {
        let key = position.repetition_key(Portable);
        self.plies.push(Ply { key, undo: position.play_ordinary(mv) });
        self.played += 1;
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn undo(&mut self, position: &mut Position) -> Result<Move> {
        let undo = self.plies[..self.played].last().ok_or(Error::NotFound)?.undo;
        if let Some(key) = self.just_left_window(position) {
            self.uncount_as_older(key);
        }
        position.undo(undo);
        self.played -= 1;
        Ok(undo.mv())
    }

    pub fn redo(&mut self, position: &mut Position) -> Result<Move> {
        let mv = self.move_at(self.played).ok_or(Error::NotFound)?;
        self.make_room(position)?;
        position.replay(mv);
        self.advance(position);
        Ok(mv)
    }

    pub fn go_to(&mut self, position: &mut Position, ply: usize) -> Result<()> {
        let start = self.played;
        while self.played < ply {
            if let Err(error) = self.redo(position) {
                self.go_back(position, start);
                return Err(error);
            }
        }
        self.go_back(position, ply);
        Ok(())
    }

    pub fn go_back(&mut self, position: &mut Position, ply: usize) {
        while self.played > ply && self.undo(position).is_ok() {}
    }

    #[inline]
    pub fn drop_redo(&mut self) {
        self.plies.truncate(self.played);
    }

    pub fn bookmark(&self) -> Result<Bookmark> {
        Ok(Bookmark { played: self.played, redo: try_clone_vec(&self.plies[self.played..])? })
    }

    /// Forgets the moves that were played since a bookmark. The room for its plies is still there.
    pub fn return_to(&mut self, position: &mut Position, bookmark: Bookmark) {
        self.go_back(position, bookmark.played);
        self.drop_redo();
        self.plies.extend(bookmark.redo);
    }

    /// No position on the line comes back in fewer plies. Each side must go and return, unless it
    /// can pass.
    #[inline(always)]
    pub fn shortest_cycle(&self) -> u32 {
        4 >> u32::from(self.has_had_null_move)
    }

    /// How often a position that can still come again has stood before the current one.
    #[inline(always)]
    pub fn times_seen(&self, key: u64, current: &Position) -> u32 {
        let reversible = self.played.min(current.halfmove_clock() as usize);
        let window = &self.plies[self.played - reversible.min(WINDOW)..self.played];
        let recent = window.iter().filter(|ply| ply.key == key).count() as u32;
        let older = if reversible > WINDOW { self.older.get(&key).copied() } else { None };
        recent + older.unwrap_or(0)
    }

    /// After this, going back as far as `from` and playing on as far as `to` cannot fail.
    pub fn reserve(&mut self, from: usize, to: usize) -> Result<()> {
        if to > MAX_PLIES {
            return Err(Error::Limit);
        }
        self.plies.try_reserve(to.saturating_sub(self.plies.len()))?;
        self.older.try_reserve(to.saturating_sub(from.max(WINDOW)))?;
        self.checkpoints.reserve_until(to)
    }

    /// Allocates all that one more ply can need, so that nothing fails half-way.
    #[cold]
    fn make_room(&mut self, position: &Position) -> Result<()> {
        if self.played == MAX_PLIES {
            return Err(Error::Limit);
        }
        if self.played == self.plies.capacity() {
            self.plies.try_reserve_exact((self.played * 2).max(48))?;
        }
        if self.played.min(position.halfmove_clock() as usize) >= WINDOW {
            self.older.try_reserve(1)?;
        }
        if Checkpoints::is_due(self.played) {
            self.checkpoints.set(self.played, position)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn advance(&mut self, position: &Position) {
        self.played += 1;
        if let Some(key) = self.just_left_window(position) {
            self.count_as_older(key);
        }
    }

    #[cold]
    fn count_as_older(&mut self, key: u64) {
        *self.older.entry(key).or_default() += 1;
    }

    #[cold]
    fn uncount_as_older(&mut self, key: u64) {
        if let Some(count) = self.older.get_mut(&key) {
            *count -= 1;
            if *count == 0 {
                self.older.remove(&key);
            }
        }
    }

    /// The key that the last move pushed out of the window, if that position can come again.
    #[inline]
    fn just_left_window(&self, position: &Position) -> Option<u64> {
        let reversible = self.played.min(position.halfmove_clock() as usize);
        (reversible > WINDOW).then(|| self.plies[self.played - WINDOW - 1].key)
    }
}
