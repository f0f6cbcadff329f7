//! In place of the calls into a system, for WebAssembly.

use std::ffi::CStr;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use crate::error::Result;

pub fn open(path: &Path) -> Result<io::Result<File>> {
    Ok(File::open(path))
}

pub fn read_at(mut file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    file.seek(SeekFrom::Start(offset))?;
    file.read(buffer)
}

pub fn describe_error(_code: i32, _buffer: &mut [u8]) -> Option<&[u8]> {
    None
}

pub fn environment_has(_name: &CStr, _value: &CStr) -> bool {
    false
}

pub fn process_id() -> u32 {
    0
}

pub fn without_cancellation<R>(work: impl FnOnce() -> R) -> R {
    work()
}
