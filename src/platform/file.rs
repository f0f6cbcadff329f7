//! A file to read, which may be a pipe.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::mem::ManuallyDrop;
use std::path::Path;

use super::system::{self, without_cancellation};
use super::wait::Pipe;
use crate::error::Result;

/// Where the system allows it, neither opening nor reading waits for a pipe's writer: a read gives
/// [`WouldBlock`](io::ErrorKind::WouldBlock), and the caller waits on the file's [`Pipe`].
#[derive(Debug)]
pub struct File {
    file: ManuallyDrop<fs::File>,
    /// Until a FIFO has had a writer, reading it gives what looks like its end.
    has_been_ready: bool,
}

impl File {
    /// The outer error is a failed allocation, and the inner one is the system's.
    pub fn open(path: &Path) -> Result<io::Result<File>> {
        let opened = without_cancellation(|| system::open(path))?;
        Ok(opened.map(|file| File { file: ManuallyDrop::new(file), has_been_ready: false }))
    }

    pub fn len(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    pub fn pipe(&self) -> Pipe {
        Pipe::of(&self.file)
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        without_cancellation(|| {
            self.has_been_ready = self.has_been_ready || self.pipe().is_ready();
            if !self.has_been_ready {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            self.file.read(buffer)
        })
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        // SAFETY: the file is not used again.
        without_cancellation(|| unsafe { ManuallyDrop::drop(&mut self.file) });
    }
}
