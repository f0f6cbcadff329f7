//! Endings

use super::chess_game;
use super::plumbing::{GAMES, input};

/// The game is not over.
pub const CHESS_ENDING_NONE: i32 = 0;
/// The side to move is in check and has no legal move.
pub const CHESS_ENDING_CHECKMATE: i32 = 1;
/// A king was taken, under king-capture rules.
pub const CHESS_ENDING_KING_CAPTURED: i32 = 2;
/// The side to move is not in check and has no legal move.
pub const CHESS_ENDING_STALEMATE: i32 = 3;
/// Neither side has the pieces to mate.
pub const CHESS_ENDING_INSUFFICIENT_MATERIAL: i32 = 4;
/// The same position has stood five times.
pub const CHESS_ENDING_FIVEFOLD_REPETITION: i32 = 5;
/// Each side has made 75 moves without a capture or a pawn move.
pub const CHESS_ENDING_SEVENTY_FIVE_MOVES: i32 = 6;
/// The same position has stood three times.
pub const CHESS_ENDING_THREEFOLD_REPETITION: i32 = 7;
/// Each side has made 50 moves without a capture or a pawn move.
pub const CHESS_ENDING_FIFTY_MOVES: i32 = 8;
/// The players agreed to a draw.
pub const CHESS_ENDING_AGREEMENT: i32 = 9;
/// A player resigned.
pub const CHESS_ENDING_RESIGNATION: i32 = 10;
/// A player ran out of time.
pub const CHESS_ENDING_TIMEOUT: i32 = 11;
/// A game record gives the result but not its cause.
pub const CHESS_ENDING_RECORDED: i32 = 12;
/// No series of legal moves leads to mate, under CHESS_DRAWS_EXACT.
pub const CHESS_ENDING_DEAD_POSITION: i32 = 13;
/// An arbiter decided the result.
pub const CHESS_ENDING_ADJUDICATION: i32 = 14;
/// The game was called off, and has no winner.
pub const CHESS_ENDING_ABORTED: i32 = 15;
/// A variant's own way to end, such as an exploded king or a third check. It is a win, but for a
/// race that both kings finish.
pub const CHESS_ENDING_VARIANT: i32 = 16;

/// Stalemate, insufficient material, fivefold repetition and 75 moves end the game by themselves.
/// This is the default.
pub const CHESS_DRAWS_FIDE: i32 = 0;
/// Threefold repetition and 50 moves end it too, as on many servers.
pub const CHESS_DRAWS_EARLY: i32 = 1;
/// Only stalemate ends it by itself: for analysis, and for records that play on.
pub const CHESS_DRAWS_ON_CLAIM: i32 = 2;
/// As CHESS_DRAWS_FIDE, and a position that a short search proves dead ends the game too
/// (FIDE 5.2.2).
pub const CHESS_DRAWS_EXACT: i32 = 3;

/// Returns why the game is over, as one of CHESS_ENDING_*. Their numbers are no ranking. Of those
/// that apply it is the first of: an adjudication; a variant's own, checkmate, a captured king,
/// stalemate; an abort; insufficient material, a dead position, fivefold repetition, 75 moves;
/// threefold repetition, 50 moves; and then any other declared ending.
/// @result ending
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_ending(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.ending()))
}

/// Returns how many times the present position has stood, at least 1. Positions are the same when
/// the pieces, the turn, the castling rights and the legal en passant captures are, and any pockets,
/// promoted marks and counts of checks.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_repetitions(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.repetitions()))
}

/// Chooses one of CHESS_DRAWS_*, which may end or reopen the game at once. It has no effect under
/// king-capture rules.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_set_draw_policy(game: chess_game, policy: i32) -> i32 {
    GAMES.with(game, |game| input::draw_policy(policy).map(|policy| game.set_draw_policy(policy)))
}

/// Returns the game's CHESS_DRAWS_*.
/// @result policy
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_draw_policy(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.draw_policy() as i32))
}
