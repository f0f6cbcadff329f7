//! A search in the background
//!
//! The library runs it on a thread of its own, so the host needs no thread and no stack for it. Its
//! handle never touches a later search of the same player. Its depth, score and best line are read
//! from the player.

use std::time::Duration;

use super::plumbing::answer::answer;
use super::plumbing::input;
use super::plumbing::searches::{SEARCHES, Search, share};
use super::{chess_game, chess_move, chess_player};
use crate::error::Error;

/// A handle to one search.
pub type chess_search = i64;

/// Starts the search that chess_player_choose would run, and returns at once. From then on it counts
/// as running. Where there are no threads this is CHESS_ERROR_UNSUPPORTED, and where the system
/// refuses one CHESS_ERROR_OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_start(
    player: chess_player,
    game: chess_game,
    milliseconds: i32,
) -> chess_search {
    SEARCHES.create(|| Search::start(player, game, milliseconds))
}

/// Makes a search end with its best move so far, and does not wait. Was it still running?
#[unsafe(no_mangle)]
pub extern "C" fn chess_search_stop(search: chess_search) -> i32 {
    answer(|| share(search)?.stop())
}

/// Waits for a search to end, but no longer than a time, which may be 0. Has it ended?
#[unsafe(no_mangle)]
pub extern "C" fn chess_search_wait(search: chess_search, milliseconds: i32) -> i32 {
    answer(|| Ok(share(search)?.wait(input::duration(milliseconds)?)?.is_some()))
}

/// Waits for a search to end, and returns its move. If its player was freed first, that is
/// CHESS_ERROR_BAD_HANDLE.
#[unsafe(no_mangle)]
pub extern "C" fn chess_search_result(search: chess_search) -> chess_move {
    answer(|| share(search)?.wait(Duration::MAX)?.ok_or(Error::Internal)?)
}

/// Stops a search, waits for its end so that its player is free, and frees it. Freeing 0 does
/// nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_search_free(search: chess_search) -> i32 {
    SEARCHES.free(search)
}
