//! Adding moves and annotations where a tree lacks them: all, or none.

use super::lines::{Kind, Spot};
use super::lists::List;
use super::store::Tree;
use super::{Line, Point};
use crate::board::Move;
use crate::error::Result;
use crate::platform::try_push;

/// So many of a point's comments or NAGs are looked at for a repeat, so that time stays linear.
const COMPARED: usize = 64;

/// A point of a line that was there before the graft, as it was before a change.
struct Change {
    point: Point,
    spot: Spot,
    /// The line's end.
    end: Point,
}

/// Additions to a tree, which can be taken back.
pub struct Graft<'a> {
    tree: &'a mut Tree,
    changes: Vec<Change>,
    /// The lines with higher numbers are new.
    last: Line,
}

impl Tree {
    /// Makes some additions, and takes them back if one fails. The tree must hold the main line.
    pub fn graft<T>(&mut self, add: impl FnOnce(&mut Graft<'_>) -> Result<T>) -> Result<T> {
        self.recycle()?;
        let mut graft = Graft { last: self.lines.last, changes: Vec::new(), tree: self };
        add(&mut graft).inspect_err(|_| graft.take_back())
    }

    /// Follows some moves from a ply of the way to the tip, and makes their end the tip.
    pub fn play(&mut self, ply: usize, mut moves: &mut dyn Iterator<Item = Move>) -> Result<()> {
        let point = self.on_way_to(self.tip.line, ply);
        self.tip =
            self.graft(|graft| (&mut moves).try_fold(point, |point, mv| graft.follow(point, mv)))?;
        Ok(())
    }

    /// The first line that plays a move at a point, in the order of PGN. A variation may have
    /// variations of its own first move.
    fn line_with(&self, point: Point, mv: Move) -> Result<Option<Line>> {
        let plays =
            |line| self.lines[line].moves.get(self.lines[line].offset(point.ply)) == Some(&mv);
        if plays(point.line) {
            return Ok(Some(point.line));
        }
        let (mut siblings, mut outer) = (self.variations(point), Vec::new());
        loop {
            match siblings.next() {
                Some(line) if plays(line) => return Ok(Some(line)),
                Some(line) if self.has(line.at(point.ply), Kind::Variation) => {
                    try_push(&mut outer, siblings)?;
                    siblings = self.variations(line.at(point.ply));
                }
                Some(_) => {}
                None => match outer.pop() {
                    Some(rest) => siblings = rest,
                    None => return Ok(None),
                },
            }
        }
    }
}

impl Graft<'_> {
    /// The point that a move leads to. It follows the first line that has the move, or else extends
    /// the point's line at its end, or else adds a last variation.
    pub fn follow(&mut self, point: Point, mv: Move) -> Result<Point> {
        if let Some(line) = self.tree.line_with(point, mv)? {
            return Ok(line.at(point.ply + 1));
        }
        self.note_change(point)?;
        if point == self.tree.lines[point.line].end() {
            return self.tree.extend(point.line, mv).and(Ok(point.next()));
        }
        let mut moves = Vec::new();
        try_push(&mut moves, mv)?;
        Ok(self.tree.add_variation(point, moves)?.at(point.ply + 1))
    }

    /// Copies the comments and NAGs after a move of another tree, or at its start.
    pub fn copy_notes(&mut self, other: &Tree, from: Point, to: Point) -> Result<()> {
        self.copy_comments(other, (from, Kind::Comment), (to, Kind::Comment))?;
        self.copy_nags(other, from, to)
    }

    /// Copies what stands before a move of another tree, given the points at which it is played.
    pub fn copy_preface(&mut self, other: &Tree, from: Point, to: Point) -> Result<()> {
        let kinds = (other.kind_before(from), self.tree.kind_before(to));
        self.copy_comments(other, (from, kinds.0), (to, kinds.1))?;
        match (other.starts_variation(from), self.tree.starts_variation(to)) {
            (false, _) => Ok(()),
            (true, true) => self.copy_nags(other, from, to),
            (true, false) => self.copy_nags(other, from, to.next()),
        }
    }

    pub fn copy_comments(
        &mut self,
        other: &Tree,
        from: (Point, Kind),
        to: (Point, Kind),
    ) -> Result<()> {
        let (given, (point, kind)) = (other.texts(from.0, from.1), to);
        if !other.has(from.0, from.1) || is_same(given.clone(), self.tree.texts(point, kind)) {
            return Ok(());
        }
        self.note_change(point)?;
        for text in given {
            if !self.tree.texts(point, kind).take(COMPARED).any(|old| old == text) {
                self.tree.require_room_for_text(text.len(), 0)?;
                self.tree.add_comment(point, kind, text)?;
            }
        }
        Ok(())
    }

    fn copy_nags(&mut self, other: &Tree, from: Point, to: Point) -> Result<()> {
        for nag in other.nags(from) {
            if !self.tree.nags(to).take(COMPARED).any(|old| old == nag) {
                self.note_change(to)?;
                self.tree.add_nag(to, nag)?;
            }
        }
        Ok(())
    }

    fn note_change(&mut self, point: Point) -> Result<()> {
        if point.line > self.last {
            return Ok(());
        }
        let branch = &self.tree.lines[point.line];
        try_push(
            &mut self.changes,
            Change { point, spot: branch.spot(point.ply), end: branch.end() },
        )
    }

    fn take_back(self) {
        let tree = self.tree;
        for Change { point, spot, end } in self.changes.into_iter().rev() {
            let added = Kind::ALL.map(|kind| {
                let list = tree.replace(point, kind, spot[kind as usize]);
                tree.marks.split(list, spot[kind as usize])
            });
            let mut doomed = List::EMPTY;
            tree.free_spot(added, &mut doomed);
            tree.remove_all(doomed);
            tree.truncate(end);
        }
        tree.lines.rewind(self.last);
    }
}

/// Whether two rows of comments have the same words, as they do once one has been written as PGN and
/// read again.
fn is_same<'a, 'b>(
    one: impl Iterator<Item = &'a [u8]>,
    other: impl Iterator<Item = &'b [u8]>,
) -> bool {
    fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
    }
    one.flat_map(words).eq(other.flat_map(words))
}
