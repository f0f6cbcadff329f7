//! The calls into a Unix system.

use std::ffi::{CStr, c_int};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::FromRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::Path;
pub use std::process::id as process_id;

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
use libc::open as open_large;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
use libc::open64 as open_large;

use super::memory::try_filled;
use crate::error::Result;

/// Opens a file for reads that do not block. [`File::open`] would abort if it had no memory for its
/// copy of a long path.
pub fn open(path: &Path) -> Result<io::Result<File>> {
    let path = path.as_os_str().as_bytes();
    let mut copy = try_filled(path.len() + 1, 0)?;
    copy[..path.len()].copy_from_slice(path);
    let Ok(path) = CStr::from_bytes_with_nul(&copy) else {
        return Ok(Err(ErrorKind::InvalidInput.into()));
    };
    let mut flags = libc::O_RDONLY | libc::O_CLOEXEC | libc::O_NONBLOCK;
    loop {
        // SAFETY: the path is a C string.
        let descriptor = unsafe { open_large(path.as_ptr(), flags) };
        if descriptor >= 0 {
            // SAFETY: it was just opened, so nothing else owns it.
            return Ok(Ok(unsafe { File::from_raw_fd(descriptor) }));
        }
        let error = io::Error::last_os_error();
        match error.kind() {
            ErrorKind::Interrupted => {}
            // A file server has a lease on the file, and gives that up for a call that waits.
            ErrorKind::WouldBlock if flags & libc::O_NONBLOCK != 0 => flags &= !libc::O_NONBLOCK,
            _ => return Ok(Err(error)),
        }
    }
}

pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    file.read_at(buffer, offset)
}

pub fn describe_error(code: i32, buffer: &mut [u8]) -> Option<&[u8]> {
    // SAFETY: the buffer has the length that is passed with it.
    let result = unsafe { libc::strerror_r(code, buffer.as_mut_ptr().cast(), buffer.len()) };
    CStr::from_bytes_until_nul(buffer).ok().filter(|_| result == 0).map(CStr::to_bytes)
}

/// Whether an environment variable has a value. [`std::env::var_os`] would lock and allocate.
pub fn environment_has(name: &CStr, value: &CStr) -> bool {
    // SAFETY: the name is a C string, and so is a result that is not null. Whoever changes the
    // environment must see to it that no other thread is reading it.
    unsafe {
        let found = libc::getenv(name.as_ptr());
        !found.is_null() && CStr::from_ptr(found) == value
    }
}

/// Holds back `pthread_cancel` during some work. Most system calls would act on it, and unwinding
/// from one through the library's frames aborts the process.
pub fn without_cancellation<R>(work: impl FnOnce() -> R) -> R {
    const DISABLE: c_int = if cfg!(target_vendor = "apple") { 0 } else { 1 };
    // SAFETY: this is its signature in POSIX, and it writes only through the reference.
    unsafe extern "C" {
        safe fn pthread_setcancelstate(state: c_int, old_state: &mut c_int) -> c_int;
    }
    // Android cannot cancel threads, and does not have the function.
    if cfg!(target_os = "android") {
        return work();
    }
    let mut state = 0;
    pthread_setcancelstate(DISABLE, &mut state);
    let result = work();
    pthread_setcancelstate(state, &mut 0);
    result
}
