//! A client's requests

use super::plumbing::answer::wide_answer;
use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Error;

/// Plays a move as chess_game_play does, but returns CHESS_ERROR_WRONG_PLY unless the game is at
/// `ply`, so that a stale or repeated request cannot land.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_play_at(game: chess_game, ply: i32, r#move: chess_move) -> i32 {
    GAMES.with(game, |game| game.play_at(input::index(ply)?, input::mv(r#move)?))
}

/// Plays a move as chess_game_play does, but returns CHESS_ERROR_WRONG_TURN unless it is `color`'s
/// turn.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_play_as(game: chess_game, color: i32, r#move: chess_move) -> i32 {
    GAMES.with(game, |game| game.play_as(input::color(color)?, input::mv(r#move)?))
}

/// Plays a move as chess_game_play_as does, but returns CHESS_ERROR_WRONG_REVISION unless the game
/// is at `revision`, so that a stale request cannot land even after a take-back.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_play_at_revision(
    game: chess_game,
    revision: i64,
    color: i32,
    r#move: chess_move,
) -> i32 {
    GAMES.with(game, |game| {
        game.play_at_revision(revision as u64, input::color(color)?, input::mv(r#move)?)
    })
}

/// Starts to count the game's revisions, from 1, unless it does so already.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_track_revisions(game: chess_game) -> i32 {
    GAMES.with(game, |game| {
        game.track_revisions();
        Ok(())
    })
}

/// Returns a number that every change raises, and that clones and saves keep, or
/// CHESS_ERROR_NOT_FOUND if revisions are not counted. The passing of time is no change, but a flag
/// fall is.
/// @result int64, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_revision(game: chess_game) -> i64 {
    wide_answer(|| GAMES.visit(game, |game| Ok(game.revision().ok_or(Error::NotFound)? as i64)))
}

/// Lists where a client should let the piece on a square be premoved: wherever it could go on an
/// empty board, with a pawn's captures, and each castling that the king has the right to, which in
/// Chess960 is onto its rook. That holds every move that the piece can have after the opponent's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_premove_targets(
    game: chess_game,
    square: i32,
    squares: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(squares, capacity) };
    GAMES.ask(game, |game| out.put_all(game.premove_targets(input::square(square)?)?))
}
