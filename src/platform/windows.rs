//! The calls into Windows.

use std::ffi::CStr;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::fs::FileExt;
use std::os::windows::io::FromRawHandle;
use std::path::Path;
pub use std::process::id as process_id;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{GENERIC_READ, INVALID_HANDLE_VALUE};
use windows_sys::Win32::Storage::FileSystem::{
    CreateFileW, FILE_SHARE_DELETE, FILE_SHARE_READ, FILE_SHARE_WRITE, GetFullPathNameW,
    OPEN_EXISTING,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    FORMAT_MESSAGE_FROM_SYSTEM, FORMAT_MESSAGE_IGNORE_INSERTS, FormatMessageA,
};
use windows_sys::Win32::System::Environment::GetEnvironmentVariableA;

use super::memory::{try_filled, try_push};
use crate::error::Result;

/// No path that Windows opens has more UTF-16 units.
const MAX_PATH: usize = 32_767;
const BACKSLASH: u16 = b'\\' as u16;

/// Opens a file to read. [`File::open`] would abort if it had no memory for its copy of the path.
pub fn open(path: &Path) -> Result<io::Result<File>> {
    let Some(path) = verbatim(path)? else { return Ok(Err(ErrorKind::InvalidInput.into())) };
    let sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    // SAFETY: the path ends in a NUL, and the other pointers may be null.
    let handle = unsafe {
        CreateFileW(path.as_ptr(), GENERIC_READ, sharing, null(), OPEN_EXISTING, 0, null_mut())
    };
    if handle == INVALID_HANDLE_VALUE {
        return Ok(Err(io::Error::last_os_error()));
    }
    // SAFETY: it was just opened, so nothing else owns it.
    Ok(Ok(unsafe { File::from_raw_handle(handle) }))
}

/// A path with a NUL after it, in the form `\\?\C:\...`, which alone may pass 260 units.
fn verbatim(path: &Path) -> Result<Option<Vec<u16>>> {
    let given = terminated(path.as_os_str().encode_wide())?;
    if given[..given.len() - 1].contains(&0) {
        return Ok(None);
    }
    if path.as_os_str().as_encoded_bytes().starts_with(br"\\?\") {
        return Ok(Some(given));
    }
    let mut full = try_filled(MAX_PATH, 0)?;
    // SAFETY: the path ends in a NUL, and the buffer has the length that is passed with it.
    let len =
        unsafe { GetFullPathNameW(given.as_ptr(), MAX_PATH as u32, full.as_mut_ptr(), null_mut()) };
    let (prefix, rest) = match full.get(..len as usize) {
        None | Some([]) => return Ok(None),
        Some([BACKSLASH, BACKSLASH, mark, BACKSLASH, device @ ..])
            if [b'.'.into(), b'?'.into()].contains(mark) =>
        {
            (r"\\?\", device)
        }
        Some([BACKSLASH, BACKSLASH, share @ ..]) => (r"\\?\UNC\", share),
        Some(on_a_drive) => (r"\\?\", on_a_drive),
    };
    terminated(prefix.encode_utf16().chain(rest.iter().copied())).map(Some)
}

fn terminated(units: impl Iterator<Item = u16>) -> Result<Vec<u16>> {
    let mut text = Vec::new();
    units.chain([0]).try_for_each(|unit| try_push(&mut text, unit))?;
    Ok(text)
}

pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    file.seek_read(buffer, offset)
}

pub fn describe_error(code: i32, buffer: &mut [u8]) -> Option<&[u8]> {
    let flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS;
    let (start, room) = (buffer.as_mut_ptr(), buffer.len() as u32);
    // SAFETY: the buffer has the length that is passed with it, and with these flags the other
    // pointers are not read.
    let len = unsafe { FormatMessageA(flags, null(), code as u32, 0, start, room, null()) };
    buffer.get(..len as usize).filter(|_| len > 0)
}

/// Whether an environment variable has a short value. [`std::env::var_os`] would allocate.
pub fn environment_has(name: &CStr, value: &CStr) -> bool {
    let mut found = [0; 32];
    // SAFETY: the name is a C string, and the buffer has the length that is passed with it.
    let len = unsafe {
        GetEnvironmentVariableA(name.as_ptr().cast(), found.as_mut_ptr(), found.len() as u32)
    };
    found.get(..len as usize) == Some(value.to_bytes())
}

pub fn without_cancellation<R>(work: impl FnOnce() -> R) -> R {
    work()
}
