//! Outside engines
//!
//! A program that speaks UCI is a player like any other, and freeing the player ends its process.
//! One that dies, hangs, floods its output or answers with an illegal move is ended, and from then
//! on gives that error, of the kind CHESS_KIND_ENGINE. Rules that it lacks are
//! CHESS_ERROR_UNSUPPORTED. Its options are numbered from 0. The library's own player has none.

use std::ffi::c_char;
use std::fmt;
use std::ptr;

use super::chess_player;
use super::plumbing::answer::{Answer, answer};
use super::plumbing::input;
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::players::{PLAYERS, create, share};
use crate::error::{Error, Result};
use crate::platform::try_collect;
use crate::player::{EngineOption, Player};

const MAX_ARGUMENTS: usize = 256;

/// It takes "true" or "false".
pub const CHESS_OPTION_CHECK: i32 = 0;
/// It takes a whole number in a range.
pub const CHESS_OPTION_SPIN: i32 = 1;
/// It takes one of some choices.
pub const CHESS_OPTION_COMBO: i32 = 2;
/// It takes "", and makes the engine do something.
pub const CHESS_OPTION_BUTTON: i32 = 3;
/// It takes any text.
pub const CHESS_OPTION_STRING: i32 = 4;

/// Starts an engine, without a shell, and returns it as a player. A name with no folder is looked
/// for in PATH. One that cannot be started is CHESS_ERROR_IO, and it has 10 seconds to be ready.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_open_uci(path: *const c_char) -> chess_player {
    // SAFETY: the host passes a C string or null.
    unsafe { chess_player_open_uci_with_arguments(path, ptr::null(), 0) }
}

/// Starts an engine with up to 256 arguments on its command line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_open_uci_with_arguments(
    path: *const c_char,
    arguments: *const *const c_char,
    length: i32,
) -> chess_player {
    create(|| {
        // SAFETY: the host passes a C string or null, and `length` more.
        unsafe {
            let texts = try_collect(input::short_texts(arguments, length, MAX_ARGUMENTS)?)?;
            Player::open_uci(input::path(path)?, &texts)
        }
    })
}

/// Sets an engine's option, whose name may be in any case, and waits until the engine is ready. An
/// unknown name is CHESS_ERROR_NOT_FOUND. A value that the option does not take, or that has a
/// control character, is CHESS_ERROR_BAD_ARGUMENT. So is any value for UCI_Chess960 or UCI_Variant,
/// which follow the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_set_option(
    player: chess_player,
    name: *const c_char,
    value: *const c_char,
) -> i32 {
    // SAFETY: the host passes two C strings, or null for either.
    let (name, value) = unsafe { (input::short_text(name), input::short_text(value)) };
    answer(|| share(player)?.set_option(name?, value?))
}

/// Sets how long an engine may be late with an answer before it counts as hung. It is 5 seconds at
/// first.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_timeout(player: chess_player, milliseconds: i32) -> i32 {
    answer(|| share(player)?.set_timeout(input::duration(milliseconds)?))
}

/// Returns the number of an engine's options.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_option_count(player: chess_player) -> i32 {
    PLAYERS.with(player, |owner| Ok(owner.0.read_options(<[_]>::len)))
}

/// Writes an option's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_option_name(
    player: chess_player,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    with_option(player, index, |option| out.put(option.name().as_bytes()))
}

/// Returns what an option takes, as one of CHESS_OPTION_*.
/// @result option_type
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_option_type(player: chess_player, index: i32) -> i32 {
    with_option(player, index, |option| Ok(option.option_type() as i32))
}

/// Writes the value that an option last got, or else its default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_option_value(
    player: chess_player,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    with_option(player, index, |option| out.put(option.value().as_bytes()))
}

/// Lists the least and the greatest number that a spin option takes. Any other option has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_option_range(
    player: chess_player,
    index: i32,
    bounds: *mut i64,
    capacity: i32,
) -> i32 {
    // SAFETY: the host passes an array of this capacity, or null.
    let out = unsafe { ListOut::new(bounds, capacity) };
    with_option(player, index, |option| match option.range() {
        Some(range) => out.put_slice(&[*range.start(), *range.end()]),
        None => out.put_slice(&[]),
    })
}

/// Writes the choices of a combo option, with a line feed after each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_option_choices(
    player: chess_player,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    with_option(player, index, |option| {
        out.display(fmt::from_fn(|f| {
            option.choices().iter().try_for_each(|it| writeln!(f, "{it}"))
        }))
    })
}

fn with_option<A: Answer>(
    player: chess_player,
    index: i32,
    read: impl FnOnce(&EngineOption) -> Result<A>,
) -> i32 {
    PLAYERS.with(player, |owner| {
        owner.0.read_options(|all| read(all.get(input::index(index)?).ok_or(Error::NotFound)?))
    })
}
