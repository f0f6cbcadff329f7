//! Text encodings, and files that are not text.

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::Result;

/// How many of the first bytes [`sniff`] looks at.
pub const SIGNATURE: usize = 4;

#[derive(Debug)]
pub enum Encoding {
    /// UTF-8, with Windows-1252 wherever that is invalid.
    Bytes,
    Utf16(Decoder),
    /// What the input is instead of text.
    Foreign(&'static str),
}

pub const BINARY: &str = "binary data, or UTF-16 without a byte order mark";

pub fn sniff(start: &[u8]) -> Encoding {
    match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            Encoding::Foreign("UTF-32; convert it to UTF-8")
        }
        [0xff, 0xfe, ..] => Encoding::Utf16(UTF_16LE.new_decoder_without_bom_handling()),
        [0xfe, 0xff, ..] => Encoding::Utf16(UTF_16BE.new_decoder_without_bom_handling()),
        [0x1f, 0x8b, ..] => Encoding::Foreign("compressed with gzip; decompress it first"),
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Encoding::Foreign("compressed with zstd; decompress it first")
        }
        [b'B', b'Z', b'h', ..] => Encoding::Foreign("compressed with bzip2; decompress it first"),
        [0xfd, b'7', b'z', b'X', ..] => {
            Encoding::Foreign("compressed with xz; decompress it first")
        }
        [b'P', b'K', 3, 4, ..] | [b'7', b'z', 0xbc, 0xaf, ..] | [b'R', b'a', b'r', b'!', ..] => {
            Encoding::Foreign("a compressed archive; unpack it first")
        }
        _ if start.iter().take(SIGNATURE).any(|&byte| byte == 0) => Encoding::Foreign(BINARY),
        _ => Encoding::Bytes,
    }
}

/// Appends the next bytes of a text as UTF-8. If there is no memory for them, nothing changes.
pub fn transcode(
    decoder: &mut Decoder,
    bytes: &[u8],
    is_last: bool,
    out: &mut Vec<u8>,
) -> Result<()> {
    let (start, most) = (out.len(), decoder.max_utf8_buffer_length(bytes.len()));
    let most = most.unwrap_or(usize::MAX);
    out.try_reserve(most)?;
    out.resize(start + most, 0);
    let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut out[start..], is_last);
    out.truncate(start + written);
    Ok(())
}

/// A character for each byte. The five that Windows leaves undefined are U+FFFD, and not the control
/// characters that the web makes of them, for which a tag would be refused.
fn windows_1252(bytes: &[u8]) -> impl Iterator<Item = char> {
    const STEP: usize = 16;
    let units = bytes.chunks(STEP).flat_map(|bytes| {
        let (mut decoder, mut units) = (WINDOWS_1252.new_decoder_without_bom_handling(), [0; STEP]);
        let (_, _, written, _) = decoder.decode_to_utf16(bytes, &mut units, true);
        units.into_iter().take(written)
    });
    let defined = |unit: u16| char::from_u32(unit.into()).filter(|_| !matches!(unit, 0x80..0xa0));
    units.map(move |unit| defined(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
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
