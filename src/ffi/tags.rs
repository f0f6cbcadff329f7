//! Tags
//!
//! Tags are PGN's named texts. The players' names are the tags "White" and "Black". A name is an
//! ASCII letter or digit and then any of those or `_+#=:-`, and is case-sensitive.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::output::TextOut;
use super::plumbing::{GAMES, input};
use crate::error::Error;

/// Writes a tag's value, or returns CHESS_ERROR_NOT_FOUND.
/// @result text, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_tag(
    game: chess_game,
    name: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes a C string or null.
        let value = game.tag(unsafe { input::long_text(name) }?);
        out.put(value.ok_or(Error::NotFound)?.as_bytes())
    })
}

/// Adds or replaces a tag. A bad name, or a value with a control character or invalid UTF-8, is
/// CHESS_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_tag(
    game: chess_game,
    name: *const c_char,
    value: *const c_char,
) -> i32 {
    // SAFETY: the host passes C strings or null.
    let (name, value) = unsafe { (input::long_text(name), input::long_text(value)) };
    GAMES.with(game, |game| game.set_tag(name?, value?))
}

/// Removes a tag, or returns CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_remove_tag(game: chess_game, name: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let name = unsafe { input::long_text(name) };
    GAMES.with(game, |game| game.remove_tag(name?))
}

/// Returns the number of tags.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_tag_count(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.tag_table().len()))
}

/// Writes the name of a tag, counting from 0 in the order in which they were first set, or returns
/// CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_tag_name(
    game: chess_game,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        let (name, _) = game.tag_table().at(input::index(index)?).ok_or(Error::NotFound)?;
        out.put(name.as_bytes())
    })
}

/// Writes the value of a tag, counting as chess_game_tag_name does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_tag_value(
    game: chess_game,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        let (_, value) = game.tag_table().at(input::index(index)?).ok_or(Error::NotFound)?;
        out.put(value.as_bytes())
    })
}
