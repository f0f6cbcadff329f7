//! Lines to and from an engine's process, none of which may be late or endless.

use std::path::Path;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::platform::{Instant, Process};

const MAX_LINE_BYTES: usize = 64 << 10;
/// What an engine may write in answer to one command, at once and then in each second.
const ALLOWANCE: u64 = 32 << 20;
const ALLOWANCE_PER_SECOND: u64 = 1 << 20;
/// A shorter line costs as much to read as one of so many bytes.
const LEAST_LINE_COST: usize = 256;
/// The longest wait before the clock and the stop signal are looked at again.
const POLL: Duration = Duration::from_millis(5);
const TIME_TO_QUIT: Duration = Duration::from_millis(500);

pub struct Session {
    process: Process,
    /// How long the engine may be late.
    pub timeout: Duration,
    /// What has come, from the offset `taken` on.
    unread: Vec<u8>,
    taken: usize,
    last_command: Instant,
    cost_since_then: u64,
    /// How many `readyok` are still to come.
    pub unanswered: u32,
}

impl Session {
    pub fn start(program: &Path, arguments: &[&str], timeout: Duration) -> Result<Session> {
        let (process, last_command) = (Process::start(program, arguments)?, Instant::now());
        let (unread, taken, cost_since_then, unanswered) = Default::default();
        Ok(Session { process, timeout, unread, taken, last_command, cost_since_then, unanswered })
    }

    pub fn is_inherited(&self) -> bool {
        self.process.is_inherited()
    }

    /// Sends one line.
    pub fn send(&mut self, command: &str) -> Result<()> {
        debug_assert!(!command.contains(['\n', '\r']));
        (self.last_command, self.cost_since_then) = (Instant::now(), 0);
        let line = format!("{command}\n");
        let mut rest = line.as_bytes();
        loop {
            rest = &rest[self.process.write(rest, POLL)?..];
            if rest.is_empty() {
                return Ok(());
            }
            self.require_punctual()?;
        }
    }

    /// The next line, unless none has come after a short wait.
    pub fn poll(&mut self) -> Result<Option<String>> {
        if let Some(line) = self.take_line()? {
            return Ok(Some(line));
        }
        let mut buffer = [0; 8 << 10];
        let len = self.process.read(&mut buffer, POLL)?;
        self.unread.drain(..std::mem::take(&mut self.taken));
        self.unread.extend(&buffer[..len]);
        self.take_line()
    }

    fn take_line(&mut self) -> Result<Option<String>> {
        let rest = &self.unread[self.taken..];
        let end = memchr::memchr2(b'\n', b'\r', rest);
        self.cost_since_then += end.map_or(0, |len| len.max(LEAST_LINE_COST)) as u64;
        let allowed = ALLOWANCE + ALLOWANCE_PER_SECOND * self.last_command.elapsed().as_secs();
        if end.unwrap_or(rest.len()) > MAX_LINE_BYTES || self.cost_since_then > allowed {
            return Err(Error::EngineFlood);
        }
        let Some(end) = end else { return Ok(None) };
        let line = String::from_utf8_lossy(&rest[..end]).replace(char::is_control, " ");
        self.taken += end + 1;
        self.unanswered = self.unanswered.saturating_sub((line.trim() == "readyok").into());
        Ok(Some(line))
    }

    /// Fails once the answer to the last command is late.
    pub fn require_punctual(&self) -> Result<()> {
        if self.last_command.elapsed() < self.timeout { Ok(()) } else { Err(Error::EngineSilent) }
    }

    /// Asks for a sign of life, which an engine must give even while it searches.
    pub fn ping(&mut self) -> Result<()> {
        self.unanswered += 1;
        self.send("isready")
    }

    /// Waits until the engine has carried out all that it was sent, and drops what it says.
    pub fn synchronize(&mut self) -> Result<()> {
        self.ping()?;
        while self.unanswered > 0 {
            if self.poll()?.is_none() || self.unanswered > 0 {
                self.require_punctual()?;
            }
        }
        Ok(())
    }

    /// Gives the engine a moment to end by itself.
    pub fn quit(mut self) {
        self.timeout = TIME_TO_QUIT;
        if !self.is_inherited() && self.send("quit").is_ok() {
            while self.poll().and_then(|_| self.require_punctual()).is_ok() {}
        }
    }
}
