//! Studies
//!
//! In study mode the current point may be on any line, and nothing is dropped unless the host asks.
//! The board, the moves, the history and the status describe the way to that point, while the
//! annotations and PGN cover the whole tree.
//!
//! A move, which may be the null move, follows the first line that has it. Otherwise it extends the
//! line at its end, or else adds a last variation. Undo goes towards the start, and redo retraces it
//! and then goes on along that line. A declared result is kept for the record, and blocks no move.
//! A function that is for a study gives CHESS_ERROR_WRONG_MODE in play mode.

use super::chess_game;
use super::plumbing::answer::answer;
use super::plumbing::{GAMES, input};

/// The current point is on the main line, queries stop there, and a move drops what follows. This is
/// the default.
pub const CHESS_MODE_PLAY: i32 = 0;
/// The current point may be on any line, and a move drops nothing.
pub const CHESS_MODE_STUDY: i32 = 1;

/// Chooses one of CHESS_MODE_*. Going back to play mode moves the current point to where its way
/// left the main line.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_set_mode(game: chess_game, mode: i32) -> i32 {
    GAMES.with(game, |game| game.set_mode(input::mode(mode)?))
}

/// Returns the game's CHESS_MODE_*.
/// @result mode
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_mode(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.mode() as i32))
}

/// Returns the line that holds the move that led to the current point. At the start it is the main
/// line.
/// @result line
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_line(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.point().line()))
}

/// Goes to a ply of any line of a study, from where redo follows that line. In play mode the line
/// must be the main line.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_go_to_line(game: chess_game, line: i32, ply: i32) -> i32 {
    GAMES.with(game, |game| game.go_to_point(input::point(line, ply)?))
}

/// Drops every move that follows the current point, on any line, with its annotations. In play mode
/// a result that was declared after those moves goes too.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_truncate(game: chess_game) -> i32 {
    GAMES.with(game, |game| {
        game.truncate();
        Ok(())
    })
}

/// Makes a study's variation the continuation of the line that it left. The old continuation becomes
/// the first variation there, under the promoted one's number. Annotations go with their moves, and
/// the current point stays on its move.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_promote_variation(game: chess_game, line: i32) -> i32 {
    GAMES.with(game, |game| game.promote_variation(input::line(line)?))
}

/// Promotes a study's variations until the main line leads to the end of a line.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_make_main_line(game: chess_game, line: i32) -> i32 {
    GAMES.with(game, |game| game.make_main_line(input::line(line)?))
}

/// Adds another game's moves and annotations to a study: all that its PGN has, but for its tags and
/// its result. Common moves are shared, and new ones go where playing them would put them. A comment
/// or a NAG follows those that its move has, unless it repeats one of their first 64. A game with
/// other rules, or from another position, is CHESS_ERROR_WRONG_START.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_merge(game: chess_game, other: chess_game) -> i32 {
    answer(|| {
        // With a copy, no call holds two games' locks.
        let other = GAMES.visit(other, |other| other.try_clone())?;
        Ok(GAMES.with(game, |game| game.merge(&other)))
    })
}

/// Returns the status that the game's record has, as one of CHESS_STATUS_*. In play mode that is its
/// status, and for a study the status that play mode would have at the end of the main line.
/// @result status
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_result(game: chess_game) -> i32 {
    GAMES.with(game, |game| Ok(game.result()? as i32))
}
