//! Reading and changing the comment and the NAGs at a point.

use std::fmt;

use super::{Line, Point};
use crate::error::{Error, Result};
use crate::game::Game;

impl Game {
    /// The comment at a point, which is empty if there is none. Several in a row are joined by
    /// spaces.
    pub fn comment(&self, point: Point) -> Result<impl fmt::Display> {
        let comments = self.notes.comments(self.require_point(point)?);
        Ok(fmt::from_fn(move |f| {
            let mut pieces = comments.clone().flat_map(|comment| [" ", comment]).skip(1);
            pieces.try_for_each(|piece| f.write_str(piece))
        }))
    }

    /// Replaces the whole comment at a point, metrics included. White space around it is dropped,
    /// and an empty text removes it. It may hold any character but NUL.
    pub fn set_comment(&mut self, point: Point, text: &str) -> Result<()> {
        if text.contains('\0') {
            return Err(Error::BadArgument);
        }
        self.notes.set_comment(self.require_point(point)?, text.trim_ascii())
    }

    /// The numeric annotation glyphs at a point: 1 for `!`, 2 for `?`, and so on.
    pub fn nags(&self, point: Point) -> Result<impl ExactSizeIterator<Item = u8> + Clone> {
        Ok(self.notes.nags(self.require_point(point)?))
    }

    /// Replaces the NAGs at a point.
    pub fn set_nags(
        &mut self,
        point: Point,
        nags: impl IntoIterator<Item = u8, IntoIter: ExactSizeIterator>,
    ) -> Result<()> {
        self.notes.set_nags(self.require_point(point)?, nags.into_iter())
    }

    /// Returns a point that exists in the game up to the current ply.
    pub(in crate::game) fn require_point(&self, point: Point) -> Result<Point> {
        let plies = match point.line {
            Line::MAIN => 0..=self.ply(),
            line => {
                let variation = self.require_variation(line)?;
                variation.branch.ply..=variation.branch.ply + variation.moves.len()
            }
        };
        if plies.contains(&point.ply) { Ok(point) } else { Err(Error::NotFound) }
    }
}
