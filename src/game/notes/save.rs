//! The sections of a saved game that hold its variations and annotations.

use super::walk::Step;
use crate::error::{Error, Result};
use crate::game::bytes::{Reader, Writer};
use crate::game::{Game, Kind, Line, MAX_PLIES, Mode, Point};
use crate::platform::try_push;

/// Version 1 spends a byte on each variation that was ever removed, so it is used up to this many.
const MAX_GAPS: usize = 256;

impl Game {
    /// Whether version 1 can hold the tree.
    pub(in crate::game) fn has_plain_tree(&self) -> bool {
        let lines = &self.tree.lines;
        lines.last.0 as usize - lines.variation_count() <= MAX_GAPS
            && self.tree.points_with(Kind::Preface).next().is_none()
            && self.is_ordered_by_number()
    }

    /// Whether each variation has a higher number than its parent and its elder siblings.
    fn is_ordered_by_number(&self) -> bool {
        let mut forks = self.tree.points_with(Kind::Variation);
        forks.all(|point| [point.line].into_iter().chain(self.tree.variations(point)).is_sorted())
    }

    /// With `counts_gaps`, a run of unused numbers is written once, with its length.
    pub(in crate::game) fn save_variations(
        &self,
        out: &mut Writer,
        counts_gaps: bool,
    ) -> Result<()> {
        let gap = |out: &mut Writer, len: u32| match counts_gaps && len > 0 {
            true => out.number(0).and_then(|()| out.number(len as usize)),
            false => (0..len).try_for_each(|_| out.number(0)),
        };
        let mut last = Line::MAIN;
        for variation in self.tree.lines.iter().skip(1) {
            gap(out, variation.line.0 - last.0 - 1)?;
            out.number(variation.moves.len())?;
            save_point(out, variation.parent)?;
            variation.moves.iter().try_for_each(|&mv| out.mv(mv))?;
            last = variation.line;
        }
        gap(out, self.tree.lines.last.0 - last.0)
    }

    pub(in crate::game) fn save_comments(&self, out: &mut Writer, kind: Kind) -> Result<()> {
        for point in self.tree.points_with(kind) {
            for comment in self.tree.texts(point, kind) {
                save_point(out, point)?;
                out.block(comment)?;
            }
        }
        Ok(())
    }

    pub(in crate::game) fn save_nags(&self, out: &mut Writer) -> Result<()> {
        for point in self.tree.points_with(Kind::Nag) {
            for nag in self.tree.nags(point) {
                save_point(out, point)?;
                out.bytes(&[nag])?;
            }
        }
        Ok(())
    }

    pub(in crate::game) fn save_order(&self, out: &mut Writer) -> Result<()> {
        if self.is_ordered_by_number() {
            return Ok(());
        }
        self.walk_tree(self.main_len(), &mut |step| match step {
            Step::Open(start) => out.number(start.line.0 as usize),
            _ => Ok(()),
        })
    }

    pub(in crate::game) fn save_study(&self, out: &mut Writer) -> Result<()> {
        if self.mode == Mode::Study { save_point(out, self.tree.tip) } else { Ok(()) }
    }

    /// Its parent does not list it until it is [attached](Self::attach_restored).
    pub(in crate::game) fn restore_variation(
        &mut self,
        input: &mut Reader<'_>,
        counts_gaps: bool,
    ) -> Result<()> {
        let (count, lines) = (input.number()?, &mut self.tree.edit()?.lines);
        if count == 0 {
            return lines.skip(if counts_gaps { input.number()? } else { 1 });
        }
        let (parent, mut moves) = (read_point(input)?, Vec::new());
        if parent.ply + count > MAX_PLIES {
            return Err(Error::Corrupt);
        }
        for _ in 0..count {
            try_push(&mut moves, input.mv()?)?;
        }
        lines.add(parent, moves).map(drop)
    }

    pub(in crate::game) fn restore_comment(
        &mut self,
        input: &mut Reader<'_>,
        kind: Kind,
    ) -> Result<()> {
        let (point, text) = (self.restore_point(input)?, input.text()?);
        let is_misplaced = kind == Kind::Preface
            && (self.move_at(point).is_none() || self.tree.starts_variation(point));
        if is_misplaced || text.is_empty() || text.contains('\0') || text.trim_ascii() != text {
            return Err(Error::Corrupt);
        }
        match kind {
            // No variation is attached yet, so none makes this a preface.
            Kind::Comment => self.tree.edit()?.add_recorded_comment(point, text.as_bytes()),
            _ => self.tree.edit()?.add_comment(point, kind, text.as_bytes()),
        }
    }

    pub(in crate::game) fn restore_nag(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (point, [nag]) = (self.restore_point(input)?, input.array()?);
        self.tree.edit()?.add_nag(point, nag)
    }

    /// Attaches the variations in an order, or by number if that is empty, and validates their moves.
    pub(in crate::game) fn attach_restored(&mut self, mut order: Reader<'_>) -> Result<()> {
        let mut lines = Vec::new();
        if order.0.is_empty() {
            self.tree.lines.iter().skip(1).try_for_each(|it| try_push(&mut lines, it.line))?;
        }
        while !order.0.is_empty() {
            try_push(&mut lines, Line(order.number()? as u32))?;
        }
        if lines.len() != self.tree.lines.variation_count() {
            return Err(Error::Corrupt);
        }
        if lines.is_empty() {
            return Ok(());
        }
        lines.into_iter().try_for_each(|line| self.attach_one(line))?;
        self.walk_tree(self.main_len(), &mut |step| match step {
            Step::Move { position, mv, .. } if position.validate_recorded(mv)? != mv => {
                Err(Error::Corrupt)
            }
            Step::Move { position, mv, .. } => Ok(_ = position.replay(mv)),
            _ => Ok(()),
        })
    }

    /// Each is attached once, and after its parent, so that the lines cannot form a ring.
    fn attach_one(&mut self, line: Line) -> Result<()> {
        let variation = self.tree.lines.variation(line).filter(|it| it.depth == 0);
        let parent = self.require_restored(variation.ok_or(Error::Corrupt)?.parent)?;
        let is_attached = parent.line == Line::MAIN || self.tree.lines[parent.line].depth > 0;
        self.move_at(parent).filter(|_| is_attached).ok_or(Error::Corrupt)?;
        self.tree.require_room_under(parent.line)?;
        self.tree.edit()?.attach(line)
    }

    pub(in crate::game) fn restore_point(&self, input: &mut Reader<'_>) -> Result<Point> {
        self.require_restored(read_point(input)?)
    }

    /// Returns a point that exists, even if only past the horizon.
    fn require_restored(&self, point: Point) -> Result<Point> {
        let plies = match self.tree.lines.variation(point.line) {
            Some(variation) => variation.start().ply..=variation.end().ply,
            None if point.line == Line::MAIN => 0..=self.main_len(),
            None => return Err(Error::Corrupt),
        };
        if plies.contains(&point.ply) { Ok(point) } else { Err(Error::Corrupt) }
    }
}

fn save_point(out: &mut Writer, point: Point) -> Result<()> {
    out.number(point.line.0 as usize)?;
    out.number(point.ply)
}

fn read_point(input: &mut Reader<'_>) -> Result<Point> {
    Ok(Line(input.number()? as u32).at(input.number()?))
}
