//! Visiting a game's moves and variations in the order in which PGN has them.

use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::tree::Leg;
use crate::game::{Game, Kind, Line, Point};
use crate::platform::try_push;
use crate::rules::Position;

/// A choice among a game's moves. In play mode none goes past the current point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// The main line with every variation.
    #[default]
    Tree = 0,
    /// The main line alone.
    MainLine = 1,
    /// The moves that lead to the current point.
    Path = 2,
}

impl Scope {
    /// Every scope, by number.
    pub(crate) const ALL: [Scope; 3] = [Scope::Tree, Scope::MainLine, Scope::Path];
}

pub enum Step<'a> {
    /// A move at a point of the line that holds it. A visitor that needs the positions plays each move
    /// in the one that it is given.
    Move {
        point: Point,
        position: &'a mut Position,
        mv: Move,
    },
    /// A variation starts at this point of its own.
    Open(Point),
    Close,
}

pub type Visit<'a> = &'a mut dyn FnMut(Step<'_>) -> Result<()>;

/// How far the walk has come on one line.
struct Cursor<I> {
    point: Point,
    position: Position,
    /// The position before the last move, and the variations from it that are still to come.
    pending: Option<(Position, I)>,
}

impl Game {
    pub(crate) fn walk(&self, scope: Scope, visit: Visit<'_>) -> Result<()> {
        let end = match scope {
            Scope::Tree if self.tree.lines.variation_count() > 0 => {
                return self.walk_tree(self.horizon(), visit);
            }
            Scope::Tree | Scope::MainLine => Line::MAIN.at(self.horizon()),
            Scope::Path => self.point(),
        };
        let (mut way, mut position) = (self.tree.way(0, end)?.into_iter(), self.start());
        way.try_for_each(|leg| self.walk_leg(leg, &mut position, visit))
    }

    pub(super) fn walk_leg(
        &self,
        leg: Leg,
        position: &mut Position,
        visit: Visit<'_>,
    ) -> Result<()> {
        for point in leg.plies.map(|ply| leg.line.at(ply)) {
            let mv = self.move_at(point).ok_or(Error::Internal)?;
            visit(Step::Move { point, position, mv })?;
        }
        Ok(())
    }

    /// Walks the main line as far as `last_ply`, with its variations, and without recursion.
    pub(super) fn walk_tree(&self, last_ply: usize, visit: Visit<'_>) -> Result<()> {
        let starting = |point, position| Cursor { point, position, pending: None };
        let mut stack = Vec::new();
        try_push(&mut stack, starting(Point::START, self.start()))?;
        while let Some(cursor) = stack.last_mut() {
            let point = cursor.point;
            if let Some((before, lines)) = &mut cursor.pending
                && let Some::<Line>(line) = Iterator::next(lines)
            {
                let inner = starting(line.at(point.ply - 1), *before);
                visit(Step::Open(inner.point))?;
                try_push(&mut stack, inner)?;
            } else if let Some(mv) =
                self.move_at(point).filter(|_| point != Line::MAIN.at(last_ply))
            {
                let has_variations = self.tree.has(point, Kind::Variation);
                cursor.pending =
                    has_variations.then(|| (cursor.position, self.tree.variations(point)));
                visit(Step::Move { point, position: &mut cursor.position, mv })?;
                cursor.point.ply += 1;
            } else {
                stack.pop();
                if point.line != Line::MAIN {
                    visit(Step::Close)?;
                }
            }
        }
        Ok(())
    }
}
