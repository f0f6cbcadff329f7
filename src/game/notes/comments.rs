//! Reading and changing the comment and the NAGs at a point.

use std::fmt;

use crate::error::{Error, Result};
use crate::game::{Game, Kind, Point};
use crate::platform::try_format;

impl Game {
    /// The comment at a point, which is empty if there is none. Several in a row are joined by
    /// spaces, and so is one that stands before the next move.
    pub fn comment(&self, point: Point) -> Result<impl fmt::Display> {
        Ok(self.tree.joined(self.require_point(point)?, &Kind::COMMENTS))
    }

    /// Replaces the whole comment at a point, metrics included. White space around it is dropped,
    /// and an empty text removes it. It may hold any character but NUL.
    pub fn set_comment(&mut self, point: Point, text: &str) -> Result<()> {
        self.set_parts(point, [text, ""])
    }

    /// The numeric annotation glyphs at a point: 1 for `!`, 2 for `?`, and so on.
    pub fn nags(&self, point: Point) -> Result<impl ExactSizeIterator<Item = u8> + Clone> {
        let mut nags = self.tree.nags(self.require_point(point)?);
        Ok((0..nags.clone().count()).map(move |_| nags.next().unwrap_or_default()))
    }

    /// Replaces the NAGs at a point.
    pub fn set_nags(
        &mut self,
        point: Point,
        nags: impl IntoIterator<Item = u8, IntoIter: ExactSizeIterator>,
    ) -> Result<()> {
        self.require_point(point)?;
        self.tree.edit()?.set_nags(point, nags.into_iter()).map(|()| self.revise())
    }

    /// The two parts of the comment at a point, in the order of [`Kind::COMMENTS`].
    pub(super) fn parts(&self, point: Point) -> Result<[String; 2]> {
        self.require_point(point)?;
        Ok([self.part(point, Kind::Comment)?, self.part(point, Kind::Preface)?])
    }

    pub(super) fn part(&self, point: Point, kind: Kind) -> Result<String> {
        try_format(self.tree.joined(point, &[kind]))
    }

    pub(super) fn set_parts(&mut self, point: Point, [after, before]: [&str; 2]) -> Result<()> {
        self.set_kinds(point, &mut [(Kind::Comment, after), (Kind::Preface, before)])
    }

    pub(super) fn set_kinds(&mut self, point: Point, texts: &mut [(Kind, &str)]) -> Result<()> {
        for (_, text) in &mut *texts {
            if text.contains('\0') {
                return Err(Error::BadArgument);
            }
            *text = text.trim_ascii();
        }
        self.require_point(point)?;
        self.tree.edit()?.set_comments(point, texts).map(|()| self.revise())
    }
}
