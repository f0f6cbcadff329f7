//! Saving

use super::chess_game;
use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use crate::game::Game;

/// Lists the bytes of the whole game: its rules, policy, mode, start, moves, current point, what
/// can be redone, offer, ending, clocks, revision, tags and annotations. They are the same on every
/// platform, and every later version of the library restores them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_save(game: chess_game, bytes: *mut u8, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { ListOut::new(bytes, capacity) };
    GAMES.with(game, |game| out.put_slice(&game.save()?))
}

/// Returns a new game from saved bytes, with every move validated. Cut or damaged bytes are
/// CHESS_ERROR_CORRUPT, and a newer format, rule set or section is CHESS_ERROR_UNSUPPORTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_restore(bytes: *const u8, length: i32) -> chess_game {
    // SAFETY: the host passes `length` bytes.
    let bytes = unsafe { input::array(bytes, length) };
    GAMES.create(|| Game::restore(bytes?))
}
