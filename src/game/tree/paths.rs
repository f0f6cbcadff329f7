//! The ways from a tree's start to its points.

use std::ops::Range;

use super::store::Tree;
use super::{Line, Point};
use crate::error::Result;
use crate::platform::try_push;

/// The plies at which one line's moves are played on a way.
pub struct Leg {
    pub line: Line,
    pub plies: Range<usize>,
}

impl Tree {
    pub fn starts_variation(&self, point: Point) -> bool {
        point.line != Line::MAIN && point == self.lines[point.line].start()
    }

    /// The point at a ply of the way to a line's end, on the line of the move that leads to it.
    pub fn on_way_to(&self, mut line: Line, ply: usize) -> Point {
        while line != Line::MAIN && ply <= self.lines[line].parent.ply {
            line = self.lines[line].parent.line;
        }
        line.at(ply)
    }

    /// The last ply that the ways to two points share.
    pub fn fork(&self, mut one: Point, mut other: Point) -> usize {
        while one.line != other.line {
            let is_deeper = self.lines[one.line].depth >= self.lines[other.line].depth;
            let deeper = if is_deeper { &mut one } else { &mut other };
            *deeper = self.lines[deeper.line].parent;
        }
        one.ply.min(other.ply)
    }

    /// Whether a line is a variation, or lies within it.
    pub fn lies_in(&self, mut line: Line, variation: Line) -> bool {
        while self.lines[line].depth > self.lines[variation].depth {
            line = self.lines[line].parent.line;
        }
        line == variation
    }

    /// The way to a point from one of its plies. Each leg has a move.
    pub fn way(&self, from: usize, mut to: Point) -> Result<Vec<Leg>> {
        let mut legs = Vec::new();
        while to.ply > from {
            let parent = self.lines[to.line].parent;
            if to.ply > parent.ply {
                try_push(&mut legs, Leg { line: to.line, plies: parent.ply.max(from)..to.ply })?;
            }
            to = parent;
        }
        legs.reverse();
        Ok(legs)
    }
}
