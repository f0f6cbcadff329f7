//! One game as PGN
//!
//! A game that was read is at its last move, with CHESS_DRAWS_ON_CLAIM. Its status follows the Result
//! tag, or else the closing marker, with CHESS_ENDING_RECORDED; an ending on the board overrides
//! both. Every move is validated, in variations too.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::answer;
use super::plumbing::output::TextOut;
use super::plumbing::{GAMES, input};
use crate::game::Game;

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
    answer(|| out.display_any(Game::from_pgn(unsafe { input::long_bytes(pgn) }?).err()))
}

/// Writes the game up to its current point in PGN's export format, with every tag and annotation. It
/// ends in a blank line, so games can be joined. The tags Result, Variant, FEN and SetUp are
/// corrected where they disagree with the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_pgn(game: chess_game, text: *mut c_char, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.put(game.pgn()?.as_bytes()))
}
