//! The library itself

use std::ffi::c_char;

use super::plumbing::shards;
use crate::board::cpu::Path;
use crate::error::c_str;

/// Returns the library's version, such as "1.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn chess_version() -> *const c_char {
    const { c_str(concat!(env!("CARGO_PKG_VERSION"), "\0")) }.as_ptr()
}

/// Returns the number of handles that have not been freed, so that a host's tests can find leaks.
#[unsafe(no_mangle)]
pub extern "C" fn chess_live_handles() -> i32 {
    shards::live_handles()
}

/// Returns the instructions in use: "portable", "bmi2" or "avx512". The fastest path that the
/// processor has is chosen on first use, unless the environment variable LIBCHESS_CPU names
/// another that it has. Every path gives the same answers.
#[unsafe(no_mangle)]
pub extern "C" fn chess_cpu_path() -> *const c_char {
    Path::current().name().as_ptr()
}
