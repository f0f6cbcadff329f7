//! One game as PGN
//!
//! A game that was read is at its last move, with CHESS_DRAWS_ON_CLAIM. Its status follows the
//! Result tag, or else the closing marker, with CHESS_ENDING_RECORDED; an ending on the board
//! overrides both, unless the Termination tag is "adjudication". Every move is validated, in
//! variations too.
//!
//! A game that was read with a repair, such as prose that was left out or a castling right that was
//! dropped, has a warning for it. A clone keeps them, and a save does not.

use std::ffi::c_char;
use std::ops::Range;

use super::chess_game;
use super::plumbing::answer::{answer, wide_answer};
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use crate::error::{Error, Result};
use crate::game::{Game, MAX_RECORD, PgnWarning};
use crate::pgn::{PgnError, PgnReader};

/// The line of the fault, from 1.
pub const CHESS_PLACE_LINE: i32 = 0;
/// Its column, in characters from 1.
pub const CHESS_PLACE_COLUMN: i32 = 1;
/// The number of the game that has it: 1, or 2 if the fault is that a second game follows.
pub const CHESS_PLACE_GAME_NUMBER: i32 = 2;
/// The offset of the first game's first byte.
pub const CHESS_PLACE_GAME_START: i32 = 3;
/// The offset after the first game's last byte, or where one that is too long was cut.
pub const CHESS_PLACE_GAME_END: i32 = 4;

/// The main line with every variation.
pub const CHESS_SCOPE_TREE: i32 = 0;
/// The main line alone.
pub const CHESS_SCOPE_MAIN_LINE: i32 = 1;
/// The moves that lead to the current point.
pub const CHESS_SCOPE_PATH: i32 = 2;

/// Each move's comments and NAGs.
pub const CHESS_DETAIL_ALL: i32 = 0;
/// Each move's NAGs, and no comments.
pub const CHESS_DETAIL_NAGS: i32 = 1;
/// The moves alone.
pub const CHESS_DETAIL_MOVES: i32 = 2;

/// Returns a new game from a text that holds exactly one. A text with none is CHESS_ERROR_NOT_FOUND,
/// and one with more is CHESS_ERROR_SYNTAX.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_create_from_pgn(pgn: *const c_char) -> chess_game {
    // SAFETY: the host passes a C string or null.
    let pgn = unsafe { input::long_bytes(pgn) };
    GAMES.create(|| Ok(Game::from_pgn(pgn?)?))
}

/// Writes why that text is refused, as chess_reader_error does. It is "" for a good one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_pgn(
    pgn: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes a C string or null.
    answer(|| out.display_any(unsafe { fault(pgn) }?.map(|(error, _)| error)))
}

/// Writes that without its place, as chess_reader_error_reason does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_pgn_reason(
    pgn: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes a C string or null.
    answer(|| out.display_any(unsafe { fault(pgn) }?.as_ref().map(|(error, _)| error.reason())))
}

/// Lists that place as numbers, which are read by CHESS_PLACE_*. There are none for a good text, or
/// for a fault of the whole text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_pgn_place(
    pgn: *const c_char,
    place: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(place, capacity) };
    // SAFETY: the host passes a C string or null.
    answer(|| match unsafe { fault(pgn) }? {
        Some((error, bytes)) if error.line() > 0 => {
            let place = [error.line(), error.column(), error.game_number(), bytes.start, bytes.end];
            out.put(place.into_iter().map(|number| number as usize))
        }
        _ => out.put_slice(&[]),
    })
}

/// Returns the number of the game's warnings, at most 100.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_warning_count(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.warnings().len()))
}

/// Writes the text that a warning is about and what is wrong with it, counting from 0, or returns
/// CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_warning_reason(
    game: chess_game,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.put(warning(game, index)?.reason().as_bytes()))
}

/// Returns a warning's line in the input, from 1.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_warning_line(game: chess_game, index: i32) -> i64 {
    wide_answer(|| GAMES.visit(game, |game| Ok(warning(game, index)?.line() as i64)))
}

/// Returns a warning's column, in characters from 1.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_warning_column(game: chess_game, index: i32) -> i64 {
    wide_answer(|| GAMES.visit(game, |game| Ok(warning(game, index)?.column() as i64)))
}

/// Writes the game in PGN's export format, with every tag and annotation: a study whole, and any
/// other game up to its current point. It ends in a blank line, so games can be joined. The tags
/// Result, Variant, FEN, SetUp, PlyCount, TimeControl and Termination are made to agree with the
/// game. In a comment that has a closing brace, braces become parentheses, and in a tag's name any
/// of `+#=:-` becomes `_`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_pgn(game: chess_game, text: *mut c_char, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.put(game.pgn()?.as_bytes()))
}

/// Writes PGN as chess_game_pgn does, with the moves that one of CHESS_SCOPE_* chooses, and as much
/// about each as one of CHESS_DETAIL_* says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_export_pgn(
    game: chess_game,
    scope: i32,
    detail: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        out.put(game.export_pgn(input::scope(scope)?, input::detail(detail)?)?.as_bytes())
    })
}

/// Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so has one
/// that was adjudicated or aborted, or that ended in a dead position.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_set_writes_termination(game: chess_game, enabled: i32) -> i32 {
    GAMES
        .with(game, |game| input::flag(enabled).map(|enabled| game.set_writes_termination(enabled)))
}

fn warning(game: &Game, index: i32) -> Result<&PgnWarning> {
    game.warnings().get(input::index(index)?).ok_or(Error::NotFound)
}

/// Why a text is refused, and the bytes of its first game.
///
/// # Safety
///
/// `pgn` is null, or a C string.
unsafe fn fault(pgn: *const c_char) -> Result<Option<(PgnError, Range<u64>)>> {
    // A reader refuses a game for its length once it has seen this much, so no more is looked at.
    let most = 2 * MAX_RECORD;
    // SAFETY: the caller makes the same promise.
    let text = unsafe { input::text_up_to(pgn, most) }?;
    let mut reader = PgnReader::new();
    let error = reader.read_only_game(text, text.len() < most).err();
    let too_long = || (text.len() > MAX_RECORD).then(PgnError::too_long);
    let error = error.filter(|error| error.error() != Error::NeedInput).or_else(too_long);
    Ok(error.map(|error| (error, reader.game_bytes())))
}
