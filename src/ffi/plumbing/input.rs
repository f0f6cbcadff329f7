//! Checking what the host passes in.
//!
//! An output may overlap an input. So an export that has both takes the input inside its work, and
//! has finished with it before it writes. A reference that the work's closure captured would have
//! to stay valid until the closure returned.

use std::ffi::c_char;
use std::path::Path;
use std::slice;
use std::time::Duration;

#[cfg(not(target_arch = "wasm32"))]
use libc::strnlen;

use crate::board::{Color, Move, Piece, PieceType, Square};
use crate::error::{Error, Result};
use crate::game::{
    Arrow, ArrowColor, DrawPolicy, Line, MAX_PLIES, MAX_RECORD, Metric, Mode, Point, Scope,
};
use crate::notation::MAX_INPUT;
use crate::notation::diagram::DiagramStyle;
use crate::pgn::{Comparison, Detail, Keep, Rows};
use crate::platform::{try_collect, try_push};
use crate::player::Score;
use crate::rules::{Ending, Rules, Status, Wing};

/// No system opens a path of this many bytes.
const MAX_PATH: usize = 96 << 10;

/// The entry of `all` that a constant names.
fn one_of<T: Copy>(all: &[T], number: i32) -> Result<T> {
    usize::try_from(number).ok().and_then(|at| all.get(at)).copied().ok_or(Error::BadArgument)
}

pub fn rules(number: i32) -> Result<Rules> {
    Rules::from_number(index(number)?).ok_or(Error::BadArgument)
}

pub fn draw_policy(number: i32) -> Result<DrawPolicy> {
    one_of(&DrawPolicy::ALL, number)
}

pub fn color(number: i32) -> Result<Color> {
    one_of(&Color::ALL, number)
}

pub fn status(number: i32) -> Result<Status> {
    one_of(&Status::ALL, number)
}

pub fn wing(number: i32) -> Result<Wing> {
    one_of(&Wing::ALL, number)
}

pub fn ending(number: i32) -> Result<Ending> {
    Ending::from_number(index(number)?).ok_or(Error::BadArgument)
}

pub fn diagram_style(number: i32) -> Result<DiagramStyle> {
    one_of(&DiagramStyle::ALL, number)
}

pub fn metric(number: i32) -> Result<Metric> {
    one_of(&Metric::ALL, number)
}

pub fn keep(number: i32) -> Result<Keep> {
    one_of(&Keep::ALL, number)
}

pub fn comparison(number: i32) -> Result<Comparison> {
    one_of(&Comparison::ALL, number)
}

pub fn rows(number: i32) -> Result<Rows> {
    one_of(&Rows::ALL, number)
}

pub fn mode(number: i32) -> Result<Mode> {
    one_of(&Mode::ALL, number)
}

pub fn scope(number: i32) -> Result<Scope> {
    one_of(&Scope::ALL, number)
}

pub fn detail(number: i32) -> Result<Detail> {
    one_of(&Detail::ALL, number)
}

pub fn score(kind: i32, value: i32) -> Result<Score> {
    one_of(&[Score::Centipawns(value), Score::Mate(value)], kind)
}

pub fn arrows(numbers: &[i32]) -> Result<Vec<Arrow>> {
    let ((triples, []), mut arrows) = (numbers.as_chunks(), Vec::new()) else {
        return Err(Error::BadArgument);
    };
    for &[color, from, to] in triples {
        let color = one_of(&ArrowColor::ALL, color)?;
        try_push(&mut arrows, Arrow { color, from: square(from)?, to: square(to)? })?;
    }
    Ok(arrows)
}

pub fn flag(number: i32) -> Result<bool> {
    one_of(&[false, true], number)
}

pub fn line(number: i32) -> Result<Line> {
    count(number).map(Line)
}

pub fn point(line_number: i32, ply: i32) -> Result<Point> {
    Ok(line(line_number)?.at(index(ply)?))
}

pub fn offset(number: i64) -> Result<u64> {
    number.try_into().map_err(|_| Error::BadArgument)
}

pub fn duration(milliseconds: i32) -> Result<Duration> {
    Ok(Duration::from_millis(count(milliseconds)?.into()))
}

pub fn piece_type(number: i32) -> Result<PieceType> {
    PieceType::from_number(number as u32).ok_or(Error::BadArgument)
}

pub fn piece(number: i32) -> Result<Piece> {
    Piece::from_number(number as u32).ok_or(Error::BadArgument)
}

/// A piece, or none for 0.
pub fn any_piece(number: i32) -> Result<Option<Piece>> {
    (number != 0).then(|| piece(number)).transpose()
}

pub fn index(number: i32) -> Result<usize> {
    count(number).map(|count| count as usize)
}

pub fn count(number: i32) -> Result<u32> {
    number.try_into().map_err(|_| Error::BadArgument)
}

#[inline]
pub fn square(number: i32) -> Result<Square> {
    usize::try_from(number).ok().and_then(Square::from_index).ok_or(Error::OffBoard)
}

#[inline]
pub fn square_at(row: i32, col: i32) -> Result<Square> {
    let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else { return Err(Error::OffBoard) };
    Square::new(row, col).ok_or(Error::OffBoard)
}

#[inline]
pub fn mv(number: i32) -> Result<Move> {
    Move::from_number(number as u32).ok_or(Error::BadArgument)
}

/// A move, or none for 0.
pub fn any_move(number: i32) -> Result<Option<Move>> {
    (number != 0).then(|| mv(number)).transpose()
}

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
