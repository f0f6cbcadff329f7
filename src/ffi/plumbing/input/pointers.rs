//! The arrays and texts that the host points to.
//!
//! An output may overlap an input. So an export that has both takes the input inside its work, and
//! has finished with it before it writes. A reference that the work's closure captured would have
//! to stay valid until the closure returned.

use std::ffi::c_char;
use std::path::Path;
use std::slice;

#[cfg(not(target_arch = "wasm32"))]
use libc::strnlen;

use super::numbers::{index, mv};
use crate::board::Move;
use crate::error::{Error, Result};
use crate::game::{MAX_PLIES, MAX_RECORD};
use crate::notation::MAX_INPUT;
use crate::platform::try_collect;

/// No system opens a path of this many bytes.
const MAX_PATH: usize = 96 << 10;

/// A copy of some moves.
///
/// # Safety
///
/// As for [`array()`].
pub unsafe fn moves(start: *const i32, length: i32, most: usize) -> Result<Vec<Move>> {
    // SAFETY: the caller makes the same promise.
    try_collect(unsafe { array_up_to(start, length, most) }?.iter().map(|&number| mv(number)))
}

/// # Safety
///
/// `start` is null, or has `length` items that stay unchanged while the result is in use.
pub unsafe fn array<'a, T>(start: *const T, length: i32) -> Result<&'a [T]> {
    match index(length)? {
        0 => Ok(&[]),
        _ if start.is_null() || !start.is_aligned() => Err(Error::BadArgument),
        // SAFETY: the pointer is aligned and not null, and the caller vouches for the length.
        length => Ok(unsafe { slice::from_raw_parts(start, length) }),
    }
}

/// An array that may have no more than `most` items, which are not looked at if it has.
///
/// # Safety
///
/// As for [`array()`].
pub unsafe fn array_up_to<'a, T>(start: *const T, length: i32, most: usize) -> Result<&'a [T]> {
    // SAFETY: the caller makes the same promise.
    if index(length)? > most { Err(Error::Limit) } else { unsafe { array(start, length) } }
}

/// Moves' texts, each read only when it is reached.
///
/// # Safety
///
/// As for [`array()`], and for [`text_up_to`] on each item.
pub unsafe fn texts<'a>(
    start: *const *const c_char,
    length: i32,
) -> Result<impl Iterator<Item = Result<&'a [u8]>>> {
    // SAFETY: the caller makes both promises.
    unsafe { Ok(array_up_to(start, length, MAX_PLIES)?.iter().map(|&item| text(item))) }
}

/// Up to `most` of what [`short_text`] takes.
///
/// # Safety
///
/// As for [`array()`], and for [`text_up_to`] on each item.
pub unsafe fn short_texts<'a>(
    start: *const *const c_char,
    length: i32,
    most: usize,
) -> Result<impl ExactSizeIterator<Item = Result<&'a str>>> {
    // SAFETY: the caller makes both promises.
    unsafe { Ok(array_up_to(start, length, most)?.iter().map(|&item| short_text(item))) }
}

/// A name, an option's value or a program's argument.
///
/// # Safety
///
/// As for [`text_up_to`].
pub unsafe fn short_text<'a>(start: *const c_char) -> Result<&'a str> {
    // SAFETY: the caller makes the same promise.
    match unsafe { text(start) }? {
        bytes if bytes.len() > MAX_INPUT => Err(Error::Limit),
        bytes => str::from_utf8(bytes).or(Err(Error::BadArgument)),
    }
}

/// Text that goes into a game's record.
///
/// # Safety
///
/// As for [`text_up_to`].
pub unsafe fn long_text<'a>(text: *const c_char) -> Result<&'a str> {
    // SAFETY: the caller makes the same promise.
    str::from_utf8(unsafe { long_bytes(text) }?).map_err(|_| Error::BadArgument)
}

/// Text in any encoding, as long as one game's record may be.
///
/// # Safety
///
/// As for [`text_up_to`].
pub unsafe fn long_bytes<'a>(text: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the caller makes the same promise.
    let text = unsafe { text_up_to(text, MAX_RECORD + 1) }?;
    if text.len() > MAX_RECORD { Err(Error::Limit) } else { Ok(text) }
}

/// On Unix, a path may be any bytes.
///
/// # Safety
///
/// As for [`text_up_to`].
pub unsafe fn path<'a>(text: *const c_char) -> Result<&'a Path> {
    // SAFETY: the caller makes the same promise.
    let bytes = unsafe { text_up_to(text, MAX_PATH) }?;
    if bytes.len() == MAX_PATH {
        return Err(Error::Io);
    }
    #[cfg(unix)]
    let path: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(bytes);
    #[cfg(not(unix))]
    let path = str::from_utf8(bytes).map_err(|_| Error::BadArgument)?;
    Ok(Path::new(path))
}

/// A FEN or a move's text, read far enough to tell whether it is too long.
///
/// # Safety
///
/// As for [`text_up_to`].
#[inline]
pub unsafe fn text<'a>(text: *const c_char) -> Result<&'a [u8]> {
    // SAFETY: the caller makes the same promise.
    unsafe { text_up_to(text, MAX_INPUT + 1) }
}

/// The bytes before the NUL, or the first `most` of them.
///
/// # Safety
///
/// `text` is null, or a C string that stays unchanged while the result is in use.
#[inline]
pub unsafe fn text_up_to<'a>(text: *const c_char, most: usize) -> Result<&'a [u8]> {
    if text.is_null() {
        return Err(Error::BadArgument);
    }
    // SAFETY: `strnlen` stops at the NUL, and so counts only bytes of the string.
    Ok(unsafe { slice::from_raw_parts(text.cast(), strnlen(text, most)) })
}

/// WebAssembly has no C library.
#[cfg(target_arch = "wasm32")]
unsafe fn strnlen(text: *const c_char, most: usize) -> usize {
    // SAFETY: the caller vouches for the bytes up to the NUL, and none after it is read.
    (0..most).find(|&at| unsafe { *text.add(at) } == 0).unwrap_or(most)
}
