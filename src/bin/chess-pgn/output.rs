//! Standard output, or a file that appears under its name only when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use clap::Args;
use same_file::Handle;
use tempfile::TempDir;

use crate::failure::{Failure, Result};
use crate::input::{self, Input};
use crate::temporary;

const BUFFER: usize = 128 << 10;

#[derive(Args)]
pub struct Target {
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub struct Output {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
    pub is_terminal: bool,
    staging: Option<Staging>,
}

/// A file that is being made in a temporary folder, and the place that it is for.
struct Staging {
    file: File,
    folder: TempDir,
    destination: PathBuf,
}

impl Output {
    pub fn standard(inputs: &[Input]) -> Result<Output> {
        input::protect(inputs, Handle::stdout())?;
        let output = Output::new("standard output".into(), Box::new(io::stdout()), None);
        Ok(Output { is_terminal: io::stdout().is_terminal(), ..output })
    }

    pub fn open(target: &Target, inputs: &[Input]) -> Result<Output> {
        let Some(path) = target.output.as_ref().filter(|&path| path != "-") else {
            return Output::standard(inputs);
        };
        let name = path.display().to_string();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ["zst", "gz", "bz2", "xz", "zip"].iter().any(|format| extension == *format) {
            return Err(Failure::of(name, "Nothing is compressed here. Pipe it to a compressor."));
        }
        // A device or a pipe is written to, and not replaced.
        let opened = if path.exists() && !path.is_file() {
            File::options().write(true).open(path).map(|file| (file, None))
        } else if Handle::from_path(path).is_ok_and(|it| Handle::stdout().ok() == Some(it)) {
            // Such as /dev/stdout, which a shell may have opened for appending.
            return Output::standard(inputs);
        } else {
            input::protect(inputs, Handle::from_path(path))?;
            Staging::new(path).and_then(|it| Ok((it.file.try_clone()?, Some(it))))
        };
        let (file, staging) = opened.map_err(|error| Failure::of(&name, error))?;
        Ok(Output::new(name, Box::new(file), staging))
    }

    fn new(name: String, writer: Box<dyn Write>, staging: Option<Staging>) -> Output {
        let writer = BufWriter::with_capacity(BUFFER, writer);
        Output { name, writer, is_terminal: false, staging }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes).map_err(|error| Failure::of_write(&self.name, error))
    }

    pub fn finish(self) -> Result<()> {
        let Output { name, mut writer, staging, .. } = self;
        let flushed = writer.flush();
        drop(writer);
        let finished = flushed.and_then(|()| staging.map_or(Ok(()), Staging::finish));
        finished.map_err(|error| Failure::of_write(name, error))
    }
}

impl Staging {
    const NAME: &str = "output";

    fn new(path: &Path) -> io::Result<Staging> {
        // A symbolic link stays one.
        let destination = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
        let folder = temporary::folder_in(destination.parent().unwrap_or(&destination))?;
        let file = File::create(folder.path().join(Staging::NAME))?;
        if let Ok(old) = File::options().append(true).open(&destination) {
            file.set_permissions(old.metadata()?.permissions())?;
        } else if destination.exists() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(Staging { file, folder, destination })
    }

    fn finish(self) -> io::Result<()> {
        self.file.sync_data()?;
        drop(self.file);
        fs::rename(self.folder.path().join(Staging::NAME), self.destination)
    }
}
