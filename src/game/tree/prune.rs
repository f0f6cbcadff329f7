//! Removing moves from a tree, with all that belongs to them. Nothing here allocates.

use super::lines::{Kind, Spot};
use super::lists::List;
use super::store::{LazyTree, Tree};
use super::{Line, Point};

impl LazyTree {
    /// Follows play mode in dropping the main line's moves after a ply. The comment there stays whole.
    #[inline(always)]
    pub fn drop_after(&mut self, ply: usize) {
        if let Some(tree) = self.grown() {
            tree.disown_preface(Line::MAIN.at(ply));
            tree.truncate(Line::MAIN.at(ply));
        }
    }
}

impl Tree {
    /// Removes all that follows a point, which is not the first of a variation.
    pub fn truncate(&mut self, point: Point) {
        let preface = self.take(point, Kind::Preface);
        self.free(preface);
        let mut doomed = self.take(point, Kind::Variation);
        let branch = &mut self.lines[point.line];
        let at = branch.offset(point.ply);
        branch.moves.truncate(at);
        branch.checkpoints.forget_from(point.ply + 1);
        while self.lines[point.line].spots.len() > at + 1 {
            let spot = self.lines[point.line].spots.pop().unwrap_or_default();
            self.free_spot(spot, &mut doomed);
        }
        self.remove_all(doomed);
    }

    /// Removes a variation. If the tip is in it, that goes back to where the variation began.
    pub fn remove(&mut self, line: Line) {
        if self.lies_in(self.tip.line, line) {
            self.tip = self.on_way_to(line, self.lines[line].parent.ply);
        }
        let doomed = self.detach(line, List::EMPTY);
        self.remove_all(doomed);
    }

    /// Puts some others in a variation's place among its siblings, and returns it as a list.
    pub(super) fn detach(&mut self, line: Line, others: List) -> List {
        let parent = self.lines[line].parent;
        let (mut before, mut after) = (List::EMPTY, self.list(parent, Kind::Variation));
        loop {
            let (mark, single) = self.marks.take_first(&mut after).expect("its parent lists it");
            if mark.value == line.0 {
                before = self.marks.join(before, others);
                let siblings = self.marks.join(before, after);
                self.replace(parent, Kind::Variation, siblings);
                return single;
            }
            before = self.marks.join(before, single);
        }
    }

    /// Removes a list of variations that no point has any more, and those that hang from them.
    pub(super) fn remove_all(&mut self, mut doomed: List) {
        while let Some(mark) = self.marks.pop(&mut doomed) {
            for spot in self.lines.remove(Line(mark.value)) {
                self.free_spot(spot, &mut doomed);
            }
        }
    }

    pub(super) fn free_spot(&mut self, [comments, nags, preface, lines]: Spot, doomed: &mut List) {
        [comments, nags, preface].into_iter().for_each(|list| self.free(list));
        *doomed = self.marks.join(*doomed, lines);
    }
}
