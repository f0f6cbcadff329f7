//! A table's bytes, in memory or in a file.

use super::cache::Cache;
use crate::error::{Error, Result};
use crate::platform::{DataFile, Shared, try_filled};

pub const PAGE_BYTES: usize = 4096;

/// The pages of files that were read last.
pub type Pages = Cache<Vec<u8>>;

pub enum Storage {
    Memory(Shared<Vec<u8>>),
    File {
        file: DataFile,
        /// No other file whose pages are in the cache has it.
        number: u32,
        pages: Shared<Pages>,
    },
}

impl Storage {
    pub fn len(&self) -> u64 {
        match self {
            Storage::Memory(bytes) => bytes.len() as u64,
            Storage::File { file, .. } => file.len(),
        }
    }

    /// Fills a buffer, and leaves the cache alone. Bytes past the end are [`Error::Corrupt`].
    pub fn read_once(&self, buffer: &mut [u8], offset: u64) -> Result<()> {
        match self {
            _ if offset.saturating_add(buffer.len() as u64) > self.len() => Err(Error::Corrupt),
            Storage::Memory(bytes) => {
                buffer.copy_from_slice(&bytes[offset as usize..][..buffer.len()]);
                Ok(())
            }
            Storage::File { file, .. } => file.read_at(buffer, offset),
        }
    }

    /// The same, through the cache.
    pub fn read(&self, mut buffer: &mut [u8], mut offset: u64) -> Result<()> {
        let Storage::File { number, pages, .. } = self else {
            return self.read_once(buffer, offset);
        };
        while !buffer.is_empty() {
            let (index, within) = (offset / PAGE_BYTES as u64, offset % PAGE_BYTES as u64);
            let index = u32::try_from(index).or(Err(Error::Corrupt))?;
            let page = pages.get(u64::from(*number) << 32 | u64::from(index), || {
                let len = self.len().saturating_sub(offset - within).min(PAGE_BYTES as u64);
                let mut page = try_filled(len as usize, 0)?;
                self.read_once(&mut page, offset - within).and(Ok(page))
            })?;
            let rest = page.get(within as usize..).filter(|it| !it.is_empty());
            let rest = rest.ok_or(Error::Corrupt)?;
            let len = rest.len().min(buffer.len());
            buffer[..len].copy_from_slice(&rest[..len]);
            (buffer, offset) = (&mut buffer[len..], offset + len as u64);
        }
        Ok(())
    }

    /// A little-endian number of up to eight bytes.
    pub fn number(&self, offset: u64, bytes: usize) -> Result<u64> {
        let mut buffer = [0; 8];
        self.read(&mut buffer[..bytes], offset)?;
        Ok(u64::from_le_bytes(buffer))
    }
}

/// A place in a table's header.
pub struct Cursor<'a> {
    pub storage: &'a Storage,
    pub offset: u64,
}

impl Cursor<'_> {
    pub fn number(&mut self, bytes: usize) -> Result<u64> {
        self.storage.number(self.skip(bytes as u64)?, bytes)
    }

    pub fn byte(&mut self) -> Result<u8> {
        self.number(1).map(|it| it as u8)
    }

    /// Passes over some bytes, and returns where they start.
    pub fn skip(&mut self, bytes: u64) -> Result<u64> {
        let end = self.offset.checked_add(bytes).filter(|&end| end <= self.storage.len());
        Ok(std::mem::replace(&mut self.offset, end.ok_or(Error::Corrupt)?))
    }

    pub fn align(&mut self, multiple: u64) {
        self.offset = self.offset.next_multiple_of(multiple);
    }
}
