//! Lines, columns and offsets in the source.

use super::input::Input;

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
}

impl Locator {
    pub fn new(offset: u64) -> Locator {
        Locator { place: Place { offset, line: 1, column: 1 }, counted: 0, after_return: false }
    }

    /// The place of an index into the input, which is no earlier than the last one asked for.
    pub fn advance(&mut self, input: &Input, to: usize) -> Place {
        let bytes = &input.bytes[(self.counted - input.dropped) as usize..to];
        let Some((&first, &last)) = bytes.first().zip(bytes.last()) else { return self.place };
        let place = &mut self.place;
        // A line ends at each CR, and at each LF that does not follow one.
        let ends_line =
            |before: u8, byte: u8| (byte == b'\r') | (byte == b'\n') & (before != b'\r');
        place.line += u64::from(ends_line(if self.after_return { b'\r' } else { 0 }, first));
        for (befores, bytes) in bytes.chunks(192).zip(bytes[1..].chunks(192)) {
            let ends =
                befores.iter().zip(bytes).map(|(&before, &byte)| u8::from(ends_line(before, byte)));
            place.line += u64::from(ends.fold(0, u8::wrapping_add));
        }

        let line_start = memchr::memrchr2(b'\r', b'\n', bytes).map(|end| end + 1);
        let on_last_line = &bytes[line_start.unwrap_or(0)..];
        place.column = line_start.map_or(place.column, |_| 1) + columns(on_last_line);

        place.offset += match input.is_utf16() {
            true => 2 * (count(bytes, starts_char) + count(bytes, |byte| byte >= 0xf0)),
            false => bytes.len() as u64,
        };
        self.counted += bytes.len() as u64;
        self.after_return = last == b'\r';
        self.place
    }
}

/// A byte order mark takes up no column.
fn columns(bytes: &[u8]) -> u64 {
    if bytes.is_ascii() {
        return bytes.len() as u64;
    }
    count(bytes, starts_char) - memchr::memmem::find_iter(bytes, "\u{feff}").count() as u64
}

fn starts_char(byte: u8) -> bool {
    byte & 0xc0 != 0x80
}

fn count(bytes: &[u8], test: impl Fn(u8) -> bool) -> u64 {
    bytes.iter().filter(|&&byte| test(byte)).count() as u64
}
