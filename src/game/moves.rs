//! Playing, checking and listing moves.

use std::mem::take;

use super::history::Bookmark;
use super::{Game, Notes};
use crate::board::cpu::{MoveList, MoveSlots, Portable, with_cpu};
use crate::board::{Color, Move, Piece, PieceType, Square};
use crate::error::{Error, Result};
use crate::rules::Outcome;

/// What a game needs in order to be as it was before some moves.
pub(super) struct Mark {
    bookmark: Bookmark,
    declared: Option<Outcome>,
    offer: Option<Color>,
    notes: Notes,
}

impl Game {
    /// Plays a move and returns the piece that it captures. What could have been redone is dropped.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<Option<Piece>> {
        let is_routine = self.ending.is_none()
            && self.offer.is_none()
            && self.history.has_room(&self.position)
            && self.position.is_ordinary(self.exposure, mv);
        if !is_routine {
            self.play_in_full(mv)
        } else if self.ply() == self.last_ply() {
            Ok(self.play_routine(mv))
        } else {
            self.play_routine_after_undo(mv)
        }
    }

    #[inline(never)]
    fn play_routine_after_undo(&mut self, mv: Move) -> Result<Option<Piece>> {
        self.history.drop_redo();
        self.notes.truncate(self.ply());
        self.declared = None;
        Ok(self.play_routine(mv))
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
        let (ply, had_redo) = (self.ply(), self.ply() < self.last_ply());
        let (mv, mover) = (self.check_move(mv)?, self.position.turn());
        let undo = self.history.play(&mut self.position, mv)?;
        if had_redo {
            self.notes.truncate(ply);
        }
        self.declared = None;
        self.offer = self.offer.filter(|&offerer| offerer == mover);
        self.settle();
        Ok(undo.captured(mover))
    }

    /// Plays from one square to another, promoting to a queen.
    pub fn move_piece(&mut self, from: Square, to: Square) -> Result<Option<Piece>> {
        let mv = Move::new(from, to);
        self.play(if self.position.promotes(mv) { mv.promoting_to(PieceType::Queen) } else { mv })
    }

    /// Plays a move only if the game is at the expected ply, so that a stale request cannot land.
    pub fn play_at(&mut self, ply: usize, mv: Move) -> Result<Option<Piece>> {
        if ply == self.ply() { self.play(mv) } else { Err(Error::WrongPly) }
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
        let mark = self.mark().map_err(|error| (0, error))?;
        let result = moves.enumerate().try_for_each(|(index, mv)| {
            mv.and_then(|mv| self.play(mv)).map(drop).map_err(|error| (index, error))
        });
        if result.is_err() {
            self.return_to(mark);
        } else {
            self.notes = mark.notes;
            if self.ply() > ply {
                self.notes.truncate(ply);
            }
        }
        result
    }

    /// Sets the annotations aside, with all else that playing moves would lose.
    pub(super) fn mark(&mut self) -> Result<Mark> {
        let bookmark = self.history.bookmark()?;
        Ok(Mark {
            bookmark,
            declared: self.declared,
            offer: self.offer,
            notes: take(&mut self.notes),
        })
    }

    pub(super) fn return_to(&mut self, mark: Mark) {
        self.history.return_to(&mut self.position, mark.bookmark);
        (self.declared, self.offer, self.notes) = (mark.declared, mark.offer, mark.notes);
        self.settle();
    }

    /// Returns a move as [`play`](Self::play) would record it, or why it would be refused.
    pub fn check_move(&self, mv: Move) -> Result<Move> {
        self.require_in_progress()?;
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
