//! The scanner's states: how far it has come in a game, and what is to become of that game.

use super::error::PgnError;
use super::header::Header;
use super::locator::Place;
use crate::rules::Status;

/// A game passes through these in order, and may leave out any but the last two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    /// No game has started.
    #[default]
    Between,
    /// Comments alone, which are a game's only if movetext follows.
    Comments,
    Tags,
    Movetext,
    /// With this closing marker.
    Ended(Status),
}

#[derive(Debug, Default)]
pub enum Fate {
    /// The visitor gets its tokens.
    #[default]
    Visited,
    /// Its first fault will be reported when it ends.
    Refused(PgnError),
    /// It is too long, so its first fault is reported without waiting for its end.
    Cut(PgnError),
    /// The host chose to pass over it, and is told when it ends.
    Skipped,
    /// Nothing more is said of it: it starts before the range, or was cut and reported.
    Dropped,
}

/// What is known of the game that is being read.
#[derive(Debug, Default)]
pub struct Draft {
    pub section: Section,
    pub fate: Fate,
    pub header: Header,
    pub start: Place,
    /// The place in the whole input that the game may not pass.
    pub limit: u64,
    /// How many variations are open, and where the outermost is.
    pub depth: usize,
    pub variation: Place,
}

impl Draft {
    /// Whether it is certainly a game.
    pub fn has_started(&self) -> bool {
        !matches!(self.section, Section::Between | Section::Comments)
    }

    pub fn has_all_tags(&self) -> bool {
        matches!(self.section, Section::Movetext | Section::Ended(_))
    }

    pub fn is_visited(&self) -> bool {
        matches!(self.fate, Fate::Visited)
    }

    /// Whether the host will get the game or its error.
    pub fn is_wanted(&self) -> bool {
        !matches!(self.fate, Fate::Skipped | Fate::Dropped)
    }

    /// Leaves a game that has ended. The next one starts a new draft.
    pub fn close(&mut self) {
        (self.section, self.fate) = (Section::Between, Fate::Visited);
    }

    /// Lifts the limit from a game that has passed it, and has been refused if it is wanted.
    pub fn cut(&mut self) {
        self.limit = u64::MAX;
        if self.section == Section::Comments {
            self.section = Section::Movetext;
        }
        self.fate = match std::mem::take(&mut self.fate) {
            Fate::Refused(error) => Fate::Cut(error),
            fate => fate,
        };
    }
}
