//! Changing the rank of a tree's lines.

use super::lines::Kind;
use super::store::Tree;
use super::{Line, Point};
use crate::error::{Error, Result};
use crate::platform::{try_clone_vec, try_collect, try_push};

impl Tree {
    /// Moves a variation among its siblings, towards the first if `places` is negative.
    pub fn shift(&mut self, line: Line, places: isize) -> Result<()> {
        let parent = self.lines[line].parent;
        let mut siblings = try_collect(self.variations(parent).map(Ok))?;
        let from = siblings.iter().position(|&sibling| sibling == line).ok_or(Error::Internal)?;
        let to = from.checked_add_signed(places).filter(|&to| to < siblings.len());
        let to = to.ok_or(Error::NotFound)?;
        siblings.remove(from);
        siblings.insert(to, line);
        // The new marks take the places of the old ones.
        let old = self.take(parent, Kind::Variation);
        self.free(old);
        siblings.into_iter().try_for_each(|sibling| self.attach(sibling))
    }

    /// Promotes each variation on the way to a line, from the outermost, so that no move is copied
    /// more than twice.
    pub fn make_main(&mut self, line: Line) -> Result<()> {
        let mut changed = self.try_clone()?;
        for leg in self.way(0, self.lines[line].end())? {
            if leg.line != Line::MAIN {
                changed.promote(leg.line, Line::MAIN)?;
            }
        }
        *self = changed;
        Ok(())
    }

    /// Exchanges a variation's moves with those that they replace on another line: its parent, or
    /// one that its parent is a variation of at the same ply.
    pub fn promote(&mut self, line: Line, onto: Line) -> Result<()> {
        let (old_parent, start) = (self.lines[line].parent, self.lines[line].start());
        let fork = onto.at(start.ply);
        let (rising, sinking) = (self.descendants(start)?, self.descendants(fork.next())?);
        sinking.iter().try_for_each(|&line| self.require_room_under(line))?;
        self.exchange_tails(start, fork)?;

        // What is at the fork itself belongs to the two first moves.
        for point in [start, fork] {
            self.move_prefix_nags(point, if point == start { fork } else { start });
        }
        let kind_before = self.kind_before(fork);
        let preface = self.take(start, Kind::Comment);
        let preface = self.replace(fork, kind_before, preface);
        self.replace(start, Kind::Comment, preface);
        let alternatives = self.take(start, Kind::Variation);
        let demoted = self.detach(line, alternatives);
        let siblings = self.marks.join(demoted, self.list(fork, Kind::Variation));
        self.replace(fork, Kind::Variation, siblings);

        let moved = |point: Point| match point {
            _ if point.line == line => onto.at(point.ply),
            _ if point.line == onto && point.ply > fork.ply => line.at(point.ply),
            _ => point,
        };
        self.tip = moved(self.tip);
        self.lines[line].parent = fork;
        self.lines.settle(line);
        for other in rising.into_iter().chain(sinking) {
            let parent = &mut self.lines[other].parent;
            *parent = if *parent == start { old_parent } else { moved(*parent) };
            self.lines.settle(other);
        }
        Ok(())
    }

    /// The variations that hang from a line at a point or later, each before those that hang from it.
    fn descendants(&self, mut from: Point) -> Result<Vec<Line>> {
        let (mut found, mut done) = (Vec::new(), 0);
        loop {
            for ply in from.ply..self.lines[from.line].end().ply {
                self.variations(from.line.at(ply)).try_for_each(|it| try_push(&mut found, it))?;
            }
            let Some(&line) = found.get(done) else { return Ok(found) };
            (from, done) = (self.lines[line].start(), done + 1);
        }
    }

    /// Exchanges the moves that follow two points of one ply, and the spots that those lead to.
    fn exchange_tails(&mut self, one: Point, other: Point) -> Result<()> {
        let mut tail_of = |point: Point| -> Result<_> {
            let branch = &mut self.lines[point.line];
            branch.make_spot(point.ply + 1)?;
            let at = branch.offset(point.ply);
            Ok((try_clone_vec(&branch.moves[at..])?, try_clone_vec(&branch.spots[at + 1..])?))
        };
        let tails = [(other, tail_of(one)?), (one, tail_of(other)?)];
        for (point, (moves, spots)) in &tails {
            self.lines[point.line].moves.try_reserve(moves.len())?;
            self.lines[point.line].spots.try_reserve(spots.len())?;
        }
        for (point, (moves, spots)) in tails {
            let branch = &mut self.lines[point.line];
            let at = branch.offset(point.ply);
            branch.moves.truncate(at);
            branch.moves.extend_from_slice(&moves);
            branch.spots.truncate(at + 1);
            branch.spots.extend_from_slice(&spots);
            branch.checkpoints.forget_from(point.ply + 1);
        }
        Ok(())
    }

    /// Only a variation can have NAGs before its first move. They join the NAGs after that move,
    /// which is now played at `to`.
    fn move_prefix_nags(&mut self, from: Point, to: Point) {
        if self.starts_variation(from) {
            let prefix = self.take(from, Kind::Nag);
            let nags = self.marks.join(prefix, self.list(to.next(), Kind::Nag));
            self.replace(to.next(), Kind::Nag, nags);
        }
    }
}
