//! The bytes that have come and have not been read yet.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::lexer::Text;
use super::signature::Signature;
use super::transcoder::Transcoder;
use crate::error::Result;

#[derive(Debug, Default)]
pub struct Input {
    /// UTF-8, with Windows-1252 wherever that is invalid.
    pub bytes: Vec<u8>,
    /// How many bytes have been dropped from the front of `bytes`.
    pub dropped: u64,
    /// Nothing will be added to `bytes`.
    pub is_finished: bool,
    /// Nothing more will be pushed.
    pub has_ended: bool,
    /// The host's choice, which a byte order mark overrides.
    pub chosen: Option<&'static Encoding>,
    /// Unknown until the first few bytes have come.
    signature: Option<Signature>,
    /// What the bytes go through, if they come in another encoding.
    pub transcoder: Option<Transcoder>,
}

impl Input {
    /// For a new input, or for the middle of one whose signature is known.
    pub fn new(chosen: Option<&'static Encoding>, signature: Option<Signature>) -> Input {
        Input { chosen, signature, ..Input::default() }
    }

    #[inline(always)]
    pub fn text(&self) -> Text<'_> {
        Text { bytes: &self.bytes, dropped: self.dropped, is_finished: self.is_finished }
    }

    /// Adds bytes. If there is no memory for them, nothing changes.
    pub fn push(&mut self, piece: &[u8], is_last: bool) -> Result<()> {
        let bytes = self.transcoder.as_mut().map_or(&mut self.bytes, |other| &mut other.source);
        bytes.try_reserve(piece.len())?;
        bytes.extend(piece);
        self.has_ended = is_last;
        self.is_finished |= is_last && self.transcoder.is_none();
        Ok(())
    }

    /// `None` asks for more bytes.
    pub fn signature(&mut self) -> Option<Signature> {
        if self.signature.is_none() && (self.has_ended || self.bytes.len() >= Signature::LEN) {
            let is_utf16 = [Some(UTF_16LE), Some(UTF_16BE)].contains(&self.chosen);
            self.signature = Some(match Signature::of(&self.bytes) {
                Signature::Binary if is_utf16 => Signature::Unmarked,
                signature => signature,
            });
        }
        self.signature
    }

    pub fn known_signature(&self) -> Option<Signature> {
        self.signature
    }

    /// The encoding that the next game is in, if the last one was in another.
    #[inline]
    pub fn new_encoding(&self) -> Option<&'static Encoding> {
        let wanted = match self.signature? {
            Signature::Utf16(encoding) => encoding,
            Signature::Unmarked => self.chosen?,
            _ => return None,
        };
        self.transcoder.as_ref().is_none_or(|old| old.encoding() != wanted).then_some(wanted)
    }

    /// Drops `bytes`, in order to decode them again from an index, which is at `offset` in the source.
    pub fn decode_from(&mut self, index: usize, offset: u64, encoding: &'static Encoding) {
        let bytes = std::mem::take(&mut self.bytes);
        let (source, start) = match self.transcoder.take() {
            Some(old) => (old.source, old.start),
            None => (bytes, offset - index as u64),
        };
        self.transcoder = Some(Transcoder::new(encoding, source, start, offset));
        (self.dropped, self.is_finished) = (self.dropped + index as u64, false);
    }

    /// Adds to `bytes` from what has been pushed, and returns whether there was anything to add.
    pub fn decode_more(&mut self) -> Result<bool> {
        let Some(transcoder) = self.transcoder.as_mut() else { return Ok(false) };
        if self.is_finished || transcoder.is_drained() && !self.has_ended {
            return Ok(false);
        }
        self.is_finished = transcoder.decode(&mut self.bytes, self.has_ended)?;
        Ok(true)
    }

    /// Drops the bytes before an index, which is at `offset` in the source.
    pub fn drop_front(&mut self, index: usize, offset: u64) {
        self.bytes.drain(..index);
        self.dropped += index as u64;
        if let Some(transcoder) = &mut self.transcoder {
            transcoder.drop_before(offset);
        }
    }

    pub fn is_untouched(&self) -> bool {
        self.signature.is_none() && self.bytes.is_empty() && !self.has_ended
    }
}
