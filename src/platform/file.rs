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
    cursor: Cursor,
}

#[derive(Debug)]
enum Cursor {
    /// In a regular file. The system's own offset is shared with every forked child.
    At(u64),
    /// Until a FIFO has had a writer, reading it gives what looks like its end.
    BeforeStream,
    InStream,
}

impl File {
    /// The outer error is a failed allocation, and the inner one is the system's.
    pub fn open(path: &Path) -> Result<io::Result<File>> {
        Ok(without_cancellation(|| system::open(path))?.map(File::adopt))
    }

    /// Reads on from where an open file stands.
    pub fn adopt(mut file: fs::File) -> File {
        let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        let offset = is_regular.then(|| file.stream_position().ok()).flatten();
        let cursor = offset.map_or(Cursor::BeforeStream, Cursor::At);
        File { file: ManuallyDrop::new(file), cursor }
    }

    pub fn len(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    pub(super) fn is_regular(&self) -> bool {
        matches!(self.cursor, Cursor::At(_))
    }

    /// Reads a regular file at any place, from any thread.
    pub(super) fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        without_cancellation(|| system::read_at(&self.file, buffer, offset))
    }

    pub fn pipe(&self) -> Pipe {
        Pipe::of(&self.file)
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        without_cancellation(|| match self.cursor {
            Cursor::At(offset) => system::read_at(&self.file, buffer, offset)
                .inspect(|&len| self.cursor = Cursor::At(offset + len as u64)),
            Cursor::BeforeStream if !self.pipe().is_ready() => {
                Err(io::ErrorKind::WouldBlock.into())
            }
            Cursor::BeforeStream | Cursor::InStream => {
                self.cursor = Cursor::InStream;
                self.file.read(buffer)
            }
        })
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let Cursor::At(cursor) = self.cursor else { return self.file.seek(to) };
        let offset = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(step) => cursor.checked_add_signed(step),
            SeekFrom::End(step) => self.len()?.checked_add_signed(step),
        };
        let offset = offset.ok_or(io::ErrorKind::InvalidInput)?;
        self.cursor = Cursor::At(offset);
        Ok(offset)
    }
}

impl Drop for File {
    fn drop(&mut self) {
        // SAFETY: the file is not used again.
        without_cancellation(|| unsafe { ManuallyDrop::drop(&mut self.file) });
    }
}
