//! Text that wraps its own lines.

use std::fmt::{self, Write};

use crate::error::{Error, Result};
use crate::game::MAX_RECORD;
use crate::notation::write_quoted;

/// In bytes. Only a token that is longer by itself passes it.
pub const MAX_LINE: usize = 79;

#[derive(Default)]
pub struct Output {
    pub text: String,
    line_start: usize,
    error: Option<Error>,
}

impl Output {
    pub fn push(&mut self, text: &str) -> Result<()> {
        if self.text.len() + text.len() > MAX_RECORD {
            return Err(Error::Limit);
        }
        self.text.try_reserve(text.len())?;
        self.text.push_str(text);
        if text.ends_with('\n') {
            self.line_start = self.text.len();
        }
        Ok(())
    }

    /// Adds a tag, which is never wrapped, and ends its line.
    pub fn tag(&mut self, name: &str, value: &str) -> Result<()> {
        ["[", name, " "].into_iter().try_for_each(|part| self.push(part))?;
        write_quoted(self, value).map_err(|_| self.error.unwrap_or(Error::Internal))?;
        self.push("]\n")
    }

    /// Adds a token after a space, or on a new line if it does not fit.
    pub fn token(&mut self, token: impl fmt::Display) -> Result<()> {
        let gap = Some(self.text.len()).filter(|&end| end > self.line_start);
        let space = if gap.is_some() { " " } else { "" };
        write!(self, "{space}{token}").map_err(|_| self.error.unwrap_or(Error::Internal))?;
        if let Some(gap) = gap.filter(|_| self.text.len() - self.line_start > MAX_LINE) {
            self.text.replace_range(gap..=gap, "\n");
            self.line_start = gap + 1;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.error = self.push(text).err();
        if self.error.is_some() { Err(fmt::Error) } else { Ok(()) }
    }
}
