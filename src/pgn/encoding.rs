//! The default encoding: UTF-8, with Windows-1252 wherever that is invalid.

use encoding_rs::WINDOWS_1252;

use crate::error::Result;

/// A character for each byte. The five that Windows leaves undefined are U+FFFD, and not the control
/// characters that the web makes of them, for which a tag would be refused.
fn windows_1252(bytes: &[u8]) -> impl Iterator<Item = char> {
    bytes.iter().map(|&byte| {
        if byte.is_ascii() {
            return byte.into();
        }
        let mut buffer = [0; 4];
        let mut decoder = WINDOWS_1252.new_decoder_without_bom_handling();
        let (_, _, len, _) = decoder.decode_to_utf8(&[byte], &mut buffer, true);
        let char = str::from_utf8(&buffer[..len]).ok().and_then(|text| text.chars().next());
        char.filter(|char| !matches!(char, '\u{80}'..'\u{a0}'))
            .unwrap_or(char::REPLACEMENT_CHARACTER)
    })
}

/// Each character and its length in bytes, with Windows-1252 for the bytes that are not UTF-8.
pub fn chars(bytes: &[u8]) -> impl Iterator<Item = (char, usize)> {
    bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|char| (char, char.len_utf8()));
        valid.chain(windows_1252(chunk.invalid()).map(|char| (char, 1)))
    })
}

/// A tag's value or a comment as a string: all in UTF-8, or else all in Windows-1252. `edit` gets
/// each character and the one after it, and gives what to keep and whether it used both.
pub fn decode<'a>(
    bytes: &[u8],
    out: &'a mut String,
    edit: impl Fn(char, Option<char>) -> (char, bool),
) -> Result<&'a str> {
    let (utf8, other) = str::from_utf8(bytes).map_or(("", bytes), |text| (text, &[]));
    out.clear();
    out.try_reserve(utf8.len() + 3 * other.len())?;
    let mut chars = utf8.chars().chain(windows_1252(other)).peekable();
    while let Some(char) = chars.next() {
        let (kept, used_both) = edit(char, chars.peek().copied());
        out.push(kept);
        chars.next_if(|_| used_both);
    }
    Ok(out)
}

/// A text with LF for each line end, which is put in `out` if that changes it.
pub fn with_line_feeds<'a>(mut text: &'a [u8], out: &'a mut Vec<u8>) -> Result<&'a [u8]> {
    out.clear();
    while let Some(end) = memchr::memchr(b'\r', text) {
        out.try_reserve(text.len())?;
        out.extend(&text[..end]);
        out.push(b'\n');
        text = text[end + 1..].strip_prefix(b"\n").unwrap_or(&text[end + 1..]);
    }
    if out.is_empty() {
        return Ok(text);
    }
    out.extend(text);
    Ok(out)
}
