//! The sections of a saved game that hold its annotations.

use super::table::Kind;
use super::{Line, MAX_NESTING, Point, Step};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::bytes::{Reader, Writer};
use crate::game::history::MAX_PLIES;
use crate::platform::try_push;

impl Game {
    pub(in crate::game) fn save_variations(&self, out: &mut Writer) -> Result<()> {
        for variation in self.notes.all_variations() {
            out.number(variation.moves.len())?;
            if !variation.moves.is_empty() {
                save_point(out, variation.branch)?;
                variation.moves.iter().try_for_each(|&mv| out.mv(mv))?;
            }
        }
        Ok(())
    }

    pub(in crate::game) fn save_comments(&self, out: &mut Writer) -> Result<()> {
        for comment in self.notes.marks().iter().filter(|mark| mark.kind == Kind::Comment) {
            save_point(out, comment.point())?;
            out.block(self.notes.text_of(comment).as_bytes())?;
        }
        Ok(())
    }

    pub(in crate::game) fn save_nags(&self, out: &mut Writer) -> Result<()> {
        for nag in self.notes.marks().iter().filter(|mark| mark.kind == Kind::Nag) {
            save_point(out, nag.point())?;
            out.bytes(&[nag.nag()])?;
        }
        Ok(())
    }

    pub(in crate::game) fn restore_variation(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (count, mut moves) = (input.number()?, Vec::new());
        let mut branch = Line::MAIN.at(0);
        if count > 0 {
            branch = self.restore_point(input)?;
            let fits =
                self.way_back(branch).count() <= MAX_NESTING && branch.ply + count <= MAX_PLIES;
            self.move_after(branch, self.last_ply()).filter(|_| fits).ok_or(Error::Corrupt)?;
        }
        for _ in 0..count {
            try_push(&mut moves, input.mv()?)?;
        }
        self.notes.append_variation(branch, moves).map(drop)
    }

    pub(in crate::game) fn restore_comment(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (point, text) = (self.restore_point(input)?, input.text()?);
        if text.is_empty() || text.contains('\0') || text.trim_ascii() != text {
            return Err(Error::Corrupt);
        }
        self.notes.append_comment(point, text.as_bytes())
    }

    pub(in crate::game) fn restore_nag(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (point, [nag]) = (self.restore_point(input)?, input.array()?);
        self.notes.append_nag(point, nag)
    }

    /// Puts what was restored in order, and validates the variations' moves.
    pub(in crate::game) fn finish_restoring_notes(&mut self) -> Result<()> {
        self.notes.sort();
        if self.notes.all_variations().is_empty() {
            return Ok(());
        }
        self.walk(self.last_ply(), |step| match step {
            Step::Move { position, mv } if position.validate_recorded(mv)? != mv => {
                Err(Error::Corrupt)
            }
            _ => Ok(()),
        })
    }

    /// Reads a point that exists, even if only among the moves that can be redone.
    fn restore_point(&self, input: &mut Reader<'_>) -> Result<Point> {
        let (line, ply) = (Line(input.number()? as u32), input.number()?);
        let has_move_after = |ply| self.move_after(line.at(ply), self.last_ply()).is_some();
        let exists = has_move_after(ply)
            || if ply == 0 { line == Line::MAIN } else { has_move_after(ply - 1) };
        if exists { Ok(line.at(ply)) } else { Err(Error::Corrupt) }
    }
}

fn save_point(out: &mut Writer, point: Point) -> Result<()> {
    out.number(point.line.0 as usize)?;
    out.number(point.ply)
}
