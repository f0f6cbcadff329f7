//! What a host chooses about how games are read.

use crate::notation::PieceLetters;

/// How much of each game a reader keeps. Tags are always kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Keep {
    /// Every comment, NAG and variation.
    #[default]
    All = 0,
    /// The main line with its comments and NAGs. Variations are passed over, and not validated.
    MainLine = 1,
    /// The main line's moves alone.
    Moves = 2,
}

impl Keep {
    /// Every choice, by number.
    pub(crate) const ALL: [Keep; 3] = [Keep::All, Keep::MainLine, Keep::Moves];
}

/// A game is read to its end with the settings that it was started with.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub keep: Keep,
    pub letters: PieceLetters,
    /// A game that needs a repair is refused.
    pub is_strict: bool,
    /// A game has the ending that its Termination tag names.
    pub reads_termination: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            keep: Keep::All,
            letters: PieceLetters::ENGLISH,
            is_strict: false,
            reads_termination: false,
        }
    }
}
