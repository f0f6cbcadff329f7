//! The files that are read, and knowing them under any other name.

use std::fmt;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use chess::PgnReader;
use same_file::Handle;

use crate::failure::{Failure, Result};

pub struct Input {
    /// `None` is standard input.
    path: Option<PathBuf>,
    /// It is known only for a regular file.
    pub len: Option<u64>,
}

impl Input {
    /// Makes sure that it is there, so that a slip in the last name does not waste a long job.
    pub fn new(path: &Path) -> Result<Input> {
        let mut input = Input { path: (path != "-").then(|| path.into()), len: None };
        let metadata = match &input.path {
            Some(path) => fs::metadata(path),
            None => standard_input().and_then(|file| file.metadata()),
        };
        match metadata {
            Ok(it) if it.is_dir() => return Err(Failure::of(&input, "This is a folder.")),
            Ok(it) => input.len = it.is_file().then_some(it.len()),
            Err(error) if input.path.is_some() => return Err(Failure::of(&input, error)),
            Err(_) => {}
        }
        Ok(input)
    }

    pub fn is_standard(&self) -> bool {
        self.path.is_none()
    }

    pub fn open(&self) -> Result<PgnReader> {
        let file = self.path.as_ref().map_or_else(standard_input, File::open);
        let file = file.map_err(|error| Failure::of(self, error))?;
        PgnReader::from_file(file).map_err(|error| Failure::of(self, error))
    }

    fn is(&self, other: &Handle) -> bool {
        let handle = || self.path.as_ref().map_or_else(Handle::stdin, Handle::from_path);
        self.len.is_some() && handle().is_ok_and(|handle| handle == *other)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => write!(f, "{}", path.display()),
            None => f.write_str("standard input"),
        }
    }
}

/// Refuses to write to one of the inputs.
pub fn protect(inputs: &[Input], output: io::Result<Handle>) -> Result<()> {
    match output.ok().and_then(|output| inputs.iter().find(|input| input.is(&output))) {
        Some(input) => Err(Failure::of(input, "The output cannot be one of the inputs.")),
        None => Ok(()),
    }
}

fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    copy.map(File::from)
}
