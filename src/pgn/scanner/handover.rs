//! Letting another scanner take over, in the gap between two games.

use super::draft::Section;
use super::state::{Previous, Scanner};
use crate::pgn::input::Input;
use crate::pgn::visitor::Visitor;

impl<V: Visitor> Scanner<V> {
    /// Whether it has yet to look at any input.
    pub fn is_new(&self, input: &Input) -> bool {
        self.place(input) == 0 && self.draft.number == 0 && input.transcoder.is_none()
    }

    /// The offset that it has counted to.
    pub fn offset(&self) -> u64 {
        self.locator.place.offset
    }

    /// One to do the work of this one, which is new.
    pub fn deputy(&self, visitor: V) -> Scanner<V> {
        let scanner = Scanner::new(visitor, self.settings, self.offset(), self.range.clone());
        Scanner { filters: self.filters.clone(), ..scanner }
    }

    /// One that starts on the line at `offset`, as if a game had just been closed. It numbers games
    /// and lines from there.
    pub fn successor(&self, visitor: V, offset: u64) -> Scanner<V> {
        Scanner {
            filters: self.filters.clone(),
            has_seen_text: true,
            previous: Previous::WithMarker,
            ..Scanner::new(visitor, self.settings, offset, 0..self.range.end)
        }
    }

    /// If a [successor](Self::successor) at the end of the input would go on just as this one would,
    /// the number of lines before that. This one has asked for more input.
    pub fn lines_at_handover(&mut self, input: &Input) -> Option<u64> {
        let is_in_gap = self.draft.section == Section::Between
            && self.previous == Previous::WithMarker
            && self.stray.is_none()
            && self.has_seen_text
            && self.last_number > 0
            && self.lexer.at == input.bytes.len();
        let place = self.locate(input);
        (is_in_gap && place.column == 1).then(|| place.line - 1)
    }
}
