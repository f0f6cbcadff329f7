//! A program's input and output where there are only pipes. Those have no time limits, so a thread
//! waits on each, until the program's end closes it.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread::Builder;
use std::time::Duration;

pub struct Link {
    input: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
}

impl Link {
    pub fn spawn(mut command: Command) -> io::Result<(Child, Link)> {
        let ((stdin, mut writer), (mut reader, stdout)) = (io::pipe()?, io::pipe()?);
        let ((input, to_write), (was_read, output)) = (channel::<Vec<u8>>(), sync_channel(1));
        Builder::new().spawn(move || to_write.iter().try_for_each(|it| writer.write_all(&it)))?;
        Builder::new().spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(len @ 1..) = reader.read(&mut buffer)
                && was_read.send(buffer[..len].to_vec()).is_ok()
            {}
        })?;
        let child = command.stdin(Stdio::from(stdin)).stdout(stdout).spawn()?;
        Ok((child, Link { input, output, unread: VecDeque::new() }))
    }

    pub fn write(&mut self, bytes: &[u8], _: Duration) -> io::Result<usize> {
        self.input.send(bytes.to_vec()).or(Err(ErrorKind::BrokenPipe))?;
        Ok(bytes.len())
    }

    pub fn read(&mut self, buffer: &mut [u8], time: Duration) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread = match self.output.recv_timeout(time) {
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                received => received.unwrap_or_default().into(),
            };
        }
        self.unread.read(buffer)
    }
}

pub fn kill(child: &mut Child) {
    let _ = child.kill();
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_read_gives_what_has_come_or_times_out_or_ends() {
        let (mut child, mut link) = Link::spawn(Command::new("cat")).unwrap();
        let (mut buffer, long) = ([0; 2], Duration::from_secs(60));
        let silence = link.read(&mut buffer, Duration::from_millis(1));
        assert_eq!(silence.unwrap_err().kind(), ErrorKind::TimedOut);
        assert_eq!(link.write(b"uci", long).unwrap(), 3);
        assert_eq!((link.read(&mut buffer, long).unwrap(), &buffer), (2, b"uc"));
        assert_eq!((link.read(&mut buffer, long).unwrap(), buffer[0]), (1, b'i'));
        kill(&mut child);
        child.wait().unwrap();
        assert_eq!(link.read(&mut buffer, long).unwrap(), 0);
    }
}
