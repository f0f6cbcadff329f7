//! A game's moves, each with its place in the tree and its SAN.

use std::fmt;

use super::walk::{Scope, Step, Visit};
use crate::board::{Color, Move};
use crate::error::Result;
use crate::game::tree::Leg;
use crate::game::{Game, Kind, Line, Point};
use crate::notation::{Word, san};
use crate::platform::try_push;

/// A move of a game's tree. Its [`point`](Self::point) leads to the rest of its annotations.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    game: &'a Game,
    point: Point,
    mv: Move,
    color: Color,
    move_number: u32,
    san: Word,
}

impl<'a> Node<'a> {
    /// The point that the move leads to, where its annotations are.
    pub fn point(&self) -> Point {
        self.point
    }

    /// The move, which may be null.
    pub fn mv(&self) -> Move {
        self.mv
    }

    /// The move in standard algebraic notation.
    pub fn san(&self) -> &str {
        self.san.as_str()
    }

    /// The side that moves.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The number that PGN writes before the move.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The number of variations that it lies in.
    pub fn depth(&self) -> u32 {
        self.game.tree.lines[self.point.line].depth
    }

    /// If it is the first move of a variation, the line that the variation leaves.
    pub fn branches_from(&self) -> Option<Line> {
        let (tree, point) = (&self.game.tree, self.point.previous());
        tree.starts_variation(point).then(|| tree.lines[point.line].parent.line)
    }

    /// The NAGs after the move.
    pub fn nags(&self) -> impl Iterator<Item = u8> + Clone + use<'a> {
        self.game.tree.nags(self.point)
    }

    /// The comment after the move, as [`Game::comment`] gives it.
    pub fn comment(&self) -> impl fmt::Display + use<'a> {
        self.game.tree.joined(self.point, &Kind::COMMENTS)
    }

    /// Whether there is a comment after the move, besides any that stands before the next.
    pub fn has_comment(&self) -> bool {
        self.game.tree.has(self.point, Kind::Comment)
    }

    /// Whether there is a comment before the move.
    pub fn has_comment_before(&self) -> bool {
        let (tree, point) = (&self.game.tree, self.point.previous());
        tree.has(point, tree.kind_before(point))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("point", &self.point).field("san", &self.san).finish()
    }
}

impl Game {
    /// The main line's moves. In play mode they stop at the current point.
    ///
    /// ```
    /// let game = chess::Game::from_pgn("1. e4 {best} (1. d4) e5 *").unwrap();
    /// let nodes = game.main_line()?;
    /// let texts = nodes.iter().map(|node| format!("{} {}", node.san(), node.comment()));
    /// assert!(texts.eq(["e4 best", "e5 "]));
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn main_line(&self) -> Result<Vec<Node<'_>>> {
        self.collect(&mut |visit| self.walk(Scope::MainLine, visit))
    }

    /// Those moves and the moves of their variations, in the order of PGN.
    pub fn tree(&self) -> Result<Vec<Node<'_>>> {
        self.collect(&mut |visit| self.walk(Scope::Tree, visit))
    }

    /// One line's own moves, or the whole tree's.
    pub(crate) fn nodes(&mut self, line: Option<Line>) -> Result<Vec<Node<'_>>> {
        let line = match line {
            None => return self.tree(),
            Some(Line::MAIN) => return self.main_line(),
            Some(line) => line,
        };
        let (start, end) = self.require_variation(line).map(|it| (it.start(), it.end()))?;
        let mut position = self.position_at(start)?;
        self.collect(&mut |visit| {
            self.walk_leg(Leg { line, plies: start.ply..end.ply }, &mut position, visit)
        })
    }

    fn collect(&self, walk: &mut dyn FnMut(Visit<'_>) -> Result<()>) -> Result<Vec<Node<'_>>> {
        let mut nodes = Vec::new();
        walk(&mut |step| {
            let Step::Move { point, position, mv } = step else { return Ok(()) };
            let (color, move_number) = (position.turn(), position.move_number());
            let (point, san) = (point.next(), san::play(position, mv));
            try_push(&mut nodes, Node { game: self, point, mv, color, move_number, san })
        })?;
        Ok(nodes)
    }
}
