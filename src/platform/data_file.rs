//! A regular file that is read at any place: a book, a table or a list of names.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::file::File;
use super::memory::try_filled;
use crate::error::{Error, Result};

#[derive(Debug)]
pub struct DataFile {
    file: File,
    len: u64,
}

impl DataFile {
    /// Anything but a regular file is [`Error::Io`].
    pub fn open(path: &Path) -> Result<DataFile> {
        DataFile::find(path)?.ok_or(Error::Io)
    }

    /// The same, but with nothing if the path leads nowhere.
    pub fn find(path: &Path) -> Result<Option<DataFile>> {
        if cfg!(target_family = "wasm") {
            return Err(Error::Unsupported);
        }
        match File::open(path)? {
            Ok(file) if file.is_regular() => {
                Ok(Some(DataFile { len: file.len().or(Err(Error::Io))?, file }))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            _ => Err(Error::Io),
        }
    }

    /// Its length when it was opened.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Fills a buffer. If the file ends first, that is [`Error::Corrupt`].
    pub fn read_at(&self, mut buffer: &mut [u8], mut offset: u64) -> Result<()> {
        if cfg!(target_family = "wasm") {
            return Err(Error::Unsupported);
        }
        while !buffer.is_empty() {
            match self.file.read_at(buffer, offset) {
                Ok(0) => return Err(Error::Corrupt),
                Ok(len) => (buffer, offset) = (&mut buffer[len..], offset + len as u64),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => return Err(Error::Io),
            }
        }
        Ok(())
    }

    /// All of its bytes, unless there are more than `most`.
    pub fn read_all(&self, most: usize) -> Result<Vec<u8>> {
        if self.len > most as u64 {
            return Err(Error::Limit);
        }
        let mut bytes = try_filled(self.len as usize, 0)?;
        self.read_at(&mut bytes, 0).and(Ok(bytes))
    }
}

/// `folder.join(name)`.
pub fn try_join(folder: &Path, name: &str) -> Result<PathBuf> {
    if cfg!(target_family = "wasm") {
        return Err(Error::Unsupported);
    }
    let mut path = PathBuf::new();
    path.try_reserve_exact(folder.as_os_str().len() + 1 + name.len())?;
    path.extend([folder, Path::new(name)]);
    Ok(path)
}
