//! What a reader forgave in a game's record.

use std::fmt;

use crate::error::Result;
use crate::platform::{Blank, Lazy, try_format};

/// A repair that was made in reading a game. It displays as the line, the column and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PgnWarning {
    line: u64,
    column: u64,
    reason: String,
}

pub type Warnings = Lazy<Vec<PgnWarning>>;

impl Blank for Vec<PgnWarning> {
    const BLANK: &'static Vec<PgnWarning> = &Vec::new();
}

impl PgnWarning {
    pub(crate) fn new(line: u64, column: u64, reason: impl fmt::Display) -> Result<PgnWarning> {
        Ok(PgnWarning { line, column, reason: try_format(reason)? })
    }

    pub(super) fn try_clone_all(warnings: &[PgnWarning]) -> Result<Vec<PgnWarning>> {
        let mut clones = Vec::new();
        clones.try_reserve_exact(warnings.len())?;
        for warning in warnings {
            clones.push(PgnWarning::new(warning.line, warning.column, &warning.reason)?);
        }
        Ok(clones)
    }

    /// Counts on from some earlier lines.
    pub(crate) fn renumber(&mut self, lines: u64) {
        self.line += lines;
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The text that was repaired, and what is wrong with it.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl fmt::Display for PgnWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.reason)
    }
}
