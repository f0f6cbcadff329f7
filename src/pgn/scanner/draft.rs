//! The scanner's states: how far it has come in a game, and what is to become of that game.

use super::header::Header;
use crate::game::{PgnWarning, Warnings};
use crate::notation::Excerpt;
use crate::pgn::error::PgnError;
use crate::pgn::fault::Fault;
use crate::pgn::locator::Place;
use crate::platform::try_push;
use crate::rules::{Position, Status};

/// A game keeps no more warnings than this.
const MAX_WARNINGS: usize = 100;

/// A game passes through these in order, and may leave out any but movetext and its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Section {
    /// No game has started.
    #[default]
    Between,
    /// Comments alone, which are a game's only if movetext follows.
    Comments,
    Tags,
    /// A comment has followed them. More may come.
    AfterTags,
    Movetext,
    /// The rest of the line that has the closing marker, with the game's result.
    Closed(Status),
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
    /// Its tags do not pass a filter, so it is only counted.
    Filtered,
    /// Nothing more is said of it: it starts before the range, or was cut and reported.
    Dropped,
}

/// What is known of the game that is being read.
#[derive(Debug, Default)]
pub struct Draft {
    pub section: Section,
    pub fate: Fate,
    pub header: Header,
    pub warnings: Warnings,
    pub is_strict: bool,
    pub number: u64,
    pub start: Place,
    /// The offset after it, once it is closed, ended or cut.
    pub end: u64,
    /// How many variations are open, and where the outermost is.
    pub depth: usize,
    pub variation: Place,
    /// The last token was a move number.
    pub after_number: bool,
    // These are places in the whole input, as the lexer counts them.
    /// The game may not pass this.
    pub limit: u64,
    pub movetext: u64,
    /// Looking ahead has shown that no blank line before this ends the game.
    pub no_end_before: u64,
}

impl Draft {
    /// Whether it is certainly a game.
    pub fn has_started(&self) -> bool {
        !matches!(self.section, Section::Between | Section::Comments)
    }

    pub fn has_all_tags(&self) -> bool {
        matches!(self.section, Section::Movetext | Section::Closed(_) | Section::Ended(_))
    }

    pub fn is_visited(&self) -> bool {
        matches!(self.fate, Fate::Visited)
    }

    /// Whether the host will get the game or its error.
    pub fn is_wanted(&self) -> bool {
        !matches!(self.fate, Fate::Skipped | Fate::Filtered | Fate::Dropped)
    }

    /// Refuses the game for its first fault, or adds a warning for one that is forgiven.
    #[cold]
    pub fn report(
        &mut self,
        fault: Fault,
        text: Option<Excerpt>,
        position: Option<&Position>,
        place: Place,
    ) {
        let fault = match fault {
            _ if !self.is_visited() => return,
            Fault::Repair(_) if !self.is_strict => {
                if self.warnings.len() == MAX_WARNINGS {
                    return;
                }
                let warning = PgnWarning::new(place.line, place.column, fault.reason(text, None));
                match warning.and_then(|warning| try_push(self.warnings.edit()?, warning)) {
                    Ok(()) => return,
                    Err(error) => error.into(),
                }
            }
            fault => fault,
        };
        self.fate = Fate::Refused(PgnError::new(fault, text, position).at(self.number, place));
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
