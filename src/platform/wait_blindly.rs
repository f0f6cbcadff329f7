//! Waiting on systems that cannot say whether a pipe is ready. There a read itself waits.

use std::fs::File;
use std::thread;
use std::time::Duration;

use crate::error::Result;

#[derive(Clone, Copy, Debug)]
pub struct Pipe;

impl Pipe {
    pub(super) fn of(_: &File) -> Pipe {
        Pipe
    }

    pub(super) fn is_ready(self) -> bool {
        true
    }
}

#[derive(Default)]
pub struct Waiter(());

impl Waiter {
    /// Waits a moment.
    pub fn wait(&mut self, _: Option<Pipe>) -> Result<()> {
        thread::sleep(Duration::from_millis(1));
        Ok(())
    }
}
