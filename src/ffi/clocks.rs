//! Clocks
//!
//! The library is told the time, in milliseconds on any clock of the host's. Call
//! chess_game_set_time before each request: any function that plays a move charges it at that time.
//! A take-back restores both sides' times to what they were when that turn began. The clock stands
//! still in a study, and while the game is over. Clones and saves keep it, running or not. Each
//! move's time is its CHESS_METRIC_CLOCK, and is written to PGN as %clk.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::{answer, wide_answer};
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use crate::error::Error;
use crate::game::TimeControl;

/// Gives the game clocks, and its TimeControl tag. A control is spelt as that tag is, in seconds:
/// "600", "180+2", "40/5400+30:1800+30", or "1/86400" for a day for each move. "300+5d" is a simple
/// delay, "300+5b" Bronstein's, and "300|240" gives White and Black a control each. "-" and "?"
/// mean no clocks. A side has at most 8 stages, and each number is below 10^9. It can be changed
/// until the clock is started.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_time_control(
    game: chess_game,
    control: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let control = unsafe { input::text(control) };
    GAMES.with(game, |game| Ok(game.set_time_control(control?)?))
}

/// Writes a sentence on why a time control is refused. It is "" for a good one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_time_control(
    control: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes a C string or null.
    answer(|| out.display_any(TimeControl::read(unsafe { input::text(control) }?).err()))
}

/// Starts the clock of the side to move, or resumes it after a pause. Until it is first started,
/// moves cost and earn nothing. A clock that is running is left as it is.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_start_clock(game: chess_game, now: i64) -> i32 {
    GAMES.with(game, |game| game.start_clock(now))
}

/// Tells the game the time, and returns its status. A flag falls here, as in chess_game_flag_fall,
/// when the time of the side to move reaches zero. An earlier time than the last is ignored, and so
/// is any time in a game without clocks.
/// @result status
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_set_time(game: chess_game, now: i64) -> i32 {
    GAMES.with(game, |game| Ok(game.set_time(now)? as i32))
}

/// Does as chess_game_set_time does, and then stops a running clock until it is started again.
/// @result status
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_pause_clock(game: chess_game, now: i64) -> i32 {
    GAMES.with(game, |game| Ok(game.pause_clock(now)? as i32))
}

/// Returns a side's milliseconds as of the last chess_game_set_time, or CHESS_ERROR_NO_CLOCK. They
/// do not go down during a simple delay.
/// @result int64, none if CHESS_ERROR_NO_CLOCK
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_time_left(game: chess_game, color: i32) -> i64 {
    wide_answer(|| {
        GAMES.visit(game, |game| game.time_left(input::color(color)?).ok_or(Error::NoClock))
    })
}

/// Stores the time at which the flag of the side to move will fall, for the host's timer. Returns
/// CHESS_ERROR_NOT_FOUND unless a clock is running.
/// @result int64, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_deadline(game: chess_game, time: *mut i64) -> i32 {
    // SAFETY: the host lends one number.
    let out = unsafe { ListOut::new(time, 1) };
    GAMES.with(game, |game| out.put_slice(&[game.deadline().ok_or(Error::NotFound)?]).map(drop))
}

/// Adds to a side's time, up to 10^15 in all. A negative number takes time away, down to zero.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_add_time(game: chess_game, color: i32, milliseconds: i64) -> i32 {
    GAMES.with(game, |game| game.add_time(input::color(color)?, milliseconds))
}
