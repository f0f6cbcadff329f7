//! Study mode, in which the current point may be on any line, and the lines can change places.

use super::tree::Tree;
use super::{Game, Line, Point};
use crate::error::{Error, Result};

/// What a game does with its tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The current point is on the main line. Queries stop there, and a move drops what follows.
    #[default]
    Play = 0,
    /// The current point may be on any line, and nothing is dropped unasked. A move, which may be
    /// null, follows the first line that has it, or else extends the line at its end, or else adds
    /// a last variation. A declared result is kept for the record, and blocks no move.
    Study = 1,
}

impl Mode {
    /// Every mode, by number.
    pub(crate) const ALL: [Mode; 2] = [Mode::Play, Mode::Study];
}

impl Game {
    /// The mode that the game is in.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Changes the mode. Going back to play mode moves the current point to where its way left the
    /// main line.
    ///
    /// ```
    /// use chess::{Game, Mode};
    ///
    /// let mut game = Game::from_pgn("1. e4 e5 2. Nf3 *").unwrap();
    /// game.set_mode(Mode::Study)?;
    /// game.go_to(1)?;
    /// game.play_text("c5")?;
    /// game.promote_variation(game.point().line())?;
    /// assert!(game.pgn()?.ends_with("1. e4 c5 ( 1... e5 2. Nf3 ) *\n\n"));
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn set_mode(&mut self, mode: Mode) -> Result<()> {
        match mode {
            _ if mode == self.mode => return Ok(()),
            Mode::Study => self.hand_main_line_to_tree()?,
            Mode::Play => self.hand_main_line_to_history()?,
        }
        self.mode = mode;
        self.settle();
        self.revise();
        Ok(())
    }

    fn hand_main_line_to_tree(&mut self) -> Result<()> {
        let (tree, last_ply) = (self.tree.edit()?, self.history.len());
        let moves = &mut tree.lines[Line::MAIN].moves;
        moves.try_reserve(last_ply)?;
        moves.extend((0..last_ply).filter_map(|ply| self.history.move_at(ply)));
        tree.tip = Line::MAIN.at(last_ply);
        Ok(())
    }

    fn hand_main_line_to_history(&mut self) -> Result<()> {
        let (end, offer) = (self.tree.lines[Line::MAIN].end(), self.offer);
        let (ply, exit) = (self.ply(), self.tree.fork(self.point(), end));
        self.travel(exit, end)?;
        self.history.drop_redo();
        self.history.go_back(&mut self.position, exit);
        self.offer = offer.filter(|_| exit == ply);
        let tree = self.tree.edit()?;
        let main = &mut tree.lines[Line::MAIN];
        (main.moves, main.checkpoints) = Default::default();
        tree.tip = Point::START;
        Ok(())
    }

    /// Drops every move that follows the current point, on any line, with its annotations. In play
    /// mode a result that was declared after those moves goes too.
    pub fn truncate(&mut self) {
        let point = self.point();
        if self.mode == Mode::Play && point.ply < self.history.len() {
            self.history.drop_redo();
            self.declared = None;
        }
        if let Some(tree) = self.tree.grown() {
            tree.truncate(point);
            tree.tip = point;
        }
        if point.line == Line::MAIN {
            self.drop_times_after(point.ply);
        }
        self.revise();
    }

    /// Makes a study's variation the continuation of the line that it left. The old continuation
    /// becomes the first variation there, under the promoted one's number. Annotations go with their
    /// moves, and the current point stays on its move.
    pub fn promote_variation(&mut self, line: Line) -> Result<()> {
        self.require_study()?;
        let parent = self.require_variation(line)?.parent;
        let fork = (parent.line == Line::MAIN).then_some(parent.ply);
        self.reorder(fork, &|tree| tree.promote(line, parent.line))
    }

    /// Promotes a study's variations until the main line leads to the end of `line`.
    pub fn make_main_line(&mut self, line: Line) -> Result<()> {
        self.require_study()?;
        if line == Line::MAIN {
            return Ok(());
        }
        let fork = self.require_variation(line)?.exit as usize;
        self.reorder(Some(fork), &|tree| tree.make_main(line))
    }

    /// Makes a change that may replace the main line's moves after a ply. Their times go with them.
    fn reorder(
        &mut self,
        fork: Option<usize>,
        change: &dyn Fn(&mut Tree) -> Result<()>,
    ) -> Result<()> {
        match fork.map(|ply| self.with_times_in_comments(ply)).transpose()?.flatten() {
            Some(mut game) => {
                change(game.tree.edit()?)?;
                *self = game;
            }
            None => change(self.tree.edit()?)?,
        }
        self.revise();
        Ok(())
    }

    pub(super) fn require_study(&self) -> Result<()> {
        if self.mode == Mode::Study { Ok(()) } else { Err(Error::WrongMode) }
    }
}
