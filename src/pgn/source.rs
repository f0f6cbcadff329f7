//! A file that a reader takes its bytes from.

use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use super::error::PgnError;
use super::range;
use crate::error::{Error, Result};
use crate::platform::{File, Pipe, try_filled};

const BLOCK: usize = 64 << 10;

/// A file, and the block that it is read into.
#[derive(Debug)]
pub struct Source {
    file: File,
    block: Vec<u8>,
}

/// A file that is open for the games that start in a range of its bytes.
pub struct Extent {
    pub(super) source: Source,
    /// Where the file stands: at the start of a game, and not after the range's first.
    pub(super) offset: u64,
    pub(super) bytes: Range<u64>,
}

impl Extent {
    pub fn open(path: &Path, bytes: Range<u64>) -> Result<Extent, PgnError> {
        if bytes.start > bytes.end {
            return Err(Error::BadArgument.into());
        }
        let mut file = File::open(path)??;
        let offset = range::seek_game_before(&mut file, bytes.start)?;
        Ok(Extent { source: Source { file, block: try_filled(BLOCK, 0)? }, offset, bytes })
    }
}

impl Source {
    /// Reads the next block, and returns its length. That is 0 at the end.
    pub fn read(&mut self) -> io::Result<usize> {
        self.file.read(&mut self.block)
    }

    pub fn block(&self, len: usize) -> &[u8] {
        &self.block[..len]
    }

    pub fn pipe(&self) -> Pipe {
        self.file.pipe()
    }
}
