//! What the first bytes of an input say about it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The byte order mark in UTF-8.
pub const BOM: &[u8] = "\u{feff}".as_bytes();

pub const BINARY: &str = "binary data, or UTF-16 without a byte order mark";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    /// Text without a byte order mark.
    Unmarked,
    Utf8,
    Utf16(&'static Encoding),
    /// It has a zero byte.
    Binary,
    Compressed(Compression),
    /// What it is instead of text.
    Foreign(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Zstd,
    Gzip,
    Bzip2,
    Zip,
}

impl Signature {
    /// How many bytes it takes to tell.
    pub const LEN: usize = 4;

    pub fn of(start: &[u8]) -> Signature {
        match start {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                Signature::Foreign("UTF-32; convert it to UTF-8")
            }
            [0xff, 0xfe, ..] => Signature::Utf16(UTF_16LE),
            [0xfe, 0xff, ..] => Signature::Utf16(UTF_16BE),
            [0x1f, 0x8b, ..] => Signature::Compressed(Compression::Gzip),
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Signature::Compressed(Compression::Zstd)
            }
            [b'B', b'Z', b'h', ..] => Signature::Compressed(Compression::Bzip2),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => {
                Signature::Compressed(Compression::Zip)
            }
            [0xfd, b'7', b'z', b'X', ..] => {
                Signature::Foreign("compressed with xz; decompress it first")
            }
            [b'7', b'z', 0xbc, 0xaf, ..] | [b'R', b'a', b'r', b'!', ..] => {
                Signature::Foreign(Compression::Zip.refusal())
            }
            _ if start.starts_with(BOM) => Signature::Utf8,
            _ if start.iter().take(Signature::LEN).any(|&byte| byte == 0) => Signature::Binary,
            _ => Signature::Unmarked,
        }
    }
}

impl Compression {
    /// What such an input is, to a reader that does not decompress it.
    pub fn refusal(self) -> &'static str {
        match self {
            Compression::Zstd => "compressed with zstd; decompress it first",
            Compression::Gzip => "compressed with gzip; decompress it first",
            Compression::Bzip2 => "compressed with bzip2; decompress it first",
            Compression::Zip => "a compressed archive; unpack it first",
        }
    }
}
