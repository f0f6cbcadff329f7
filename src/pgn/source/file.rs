//! A file that a reader takes its bytes from.

use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

#[cfg(feature = "decompression")]
use super::decompressor::Decompressor;
use super::piece::Piece;
use super::range;
use crate::error::{Error, Result};
use crate::pgn::error::PgnError;
use crate::pgn::signature::Signature;
use crate::platform::{File, Pipe, try_filled};

const BLOCK: usize = 64 << 10;

/// A file, and the block that it is read into.
#[derive(Debug)]
pub struct Source {
    stream: Stream,
    pipe: Pipe,
    block: Vec<u8>,
}

#[derive(Debug)]
enum Stream {
    Plain(File),
    /// A whole file, with so many bytes of its signature in the block. A pipe may give them one by
    /// one.
    #[cfg(feature = "decompression")]
    Unknown(Option<File>, usize),
    #[cfg(feature = "decompression")]
    Compressed(Decompressor),
}

/// A file that is open for the games that start in a range of its bytes.
pub struct Extent {
    pub(in crate::pgn) source: Source,
    /// Where the file stands: at its start, or at a game before the range.
    pub(in crate::pgn) offset: u64,
    /// The file's, if that is not at its start.
    pub(in crate::pgn) signature: Option<Signature>,
    pub(in crate::pgn) bytes: Range<u64>,
}

impl Extent {
    pub fn open(path: &Path, bytes: Range<u64>) -> Result<Extent, PgnError> {
        if bytes.start > bytes.end {
            return Err(Error::BadArgument.into());
        }
        Extent::of(File::open(path)??, bytes)
    }

    pub fn of(mut file: File, bytes: Range<u64>) -> Result<Extent, PgnError> {
        let (offset, signature) = range::seek_game_before(&mut file, bytes.start)?.unzip();
        let (pipe, block) = (file.pipe(), try_filled(BLOCK, 0)?);
        let stream = match file {
            #[cfg(feature = "decompression")]
            file if range::is_whole(&bytes) => Stream::Unknown(Some(file), 0),
            file => Stream::Plain(file),
        };
        Ok(Extent {
            source: Source { stream, pipe, block },
            offset: offset.unwrap_or(0),
            signature,
            bytes,
        })
    }

    pub(in crate::pgn) fn is_whole(&self) -> bool {
        range::is_whole(&self.bytes)
    }
}

impl Source {
    /// Reads the next block.
    pub fn read(&mut self) -> io::Result<Piece> {
        match &mut self.stream {
            Stream::Plain(file) => file.read(&mut self.block).map(Piece::of_read),
            #[cfg(feature = "decompression")]
            Stream::Compressed(decompressor) => decompressor.read(&mut self.block),
            #[cfg(feature = "decompression")]
            Stream::Unknown(slot, len) => {
                let file = slot.as_mut().ok_or(io::ErrorKind::NotConnected)?;
                while *len < Signature::LEN {
                    match file.read(&mut self.block[*len..Signature::LEN])? {
                        0 => break,
                        more => *len += more,
                    }
                }
                let (start, file) = (&self.block[..*len], slot.take().expect("it was just read"));
                let Signature::Compressed(format) = Signature::of(start) else {
                    let piece = Piece::of_read(start.len());
                    self.stream = Stream::Plain(file);
                    return Ok(piece);
                };
                self.stream = Stream::Compressed(Decompressor::new(format, start, file)?);
                self.read()
            }
        }
    }

    pub fn block(&self, len: usize) -> &[u8] {
        &self.block[..len]
    }

    pub fn pipe(&self) -> Pipe {
        self.pipe
    }

    /// How far a compressed file has been read.
    pub fn compressed_offset(&self) -> Option<u64> {
        match &self.stream {
            #[cfg(feature = "decompression")]
            Stream::Compressed(decompressor) => Some(decompressor.offset()),
            _ => None,
        }
    }

    /// What a failed read means. An error that is not the system's is a decompressor's.
    pub fn explain(&self, error: io::Error) -> PgnError {
        let (code, what) = match error.kind() {
            _ if error.raw_os_error().is_some() => return error.into(),
            io::ErrorKind::Unsupported => (Error::Unsupported, "cannot be read"),
            _ if self.compressed_offset().is_some() => (Error::Corrupt, "is cut short or damaged"),
            _ => return error.into(),
        };
        PgnError::described(code, format_args!("The compressed file {what}: {error}."))
    }
}
