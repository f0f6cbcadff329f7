//! Opening names
//!
//! Names belong to positions, so a transposition finds its name. A game has that of the last named
//! position on the way to its current point.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::{Answer, answer};
use super::plumbing::lookups::{Names, OPENINGS, add_names};
use super::plumbing::output::TextOut;
use super::plumbing::{GAMES, input};
use crate::error::{Error, Result};
use crate::lookup::{MAX_OPENINGS_BYTES, Opening, OpeningList, Openings};

/// A handle to the names of openings.
pub type chess_openings = i64;

/// Returns the names that chess_openings_add_file reads. To learn why a file is refused, use that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_open(path: *const c_char) -> chess_openings {
    // SAFETY: the host passes a C string or null.
    let path = unsafe { input::path(path) };
    OPENINGS.create(|| Ok(Names { openings: Openings::open(path?)?, error: None }))
}

/// Returns an empty set of names, to add lists to.
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_create() -> chess_openings {
    OPENINGS.create(|| Ok(Names::default()))
}

/// Frees the names. Freeing 0 does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_free(openings: chess_openings) -> i32 {
    OPENINGS.free(openings)
}

/// Adds the list in a file of up to 64 MiB, or in a folder's a.tsv to e.tsv. A list is a table with
/// tabs between columns named eco, name and pgn, as Lichess's are, or else PGN with the tags ECO,
/// Opening and Variation. A position keeps its first name, and a list with a fault adds nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_add_file(
    openings: chess_openings,
    path: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let path = unsafe { input::path(path) };
    answer(|| add_names(openings, || OpeningList::open(path?)))
}

/// Adds the list in a file's bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_add_bytes(
    openings: chess_openings,
    bytes: *const u8,
    length: i32,
) -> i32 {
    // SAFETY: the host passes `length` bytes.
    let bytes = unsafe { input::array_up_to(bytes, length, MAX_OPENINGS_BYTES) };
    answer(|| add_names(openings, || OpeningList::from_bytes(bytes?)))
}

/// Writes where and why the last list was refused. It is "" if it was not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_error(
    openings: chess_openings,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    OPENINGS.with(openings, |names| out.display_any(names.error.as_ref()))
}

/// Writes the name of a game's opening, such as "Ruy Lopez: Cozio Defense", or returns
/// CHESS_ERROR_NOT_FOUND.
/// @result text, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_name(
    openings: chess_openings,
    game: chess_game,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    with_opening(openings, game, |opening| out.put(opening.name().as_bytes()))
}

/// Writes the ECO code of a game's opening, such as "C60", or returns CHESS_ERROR_NOT_FOUND.
/// @result text, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_openings_eco(
    openings: chess_openings,
    game: chess_game,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    with_opening(openings, game, |opening| out.put(opening.eco().as_bytes()))
}

/// Returns the ply at which a game stood in the position that names it, or CHESS_ERROR_NOT_FOUND.
/// @result int, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_openings_ply(openings: chess_openings, game: chess_game) -> i32 {
    with_opening(openings, game, |opening| Ok(opening.ply()))
}

fn with_opening<A: Answer>(
    openings: chess_openings,
    game: chess_game,
    read: impl FnOnce(Opening) -> Result<A>,
) -> i32 {
    OPENINGS.with(openings, |names| {
        read(GAMES.visit(game, |game| names.openings.find(game).ok_or(Error::NotFound))?)
    })
}
