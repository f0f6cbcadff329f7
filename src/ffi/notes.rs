//! Annotations
//!
//! An annotation sits at a line and a ply. The line is CHESS_MAIN_LINE or a variation's number, and
//! the ply counts from the start of the game, in a variation too. A comment at ply 1 follows the
//! first move, and one at a line's first ply precedes that line's first move. A line or a ply that
//! does not exist, or in play mode lies after the current point, is CHESS_ERROR_NOT_FOUND.
//! Annotations are dropped with the moves that they belong to.

use std::ffi::c_char;

use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Error;
use crate::game::{MAX_PLIES, MAX_RECORD};

/// The line of the moves that were played.
pub const CHESS_MAIN_LINE: i32 = 0;

/// Writes the comment at a ply, or "" if there is none. Several in a row are joined by spaces,
/// and so is one that stands before the next move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_comment(
    game: chess_game,
    line: i32,
    ply: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.display(game.comment(input::point(line, ply)?)?))
}

/// Replaces the whole comment at a ply, metrics included, with any UTF-8 text. White space around it
/// is dropped, and "" removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_comment(
    game: chess_game,
    line: i32,
    ply: i32,
    text: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let text = unsafe { input::long_text(text) };
    GAMES.with(game, |game| game.set_comment(input::point(line, ply)?, text?))
}

/// Lists the numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_nags(
    game: chess_game,
    line: i32,
    ply: i32,
    nags: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(nags, capacity) };
    GAMES.with(game, |game| out.put(game.nags(input::point(line, ply)?)?.map(i32::from)))
}

/// Replaces the NAGs at a ply with numbers from 0 to 255.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_set_nags(
    game: chess_game,
    line: i32,
    ply: i32,
    nags: *const i32,
    length: i32,
) -> i32 {
    // SAFETY: the host passes `length` numbers.
    let nags = unsafe { input::array_up_to(nags, length, MAX_RECORD) };
    GAMES.with(game, |game| {
        let nags = Some(nags?).filter(|nags| nags.iter().all(|nag| (0..256).contains(nag)));
        game.set_nags(
            input::point(line, ply)?,
            nags.ok_or(Error::BadArgument)?.iter().map(|&nag| nag as u8),
        )
    })
}

/// Lists the numbers of the variations that replace the move played at a ply. A variation keeps its
/// number until it is removed, also in clones and saves, and no later one gets that number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_variations(
    game: chess_game,
    line: i32,
    ply: i32,
    lines: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(lines, capacity) };
    GAMES.with(game, |game| out.put_all(game.variations(input::point(line, ply)?)?))
}

/// Lists a variation's own moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_variation_moves(
    game: chess_game,
    line: i32,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` moves.
    let out = unsafe { ListOut::new(moves, capacity) };
    GAMES.with(game, |game| out.put(game.variation_moves(input::line(line)?)?.iter().copied()))
}

/// Returns the line that a variation leaves.
/// @result line
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_variation_parent(game: chess_game, line: i32) -> i32 {
    GAMES.with(game, |game| Ok(game.variation_parent(input::line(line)?)?.line()))
}

/// Returns the ply at which a variation leaves its parent: that at which its first move is played.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_variation_ply(game: chess_game, line: i32) -> i32 {
    GAMES.with(game, |game| Ok(game.variation_parent(input::line(line)?)?.ply()))
}

/// Adds a variation that replaces the move played at a ply, and returns its number or why a move is
/// refused. It has at least one move, and may have null moves.
/// @result line
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_add_variation(
    game: chess_game,
    line: i32,
    ply: i32,
    moves: *const chess_move,
    length: i32,
) -> i32 {
    GAMES.with(game, |game| {
        // SAFETY: the host passes `length` moves.
        let moves = unsafe { input::moves(moves, length, MAX_PLIES) }?;
        game.add_variation(input::point(line, ply)?, &moves)
    })
}

/// Adds a move to the end of a variation.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_extend_variation(
    game: chess_game,
    line: i32,
    r#move: chess_move,
) -> i32 {
    GAMES.with(game, |game| game.extend_variation(input::line(line)?, input::mv(r#move)?))
}

/// Moves a variation by some places among its siblings: -1 is up, and 1 is down. A place past the
/// first or the last is CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_shift_variation(game: chess_game, line: i32, places: i32) -> i32 {
    GAMES.with(game, |game| game.shift_variation(input::line(line)?, places as isize))
}

/// Removes a variation, with its annotations and its own variations. If the current point is in it,
/// the game goes back to where it began.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_remove_variation(game: chess_game, line: i32) -> i32 {
    GAMES.with(game, |game| game.remove_variation(input::line(line)?))
}

/// Returns a new game of the moves that lead to the end of a variation, for its positions and its
/// SAN. It has CHESS_DRAWS_ON_CLAIM, and no tags or annotations.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_follow_variation(game: chess_game, line: i32) -> chess_game {
    GAMES.create(|| GAMES.visit(game, |game| game.follow_variation(input::line(line)?)))
}
