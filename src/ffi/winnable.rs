//! Who can still win
//!
//! A search looks at no more than `max_nodes` positions, and never at more than 16 million. It
//! keeps each, in about 100 bytes. It works on a copy, so the game stays usable, and gives the same
//! answer on every platform. Move counts, repetitions and declared results are ignored.

use super::plumbing::answer::answer;
use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Error;

/// Does a side have the pieces to mate, if the other helps? It judges material only, not where the
/// pieces stand. Under king-capture rules the answer is always yes.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_has_mating_material(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| Ok(game.has_mating_material(input::color(color)?)))
}

/// Does any series of legal moves let a side mate (FIDE 5.2.2, 6.9)? The answer is never wrong: it
/// is CHESS_ERROR_LIMIT if the search cannot tell. Under rules other than FIDE's and Chess960 it
/// judges material.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_can_win(game: chess_game, color: i32, max_nodes: i64) -> i32 {
    answer(|| {
        let position = GAMES.visit(game, |game| Ok(*game.position()))?;
        position.can_win(input::color(color)?, input::offset(max_nodes)?)
    })
}

/// Lists the proof that a side can win: moves that end in its mate, and seldom the fewest. Returns
/// CHESS_ERROR_NOT_FOUND if it cannot. Rules under which chess_game_can_win judges material are
/// CHESS_ERROR_UNSUPPORTED.
/// @result move, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_helpmate(
    game: chess_game,
    color: i32,
    max_nodes: i64,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` moves.
    let out = unsafe { ListOut::new(moves, capacity) };
    answer(|| {
        let position = GAMES.visit(game, |game| Ok(*game.position()))?;
        let moves = position.helpmate(input::color(color)?, input::offset(max_nodes)?)?;
        out.put(moves.ok_or(Error::NotFound)?.into_iter())
    })
}
