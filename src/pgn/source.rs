//! A file that a reader takes its bytes from.

use std::io::{self, Read};

use crate::error::Result;
use crate::platform::{File, Pipe, try_filled};

const BLOCK: usize = 64 << 10;

/// A file, and the block that it is read into.
#[derive(Debug)]
pub struct Source {
    file: File,
    block: Vec<u8>,
}

impl Source {
    pub fn new(file: File) -> Result<Source> {
        Ok(Source { file, block: try_filled(BLOCK, 0)? })
    }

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
