//! The lines of a tree, by number.

use std::ops::{Index, IndexMut, Range};

use super::lists::List;
use super::{Line, Point};
use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::MAX_RECORD;
use crate::game::checkpoints::Checkpoints;
use crate::platform::{try_clone_vec, try_push};

pub const MAX_NESTING: usize = 1000;

/// The highest number that a save can hold.
const MAX_NUMBER: usize = (1 << 28) - 1;

/// What a point can have a list of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The comments after the move that leads here or, at a line's first ply, before its first.
    Comment,
    /// The NAGs in the same place.
    Nag,
    /// The comments before the move that is played here, unless that is a variation's first.
    Preface,
    /// The variations that replace the move that is played here.
    Variation,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Comment, Kind::Nag, Kind::Preface, Kind::Variation];
    pub const COMMENTS: [Kind; 2] = [Kind::Comment, Kind::Preface];
}

/// A point's lists, by kind.
pub type Spot = [List; Kind::ALL.len()];

/// One line.
#[derive(Clone, Debug)]
pub struct Branch {
    pub line: Line,
    /// Where it leaves another line. For the main line this is the start.
    pub parent: Point,
    /// The main line has them here in study mode alone, and otherwise in the history. A variation
    /// without any has been removed.
    pub moves: Vec<Move>,
    /// From its first ply, as far as any point has been annotated.
    pub(super) spots: Vec<Spot>,
    /// The number of variations that it lies in, itself included.
    pub depth: u32,
    /// The ply at which the way to it leaves the main line.
    pub exit: u32,
    pub checkpoints: Checkpoints,
}

impl Branch {
    const fn new(line: Line, parent: Point, moves: Vec<Move>) -> Branch {
        let checkpoints = Checkpoints::NONE;
        Branch { line, parent, moves, spots: Vec::new(), depth: 0, exit: 0, checkpoints }
    }

    fn try_clone(&self) -> Result<Branch> {
        let (moves, spots) = (try_clone_vec(&self.moves)?, try_clone_vec(&self.spots)?);
        Ok(Branch { moves, spots, checkpoints: self.checkpoints.try_clone()?, ..*self })
    }

    /// Its point before its first move.
    pub fn start(&self) -> Point {
        self.line.at(self.parent.ply)
    }

    /// Its point after its last move.
    pub fn end(&self) -> Point {
        self.line.at(self.parent.ply + self.moves.len())
    }

    pub fn moves_at(&self, plies: Range<usize>) -> &[Move] {
        &self.moves[self.offset(plies.start)..self.offset(plies.end)]
    }

    /// The place of one of its plies in `moves` and `spots`.
    #[inline]
    pub fn offset(&self, ply: usize) -> usize {
        ply - self.parent.ply
    }

    #[inline]
    pub(super) fn spot(&self, ply: usize) -> Spot {
        self.spots.get(self.offset(ply)).copied().unwrap_or_default()
    }

    /// Makes `spots` reach a ply.
    #[inline]
    pub(super) fn make_spot(&mut self, ply: usize) -> Result<&mut Spot> {
        let at = self.offset(ply);
        if at >= self.spots.len() {
            self.spots.try_reserve(at + 1 - self.spots.len())?;
            self.spots.resize(at + 1, Spot::default());
        }
        Ok(&mut self.spots[at])
    }
}

#[derive(Clone, Debug)]
pub struct Lines {
    main: Branch,
    /// In the order of their numbers.
    variations: Vec<Branch>,
    /// So many of them have been removed, and still have a place.
    removed: usize,
    /// The highest number that has been given out.
    pub last: Line,
}

impl Lines {
    pub const NEW: Lines = Lines {
        main: Branch::new(Line::MAIN, Point::START, Vec::new()),
        variations: Vec::new(),
        removed: 0,
        last: Line::MAIN,
    };

    pub fn try_clone(&self) -> Result<Lines> {
        let mut variations = Vec::new();
        variations.try_reserve_exact(self.variations.len())?;
        for variation in &self.variations {
            variations.push(variation.try_clone()?);
        }
        Ok(Lines { main: self.main.try_clone()?, variations, ..*self })
    }

    #[inline]
    pub fn variation_count(&self) -> usize {
        self.variations.len() - self.removed
    }

    /// The main line, and then each variation by number.
    pub fn iter(&self) -> impl Iterator<Item = &Branch> {
        let variations = self.variations.iter().filter(|variation| !variation.moves.is_empty());
        [&self.main].into_iter().chain(variations)
    }

    pub fn variation(&self, line: Line) -> Option<&Branch> {
        Some(&self.variations[self.place(line)?]).filter(|found| !found.moves.is_empty())
    }

    /// Gives out some numbers that no variation gets.
    pub fn skip(&mut self, count: usize) -> Result<()> {
        let last = Some(self.last.0 as usize + count).filter(|&last| last <= MAX_NUMBER);
        self.last = Line(last.ok_or(Error::Limit)? as u32);
        Ok(())
    }

    /// Adds a variation of at least one move. Its parent does not list it yet.
    pub fn add(&mut self, parent: Point, moves: Vec<Move>) -> Result<Line> {
        if self.variation_count() == MAX_RECORD || self.last.0 as usize == MAX_NUMBER {
            return Err(Error::Limit);
        }
        let line = Line(self.last.0 + 1);
        try_push(&mut self.variations, Branch::new(line, parent, moves))?;
        self.last = line;
        Ok(line)
    }

    /// Brings a variation's depth and exit into line with its parent's.
    pub fn settle(&mut self, line: Line) {
        let Point { line: parent, ply } = self[line].parent;
        let exit = if parent == Line::MAIN { ply as u32 } else { self[parent].exit };
        (self[line].depth, self[line].exit) = (self[parent].depth + 1, exit);
    }

    /// Removes one variation, and returns its spots. The gaps are closed once they are the most.
    pub(super) fn remove(&mut self, line: Line) -> Vec<Spot> {
        let gone = std::mem::replace(&mut self[line], Branch::new(line, Point::START, Vec::new()));
        self.removed += 1;
        if self.removed > self.variation_count() {
            self.variations.retain(|variation| !variation.moves.is_empty());
            self.removed = 0;
        }
        gone.spots
    }

    /// Takes back the numbers after `last`, whose variations have all been removed.
    pub(super) fn rewind(&mut self, last: Line) {
        let kept = self.variations.partition_point(|variation| variation.line <= last);
        self.removed -= self.variations.len() - kept;
        self.variations.truncate(kept);
        self.last = last;
    }

    /// Until a variation is removed, each is in the place that its number gives.
    #[inline(never)]
    fn place(&self, line: Line) -> Option<usize> {
        let usual = (line.0 as usize).checked_sub(1)?;
        if self.variations.get(usual).is_some_and(|found| found.line == line) {
            return Some(usual);
        }
        self.variations.binary_search_by_key(&line, |variation| variation.line).ok()
    }
}

impl Index<Line> for Lines {
    type Output = Branch;

    #[inline]
    fn index(&self, line: Line) -> &Branch {
        match line {
            Line::MAIN => &self.main,
            _ => &self.variations[self.place(line).expect("the line exists")],
        }
    }
}

impl IndexMut<Line> for Lines {
    #[inline]
    fn index_mut(&mut self, line: Line) -> &mut Branch {
        if line == Line::MAIN {
            return &mut self.main;
        }
        let place = self.place(line).expect("the line exists");
        &mut self.variations[place]
    }
}
