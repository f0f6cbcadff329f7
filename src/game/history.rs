//! The moves that lead to the current point, and those after it.

use super::checkpoints::{Checkpoints, MAX_PLIES};
use super::repetitions::{Repetitions, Run, WINDOW, window};
use crate::board::{Color, Move, Piece};
use crate::error::{Error, Result};
use crate::platform::{Blank, Lazy, try_clone_vec};
use crate::rules::{Position, Rules, Undo};

/// On one line. Each takes at least two pieces off the board.
const MAX_BLASTS: usize = 32;

/// The room that the first move makes.
const FIRST_PLIES: usize = 48;

/// A point, and a copy of the plies after it.
pub struct Bookmark {
    played: usize,
    redo: Vec<Undo>,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    plies: Vec<Undo>,
    /// This many plies lead to the current point. In play mode the rest can be redone. In study mode
    /// the tree knows what follows, and the rest mean nothing.
    played: usize,
    /// Whether a null move has ever been among them.
    has_had_null_move: bool,
    aids: Lazy<Aids>,
}

/// What only a long game needs, or one with blasts or drops.
#[derive(Clone, Debug, Default)]
struct Aids {
    /// Those before the current point are true. Each blast has one, since its [`Undo`] is not enough.
    checkpoints: Checkpoints,
    repetitions: Repetitions,
}

impl Blank for Aids {
    const BLANK: &'static Aids =
        &Aids { checkpoints: Checkpoints::NONE, repetitions: Repetitions::NONE };
}

impl History {
    pub fn try_clone(&self) -> Result<History> {
        let aids = self.aids.try_clone_with(|Aids { checkpoints, repetitions }| {
            Ok(Aids {
                checkpoints: checkpoints.try_clone()?,
                repetitions: repetitions.try_clone()?,
            })
        })?;
        Ok(History { plies: try_clone_vec(&self.plies)?, aids, ..*self })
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
        self.plies[..self.played].iter().copied()
    }

    /// The moves up to the current point.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.undos().map(Undo::mv)
    }

    /// Those that follow an earlier ply.
    pub fn moves_after(&self, ply: usize) -> impl Iterator<Item = Move> {
        self.plies[ply..self.played].iter().map(|undo| undo.mv())
    }

    /// What the last of them captured.
    #[inline(always)]
    pub fn last_captured(&self, mover: Color) -> Option<Piece> {
        self.plies[..self.played].last()?.captured(mover)
    }

    pub fn move_at(&self, ply: usize) -> Option<Move> {
        self.plies.get(ply).map(|undo| undo.mv())
    }

    #[inline(always)]
    pub fn run<'a>(&'a self, current: &'a Position) -> Run<'a> {
        Run::of(&self.plies[..self.played], current)
    }

    /// How often a position has stood on the way to the current one, that included.
    pub fn times_stood(&self, current: &Position, position: &Position) -> u32 {
        self.aids.repetitions.count(self.run(current), position)
    }

    /// No position on the line comes back in fewer plies. Each side must go and return, unless it
    /// can pass.
    #[inline(always)]
    pub fn shortest_cycle(&self) -> u32 {
        4 >> u32::from(self.has_had_null_move)
    }

    /// The position at an earlier ply, given the current one.
    pub fn position_at(&self, current: &Position, ply: usize) -> Position {
        let kept = self.aids.checkpoints.at_or_after(ply).filter(|&(kept, _)| kept < self.played);
        let (known, mut position) = kept.unwrap_or((self.played, *current));
        // No blast lies between, since it would have had the nearer checkpoint.
        for &undo in self.plies[ply..known].iter().rev() {
            position.undo(undo);
        }
        position
    }

    /// Plays and records a legal or null move, and drops what could have been redone.
    pub fn play(&mut self, position: &mut Position, mv: Move) -> Result<()> {
        self.prepare(position, mv)?;
        let undo = position.replay(mv);
        self.has_had_null_move |= mv == Move::NULL;
        self.drop_redo();
        self.plies.push(undo);
        self.advance(position);
        Ok(())
    }

    /// After this, playing the move cannot fail.
    #[inline(always)]
    pub fn prepare(&mut self, position: &Position, mv: Move) -> Result<()> {
        if self.needs_no_room(position) { Ok(()) } else { self.make_room(position, mv) }
    }

    /// How many plies can simply be [appended](Self::append), once nothing can be redone, under rules
    /// that take short cuts. It is far below 256.
    #[inline(always)]
    pub fn room(&self, position: &Position) -> usize {
        let before_long_run = WINDOW.saturating_sub(position.halfmove_clock() as usize);
        (self.plies.capacity() - self.played)
            .min(Checkpoints::plies_until_due(self.played))
            .min(before_long_run)
    }

    /// Whether a ply can be appended without a new allocation.
    #[inline(always)]
    pub fn has_capacity(&self) -> bool {
        self.plies.len() != self.plies.capacity()
    }

    /// Whether there is [room](Self::room) for a ply, under any rules.
    #[inline(always)]
    fn needs_no_room(&self, position: &Position) -> bool {
        position.rules().ask(|it| it.takes_short_cuts) && self.room(position) > 0
    }

    /// Records an [ordinary](Position::is_ordinary) move that has been played.
    #[inline(always)]
    pub fn append(&mut self, undo: Undo) {
        self.played += 1;
        self.plies.push(undo);
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn undo(&mut self, position: &mut Position) -> Result<Move> {
        let undo = *self.plies[..self.played].last().ok_or(Error::NotFound)?;
        self.recount(position, Repetitions::remove);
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
        let kept = self.aids.grown().and_then(|aids| aids.checkpoints.take_from(self.played));
        *position = kept.expect("a blast has a checkpoint");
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

    /// Makes room at once for some more plies, which may not come.
    pub fn expect(&mut self, plies: usize) -> Result<()> {
        Ok(self.plies.try_reserve((self.played + plies).saturating_sub(self.plies.len()))?)
    }

    /// After this, going back as far as `from` and playing on as far as `to` cannot fail.
    pub fn reserve(&mut self, rules: Rules, from: usize, to: usize) -> Result<()> {
        if to > MAX_PLIES {
            return Err(Error::Limit);
        }
        self.plies.try_reserve(to.saturating_sub(self.plies.len()))?;
        let blasts = if rules.rule_set().has_explosions { to.min(MAX_BLASTS) } else { 0 };
        // The first checkpoint comes later than a run can be long.
        if to > window(rules) || blasts > 0 {
            let aids = self.aids.edit()?;
            aids.checkpoints.reserve_until(to, blasts)?;
            if to > window(rules) {
                aids.repetitions.reserve(rules, to.saturating_sub(from))?;
            }
        }
        Ok(())
    }

    /// Allocates all that one more ply can need, so that nothing fails half-way.
    #[cold]
    fn make_room(&mut self, position: &Position, mv: Move) -> Result<()> {
        if self.played == MAX_PLIES {
            return Err(Error::Limit);
        }
        if self.played == self.plies.capacity() {
            self.plies.try_reserve_exact((self.played * 5 / 3).max(FIRST_PLIES))?;
        }
        if self.run(position).len() >= window(position.rules()) {
            self.aids.edit()?.repetitions.reserve(position.rules(), 1)?;
        }
        if Checkpoints::is_due(self.played) || position.blast(mv).has_any() {
            self.aids.edit()?.checkpoints.set(self.played, position)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn advance(&mut self, position: &Position) {
        self.played += 1;
        self.recount(position, Repetitions::add);
    }

    /// Tells the table of the last move, if that is in a long run.
    #[inline(always)]
    fn recount(&mut self, position: &Position, change: fn(&mut Repetitions, Run<'_>)) {
        if let Some(aids) = self.aids.grown()
            && let run = Run::of(&self.plies[..self.played], position)
            && run.is_long()
        {
            change(&mut aids.repetitions, run);
        }
    }
}
