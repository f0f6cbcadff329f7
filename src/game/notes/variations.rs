//! Listing, adding, ordering and removing variations.

use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::{Game, Line, MAX_PLIES, Point};
use crate::platform::try_clone_vec;

impl Game {
    /// The variations that replace the move after a point.
    pub fn variations(&self, point: Point) -> Result<impl Iterator<Item = Line> + Clone> {
        let has_move = self.require_move(self.require_point(point)?).is_ok();
        Ok(self.tree.variations(point).filter(move |_| has_move))
    }

    /// A variation's own moves.
    pub fn variation_moves(&self, line: Line) -> Result<&[Move]> {
        Ok(&self.require_variation(line)?.moves)
    }

    /// The point at which a variation leaves its parent.
    pub fn variation_parent(&self, line: Line) -> Result<Point> {
        Ok(self.require_variation(line)?.parent)
    }

    /// Adds a variation that replaces the move after a point. It has at least one move, and may
    /// have null moves.
    pub fn add_variation(&mut self, point: Point, moves: &[Move]) -> Result<Line> {
        self.require_move(point)?;
        if moves.is_empty() {
            return Err(Error::BadArgument);
        }
        self.tree.require_room_under(point.line)?;
        if point.ply + moves.len() > MAX_PLIES {
            return Err(Error::Limit);
        }
        let mut position = self.position_at(point)?;
        let mut moves = try_clone_vec(moves)?;
        for mv in &mut moves {
            *mv = position.validate_recorded(*mv)?;
            position.replay(*mv);
        }
        self.tree.edit()?.add_variation(point, moves).inspect(|_| self.revise())
    }

    /// Adds a move to the end of a variation.
    pub fn extend_variation(&mut self, line: Line, mv: Move) -> Result<()> {
        let end = self.require_variation(line)?.end();
        if end.ply == MAX_PLIES {
            return Err(Error::Limit);
        }
        let mv = self.position_at(end)?.validate_recorded(mv)?;
        self.tree.edit()?.extend(line, mv).map(|()| self.revise())
    }

    /// Moves a variation among its siblings: up if `places` is negative, and otherwise down. A place
    /// past the first or the last is [`Error::NotFound`].
    pub fn shift_variation(&mut self, line: Line, places: isize) -> Result<()> {
        self.require_variation(line)?;
        self.tree.edit()?.shift(line, places).map(|()| self.revise())
    }

    /// Removes a variation, with its annotations and its own variations. If the current point is in
    /// it, the game goes back to where it began.
    pub fn remove_variation(&mut self, line: Line) -> Result<()> {
        let first_ply = self.require_variation(line)?.parent.ply;
        if self.tree.lies_in(self.point().line, line) {
            self.go_to(first_ply)?;
        }
        self.tree.edit()?.remove(line);
        self.revise();
        Ok(())
    }

    /// A game of the moves that lead to the end of a variation, under [`OnClaim`](crate::DrawPolicy::OnClaim) and
    /// without tags or annotations.
    pub fn follow_variation(&self, line: Line) -> Result<Game> {
        self.follow(self.require_variation(line)?.end())
    }

    /// The same, as far as any point that exists.
    pub(in crate::game) fn follow(&self, point: Point) -> Result<Game> {
        let mut game = Game::for_record(self.start());
        for leg in self.tree.way(0, point)? {
            for ply in leg.plies {
                game.replay(self.move_at(leg.line.at(ply)).ok_or(Error::Internal)?)?;
            }
        }
        game.settle();
        Ok(game)
    }
}
