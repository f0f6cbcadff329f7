//! Lines, and the points on them.

/// The main line of a game, or one of its variations. A variation keeps its number until it is
/// removed, also in clones and saves, and no later one gets that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(pub(crate) u32);

impl Line {
    /// The moves that were played.
    pub const MAIN: Line = Line(0);

    /// A point on this line. Plies count from the start of the game, in a variation too.
    pub const fn at(self, ply: usize) -> Point {
        Point { line: self, ply }
    }
}

/// A place that can be annotated: after the move that leads to a ply or, at a line's first ply,
/// before its first move. [`Line::at`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub(crate) line: Line,
    pub(crate) ply: usize,
}

impl Point {
    pub(crate) const START: Point = Line::MAIN.at(0);

    /// The line that it is on.
    pub const fn line(self) -> Line {
        self.line
    }

    /// The number of moves that lead to it.
    pub const fn ply(self) -> usize {
        self.ply
    }

    pub(crate) const fn next(self) -> Point {
        self.line.at(self.ply + 1)
    }

    pub(crate) const fn previous(self) -> Point {
        self.line.at(self.ply - 1)
    }
}
