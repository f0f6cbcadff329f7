//! The bytes that have come and have not been read yet.

use super::encoding::{Encoding, SIGNATURE, sniff, transcode};
use crate::error::Result;

#[derive(Debug, Default)]
pub struct Input {
    /// Never UTF-16, which is converted as it comes.
    pub bytes: Vec<u8>,
    /// How many bytes have been dropped from the front of `bytes`.
    pub dropped: u64,
    pub is_finished: bool,
    /// Unknown until the first few bytes have come.
    pub encoding: Option<Encoding>,
    /// Those bytes, until then.
    first: Vec<u8>,
}

impl Input {
    /// A piece from the middle of a file that is not UTF-16.
    pub fn without_signature() -> Input {
        Input { encoding: Some(Encoding::Bytes), ..Input::default() }
    }

    /// Adds bytes. If there is no memory for them, nothing changes.
    pub fn push(&mut self, piece: &[u8], is_last: bool) -> Result<()> {
        match &mut self.encoding {
            Some(Encoding::Bytes) => {
                self.bytes.try_reserve(piece.len())?;
                self.bytes.extend(piece);
            }
            Some(Encoding::Utf16(_)) if self.is_finished => {}
            Some(Encoding::Utf16(decoder)) => transcode(decoder, piece, is_last, &mut self.bytes)?,
            Some(Encoding::Foreign(_)) => {}
            None => {
                self.first.try_reserve(piece.len())?;
                self.first.extend(piece);
                if is_last || self.first.len() >= SIGNATURE {
                    self.start(is_last)
                        .inspect_err(|_| self.first.truncate(self.first.len() - piece.len()))?;
                }
            }
        }
        self.is_finished = is_last;
        Ok(())
    }

    fn start(&mut self, is_last: bool) -> Result<()> {
        let mut encoding = sniff(&self.first);
        match &mut encoding {
            Encoding::Bytes => self.bytes = std::mem::take(&mut self.first),
            Encoding::Utf16(decoder) => transcode(decoder, &self.first, is_last, &mut self.bytes)?,
            Encoding::Foreign(_) => {}
        }
        (self.encoding, self.first) = (Some(encoding), Vec::new());
        Ok(())
    }

    pub fn drop_front(&mut self, count: usize) {
        self.bytes.drain(..count);
        self.dropped += count as u64;
    }

    pub fn is_untouched(&self) -> bool {
        self.encoding.is_none() && self.first.is_empty()
    }

    pub fn is_utf16(&self) -> bool {
        matches!(self.encoding, Some(Encoding::Utf16(_)))
    }
}
