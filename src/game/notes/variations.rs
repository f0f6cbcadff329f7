//! Listing, adding and removing variations.

use std::iter;

use super::table::Variation;
use super::{Line, MAX_NESTING, Point};
use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::history::MAX_PLIES;
use crate::platform::{try_clone_vec, try_push};
use crate::rules::Position;

impl Game {
    /// The variations that replace the move after a point.
    pub fn variations(&self, point: Point) -> Result<impl Iterator<Item = Line> + Clone> {
        let has_move =
            self.require_point(point.line.at(self.require_point(point)?.ply + 1)).is_ok();
        Ok(self.notes.branches(point).filter(move |_| has_move))
    }

    /// A variation's own moves.
    pub fn variation_moves(&self, line: Line) -> Result<&[Move]> {
        Ok(&self.require_variation(line)?.moves)
    }

    /// Adds a variation that replaces the move after a point. It has at least one move, and may
    /// have null moves.
    pub fn add_variation(&mut self, point: Point, moves: &[Move]) -> Result<Line> {
        self.require_point(point.line.at(self.require_point(point)?.ply + 1))?;
        if moves.is_empty() {
            return Err(Error::BadArgument);
        }
        if self.way_back(point).count() > MAX_NESTING || point.ply + moves.len() > MAX_PLIES {
            return Err(Error::Limit);
        }
        let mut position = self.position_at(point)?;
        let mut moves = try_clone_vec(moves)?;
        for mv in &mut moves {
            *mv = position.validate_recorded(*mv)?;
            position.replay(*mv);
        }
        let line = self.notes.append_variation(point, moves)?;
        self.notes.sort_last();
        Ok(line)
    }

    /// Adds a move to the end of a variation.
    pub fn extend_variation(&mut self, line: Line, mv: Move) -> Result<()> {
        let end = self.end_of(line)?;
        if end.ply == MAX_PLIES {
            return Err(Error::Limit);
        }
        let position = self.position_at(end)?;
        self.notes.extend_variation(line, position.validate_recorded(mv)?)
    }

    /// Removes a variation, with its annotations and its own variations.
    pub fn remove_variation(&mut self, line: Line) -> Result<()> {
        self.require_variation(line)?;
        self.notes.remove(line);
        Ok(())
    }

    /// A game of the moves that lead to the end of a variation, under [`OnClaim`](crate::DrawPolicy::OnClaim) and
    /// without tags or annotations.
    pub fn follow_variation(&self, line: Line) -> Result<Game> {
        let end = self.end_of(line)?;
        let mut game = Game::for_record(self.start());
        for mv in self.moves_to(end)? {
            game.replay(mv)?;
        }
        game.settle();
        Ok(game)
    }

    /// A variation that leaves the game before the current ply.
    pub(super) fn require_variation(&self, line: Line) -> Result<&Variation> {
        let variation = self.notes.variation(line).ok_or(Error::NotFound)?;
        let root = self.way_back(variation.branch).last();
        root.filter(|root| root.ply < self.ply()).map(|_| variation).ok_or(Error::NotFound)
    }

    pub(in crate::game) fn end_of(&self, line: Line) -> Result<Point> {
        let variation = self.require_variation(line)?;
        Ok(line.at(variation.branch.ply + variation.moves.len()))
    }

    /// A point, and then each branch on the way back to the main line.
    pub(super) fn way_back(&self, point: Point) -> impl Iterator<Item = Point> {
        iter::successors(Some(point), |point| Some(self.notes.variation(point.line)?.branch))
    }

    /// The moves of the variations that lead to a point, and the main line's ply that they follow.
    fn detour_to(&self, point: Point) -> Result<(usize, impl Iterator<Item = Move>)> {
        let (mut legs, mut root) = (Vec::new(), 0);
        for Point { line, ply } in self.way_back(point) {
            match self.notes.variation(line) {
                Some(variation) => {
                    try_push(&mut legs, &variation.moves[..ply - variation.branch.ply])?
                }
                None => root = ply,
            }
        }
        Ok((root, legs.into_iter().rev().flatten().copied()))
    }

    fn moves_to(&self, point: Point) -> Result<impl Iterator<Item = Move>> {
        let (root, detour) = self.detour_to(point)?;
        Ok(self.history().take(root).chain(detour))
    }

    /// The position at a point that exists.
    pub(in crate::game) fn position_at(&self, point: Point) -> Result<Position> {
        let (root, detour) = self.detour_to(point)?;
        let mut position = self.history.position_at(&self.position, root);
        for mv in detour {
            position.replay(mv);
        }
        Ok(position)
    }
}
