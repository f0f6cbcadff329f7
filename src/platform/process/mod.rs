//! Another program, which is talked to through its standard input and output.

#[cfg(any(test, not(unix)))]
mod pipes;
#[cfg(unix)]
mod sockets;

use std::io;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

#[cfg(not(unix))]
use pipes::{Link, kill};
#[cfg(unix)]
use sockets::{Link, kill};

use super::system::{process_id, without_cancellation};
use crate::error::{Error, Result};

/// No call waits longer than it is told to, or raises `SIGPIPE`. Dropping it kills the program.
pub struct Process {
    child: Child,
    link: ManuallyDrop<Link>,
    parent: u32,
}

impl Process {
    /// Starts a program without a shell. A name with no folder is looked for in `PATH`.
    pub fn start(program: &Path, arguments: &[&str]) -> Result<Process> {
        // Windows would hand these to cmd.exe.
        let ends_in = |end| program.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
        if cfg!(target_family = "wasm") || cfg!(windows) && (ends_in("bat") || ends_in("cmd")) {
            return Err(Error::Unsupported);
        }
        let mut command = Command::new(program);
        command.args(arguments).stderr(Stdio::null());
        let (child, link) = without_cancellation(|| Link::spawn(command)).or(Err(Error::Io))?;
        Ok(Process { child, link: ManuallyDrop::new(link), parent: process_id() })
    }

    /// Whether this is a forked child's copy. The program is then the parent's, and is left alone.
    pub fn is_inherited(&self) -> bool {
        self.parent != process_id()
    }

    /// Returns how many of the bytes the program has taken within a time, which is not zero.
    pub fn write(&mut self, bytes: &[u8], time: Duration) -> Result<usize> {
        progress(without_cancellation(|| self.link.write(bytes, time)))
    }

    /// Returns how many bytes have come within a time, which is not zero.
    pub fn read(&mut self, buffer: &mut [u8], time: Duration) -> Result<usize> {
        progress(without_cancellation(|| self.link.read(buffer, time)))
    }
}

fn progress(result: io::Result<usize>) -> Result<usize> {
    use io::ErrorKind::{Interrupted, TimedOut, WouldBlock};
    match result {
        Ok(len @ 1..) => Ok(len),
        Err(error) if matches!(error.kind(), Interrupted | TimedOut | WouldBlock) => Ok(0),
        _ => Err(Error::EngineEnded),
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        without_cancellation(|| {
            // If the host has reaped it, its number may be another process's by now.
            if !self.is_inherited() && self.child.try_wait().is_ok() {
                kill(&mut self.child);
                let _ = self.child.wait();
            }
            // SAFETY: the link is not used again.
            unsafe { ManuallyDrop::drop(&mut self.link) };
        });
    }
}
