//! Cutting a reader's bytes into chunks, and making the readers that scan those in its place.

use std::mem::{replace, take};
use std::ops::Range;

use super::PgnReader;
use crate::error::{Error, Result};
use crate::pgn::builder::Builder;
use crate::pgn::error::PgnError;
use crate::pgn::input::Input;
use crate::pgn::signature::Signature;
use crate::pgn::source::game_starts;
use crate::platform::{Shared, try_clone_vec};

/// A chunk has this many bytes, and then as many as lead to the start of a game. The crate's own
/// tests cut at nearly every game.
const CHUNK: usize = if cfg!(test) { 7 } else { 256 << 10 };
/// How far it is searched for.
const REACH: usize = if cfg!(test) { 90 } else { 64 << 10 };

#[derive(Clone)]
pub struct Chunk {
    bytes: Shared<Vec<u8>>,
    sequel: Sequel,
    /// Its offset and its text's signature, if it seems to start between two games.
    start: Option<(u64, Signature)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sequel {
    MoreText,
    /// An archive's next member, if it has one.
    OtherText,
    Nothing,
}

/// Takes the bytes from a reader that does not scan them itself.
pub struct Cutter {
    /// How many of those in its input have been taken.
    taken: usize,
    /// Where the next chunk starts, and whether a game seems to start there.
    offset: u64,
    is_at_game: bool,
    has_ended: bool,
}

impl Cutter {
    /// The cutter for a reader that has read nothing yet, and the reader for its first chunk.
    pub fn of(reader: &PgnReader) -> Result<(Cutter, PgnReader)> {
        reader.require_unread()?;
        let deputy = PgnReader {
            input: Input::new(reader.input.chosen, reader.input.known_signature()),
            scanner: reader.scanner.deputy(Builder::new()),
            has_range: reader.has_range,
            ..PgnReader::new()
        };
        let offset = reader.scanner.offset();
        Ok((Cutter { taken: 0, offset, is_at_game: false, has_ended: false }, deputy))
    }

    /// The next chunk, or [`Error::NeedInput`]. A failed read's error comes after the last.
    pub fn try_next(&mut self, reader: &mut PgnReader) -> Result<Option<Chunk>, PgnError> {
        if self.has_ended {
            return reader.failure.take().map_or(Ok(None), Err);
        }
        let signature = reader.input.signature().filter(|&it| can_be_cut(&reader.input, it));
        let rest = &reader.input.bytes[self.taken..];
        let (len, next_game, sequel) = match rest.get(CHUNK..CHUNK + REACH) {
            Some(reach) => {
                let found = signature.and_then(|_| game_starts(reach).next());
                (CHUNK + found.unwrap_or(0), found, Sequel::MoreText)
            }
            None if reader.is_stopped => (rest.len(), None, Sequel::MoreText),
            None if reader.is_in_member => (rest.len(), None, Sequel::OtherText),
            None if reader.input.has_ended => (rest.len(), None, Sequel::Nothing),
            None => return Err(Error::NeedInput.into()),
        };
        let bytes = Shared::new(try_clone_vec(&rest[..len])?)?;
        self.has_ended = len == rest.len() && sequel != Sequel::OtherText;
        let is_at_game = replace(&mut self.is_at_game, next_game.is_some());
        let start = Some(self.offset).zip(signature).filter(|_| is_at_game);
        (self.taken, self.offset) = (self.taken + len, self.offset + len as u64);
        if sequel == Sequel::OtherText {
            (reader.input, reader.is_in_member) = (Input::new(reader.input.chosen, None), false);
            self.taken = 0;
        } else if self.taken >= reader.input.bytes.len() / 2 {
            reader.input.bytes.drain(..take(&mut self.taken));
        }
        Ok(Some(Chunk { bytes, sequel, start }))
    }
}

/// Whether the start of a game can be seen in the bytes, and decoding can begin there.
fn can_be_cut(input: &Input, signature: Signature) -> bool {
    signature == Signature::Utf8
        || signature == Signature::Unmarked
            && input.chosen.is_none_or(|encoding| encoding.is_ascii_compatible())
}

impl Chunk {
    /// A reader with another's settings that starts at this chunk, if that seems possible.
    pub fn own_reader(&self, model: &PgnReader) -> Option<PgnReader> {
        let (offset, signature) = self.start?;
        Some(PgnReader {
            input: Input::new(model.input.chosen, Some(signature)),
            scanner: model.scanner.successor(Builder::new(), offset),
            ..PgnReader::new()
        })
    }

    pub fn feed(&self, reader: &mut PgnReader) -> Result<()> {
        reader.feed(&self.bytes)?;
        reader.is_in_member = self.sequel == Sequel::OtherText;
        if self.sequel == Sequel::MoreText { Ok(()) } else { reader.finish() }
    }
}

impl PgnReader {
    pub(crate) fn require_unread(&self) -> Result<()> {
        let is_unread = self.scanner.is_new(&self.input) && !self.is_stopped;
        if is_unread { Ok(()) } else { Err(Error::BadArgument) }
    }

    /// The lines of the chunks that it has read, if the next one's [own reader](Chunk::own_reader)
    /// gives what this one would.
    pub(in crate::pgn) fn lines_at_handover(&mut self) -> Option<u64> {
        self.scanner.lines_at_handover(&self.input)
    }

    /// Makes it answer for a game that another reader has read in its place.
    pub(in crate::pgn) fn answer_for(&mut self, number: u64, bytes: Range<u64>) {
        self.scanner.last_number = number;
        (self.scanner.last_start.offset, self.scanner.last_end) = (bytes.start, bytes.end);
    }
}
