//! Text as people give it: its limit, quoting it, and the characters that word processors put in it.

use std::fmt::{self, Write};

/// The longest FEN or move text that is read, in bytes.
pub const MAX_INPUT: usize = 4096;

/// The start of some input, kept to be quoted in a message. It displays as one line of valid UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Excerpt {
    bytes: [u8; Excerpt::MAX],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    const MAX: usize = 24;

    pub fn of(text: &[u8]) -> Excerpt {
        let mut len = text.len().min(Excerpt::MAX);
        while len > Excerpt::MAX - 4 && text.get(len).is_some_and(|byte| byte & 0xc0 == 0x80) {
            len -= 1;
        }
        let mut bytes = [0; Excerpt::MAX];
        bytes[..len].copy_from_slice(&text[..len]);
        Excerpt { bytes, len: len as u8, is_cut: len < text.len() }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for char in chars(&self.bytes[..self.len.into()]) {
            if char.is_control() {
                write!(f, "{}", char.escape_default())?;
            } else {
                f.write_char(char)?;
            }
        }
        f.write_str(if self.is_cut { "...\"" } else { "\"" })
    }
}

/// The characters of some bytes, with U+FFFD where they are not UTF-8.
pub fn chars(text: &[u8]) -> impl Iterator<Item = char> {
    text.utf8_chunks().flat_map(|chunk| {
        let invalid = (!chunk.invalid().is_empty()).then_some(char::REPLACEMENT_CHARACTER);
        chunk.valid().chars().chain(invalid)
    })
}

/// White space, or a mark of no width such as the BOM or an emoji's variation selector.
pub fn is_blank(char: char) -> bool {
    char.is_whitespace()
        || matches!(
            char,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
        )
}

/// A hyphen, a dash of any length, or a minus sign.
pub fn is_dash(char: char) -> bool {
    matches!(
        char,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

/// Writes a string as PGN and EPD do: in quotes, with a backslash before each quote or backslash.
pub fn write_quoted(out: &mut impl fmt::Write, text: &str) -> fmt::Result {
    out.write_str("\"")?;
    let mut written = 0;
    for at in memchr::memchr2_iter(b'"', b'\\', text.as_bytes()) {
        out.write_str(&text[written..at])?;
        out.write_str("\\")?;
        written = at;
    }
    out.write_str(&text[written..])?;
    out.write_str("\"")
}
