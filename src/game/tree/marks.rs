//! The comments and NAGs at a tree's points.

use std::fmt;

use super::lines::Kind;
use super::lists::List;
use super::store::{Mark, Tree};
use super::{Line, Point};
use crate::error::{Error, Result};
use crate::game::MAX_RECORD;

impl Tree {
    /// A record may have several comments in a row.
    pub fn comments(&self, point: Point, kind: Kind) -> impl Iterator<Item = &str> + Clone {
        self.texts(point, kind).map(|text| str::from_utf8(text).expect("a comment is UTF-8"))
    }

    #[inline]
    pub fn texts(&self, point: Point, kind: Kind) -> impl Iterator<Item = &[u8]> + Clone {
        let marks = self.marks.iter(self.list(point, kind));
        marks.map(|mark| &self.text[mark.value as usize..][..mark.len as usize])
    }

    /// It is false only if no comment has a command of this name.
    pub fn may_have_command(&self, name: &str) -> bool {
        memchr::memmem::find(&self.text, name.as_bytes()).is_some()
    }

    /// The comments of some kinds, with a space between each two.
    pub fn joined(&self, point: Point, kinds: &[Kind]) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let comments = kinds.iter().flat_map(|&kind| self.comments(point, kind));
            comments.enumerate().try_for_each(|(index, comment)| {
                f.write_str(if index == 0 { "" } else { " " })?;
                f.write_str(comment)
            })
        })
    }

    /// The kind of the comments that stand before the move at a point.
    pub fn kind_before(&self, point: Point) -> Kind {
        if self.starts_variation(point) { Kind::Comment } else { Kind::Preface }
    }

    pub fn nags(&self, point: Point) -> impl Iterator<Item = u8> + Clone {
        self.marks.iter(self.list(point, Kind::Nag)).map(|mark| mark.value as u8)
    }

    /// The text is UTF-8, and not empty.
    pub fn add_comment(&mut self, point: Point, kind: Kind, text: &[u8]) -> Result<()> {
        self.text.try_reserve(text.len())?;
        self.append(point, kind, Mark { value: self.text.len() as u32, len: text.len() as u32 })?;
        self.text.extend_from_slice(text);
        Ok(())
    }

    /// Adds a comment as a record has it. After a variation it stands before the next move.
    #[inline(always)]
    pub fn add_recorded_comment(&mut self, point: Point, text: &[u8]) -> Result<()> {
        if self.add_routine_comment(point, text) {
            return Ok(());
        }
        self.add_any_recorded_comment(point, text)
    }

    /// A short cut for the first note on the main line's next move, when there is room for it.
    #[inline(always)]
    fn add_routine_comment(&mut self, point: Point, text: &[u8]) -> bool {
        let has_no_variations = self.lines.last == Line::MAIN;
        let spots = &mut self.lines[Line::MAIN].spots;
        let is_routine = has_no_variations
            && point.ply == spots.len()
            && spots.len() < spots.capacity()
            && text.len() <= self.text.capacity() - self.text.len();
        let mark = Mark { value: self.text.len() as u32, len: text.len() as u32 };
        let Some(list) = is_routine.then(|| self.marks.single_at_end(mark)).flatten() else {
            return false;
        };
        spots.push([list, List::EMPTY, List::EMPTY, List::EMPTY]);
        self.text.extend_from_slice(text);
        true
    }

    #[inline(never)]
    fn add_any_recorded_comment(&mut self, point: Point, text: &[u8]) -> Result<()> {
        if point == Line::MAIN.at(1) {
            self.prepare_for_clocks()?;
        }
        let follows_variation = self.lines.variation_count() > 0
            && point != self.lines[point.line].start()
            && self.has(point.previous(), Kind::Variation);
        self.add_comment(point, if follows_variation { Kind::Preface } else { Kind::Comment }, text)
    }

    /// A record that has a comment after its first move often has one after each.
    fn prepare_for_clocks(&mut self) -> Result<()> {
        self.text.try_reserve(2048)?;
        self.lines[Line::MAIN].spots.try_reserve(128)?;
        self.marks.reserve(128)
    }

    /// Leaves what stood before a point's move to the move that leads there.
    pub fn disown_preface(&mut self, point: Point) {
        let preface = self.take(point, Kind::Preface);
        let comments = self.marks.join(self.list(point, Kind::Comment), preface);
        self.replace(point, Kind::Comment, comments);
    }

    pub fn add_nag(&mut self, point: Point, nag: u8) -> Result<()> {
        self.append(point, Kind::Nag, Mark::of(nag.into()))
    }

    /// Replaces the comments of each kind that is given by one text, which may be empty.
    pub fn set_comments(&mut self, point: Point, texts: &[(Kind, &str)]) -> Result<()> {
        let new_len: usize = texts.iter().map(|(_, text)| text.len()).sum();
        let old = texts.iter().flat_map(|&(kind, _)| self.texts(point, kind));
        let old_len = old.map(<[u8]>::len).sum();
        self.require_room_for_text(new_len, old_len)?;
        self.recycle()?;
        self.text.try_reserve(new_len)?;
        self.marks.reserve(texts.len())?;
        for &(kind, text) in texts {
            self.clear(point, kind);
            if !text.is_empty() {
                self.add_comment(point, kind, text.as_bytes())?;
            }
        }
        Ok(())
    }

    pub fn set_nags(
        &mut self,
        point: Point,
        mut nags: impl ExactSizeIterator<Item = u8>,
    ) -> Result<()> {
        if self.marks.len() + nags.len() > MAX_RECORD {
            return Err(Error::Limit);
        }
        self.marks.reserve(nags.len())?;
        self.clear(point, Kind::Nag);
        nags.try_for_each(|nag| self.add_nag(point, nag))
    }

    pub(super) fn require_room_for_text(&self, added: usize, removed: usize) -> Result<()> {
        let len = self.text.len() - self.waste - removed + added;
        if len > MAX_RECORD { Err(Error::Limit) } else { Ok(()) }
    }

    fn clear(&mut self, point: Point, kind: Kind) {
        let list = self.take(point, kind);
        self.free(list);
    }

    /// Frees the marks of a list that no point has any more.
    pub(super) fn free(&mut self, mut list: List) {
        while let Some(mark) = self.marks.pop(&mut list) {
            self.waste += mark.len as usize;
        }
    }

    /// Copies the comments to a new text once that costs less than making the waste did.
    pub(super) fn recycle(&mut self) -> Result<()> {
        if self.waste <= self.text.len() / 2 + self.marks.places() {
            return Ok(());
        }
        let mut text = Vec::new();
        text.try_reserve(self.text.len() - self.waste)?;
        for mark in self.marks.items_mut().filter(|mark| mark.len > 0) {
            let start = text.len() as u32;
            text.extend_from_slice(&self.text[mark.value as usize..][..mark.len as usize]);
            mark.value = start;
        }
        (self.text, self.waste) = (text, 0);
        Ok(())
    }
}
