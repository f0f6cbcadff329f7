//! Visiting a game's moves, points and variations in the order in which PGN has them.

use super::{Line, Point};
use crate::board::Move;
use crate::error::Result;
use crate::game::Game;
use crate::platform::try_push;
use crate::rules::Position;

pub enum Step<'a> {
    /// A move is about to be played.
    Move {
        position: &'a Position,
        mv: Move,
    },
    Point(Point),
    Open,
    Close,
}

/// How far the walk has come on one line.
struct Cursor<I> {
    point: Point,
    position: Position,
    /// The position before the last move, and the variations from it that are still to come.
    pending: Option<(Position, I)>,
}

impl Game {
    /// Walks the main line as far as `last_ply`, without recursion.
    pub(crate) fn walk(
        &self,
        last_ply: usize,
        mut visit: impl FnMut(Step<'_>) -> Result<()>,
    ) -> Result<()> {
        let starting = |point, position| Cursor { point, position, pending: None };
        let mut stack = Vec::new();
        try_push(&mut stack, starting(Line::MAIN.at(0), self.start()))?;
        visit(Step::Point(Line::MAIN.at(0)))?;
        while let Some(cursor) = stack.last_mut() {
            let point = cursor.point;
            if let Some((before, lines)) = &mut cursor.pending
                && let Some::<Line>(line) = Iterator::next(lines)
            {
                let inner = starting(line.at(point.ply - 1), *before);
                visit(Step::Open)?;
                visit(Step::Point(inner.point))?;
                try_push(&mut stack, inner)?;
            } else if let Some(mv) = self.move_after(point, last_ply) {
                visit(Step::Move { position: &cursor.position, mv })?;
                cursor.pending = Some((cursor.position, self.notes.branches(point)));
                cursor.position.replay(mv);
                cursor.point.ply += 1;
                visit(Step::Point(cursor.point))?;
            } else {
                stack.pop();
                if point.line != Line::MAIN {
                    visit(Step::Close)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn move_after(&self, point: Point, last_ply: usize) -> Option<Move> {
        if point.line == Line::MAIN {
            return self.history.move_at(point.ply).filter(|_| point.ply < last_ply);
        }
        let variation = self.notes.variation(point.line)?;
        variation.moves.get(point.ply.checked_sub(variation.branch.ply)?).copied()
    }
}
