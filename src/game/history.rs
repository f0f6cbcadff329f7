//! The moves that lead to the current point, those after it, and how often a position has stood.

use super::checkpoints::{Checkpoints, MAX_PLIES};
use super::older::Older;
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::{Error, Result};
use crate::platform::try_clone_vec;
use crate::rules::{Position, Rules, Undo};

/// Repetitions are found by scanning back this many plies at most. FIDE's rules end a game before
/// a position can be older; other games count the older ones in a table, so time stays linear.
const WINDOW: usize = 150;

/// On one line. Each takes at least two pieces off the board.
const MAX_BLASTS: usize = 32;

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
    older: Older,
    /// Those before the current point are true. Each blast has one, since its [`Undo`] is not enough.
    checkpoints: Checkpoints,
}

impl History {
    pub fn try_clone(&self) -> Result<History> {
        Ok(History {
            plies: try_clone_vec(&self.plies)?,
            older: self.older.try_clone()?,
            checkpoints: self.checkpoints.try_clone()?,
            ..*self
        })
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
        // No blast lies between, since it would have had the nearer checkpoint.
        for ply in self.plies[ply..known].iter().rev() {
            position.undo(ply.undo);
        }
        position
    }

    /// Plays and records a legal or null move, and drops what could have been redone.
    pub fn play(&mut self, position: &mut Position, mv: Move) -> Result<Undo> {
        self.prepare(position, mv)?;
        let key = position.repetition_key(Portable);
        let undo = position.replay(mv);
        self.has_had_null_move |= mv == Move::NULL;
        self.drop_redo();
        self.plies.push(Ply { key, undo });
        self.advance(position);
        Ok(undo)
    }

    /// After this, playing the move cannot fail.
    #[inline(always)]
    pub fn prepare(&mut self, position: &Position, mv: Move) -> Result<()> {
        if self.needs_no_room(position) { Ok(()) } else { self.make_room(position, mv) }
    }

    /// Whether the next ply can simply be [appended](Self::append), once nothing can be redone, under
    /// rules that take short cuts.
    #[inline(always)]
    pub fn has_room(&self, position: &Position) -> bool {
        self.played < self.plies.capacity()
            && !Checkpoints::is_due(self.played)
            && (position.halfmove_clock() as usize) < WINDOW
    }

    /// The same under any rules.
    #[inline(always)]
    fn needs_no_room(&self, position: &Position) -> bool {
        position.rules().ask(|it| it.takes_short_cuts) && self.has_room(position)
    }

    /// Plays and records an [ordinary](Position::is_ordinary) move.
    #[inline(always)]
    pub fn append(&mut self, position: &mut Position, mv: Move) {
        let key = position.ordinary_repetition_key();
        debug_assert_eq!(key, position.repetition_key(Portable));
        self.plies.push(Ply { key, undo: position.play_ordinary(mv) });
        self.played += 1;
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn undo(&mut self, position: &mut Position) -> Result<Move> {
        let undo = self.plies[..self.played].last().ok_or(Error::NotFound)?.undo;
        if let Some(key) = self.just_left_window(position) {
            self.older.remove(key);
        }
        self.played -= 1;
        if position.rules().ask(|it| it.takes_short_cuts) {
            position.undo(undo);
        } else {
            self.undo_in_variant(position, undo);
        }
        Ok(undo.mv())
    }

    #[inline(never)]
    fn undo_in_variant(&mut self, position: &mut Position, undo: Undo) {
        if !position.follows_blast(undo) {
            return position.undo(undo);
        }
        (_, *position) =
            self.checkpoints.at_or_after(self.played).expect("a blast has a checkpoint");
        self.checkpoints.forget_from(self.played);
    }

    pub fn redo(&mut self, position: &mut Position) -> Result<Move> {
        let mv = self.move_at(self.played).ok_or(Error::NotFound)?;
        self.prepare(position, mv)?;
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
        let reversible = self.played.min(current.reversible_plies());
        let window = &self.plies[self.played - reversible.min(WINDOW)..self.played];
        let recent = window.iter().filter(|ply| ply.key == key).count() as u32;
        let older = if reversible > WINDOW { self.older.count(key) } else { 0 };
        recent + older
    }

    /// After this, going back as far as `from` and playing on as far as `to` cannot fail.
    pub fn reserve(&mut self, rules: Rules, from: usize, to: usize) -> Result<()> {
        if to > MAX_PLIES {
            return Err(Error::Limit);
        }
        self.plies.try_reserve(to.saturating_sub(self.plies.len()))?;
        self.older.reserve(to.saturating_sub(from.max(WINDOW)))?;
        let blasts = if rules.rule_set().has_explosions { to.min(MAX_BLASTS) } else { 0 };
        self.checkpoints.reserve_until(to, blasts)
    }

    /// Allocates all that one more ply can need, so that nothing fails half-way.
    #[cold]
    fn make_room(&mut self, position: &Position, mv: Move) -> Result<()> {
        if self.played == MAX_PLIES {
            return Err(Error::Limit);
        }
        if self.played == self.plies.capacity() {
            self.plies.try_reserve_exact((self.played * 2).max(48))?;
        }
        if self.played.min(position.reversible_plies()) >= WINDOW {
            self.older.reserve(1)?;
        }
        if Checkpoints::is_due(self.played) || position.blast(mv).has_any() {
            self.checkpoints.set(self.played, position)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn advance(&mut self, position: &Position) {
        self.played += 1;
        if let Some(key) = self.just_left_window(position) {
            self.older.add(key);
        }
    }

    /// The key that the last move pushed out of the window, if that position can come again.
    #[inline]
    fn just_left_window(&self, position: &Position) -> Option<u64> {
        (self.played > WINDOW && position.reversible_plies() > WINDOW)
            .then(|| self.plies[self.played - WINDOW - 1].key)
    }
}
