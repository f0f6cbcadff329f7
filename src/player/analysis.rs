//! What a search has found.

use std::fmt;

use arrayvec::ArrayVec;

use super::score::{MAX_PLY, Score};
use crate::board::{Color, Move};

/// A line of best play.
#[derive(Clone)]
pub struct PrincipalVariation(ArrayVec<Move, MAX_PLY>);

impl PrincipalVariation {
    pub const EMPTY: PrincipalVariation = PrincipalVariation(ArrayVec::new_const());

    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }

    pub fn set(&mut self, first: Move, rest: &[Move]) {
        self.0.clear();
        self.0.push(first);
        self.0.try_extend_from_slice(rest).expect("no line is longer than the search is deep");
    }
}

impl fmt::Debug for PrincipalVariation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}

/// A first move, the play that is expected to follow, and its score.
#[derive(Clone, Debug)]
pub struct AnalysisLine {
    pub(super) moves: PrincipalVariation,
    pub(super) depth: u32,
    pub(super) score: Option<Score>,
    /// Who makes the first move.
    pub(super) turn: Color,
}

impl AnalysisLine {
    pub(super) fn empty(turn: Color) -> AnalysisLine {
        AnalysisLine { moves: PrincipalVariation::EMPTY, depth: 0, score: None, turn }
    }

    pub(super) fn of_move(turn: Color, mv: Move) -> AnalysisLine {
        let mut line = AnalysisLine::empty(turn);
        line.moves.push(mv);
        line
    }

    /// Its moves, of which there is at least one.
    pub fn moves(&self) -> &[Move] {
        self.moves.moves()
    }

    /// The plies to which it was searched.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Its score for the side to move. A book's move has none, and an outside engine may give none.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    /// The same, for either side.
    pub fn score_for(&self, color: Color) -> Option<Score> {
        self.score.map(|score| if color == self.turn { score } else { -score })
    }
}

/// The findings of a search that is running or has ended.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) lines: Vec<AnalysisLine>,
}

impl Analysis {
    pub(super) const NONE: Analysis = Analysis { depth: 0, nodes: 0, lines: Vec::new() };

    pub(super) fn clear(&mut self) {
        (self.depth, self.nodes) = (0, 0);
        self.lines.clear();
    }

    /// It allocates nothing if there is room for the lines.
    pub(super) fn copy_from(&mut self, other: &Analysis) {
        (self.depth, self.nodes) = (other.depth, other.nodes);
        self.lines.clone_from(&other.lines);
    }

    /// The deepest search that was completed, in plies.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The number of positions visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The score of the best line, once there is one.
    pub fn score(&self) -> Option<Score> {
        self.lines.first()?.score
    }

    /// The best move so far, and the play that is expected to follow.
    pub fn best_line(&self) -> &[Move] {
        self.lines.first().map_or(&[], AnalysisLine::moves)
    }

    /// The lines that were [asked for](crate::Player::set_lines), from the best. No two have the same
    /// first move.
    pub fn lines(&self) -> &[AnalysisLine] {
        &self.lines
    }
}
