//! Choosing games by their tags
//!
//! A reader passes over each game that fails one of its filters, without playing its moves. Such a
//! game keeps its number. There may be 1,000 filters, each with a million values.
//!
//! A tag whose name ends in Elo, USCF, Rating, RatingDiff or PlyCount is a number, one that ends in
//! Date is a date, and any other is text. The name "date" is Date, or UTCDate where that has no
//! year. "tag:" before a name gives the tag as text, and is needed if the name does not start with
//! a capital.

use std::ffi::c_char;

use super::chess_reader;
use super::plumbing::input;
use super::plumbing::readers::Reader;
use crate::platform::try_collect;

const MAX_VALUES: usize = 1_000_000;

/// The tag is one of the values.
pub const CHESS_COMPARE_EQUAL: i32 = 0;
/// The tag is none of the values, or the game does not have it.
pub const CHESS_COMPARE_NOT_EQUAL: i32 = 1;
/// The tag is less than the one value.
pub const CHESS_COMPARE_LESS: i32 = 2;
/// The tag is the one value, or less.
pub const CHESS_COMPARE_AT_MOST: i32 = 3;
/// The tag is greater than the one value.
pub const CHESS_COMPARE_GREATER: i32 = 4;
/// The tag is the one value, or greater.
pub const CHESS_COMPARE_AT_LEAST: i32 = 5;
/// The tag's text holds one of the values. The case of ASCII letters does not count.
pub const CHESS_COMPARE_CONTAINS: i32 = 6;

/// Adds a filter for the games that have not been started yet. A `tag` such as "White|Black" is
/// either of them. A date may be just a year or a month, as in "2024-03", and a game whose own is
/// partly unknown passes only if it must. A name or a value that does not fit is
/// CHESS_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_add_filter(
    reader: chess_reader,
    tag: *const c_char,
    comparison: i32,
    values: *const *const c_char,
    length: i32,
) -> i32 {
    Reader::set(reader, |reader| {
        // SAFETY: the host passes a C string or null, and `length` more.
        let (tag, values) =
            unsafe { (input::short_text(tag)?, input::short_texts(values, length, MAX_VALUES)?) };
        let texts = try_collect(values)?;
        reader.games.add_filter(tag, input::comparison(comparison)?, &texts)
    })
}
