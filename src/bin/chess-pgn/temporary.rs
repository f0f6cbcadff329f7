//! Where an output is made before it takes its name.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, process};

use tempfile::{Builder, TempDir};

use crate::failure::{Failure, Result};

/// As a shell reports a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

static FOLDER: Mutex<Option<PathBuf>> = Mutex::new(None);

/// A new folder inside another, which is removed when it is dropped or the process is interrupted.
pub fn folder_in(parent: &Path) -> io::Result<TempDir> {
    let mut current = hold_signals();
    let folder = Builder::new().prefix(".chess-pgn-").tempdir_in(parent)?;
    *current = Some(folder.path().into());
    Ok(folder)
}

/// An interruption waits until the guard is dropped.
pub fn hold_signals() -> MutexGuard<'static, Option<PathBuf>> {
    FOLDER.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn remove_on_signal() -> Result<()> {
    let clean_up = || {
        let folder = hold_signals();
        let _ = folder.as_ref().map(fs::remove_dir_all);
        process::exit(INTERRUPTED);
    };
    // A signal that is ignored, as under nohup, stays so.
    match ctrlc::try_set_handler(clean_up) {
        Err(ctrlc::Error::System(error)) => Err(Failure::of("Ctrl-C", error)),
        _ => Ok(()),
    }
}
