//! A tree's parts, and adding a variation to them.

use super::lines::{Kind, Lines, MAX_NESTING};
use super::lists::{List, Lists};
use super::{Line, Point};
use crate::board::Move;
use crate::error::{Error, Result};
use crate::platform::{Blank, Lazy, try_clone_vec, try_push};

/// An item of a point's list.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    /// Where a comment's text starts, a NAG, or a variation's number.
    pub value: u32,
    /// A comment's length. It is 0 for any other mark.
    pub len: u32,
}

impl Mark {
    pub fn of(value: u32) -> Mark {
        Mark { value, len: 0 }
    }
}

/// A method takes points that exist, and one that fails changes nothing that can be seen.
#[derive(Clone, Debug)]
pub struct Tree {
    pub lines: Lines,
    /// In study mode, the furthest point that the game has been at on its present way. The current
    /// point lies on the way to it, and redoing goes on past it to the end of its line.
    pub tip: Point,
    pub(super) marks: Lists<Mark>,
    /// The comments, each in UTF-8. Holding bytes spares a reader checking what it knows is ASCII.
    pub(super) text: Vec<u8>,
    /// The bytes of `text` that no comment uses any more.
    pub(super) waste: usize,
}

impl Tree {
    const BARE: Tree = Tree {
        lines: Lines::NEW,
        tip: Point::START,
        marks: Lists::NEW,
        text: Vec::new(),
        waste: 0,
    };

    pub fn try_clone(&self) -> Result<Tree> {
        let (lines, marks) = (self.lines.try_clone()?, self.marks.try_clone()?);
        Ok(Tree { lines, marks, text: try_clone_vec(&self.text)?, ..*self })
    }

    #[inline]
    pub fn has(&self, point: Point, kind: Kind) -> bool {
        !self.list(point, kind).is_empty()
    }

    /// Each point that has some of a kind, by line and then by ply.
    pub fn points_with(&self, kind: Kind) -> impl Iterator<Item = Point> {
        self.lines.iter().flat_map(move |branch| {
            let spots = branch.spots.iter().zip(branch.parent.ply..);
            let marked = spots.filter(move |(spot, _)| !spot[kind as usize].is_empty());
            marked.map(|(_, ply)| branch.line.at(ply))
        })
    }

    /// The variations that replace the move at a point.
    pub fn variations(&self, point: Point) -> impl Iterator<Item = Line> + Clone {
        self.marks.iter(self.list(point, Kind::Variation)).map(|mark| Line(mark.value))
    }

    /// Adds a last variation at a point that has a move.
    pub fn add_variation(&mut self, parent: Point, moves: Vec<Move>) -> Result<Line> {
        self.require_room_under(parent.line)?;
        self.lines[parent.line].make_spot(parent.ply)?;
        self.marks.reserve(1)?;
        let line = self.lines.add(parent, moves)?;
        self.attach(line).and(Ok(line))
    }

    /// Makes a variation the last that its parent lists.
    pub fn attach(&mut self, line: Line) -> Result<()> {
        self.lines.settle(line);
        self.append(self.lines[line].parent, Kind::Variation, Mark::of(line.0))
    }

    pub fn require_room_under(&self, line: Line) -> Result<()> {
        if (self.lines[line].depth as usize) < MAX_NESTING { Ok(()) } else { Err(Error::Limit) }
    }

    pub fn extend(&mut self, line: Line, mv: Move) -> Result<()> {
        try_push(&mut self.lines[line].moves, mv)
    }

    #[inline]
    pub(super) fn list(&self, point: Point, kind: Kind) -> List {
        self.lines[point.line].spot(point.ply)[kind as usize]
    }

    /// Exchanges one of a point's lists. Unless the new one is empty, the point has a spot.
    pub(super) fn replace(&mut self, point: Point, kind: Kind, list: List) -> List {
        let (old, branch) = (self.list(point, kind), &mut self.lines[point.line]);
        if old != list {
            let at = branch.offset(point.ply);
            branch.spots[at][kind as usize] = list;
        }
        old
    }

    pub(super) fn take(&mut self, point: Point, kind: Kind) -> List {
        self.replace(point, kind, List::EMPTY)
    }

    #[inline]
    pub(super) fn append(&mut self, point: Point, kind: Kind, mark: Mark) -> Result<()> {
        let list = &mut self.lines[point.line].make_spot(point.ply)?[kind as usize];
        let single = self.marks.single(mark)?;
        *list = self.marks.join(*list, single);
        Ok(())
    }
}

impl Default for Tree {
    fn default() -> Tree {
        Tree::BARE
    }
}

impl Blank for Tree {
    const BLANK: &'static Tree = &Tree::BARE;
}

pub type LazyTree = Lazy<Tree>;

impl LazyTree {
    pub fn try_clone(&self) -> Result<LazyTree> {
        self.try_clone_with(Tree::try_clone)
    }
}
