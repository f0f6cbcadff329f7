//! Playing, checking and listing moves.

use std::mem::take;

use super::history::Bookmark;
use super::{Game, GameClock, LazyTree, Mode};
use crate::board::cpu::{MoveList, MoveSlots, Portable, with_cpu};
use crate::board::{Color, Move, Piece, PieceType, Square};
use crate::error::{Error, Result};
use crate::platform::TryBox;
use crate::rules::Outcome;

/// What a game needs in order to be as it was before some moves.
pub(super) struct Mark {
    bookmark: Bookmark,
    declared: Option<Outcome>,
    offer: Option<Color>,
    revision: u64,
    tree: LazyTree,
    clock: Option<TryBox<GameClock>>,
}

impl Game {
    /// Plays a move and returns the piece that it captures. In play mode, what could have been
    /// redone is dropped.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<Option<Piece>> {
        let is_routine = self.ending.is_none()
            && self.offer.is_none()
            && self.has_plain_moves
            && self.position.is_ordinary(self.exposure, mv)
            && self.history.has_room(&self.position);
        if !is_routine {
            self.play_in_full(mv)
        } else if self.ply() == self.history.len() {
            Ok(self.play_routine(mv))
        } else {
            self.play_routine_after_undo(mv)
        }
    }

    #[inline(never)]
    fn play_routine_after_undo(&mut self, mv: Move) -> Result<Option<Piece>> {
        self.drop_redo();
        self.declared = None;
        Ok(self.play_routine(mv))
    }

    #[inline(always)]
    pub(super) fn drop_redo(&mut self) {
        self.history.drop_redo();
        self.tree.drop_after(self.history.played());
    }

    /// A short cut for most moves, which has none of the rare cases to allow for.
    #[inline(always)]
    fn play_routine(&mut self, mv: Move) -> Option<Piece> {
        let captured = self.piece_at(mv.to());
        self.history.append(&mut self.position, mv);
        self.exposure = self.position.ordinary_king_exposure();
        if !self.clearly_goes_on() {
            self.settle_given_exposure();
        }
        captured
    }

    #[inline(never)]
    fn play_in_full(&mut self, mv: Move) -> Result<Option<Piece>> {
        let (ply, mv) = (self.ply(), self.check_move(mv)?);
        if self.mode == Mode::Study {
            self.history.reserve(self.rules(), ply, ply + 1)?;
            self.tree.edit()?.play(ply, &mut [mv].into_iter())?;
        } else if let Some(clock) = &mut self.clock {
            clock.reserve(ply + 1)?;
        }
        let captured = self.advance(mv)?;
        if self.mode == Mode::Play {
            self.tree.drop_after(ply);
            if let Some(clock) = &mut self.clock {
                clock.press(ply, !self.position.turn())?;
            }
        }
        Ok(captured)
    }

    /// Plays a move that has been checked, and leaves the tree alone.
    #[inline(always)]
    fn advance(&mut self, mv: Move) -> Result<Option<Piece>> {
        let mover = self.position.turn();
        let undo = self.history.play(&mut self.position, mv)?;
        self.declared = self.declared.filter(|_| self.mode == Mode::Study);
        self.offer = self.offer.filter(|&offerer| offerer == mover);
        self.settle();
        self.revise();
        Ok(undo.captured(mover))
    }

    /// Plays from one square to another, promoting to a queen.
    pub fn move_piece(&mut self, from: Square, to: Square) -> Result<Option<Piece>> {
        let mv = Move::new(from, to);
        if mv == Move::NULL {
            // A piece that is put back on a1 is no request to pass.
            self.require_in_progress()?;
            self.position.validate(Portable, mv)?;
        }
        self.play(if self.position.promotes(mv) { mv.promoting_to(PieceType::Queen) } else { mv })
    }

    /// Plays all of the moves, or none. An error comes with the index of the move that caused it.
    pub fn play_moves(&mut self, moves: &[Move]) -> Result<(), (usize, Error)> {
        self.play_each(moves.iter().copied().map(Ok))
    }

    pub(crate) fn play_each(
        &mut self,
        moves: impl Iterator<Item = Result<Move>>,
    ) -> Result<(), (usize, Error)> {
        let ply = self.ply();
        let mut mark = self.mark().map_err(|error| (0, error))?;
        let mut result = moves.enumerate().try_for_each(|(index, mv)| {
            mv.and_then(|mv| self.try_out(mv)).map(drop).map_err(|error| (index, error))
        });
        if result.is_ok() && self.ply() > ply {
            result = self.enter(ply, &mut mark).map_err(|error| (0, error));
        }
        if result.is_ok() {
            (self.tree, self.clock) = (mark.tree, mark.clock);
        } else {
            self.return_to(mark);
        }
        result
    }

    /// Tells what was set aside of the moves since a ply.
    fn enter(&self, ply: usize, mark: &mut Mark) -> Result<()> {
        if self.mode == Mode::Study {
            return mark.tree.edit()?.play(ply, &mut self.history.moves_after(ply));
        }
        if let Some(clock) = &mut mark.clock {
            clock.reserve(self.ply())?;
            (ply..self.ply()).try_for_each(|ply| clock.press(ply, self.mover_at(ply)))?;
        }
        mark.tree.drop_after(ply);
        Ok(())
    }

    /// Plays a move while the tree and the clock are [set aside](Self::mark).
    #[inline(always)]
    pub(super) fn try_out(&mut self, mv: Move) -> Result<Option<Piece>> {
        match self.mode {
            Mode::Play => self.play(mv),
            Mode::Study => self.try_out_in_study(mv),
        }
    }

    #[inline(never)]
    fn try_out_in_study(&mut self, mv: Move) -> Result<Option<Piece>> {
        self.advance(self.check_move(mv)?)
    }

    /// Sets the tree and the clock aside, with all else that playing moves would lose.
    pub(super) fn mark(&mut self) -> Result<Mark> {
        if self.mode == Mode::Study {
            self.history.drop_redo();
        }
        let bookmark = self.history.bookmark()?;
        Ok(Mark {
            bookmark,
            declared: self.declared,
            offer: self.offer,
            revision: self.revision,
            tree: take(&mut self.tree),
            clock: self.clock.take(),
        })
    }

    pub(super) fn return_to(&mut self, mark: Mark) {
        self.history.return_to(&mut self.position, mark.bookmark);
        (self.declared, self.offer, self.tree) = (mark.declared, mark.offer, mark.tree);
        (self.revision, self.clock) = (mark.revision, mark.clock);
        self.settle();
    }

    /// Returns a move as [`play`](Self::play) would record it, or why it would be refused.
    pub fn check_move(&self, mv: Move) -> Result<Move> {
        self.require_in_progress()?;
        if self.position.is_ordinary(self.exposure, mv) {
            return Ok(mv);
        }
        if mv == Move::NULL && self.mode == Mode::Study {
            return self.position.validate_recorded(mv);
        }
        self.position.validate(Portable, mv)
    }

    /// The legal moves, in no promised order. There are none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves_in(&mut MoveList::slots()).to_vec()
    }

    #[inline]
    pub(crate) fn legal_moves_in<'a>(&self, slots: &'a mut MoveSlots) -> &'a mut [Move] {
        if self.ending.is_some() {
            return &mut [];
        }
        with_cpu!(|cpu| self.position.legal_moves(cpu, slots))
    }
}
