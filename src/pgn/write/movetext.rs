//! A game's moves and annotations.

use super::output::Output;
use super::{comment, tags};
use crate::board::Color;
use crate::error::Result;
use crate::game::{Game, Point, Step};
use crate::notation::san;
use crate::pgn::result;
use crate::platform::try_format;

impl Game {
    /// The game up to its current point as PGN, with every tag and annotation. The tags that
    /// follow from the game are corrected, and so is any character that PGN cannot hold.
    pub fn pgn(&self) -> Result<String> {
        let mut out = Output::default();
        tags::write(&mut out, self)?;
        out.push("\n")?;
        let mut needs_number = true;
        self.walk(self.ply(), |step| {
            needs_number = match step {
                Step::Move { position, mv } => {
                    let dots = if position.turn() == Color::White { "." } else { "..." };
                    if needs_number || position.turn() == Color::White {
                        out.token(format_args!("{}{dots}", position.move_number()))?;
                    }
                    out.token(san::standard(position, mv))?;
                    false
                }
                Step::Point(point) => self.write_annotations(&mut out, point)? || needs_number,
                Step::Open => out.token("(").map(|()| true)?,
                Step::Close => out.token(")").map(|()| true)?,
            };
            Ok(())
        })?;
        out.token(result::marker(self.status()))?;
        out.push("\n\n")?;
        Ok(out.text)
    }

    /// Returns whether there was a comment.
    fn write_annotations(&self, out: &mut Output, point: Point) -> Result<bool> {
        for nag in self.notes().nags(point) {
            out.token(format_args!("${nag}"))?;
        }
        if self.notes().comments(point).all(|comment| comment.trim_ascii().is_empty()) {
            return Ok(false);
        }
        comment::write(out, &try_format(self.comment(point)?)?).map(|()| true)
    }
}
