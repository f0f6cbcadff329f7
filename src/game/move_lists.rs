//! Playing a list of moves, all or none.

use std::mem::{replace, take};

use super::history::Bookmark;
use super::{Game, GameClock, LazyTree, Mode};
use crate::board::cpu::{Cpu, with_narrow_cpu};
use crate::board::{Color, Move};
use crate::error::{Error, Result};
use crate::platform::TryBox;
use crate::rules::{KingExposure, Outcome};

/// Room is made for no more of a list's moves until they have proved legal.
const MAX_EXPECTED: usize = 1024;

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
    /// Plays all of the moves, or none. An error comes with the index of the move that caused it.
    pub fn play_moves(&mut self, moves: &[Move]) -> Result<(), (usize, Error)> {
        self.play_each(moves.iter().copied().map(Ok))
    }

    pub(crate) fn play_each(
        &mut self,
        moves: impl ExactSizeIterator<Item = Result<Move>>,
    ) -> Result<(), (usize, Error)> {
        let ply = self.ply();
        let mut mark = self.mark().map_err(|error| (0, error))?;
        let room = self.history.expect(moves.len().min(MAX_EXPECTED)).map_err(|error| (0, error));
        let mut result = room.and_then(|()| with_narrow_cpu!(|cpu| self.try_out_each(cpu, moves)));
        if result.is_ok() && self.ply() > ply {
            result = self.enter(ply, &mut mark).map_err(|error| (0, error));
        }
        if result.is_ok() {
            (self.tree, self.clock, self.routine_plies) = (mark.tree, mark.clock, 0);
        } else {
            self.return_to(mark);
        }
        result
    }

    /// A legal move shows that its position was no mate or stalemate, so among routine moves the game
    /// is settled only where it could be drawn by rule.
    #[inline(always)]
    fn try_out_each(
        &mut self,
        cpu: impl Cpu,
        moves: impl Iterator<Item = Result<Move>>,
    ) -> Result<(), (usize, Error)> {
        let mut is_settled = true;
        for (index, mv) in moves.enumerate() {
            let (mv, us) = (mv.map_err(|error| (index, error))?, self.position.turn());
            if self.is_routine(us, KingExposure::UNKNOWN, mv) {
                let undo = self.position.play_ordinary(us, mv);
                self.routine_plies -= 1;
                self.history.append(undo);
                is_settled = !self.is_clearly_no_draw();
                if is_settled {
                    self.exposure = self.position.ordinary_king_exposure();
                    self.settle_given_exposure(cpu);
                }
                continue;
            }
            if !replace(&mut is_settled, true) {
                self.settle();
            }
            self.try_out(mv).map_err(|error| (index, error))?;
            self.routine_plies = self.count_routine_plies();
        }
        if !is_settled {
            self.settle();
        }
        Ok(())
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
    #[inline(never)]
    pub(super) fn try_out(&mut self, mv: Move) -> Result<()> {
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
}
