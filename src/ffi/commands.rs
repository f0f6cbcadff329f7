//! Inside a comment
//!
//! A comment is prose, and commands such as "[%clk 0:04:58]". These functions change one and leave
//! the other. The comment at a ply has two parts: what follows the move that leads there, and what
//! stands before the move that is played there. At a variation's first ply the two are the same.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::Answer;
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use crate::error::Error;
use crate::game::MAX_RECORD;

/// `%clk`: the milliseconds left on the mover's clock.
pub const CHESS_METRIC_CLOCK: i32 = 0;
/// `%emt`: the milliseconds that the move took.
pub const CHESS_METRIC_ELAPSED: i32 = 1;
/// `%eval`: White's advantage in centipawns.
pub const CHESS_METRIC_EVAL: i32 = 2;
/// `%eval`, in place of an advantage: the moves to mate, negative if Black mates.
pub const CHESS_METRIC_MATE: i32 = 3;
/// `%eval`, after an advantage or a mate: the plies that were searched for it.
pub const CHESS_METRIC_DEPTH: i32 = 4;

/// "G" in a comment.
pub const CHESS_ARROW_GREEN: i32 = 0;
/// "R" in a comment.
pub const CHESS_ARROW_RED: i32 = 1;
/// "Y" in a comment.
pub const CHESS_ARROW_YELLOW: i32 = 2;
/// "B" in a comment.
pub const CHESS_ARROW_BLUE: i32 = 3;
/// "O" in a comment, which ChessBase writes and many programs do not read.
pub const CHESS_ARROW_ORANGE: i32 = 4;
/// "C" in a comment, which ChessBase writes and many programs do not read.
pub const CHESS_ARROW_CYAN: i32 = 5;

/// Writes the comment after the move that leads to a ply, without its commands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_prose(
    game: chess_game,
    line: i32,
    ply: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.put(game.prose(input::point(line, ply)?)?.as_bytes()))
}

/// Replaces the prose after the move that leads to a ply, and keeps the commands. A text that holds
/// a command is CHESS_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_prose(
    game: chess_game,
    line: i32,
    ply: i32,
    text: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let text = unsafe { input::long_text(text) };
    GAMES.with(game, |game| game.set_prose(input::point(line, ply)?, text?))
}

/// Writes the comment before the move that is played at a ply, without its commands. PGN can tell it
/// from one after the last move only where a variation stands between the two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_prose_before(
    game: chess_game,
    line: i32,
    ply: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.put(game.prose_before(input::point(line, ply)?)?.as_bytes()))
}

/// Replaces the prose before the move that is played at a ply, as chess_game_set_prose does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_prose_before(
    game: chess_game,
    line: i32,
    ply: i32,
    text: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let text = unsafe { input::long_text(text) };
    GAMES.with(game, |game| game.set_prose_before(input::point(line, ply)?, text?))
}

/// Writes the operand of the first command with a name, such as "clk", in the comment at a ply, or
/// returns CHESS_ERROR_NOT_FOUND.
/// @result text, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_command(
    game: chess_game,
    line: i32,
    ply: i32,
    name: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes a C string or null.
        let operand = game.command(input::point(line, ply)?, unsafe { input::long_text(name) }?)?;
        out.put(operand.ok_or(Error::NotFound)?.as_bytes())
    })
}

/// Puts a command into the comment at a ply, in place of any with its name. A name is ASCII letters,
/// digits, "_" and "-", and an operand has no brackets outside quotes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_command(
    game: chess_game,
    line: i32,
    ply: i32,
    name: *const c_char,
    operand: *const c_char,
) -> i32 {
    // SAFETY: the host passes C strings or null.
    let (name, operand) = unsafe { (input::long_text(name), input::long_text(operand)) };
    GAMES.with(game, |game| game.set_command(input::point(line, ply)?, name?, operand?))
}

/// Takes every command with a name out of the comment at a ply. Was there one?
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_remove_command(
    game: chess_game,
    line: i32,
    ply: i32,
    name: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let name = unsafe { input::long_text(name) };
    GAMES.with(game, |game| game.remove_command(input::point(line, ply)?, name?))
}

/// Stores one of CHESS_METRIC_* from the comment at a ply. Returns CHESS_ERROR_NOT_FOUND if it is
/// absent, and CHESS_ERROR_SYNTAX if it cannot be read. For a move that the game's own clock has
/// timed, CHESS_METRIC_CLOCK is a number beside the comment, which is set and removed as any metric
/// is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_metric(
    game: chess_game,
    line: i32,
    ply: i32,
    metric: i32,
    value: *mut i64,
) -> i32 {
    // SAFETY: the host lends one number.
    let out = unsafe { ListOut::new(value, 1) };
    GAMES.with(game, |game| {
        out.put_slice(&[game.metric(input::point(line, ply)?, input::metric(metric)?)?]).map(drop)
    })
}

/// Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is not
/// negative, and no value is beyond 10^15. A new evaluation has no depth, and a depth without an
/// evaluation is CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_set_metric(
    game: chess_game,
    line: i32,
    ply: i32,
    metric: i32,
    value: i64,
) -> i32 {
    GAMES
        .with(game, |game| game.set_metric(input::point(line, ply)?, input::metric(metric)?, value))
}

/// Takes a metric out of the comment at a ply, or returns CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_remove_metric(
    game: chess_game,
    line: i32,
    ply: i32,
    metric: i32,
) -> i32 {
    GAMES.with(game, |game| game.remove_metric(input::point(line, ply)?, input::metric(metric)?))
}

/// Lists the arrows (`%cal`) and marked squares (`%csl`) in the comment at a ply. Each is three
/// numbers: one of CHESS_ARROW_*, the square at its tail, and the square at its head, which for a
/// marked square is the same. One that cannot be read is CHESS_ERROR_SYNTAX.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_arrows(
    game: chess_game,
    line: i32,
    ply: i32,
    triples: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(triples, capacity) };
    GAMES.with(game, |game| {
        let arrows = game.arrows(input::point(line, ply)?)?;
        out.put_rows(arrows.iter().map(|it| [it.color as i32, it.from.number(), it.to.number()]))
    })
}

/// Replaces the arrows and marked squares at a ply, given as chess_game_arrows lists them, and
/// leaves the rest of the comment. The marked squares are written first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_arrows(
    game: chess_game,
    line: i32,
    ply: i32,
    triples: *const i32,
    length: i32,
) -> i32 {
    // SAFETY: the host passes `length` numbers.
    let triples = unsafe { input::array_up_to(triples, length, MAX_RECORD) };
    GAMES.with(game, |game| game.set_arrows(input::point(line, ply)?, &input::arrows(triples?)?))
}
