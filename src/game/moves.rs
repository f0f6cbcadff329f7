//! Playing, checking and listing moves.

use super::{Game, Mode};
use crate::board::cpu::{Cpu, MoveList, MoveSlots, Portable, with_cpu, with_narrow_cpu};
use crate::board::{Color, Move, Piece, PieceType, Square, with_color};
use crate::error::Result;
use crate::rules::KingExposure;

impl Game {
    /// Plays a move and returns the piece that it captures. In play mode, what could have been
    /// redone is dropped.
    pub fn play(&mut self, mv: Move) -> Result<Option<Piece>> {
        with_narrow_cpu!(move |cpu| self.play_on(cpu, mv))
    }

    #[inline(always)]
    pub(crate) fn play_on(&mut self, cpu: impl Cpu, mv: Move) -> Result<Option<Piece>> {
        with_color!(self.position.turn(), |us| match self.is_routine(us, self.exposure, mv) {
            true => Ok(self.play_routine(cpu, us, mv)),
            false => self.play_otherwise(mv).map(|()| self.history.last_captured(us)),
        })
    }

    /// Whether a move is legal, and has none of the rare cases to allow for.
    #[inline(always)]
    pub(super) fn is_routine(&self, us: Color, exposure: KingExposure, mv: Move) -> bool {
        // A clone has less room than its original.
        let may_be = self.routine_plies > 0 && self.history.has_capacity();
        debug_assert!(!may_be || self.count_routine_plies() > 0 && self.ply() == self.last_ply());
        may_be && self.position.is_ordinary_for(us, exposure, mv)
    }

    /// How many moves need no care for a result, an offer, the mode, a clock, the revision or the
    /// history's room, once nothing can be redone.
    #[inline(always)]
    pub(super) fn count_routine_plies(&self) -> u8 {
        let is_plain = self.ending.is_none()
            && self.offer.is_none()
            && self.has_plain_moves()
            && self.rules().ask(|it| it.takes_short_cuts);
        if is_plain { self.history.room(&self.position) as u8 } else { 0 }
    }

    /// Whether a move needs no care for the mode, a clock or the revision.
    #[inline(always)]
    pub(super) fn has_plain_moves(&self) -> bool {
        self.mode == Mode::Play && self.clock.is_none() && self.revision == 0
    }

    #[inline(never)]
    fn play_otherwise(&mut self, mv: Move) -> Result<()> {
        let (us, plies) = (self.position.turn(), self.count_routine_plies());
        if plies > 0 && self.position.is_ordinary_for(us, self.exposure, mv) {
            self.drop_redo();
            (self.declared, self.routine_plies) = (None, plies);
            self.play_routine(Portable, us, mv);
            return Ok(());
        }
        self.play_in_full(mv)?;
        self.routine_plies = self.count_routine_plies();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn drop_redo(&mut self) {
        self.history.drop_redo();
        self.tree.drop_after(self.history.played());
    }

    /// A short cut for most moves.
    #[inline(always)]
    fn play_routine(&mut self, cpu: impl Cpu, us: Color, mv: Move) -> Option<Piece> {
        let captured = self.piece_at(mv.to());
        let undo = self.position.play_ordinary(us, mv);
        self.exposure = self.position.ordinary_king_exposure();
        // This is `clearly_goes_on` in halves. Asking it whole, after the append, costs 2%.
        let has_pawn_step = self.position.has_pawn_step(self.exposure);
        self.routine_plies -= 1;
        self.history.append(undo);
        let goes_on = has_pawn_step && self.is_too_soon_to_repeat();
        debug_assert_eq!(goes_on, self.clearly_goes_on());
        if !goes_on {
            self.settle_given_exposure(cpu);
        }
        captured
    }

    fn play_in_full(&mut self, mv: Move) -> Result<()> {
        let (ply, mv) = (self.ply(), self.check_move(mv)?);
        if self.mode == Mode::Study {
            self.history.reserve(self.rules(), ply, ply + 1)?;
            self.tree.edit()?.play(ply, &mut [mv].into_iter())?;
        } else if let Some(clock) = &mut self.clock {
            clock.reserve(ply + 1)?;
        }
        self.advance(mv)?;
        if self.mode == Mode::Play {
            self.tree.drop_after(ply);
            if let Some(clock) = &mut self.clock {
                clock.press(ply, !self.position.turn())?;
            }
        }
        Ok(())
    }

    /// Plays a move that has been checked, and leaves the tree alone.
    #[inline(always)]
    pub(super) fn advance(&mut self, mv: Move) -> Result<()> {
        let mover = self.position.turn();
        self.history.play(&mut self.position, mv)?;
        self.declared = self.declared.filter(|_| self.mode == Mode::Study);
        self.offer = self.offer.filter(|&offerer| offerer == mover);
        self.settle();
        self.revise();
        Ok(())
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
        with_cpu!(move |cpu| self.position.legal_moves(cpu, slots))
    }
}
