//! How annotations are stored: in three flat arrays, which a game without any leaves empty.

use std::ops::Range;

use super::{Line, Point};
use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::MAX_RECORD;
use crate::platform::{try_clone_vec, try_push};

pub const MAX_NESTING: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Comment,
    /// A variation that replaces the move after the point.
    Variation,
    Nag,
}

/// One annotation. Sorting keeps those of one kind at one point in the order they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    line: Line,
    ply: u32,
    pub kind: Kind,
    /// Where a comment's text starts, a variation's number, or a NAG's place among the others.
    order: u32,
    /// A comment's length, or a NAG.
    value: u32,
}

impl Mark {
    pub fn point(&self) -> Point {
        self.line.at(self.ply as usize)
    }

    pub fn nag(&self) -> u8 {
        self.value as u8
    }
}

#[derive(Clone, Debug)]
pub struct Variation {
    /// Where it leaves its parent, whose number is lower than its own.
    pub branch: Point,
    /// Empty once it has been removed.
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default)]
pub struct Notes {
    marks: Vec<Mark>,
    /// By number, from 1.
    variations: Vec<Variation>,
    /// The comments, each in UTF-8. Holding bytes spares a reader checking what it knows is ASCII.
    text: Vec<u8>,
    /// The bytes of `text` that no comment uses any more.
    waste: usize,
}

impl Notes {
    pub fn try_clone(&self) -> Result<Notes> {
        let (marks, text) = (try_clone_vec(&self.marks)?, try_clone_vec(&self.text)?);
        let mut clone = Notes { marks, text, waste: self.waste, variations: Vec::new() };
        clone.variations.try_reserve_exact(self.variations.len())?;
        for variation in &self.variations {
            clone
                .variations
                .push(Variation { moves: try_clone_vec(&variation.moves)?, ..*variation });
        }
        Ok(clone)
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub fn text_of(&self, comment: &Mark) -> &str {
        str::from_utf8(&self.text[comment.order as usize..][..comment.value as usize])
            .expect("a comment is UTF-8")
    }

    /// A record may have several comments in a row.
    pub fn comments(&self, point: Point) -> impl Iterator<Item = &str> + Clone {
        self.marks[self.find(point, Kind::Comment)].iter().map(|mark| self.text_of(mark))
    }

    pub fn nags(&self, point: Point) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.marks[self.find(point, Kind::Nag)].iter().map(Mark::nag)
    }

    pub fn branches(&self, point: Point) -> impl ExactSizeIterator<Item = Line> + Clone {
        self.marks[self.find(point, Kind::Variation)].iter().map(|mark| Line(mark.order))
    }

    /// By number, from 1, and with those that were removed.
    pub fn all_variations(&self) -> &[Variation] {
        &self.variations
    }

    pub fn variation(&self, line: Line) -> Option<&Variation> {
        self.variations
            .get((line.0 as usize).checked_sub(1)?)
            .filter(|found| !found.moves.is_empty())
    }

    fn find(&self, point: Point, kind: Kind) -> Range<usize> {
        let key = |mark: &Mark| (mark.point(), mark.kind);
        let start = self.marks.partition_point(|mark| key(mark) < (point, kind));
        start..start + self.marks[start..].partition_point(|mark| key(mark) == (point, kind))
    }

    // Adding comes in two steps, so that a reader can append in any order and sort once.

    /// The text must be UTF-8.
    #[inline(always)]
    pub fn append_comment(&mut self, point: Point, text: &[u8]) -> Result<()> {
        if self.text.capacity() == 0 {
            self.text.try_reserve(1024)?;
            self.marks.try_reserve(48)?;
        }
        self.text.try_reserve(text.len())?;
        self.append(point, Kind::Comment, self.text.len(), text.len())?;
        self.text.extend_from_slice(text);
        Ok(())
    }

    pub fn append_nag(&mut self, point: Point, nag: u8) -> Result<()> {
        self.append(point, Kind::Nag, self.marks.len(), nag.into())
    }

    /// A variation without moves only uses up a number.
    pub fn append_variation(&mut self, branch: Point, moves: Vec<Move>) -> Result<Line> {
        self.variations.try_reserve(1)?;
        let number = self.variations.len() + 1;
        if number > MAX_RECORD {
            return Err(Error::Limit);
        }
        if !moves.is_empty() {
            self.append(branch, Kind::Variation, number, 0)?;
        }
        self.variations.push(Variation { branch, moves });
        Ok(Line(number as u32))
    }

    /// Appends another table's comments and NAGs, all at one point.
    pub fn append_all(&mut self, point: Point, other: Notes) -> Result<()> {
        other.marks.iter().try_for_each(|mark| match mark.kind {
            Kind::Comment => self.append_comment(point, other.text_of(mark).as_bytes()),
            _ => self.append_nag(point, mark.nag()),
        })
    }

    #[inline]
    fn append(&mut self, point: Point, kind: Kind, order: usize, value: usize) -> Result<()> {
        let Point { line, ply } = point;
        try_push(
            &mut self.marks,
            Mark { line, ply: ply as u32, kind, order: order as u32, value: value as u32 },
        )
    }

    pub fn sort(&mut self) {
        self.marks.sort_unstable();
    }

    /// [`sort`](Self::sort), when only the last mark is out of place.
    pub fn sort_last(&mut self) {
        if let Some((last, sorted)) = self.marks.split_last() {
            let place = sorted.partition_point(|mark| mark < last);
            self.marks[place..].rotate_right(1);
        }
    }

    pub fn extend_variation(&mut self, line: Line, mv: Move) -> Result<()> {
        try_push(&mut self.variations[line.0 as usize - 1].moves, mv)
    }

    pub fn set_comment(&mut self, point: Point, text: &str) -> Result<()> {
        let old = self.find(point, Kind::Comment);
        let old_len: usize = self.comments(point).map(str::len).sum();
        if self.text.len() - self.waste - old_len + text.len() > MAX_RECORD {
            return Err(Error::Limit);
        }
        self.recycle()?;
        if !text.is_empty() {
            self.append_comment(point, text.as_bytes())?;
        }
        self.marks.drain(old);
        self.waste += old_len;
        self.sort_last();
        Ok(())
    }

    pub fn set_nags(
        &mut self,
        point: Point,
        nags: impl ExactSizeIterator<Item = u8>,
    ) -> Result<()> {
        if self.marks.len() + nags.len() > MAX_RECORD {
            return Err(Error::Limit);
        }
        self.marks.try_reserve(nags.len())?;
        let (old, count) = (self.find(point, Kind::Nag), nags.len());
        self.marks.drain(old.clone());
        for (order, nag) in nags.enumerate() {
            self.append(point, Kind::Nag, order, nag.into())?;
        }
        self.marks[old.start..].rotate_right(count);
        Ok(())
    }

    /// Removes a variation, with all that hangs from it.
    pub fn remove(&mut self, line: Line) {
        self.variations[line.0 as usize - 1].moves = Vec::new();
        self.sweep(usize::MAX);
    }

    /// Removes what belongs to the main line's moves after a ply.
    #[inline(always)]
    pub fn truncate(&mut self, ply: usize) {
        if !self.marks.is_empty() {
            self.truncate_marks(ply);
        }
    }

    #[cold]
    fn truncate_marks(&mut self, ply: usize) {
        let first = self.find(Line::MAIN.at(ply), Kind::Variation);
        let later = self.find(Line::MAIN.at(ply + 1), Kind::Comment).start;
        if !first.is_empty() || self.marks.get(later).is_some_and(|mark| mark.line == Line::MAIN) {
            self.sweep(ply);
        }
    }

    /// Removes what lies after a ply of the main line, or belongs to a variation that is gone.
    fn sweep(&mut self, last_ply: usize) {
        for at in 0..self.variations.len() {
            let Point { line, ply } = self.variations[at].branch;
            if if line == Line::MAIN { ply >= last_ply } else { self.variation(line).is_none() } {
                self.variations[at].moves = Vec::new();
            }
        }
        let is_gone = |number: u32| self.variations[number as usize - 1].moves.is_empty();
        self.marks.retain(|mark| {
            let goes = match (mark.kind, mark.line) {
                (Kind::Variation, _) => is_gone(mark.order),
                (_, Line::MAIN) => mark.ply as usize > last_ply,
                (_, line) => is_gone(line.0),
            };
            if goes && mark.kind == Kind::Comment {
                self.waste += mark.value as usize;
            }
            !goes
        });
    }

    /// Copies the comments to a new text once that costs less than making the waste did.
    fn recycle(&mut self) -> Result<()> {
        if self.waste <= self.text.len() / 2 + self.marks.len() {
            return Ok(());
        }
        let mut text = Vec::new();
        text.try_reserve(self.text.len() - self.waste)?;
        for mark in self.marks.iter_mut().filter(|mark| mark.kind == Kind::Comment) {
            let start = text.len() as u32;
            text.extend_from_slice(&self.text[mark.order as usize..][..mark.value as usize]);
            mark.order = start;
        }
        (self.text, self.waste) = (text, 0);
        Ok(())
    }
}
