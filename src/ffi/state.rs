//! A game's settings and counters

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::Answer;
use super::plumbing::output::TextOut;
use super::plumbing::{GAMES, glance};
use crate::notation::fen;

/// Returns the game's CHESS_RULES_*.
/// @result rules
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_rules(game: chess_game) -> i32 {
    GAMES.ask(game, |game| Ok(game.rules() as i32))
}

/// Writes the FEN of the position at ply 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_start_fen(
    game: chess_game,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.ask(game, |game| out.put(fen::write(&game.start()).as_bytes()))
}

/// Returns the side to move, even when the game is over.
/// @result color
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_side_to_move(game: chess_game) -> i32 {
    glance(game).map(|(_, color)| color).number()
}

/// Returns the number of the move to come, as in FEN: it starts at 1, and rises after Black moves.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_move_number(game: chess_game) -> i32 {
    GAMES.ask(game, |game| Ok(game.move_number()))
}

/// Returns the number of plies since the last capture or pawn move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_halfmove_clock(game: chess_game) -> i32 {
    GAMES.ask(game, |game| Ok(game.halfmove_clock()))
}
