//! Lines, columns and offsets in the source.

use encoding_rs::Encoding;

use super::input::Input;
use super::signature::BOM;
use super::transcoder::Tally;

/// A place in the source. Lines and columns count from 1, and columns are in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub offset: u64,
    pub line: u64,
    pub column: u64,
}

/// Follows the reader through the input and counts, so that the lexer need not.
#[derive(Debug)]
pub struct Locator {
    pub place: Place,
    /// How far it has counted, with the bytes that the input has dropped.
    counted: u64,
    after_return: bool,
    /// For the offsets of input that is transcoded.
    tally: Option<Tally>,
}

impl Locator {
    pub fn new(offset: u64) -> Locator {
        let place = Place { offset, line: 1, column: 1 };
        Locator { place, counted: 0, after_return: false, tally: None }
    }

    /// The input is transcoded from where it has counted to.
    pub fn follow(&mut self, encoding: &'static Encoding) {
        self.tally = Some(Tally::new(encoding));
    }

    /// Counts on in another input, which starts on a line of its own.
    pub fn start_new_input(&mut self) {
        let Place { offset, line, column } = self.place;
        *self = Locator::new(offset);
        self.place.line = line + u64::from(column > 1);
    }

    /// The place of an index into the input, which is no earlier than the last one asked for.
    pub fn advance(&mut self, input: &Input, to: usize) -> Place {
        let bytes = &input.bytes[(self.counted - input.dropped) as usize..to];
        let Some((&first, &last)) = bytes.first().zip(bytes.last()) else { return self.place };
        let place = &mut self.place;
        place.line += line_ends(bytes) - u64::from(self.after_return && first == b'\n');

        let line_start = memchr::memrchr2(b'\r', b'\n', bytes).map(|end| end + 1);
        let on_last_line = &bytes[line_start.unwrap_or(0)..];
        place.column = line_start.map_or(place.column, |_| 1) + columns(on_last_line);

        place.offset = match self.tally.as_mut().zip(input.transcoder.as_ref()) {
            Some((tally, transcoder)) => tally.advance(transcoder, place.offset, bytes.len()),
            None => place.offset + bytes.len() as u64,
        };
        self.counted += bytes.len() as u64;
        self.after_return = last == b'\r';
        self.place
    }
}

/// A line ends at each CR, and at each LF that does not follow one.
fn line_ends(bytes: &[u8]) -> u64 {
    let is_lone = |&at: &usize| bytes.get(at + 1) != Some(&b'\n');
    let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(is_lone).count();
    (memchr::memchr_iter(b'\n', bytes).count() + lone_returns) as u64
}

/// A byte order mark takes up no column.
fn columns(bytes: &[u8]) -> u64 {
    if bytes.is_ascii() {
        return bytes.len() as u64;
    }
    let chars = bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count();
    (chars - memchr::memmem::find_iter(bytes, BOM).count()) as u64
}
