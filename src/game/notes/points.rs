//! Which points a game has, and the positions there.

use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::checkpoints::Checkpoints;
use crate::game::tree::{Branch, Leg};
use crate::game::{Game, Kind, Line, Mode, Point};
use crate::platform::try_push;
use crate::rules::Position;

/// A way through many short variations gets a checkpoint after this many.
const MAX_LEGS: usize = 32;

impl Game {
    /// The number of the main line's moves.
    pub(crate) fn main_len(&self) -> usize {
        match self.mode {
            Mode::Play => self.history.len(),
            Mode::Study => self.tree.lines[Line::MAIN].moves.len(),
        }
    }

    /// The ply of the main line at which queries stop.
    pub(crate) fn horizon(&self) -> usize {
        if self.mode == Mode::Play { self.ply() } else { self.main_len() }
    }

    /// The main line's moves, as far as the horizon.
    pub(crate) fn main_moves(&self) -> impl Iterator<Item = Move> {
        (0..self.horizon()).map_while(|ply| self.move_at(Line::MAIN.at(ply)))
    }

    /// The horizon, if a comment there stands before a move that is hidden. It then counts as one
    /// after the last move.
    pub(crate) fn hidden_preface(&self) -> Option<Point> {
        Some(Line::MAIN.at(self.horizon())).filter(|&point| self.tree.has(point, Kind::Preface))
    }

    /// The move that is played at a point of a line that exists, also past the horizon.
    #[inline]
    pub(in crate::game) fn move_at(&self, point: Point) -> Option<Move> {
        if point.line == Line::MAIN && self.mode == Mode::Play {
            return self.history.move_at(point.ply);
        }
        let branch = &self.tree.lines[point.line];
        branch.moves.get(branch.offset(point.ply)).copied()
    }

    /// Returns a point that exists within the horizon.
    pub(in crate::game) fn require_point(&self, point: Point) -> Result<Point> {
        let plies = match point.line {
            Line::MAIN => 0..=self.horizon(),
            line => self.require_variation(line).map(|it| it.start().ply..=it.end().ply)?,
        };
        if plies.contains(&point.ply) { Ok(point) } else { Err(Error::NotFound) }
    }

    /// Returns a point at which a move is played within the horizon.
    pub(super) fn require_move(&self, point: Point) -> Result<Point> {
        self.require_point(self.require_point(point)?.next()).and(Ok(point))
    }

    /// A variation that leaves the main line before the horizon.
    pub(in crate::game) fn require_variation(&self, line: Line) -> Result<&Branch> {
        let variation = self.tree.lines.variation(line);
        variation.filter(|it| (it.exit as usize) < self.horizon()).ok_or(Error::NotFound)
    }

    /// The position at a point that exists. It leaves checkpoints on the way there.
    pub(in crate::game) fn position_at(&mut self, point: Point) -> Result<Position> {
        let (mut way, mut to) = (Vec::new(), point);
        let mut position = loop {
            if to.line == Line::MAIN && (self.mode == Mode::Play || to.ply == 0) {
                break self.history.position_at(&self.position, to.ply);
            }
            let branch = &self.tree.lines[to.line];
            let kept = branch.checkpoints.at_or_before(to.ply);
            let from = kept.map_or(branch.parent.ply, |(ply, _)| ply);
            try_push(&mut way, Leg { line: to.line, plies: from..to.ply })?;
            match kept {
                Some((_, position)) => break position,
                None => to = branch.parent,
            }
        };
        for (count, leg) in (1..).zip(way.into_iter().rev()) {
            let branch = &mut self.tree.edit()?.lines[leg.line];
            if count % MAX_LEGS == 0 {
                branch.checkpoints.set(leg.plies.start, &position)?;
            }
            for ply in leg.plies {
                position.replay(branch.moves[branch.offset(ply)]);
                if Checkpoints::is_due(ply + 1) {
                    branch.checkpoints.set(ply + 1, &position)?;
                }
            }
        }
        Ok(position)
    }
}
