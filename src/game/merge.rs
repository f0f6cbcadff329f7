//! Merging one game into another.

use super::{Game, Kind, Point, Scope, Step};
use crate::error::{Error, Result};
use crate::notation::PackedPosition;
use crate::platform::try_push;

impl Game {
    /// Adds another game's moves and annotations to a study: all that its PGN has, but for its tags
    /// and its result. Common moves are shared, and new ones go where playing them would put them.
    /// A comment or a NAG follows those that its move has, unless it is among their first 64.
    ///
    /// A game with other rules, or from another position, is [`Error::WrongStart`].
    pub fn merge(&mut self, other: &Game) -> Result<()> {
        self.require_study()?;
        let (start, other_start) = (self.start(), other.start());
        if PackedPosition::of(&start) != PackedPosition::of(&other_start) {
            return Err(Error::WrongStart);
        }
        let timed = other.with_times_in_comments(0)?;
        let other = timed.as_ref().unwrap_or(other);
        self.tree.edit()?.graft(|graft| {
            graft.copy_notes(&other.tree, Point::START, Point::START)?;
            // The points before and after the last move, here and on each line that is interrupted.
            let (mut last, mut outer) = ((Point::START, Point::START), Vec::new());
            other.walk(Scope::Tree, &mut |step| {
                match step {
                    Step::Open(_) => {
                        try_push(&mut outer, last)?;
                        last.1 = last.0;
                    }
                    Step::Move { point, mv, .. } => {
                        last = (last.1, graft.follow(last.1, mv)?);
                        graft.copy_preface(&other.tree, point, last.1.previous())?;
                        graft.copy_notes(&other.tree, point.next(), last.1)?;
                    }
                    Step::Close => last = outer.pop().ok_or(Error::Internal)?,
                }
                Ok(())
            })?;
            other.hidden_preface().map_or(Ok(()), |point| {
                graft.copy_comments(&other.tree, (point, Kind::Preface), (last.1, Kind::Comment))
            })
        })?;
        self.revise();
        Ok(())
    }
}
