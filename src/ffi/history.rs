//! History
//!
//! A game has a current point, and every query describes the game up to that point. A ply is a
//! point: 0 is the start, and the first move is played at ply 0. Unless the game is a study, playing
//! a move drops what could have been redone.

use std::ffi::c_char;

use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::notation::san;

/// Returns the current ply: the number of moves that lead to it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_ply(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.ply()))
}

/// Returns the ply that redoing every move leads to.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_last_ply(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.last_ply()))
}

/// Lists the moves that lead to the current point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_history(
    game: chess_game,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` moves.
    let out = unsafe { ListOut::new(moves, capacity) };
    GAMES.with(game, |game| out.put(game.history()))
}

/// Writes those moves in SAN, with a space between each two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_history_san(
    game: chess_game,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.display(game.history_san()))
}

/// Writes the SAN of the move that was played at an earlier ply, or returns CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_san_at(
    game: chess_game,
    ply: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        let (position, mv) = game.played_at(input::index(ply)?)?;
        out.put(san::standard(&position, mv).as_bytes())
    })
}

/// Lists the pieces of one colour that have been captured or have exploded, in the order in which
/// they fell. In crazyhouse a piece may fall any number of times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_captured(
    game: chess_game,
    color: i32,
    pieces: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(pieces, capacity) };
    GAMES.with(game, |game| out.put_all(game.captured(input::color(color)?)))
}

/// Takes back the last move and returns it, or CHESS_ERROR_NOT_FOUND if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_undo(game: chess_game) -> chess_move {
    GAMES.with(game, |game| game.undo())
}

/// Plays again the move that was last taken back and returns it, or CHESS_ERROR_NOT_FOUND if there
/// is none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_redo(game: chess_game) -> chess_move {
    GAMES.with(game, |game| game.redo())
}

/// Undoes or redoes moves until the game is at a ply. One past the last is CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_go_to(game: chess_game, ply: i32) -> i32 {
    GAMES.with(game, |game| game.go_to(input::index(ply)?))
}

/// Returns a new game that is the same in every way, including what can be redone.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_clone(game: chess_game) -> chess_game {
    GAMES.create(|| GAMES.visit(game, |game| game.try_clone()))
}

/// Returns a clone that has gone to a ply. The later moves can be redone in it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_clone_at(game: chess_game, ply: i32) -> chess_game {
    GAMES.create(|| GAMES.visit(game, |game| game.clone_at(input::index(ply)?)))
}
