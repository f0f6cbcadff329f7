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

    /// Adds a token, which has no line end, after a space or on a new line if it does not fit.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn token(&mut self, parts: &[&str]) -> Result<()> {
        let (end, len) = (self.text.len(), parts.iter().map(|part| part.len()).sum::<usize>());
        let has_gap = end > self.line_start;
        if end + usize::from(has_gap) + len > MAX_RECORD {
            return Err(Error::Limit);
        }
        self.text.try_reserve(1 + len)?;
        if has_gap && end + 1 + len - self.line_start > MAX_LINE {
            self.text.push('\n');
            self.line_start = end + 1;
        } else if has_gap {
            self.text.push(' ');
        }
        parts.iter().for_each(|part| self.text.push_str(part));
        Ok(())
    }
}

impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.error = self.push(text).err();
        if self.error.is_some() { Err(fmt::Error) } else { Ok(()) }
    }
}
