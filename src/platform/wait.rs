//! Waiting for a pipe on Unix, with no lock held and nothing owned.

use std::ffi::c_int;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, RawFd};
use std::{mem, ptr};

use libc::{nfds_t, pollfd, sigset_t};

use crate::error::{Error, Result};

/// How soon a call that waits sees that another thread has freed its reader, or has read for it.
const MOST_MILLISECONDS: c_int = 64;

// The libc crate's declaration says that it never unwinds, but it does when the thread is cancelled.
unsafe extern "C-unwind" {
    fn poll(files: *mut pollfd, count: nfds_t, milliseconds: c_int) -> c_int;
}

/// A file to wait for. It does not keep the file open: if that is closed meanwhile, the wait is for
/// nothing or for another file, which takes no bytes from it.
#[derive(Clone, Copy, Debug)]
pub struct Pipe(RawFd);

impl Pipe {
    pub(super) fn of(file: &File) -> Pipe {
        Pipe(file.as_raw_fd())
    }

    /// Whether it has bytes, or has ended.
    pub(super) fn is_ready(self) -> bool {
        self.poll(0) > 0
    }

    fn poll(self, milliseconds: c_int) -> c_int {
        let mut request = pollfd { fd: self.0, events: libc::POLLIN, revents: 0 };
        // SAFETY: there is one request, and any number may be its descriptor.
        unsafe { poll(&mut request, 1, milliseconds) }
    }
}

/// The waits of one call.
#[derive(Default)]
pub struct Waiter {
    /// A `read` goes on after a handler that has `SA_RESTART`, and `poll` does not. So those signals
    /// are held back during each wait.
    restarting: Option<sigset_t>,
}

impl Waiter {
    /// Waits until a pipe is ready, but not for long. With no pipe it waits a moment.
    ///
    /// This is the library's only point of cancellation. When the host cancels the thread, the
    /// system unwinds from here to the host's own frames. That is sound only while no caller has a
    /// value to drop, and none is inside `catch_unwind`.
    pub fn wait(&mut self, pipe: Option<Pipe>) -> Result<()> {
        let restarting = self.restarting.get_or_insert_with(restarting_signals);
        let mut blocked = *restarting;
        // SAFETY: both sets are initialised.
        unsafe { libc::pthread_sigmask(libc::SIG_BLOCK, restarting, &mut blocked) };
        let result = pipe.map_or_else(|| Pipe(-1).poll(1), |pipe| pipe.poll(MOST_MILLISECONDS));
        let is_interrupted =
            result < 0 && io::Error::last_os_error().kind() == ErrorKind::Interrupted;
        // SAFETY: the set is initialised, and the old one is not asked for.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &blocked, ptr::null_mut()) };
        if is_interrupted { Err(Error::Interrupted) } else { Ok(()) }
    }
}

fn restarting_signals() -> sigset_t {
    // SAFETY: zeros are a valid set and a valid action, and with no new action `sigaction` only
    // reports the present one. It refuses a number that is no signal.
    unsafe {
        let (mut signals, mut action) = (mem::zeroed(), mem::zeroed::<libc::sigaction>());
        libc::sigemptyset(&mut signals);
        for signal in 1..=64 {
            if libc::sigaction(signal, ptr::null(), &mut action) == 0
                && action.sa_flags & libc::SA_RESTART != 0
            {
                libc::sigaddset(&mut signals, signal);
            }
        }
        signals
    }
}
