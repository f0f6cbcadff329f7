//! Moving the current point.

use super::{Game, Line, Mode, Point};
use crate::board::Move;
use crate::error::{Error, Result};

impl Game {
    /// The moves that lead to the current point.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        self.history.moves()
    }

    /// The number of moves that lead to the current point.
    #[inline]
    pub fn ply(&self) -> usize {
        self.history.played()
    }

    /// The current point, on the line that holds the move that led to it.
    pub fn point(&self) -> Point {
        self.tree.on_way_to(self.tree.tip.line, self.ply())
    }

    /// The ply that redoing every move leads to.
    #[inline]
    pub fn last_ply(&self) -> usize {
        match self.mode {
            Mode::Play => self.history.len(),
            Mode::Study => self.tree.lines[self.tree.tip.line].end().ply,
        }
    }

    /// Takes back the last move, with any ending that was declared after it, and returns the move.
    pub fn undo(&mut self) -> Result<Move> {
        let mv = self.history.undo(&mut self.position)?;
        self.arrive();
        Ok(mv)
    }

    /// Plays again the move that was last taken back, and returns it. A study that has none to
    /// retrace goes on along its line.
    pub fn redo(&mut self) -> Result<Move> {
        if self.mode == Mode::Study {
            self.go_to(self.ply() + 1)?;
            return self.history().next_back().ok_or(Error::Internal);
        }
        let mv = self.history.redo(&mut self.position)?;
        self.arrive();
        Ok(mv)
    }

    /// Undoes or redoes moves until the game is at a ply from 0 to [`last_ply`](Self::last_ply).
    pub fn go_to(&mut self, ply: usize) -> Result<()> {
        if ply > self.last_ply() {
            return Err(Error::NotFound);
        }
        if self.mode == Mode::Study && ply > self.ply() {
            let tip = self.tree.tip;
            self.travel(self.ply(), self.tree.on_way_to(tip.line, ply))?;
            self.tree.edit()?.tip.ply = tip.ply.max(ply);
        } else if ply != self.ply() {
            self.history.go_to(&mut self.position, ply)?;
            self.arrive();
        }
        Ok(())
    }

    /// Goes to any point of a study, from where redoing follows the point's line. In play mode a
    /// point off the main line is [`Error::WrongMode`].
    pub fn go_to_point(&mut self, point: Point) -> Result<()> {
        if self.mode == Mode::Play && point.line == Line::MAIN {
            return self.go_to(point.ply);
        }
        self.require_study()?;
        self.travel(self.tree.fork(self.point(), self.require_point(point)?), point)?;
        // So that redoing enters the variation, whatever becomes of its number.
        let tip = if self.tree.starts_variation(point) { point.next() } else { point };
        if std::mem::replace(&mut self.tree.edit()?.tip, tip) != tip {
            self.revise();
        }
        Ok(())
    }

    /// Takes a study's history back to a ply, and from there on to a point.
    pub(super) fn travel(&mut self, fork: usize, to: Point) -> Result<()> {
        if fork == self.ply() && fork == to.ply {
            return Ok(());
        }
        let way = self.tree.way(fork, to)?;
        self.history.reserve(self.rules(), fork, to.ply)?;
        self.history.go_back(&mut self.position, fork);
        for leg in way {
            for &mv in self.tree.lines[leg.line].moves_at(leg.plies) {
                self.history.play(&mut self.position, mv)?;
            }
        }
        self.arrive();
        Ok(())
    }

    /// A copy of the game that has gone to a ply.
    pub fn clone_at(&self, ply: usize) -> Result<Game> {
        let mut clone = self.try_clone()?;
        clone.go_to(ply)?;
        Ok(clone)
    }

    /// An offer was made in another position, so it is withdrawn.
    #[inline]
    fn arrive(&mut self) {
        self.offer = None;
        self.revise();
        self.settle();
    }
}
