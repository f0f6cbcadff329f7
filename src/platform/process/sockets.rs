//! A program's input and output on Unix. Unlike pipes, sockets have time limits, and can be written
//! without raising `SIGPIPE`.

use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

pub struct Link {
    input: UnixStream,
    output: UnixStream,
}

impl Link {
    /// The program leads a new process group, which those that it starts are in too.
    pub fn spawn(mut command: Command) -> io::Result<(Child, Link)> {
        let ((input, stdin), (output, stdout)) = (UnixStream::pair()?, UnixStream::pair()?);
        command.stdin(OwnedFd::from(stdin)).stdout(OwnedFd::from(stdout)).process_group(0);
        Ok((command.spawn()?, Link { input, output }))
    }

    pub fn write(&mut self, bytes: &[u8], time: Duration) -> io::Result<usize> {
        self.input.set_write_timeout(Some(time))?;
        self.input.write(bytes)
    }

    pub fn read(&mut self, buffer: &mut [u8], time: Duration) -> io::Result<usize> {
        self.output.set_read_timeout(Some(time))?;
        self.output.read(buffer)
    }
}

/// Kills a program and its process group.
pub fn kill(child: &mut Child) {
    // SAFETY: it takes only numbers.
    unsafe { libc::killpg(child.id() as libc::pid_t, libc::SIGKILL) };
    let _ = child.kill();
}
