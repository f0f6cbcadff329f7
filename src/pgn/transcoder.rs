//! Input in another encoding than the lexer's.
//!
//! It is decoded before it is cut into tokens, since in Shift_JIS or Big5 a `}` or a `\` may be the
//! second byte of a character.

use encoding_rs::{Decoder, Encoding};

use crate::error::Result;

/// So little is decoded at a time that a change of encoding wastes little.
const STEP: usize = 4 << 10;

#[derive(Debug)]
pub struct Transcoder {
    /// The bytes as they came, from the offset `start` on.
    pub source: Vec<u8>,
    pub start: u64,
    /// How many of them have been decoded.
    decoded: usize,
    decoder: Decoder,
}

impl Transcoder {
    /// One that starts to decode at the offset `from`.
    pub fn new(encoding: &'static Encoding, source: Vec<u8>, start: u64, from: u64) -> Transcoder {
        let decoder = encoding.new_decoder_without_bom_handling();
        Transcoder { source, start, decoded: (from - start) as usize, decoder }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.encoding()
    }

    pub fn is_drained(&self) -> bool {
        self.decoded == self.source.len()
    }

    /// Appends some UTF-8, and returns whether it was the last. If there is no memory for it, nothing
    /// changes.
    pub fn decode(&mut self, out: &mut Vec<u8>, has_ended: bool) -> Result<bool> {
        let rest = &self.source[self.decoded..];
        let (piece, is_last) = (&rest[..rest.len().min(STEP)], has_ended && rest.len() <= STEP);
        let most = self.decoder.max_utf8_buffer_length(piece.len()).unwrap_or(usize::MAX);
        let len = out.len();
        out.try_reserve(most)?;
        out.resize(len + most, 0);
        let (_, read, written, _) = self.decoder.decode_to_utf8(piece, &mut out[len..], is_last);
        out.truncate(len + written);
        self.decoded += read;
        Ok(is_last)
    }

    /// Makes room, when that moves no more bytes than it drops.
    pub fn drop_before(&mut self, offset: u64) {
        let count = (offset - self.start) as usize;
        if count >= self.source.len() / 2 {
            self.source.drain(..count);
            (self.start, self.decoded) = (offset, self.decoded - count);
        }
    }
}

/// Follows a [`Transcoder`], and finds how much of the source a length of its output came from.
#[derive(Debug)]
pub struct Tally {
    decoder: Decoder,
    /// What the last byte that it read gave beyond the length that was asked for.
    surplus: usize,
}

impl Tally {
    pub fn new(encoding: &'static Encoding) -> Tally {
        Tally { decoder: encoding.new_decoder_without_bom_handling(), surplus: 0 }
    }

    /// The offset that is `len` bytes of output after the offset `from`, where the last call ended.
    pub fn advance(&mut self, transcoder: &Transcoder, from: u64, len: usize) -> u64 {
        let source = &transcoder.source[(from - transcoder.start) as usize..];
        let (mut read, mut written, mut scratch) = (0, self.surplus, [0; 1024]);
        while written < len && read < source.len() {
            // A byte gives at most three, and so does each of the three that a decoder may hold back.
            let step =
                ((len - written) / 3).saturating_sub(4).clamp(1, 256).min(source.len() - read);
            written += self.decoder.decode_to_utf8(&source[read..][..step], &mut scratch, false).2;
            read += step;
        }
        self.surplus = written.saturating_sub(len);
        from + read as u64
    }
}
