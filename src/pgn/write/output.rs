//! Text that wraps its own lines.

use std::fmt::{self, Write};
use std::hint::select_unpredictable;

use crate::error::{Error, Result};
use crate::game::MAX_RECORD;
use crate::notation::{Word, write_quoted};

/// In bytes. Only a token that is longer by itself passes it.
pub const MAX_LINE: usize = 79;

#[derive(Default)]
pub struct Output {
    /// UTF-8.
    text: Vec<u8>,
    line_start: usize,
    error: Option<Error>,
}

impl Output {
    /// With room for the usual tags and so many moves.
    pub fn for_plies(plies: usize) -> Result<Output> {
        let mut out = Output::default();
        out.text.try_reserve(400 + 7 * plies)?;
        Ok(out)
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.text).unwrap_or_else(|_| unreachable!("its parts are UTF-8"))
    }

    pub fn push(&mut self, text: &str) -> Result<()> {
        self.reserve(text.len())?;
        self.text.extend_from_slice(text.as_bytes());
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

    /// Adds a token, which has no line end.
    pub fn token(&mut self, parts: &[&str]) -> Result<()> {
        let (len, has_gap) =
            (parts.iter().map(|part| part.len()).sum(), self.text.len() > self.line_start);
        self.reserve(usize::from(has_gap) + len)?;
        if has_gap {
            let gap = self.gap_before(len);
            self.text.push(gap);
        }
        parts.iter().for_each(|part| self.text.extend_from_slice(part.as_bytes()));
        Ok(())
    }

    /// The same, sooner for one that is not the first of its line and for which there is room.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn word(&mut self, word: Word) -> Result<()> {
        let (end, mut bytes) = (self.text.len(), [0; 1 + Word::MAX]);
        if end == self.line_start || end + bytes.len() > self.text.capacity().min(MAX_RECORD) {
            return self.token(&[word.as_str()]);
        }
        bytes[0] = self.gap_before(word.len());
        bytes[1..].copy_from_slice(&word.padded());
        self.text.extend_from_slice(&bytes);
        self.text.truncate(end + 1 + word.len());
        Ok(())
    }

    /// A space, or the end of the line if a token does not fit on it.
    #[inline(always)]
    fn gap_before(&mut self, len: usize) -> u8 {
        let start = self.text.len() + 1;
        let is_full = start + len - self.line_start > MAX_LINE;
        self.line_start = select_unpredictable(is_full, start, self.line_start);
        select_unpredictable(is_full, b'\n', b' ')
    }

    #[inline(always)]
    fn reserve(&mut self, len: usize) -> Result<()> {
        if self.text.len() + len > MAX_RECORD {
            return Err(Error::Limit);
        }
        Ok(self.text.try_reserve(len)?)
    }
}

impl Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.error = self.push(text).err();
        if self.error.is_some() { Err(fmt::Error) } else { Ok(()) }
    }
}
