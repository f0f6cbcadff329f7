//! The computer player
//!
//! A player searches a copy of the game, which stays usable meanwhile. A searching player can be
//! stopped, read and freed from any thread without waiting; a second search is CHESS_ERROR_BUSY. A
//! search needs 1 MiB of stack, and always returns a legal move, however soon it is ended.

use std::ffi::c_char;

use super::plumbing::answer::{answer, wide_answer};
use super::plumbing::input;
use super::plumbing::lookups::{self, BOOKS, TABLEBASES};
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::players::{PLAYERS, create, findings, put_score, share, start};
use super::{chess_book, chess_game, chess_move, chess_tablebase};
use crate::error::Error;
use crate::player::{Clock, Player};

/// A handle to a computer player.
pub type chess_player = i64;

/// The weakest level: an opponent for a beginner.
pub const CHESS_MIN_LEVEL: i32 = 1;
/// The strongest level. It alone has no limit of its own, so give it a time or another limit.
pub const CHESS_MAX_LEVEL: i32 = 10;

/// The lowest rating of a rated player.
pub const CHESS_MIN_RATING: i32 = 600;
/// The highest rating of a rated player.
pub const CHESS_MAX_RATING: i32 = 2800;

/// The score is an advantage in hundredths of a pawn.
pub const CHESS_SCORE_CENTIPAWNS: i32 = 0;
/// The score is the number of moves in which the side mates or takes a king. If it is negative, the
/// opponent does.
pub const CHESS_SCORE_MATE: i32 = 1;

/// Returns a player of a level from 1 to 10.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_create(level: i32) -> chess_player {
    create(|| Player::new(input::count(level)?))
}

/// Returns a player of a rating from 600 to 2800. The scale is that of Stockfish 15.1's UCI_Elo,
/// and not FIDE's or a website's. It counts nodes and not time, so it is as strong on any machine
/// that is given the time to finish.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_create_rated(rating: i32) -> chess_player {
    create(|| Player::rated(input::count(rating)?))
}

/// Frees a player, and ends its search as chess_player_stop does. Freeing 0 does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_free(player: chess_player) -> i32 {
    PLAYERS.free(player)
}

/// Returns the player's level. That of a rated player or an outside engine is 0.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_level(player: chess_player) -> i32 {
    PLAYERS.with(player, |owner| Ok(owner.0.level()))
}

/// Returns the rating that the player was made with, or CHESS_ERROR_NOT_FOUND.
/// @result int, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_rating(player: chess_player) -> i32 {
    PLAYERS.with(player, |owner| owner.0.rating().ok_or(Error::NotFound))
}

/// Writes the name that an outside engine gives itself, or else the library's name and version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_name(
    player: chess_player,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    PLAYERS.with(player, |owner| out.put(owner.0.name().as_bytes()))
}

/// Chooses a move within a time, and does not play it. With 0 milliseconds, only the player's own
/// limits or chess_player_stop end the search.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_choose(
    player: chess_player,
    game: chess_game,
    milliseconds: i32,
) -> chess_move {
    answer(|| {
        let (player, job) = start(player, game, milliseconds, |player, game, time| {
            Ok((player.clone(), player.begin(game, time)?))
        })?;
        player.run(&job, &mut |_| {})
    })
}

/// The first half of chess_player_choose, which returns at once. It copies the game and starts the
/// time. From then on the search counts as running, so a stop that comes before another thread has
/// called chess_player_search is not lost.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_prepare(
    player: chess_player,
    game: chess_game,
    milliseconds: i32,
) -> i32 {
    answer(|| start(player, game, milliseconds, |player, game, time| player.prepare(game, time)))
}

/// The second half: runs the prepared search and returns its move, or CHESS_ERROR_NOT_FOUND if none
/// is waiting. Call it once for each chess_player_prepare, even after a stop.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_search(player: chess_player) -> chess_move {
    answer(|| share(player)?.search(|_| {}))
}

/// Makes a running search return its best move so far. Returns 1 if there was one; otherwise it
/// returns 0 and has no effect.
/// @result bool
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_stop(player: chess_player) -> i32 {
    PLAYERS.with(player, |owner| Ok(owner.0.stop()))
}

/// Limits later searches to a depth in plies, besides the level's own limit. 0 takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_max_depth(player: chess_player, plies: i32) -> i32 {
    PLAYERS.with(player, |owner| {
        owner.0.set_max_depth(Some(input::count(plies)?).filter(|&plies| plies > 0));
        Ok(())
    })
}

/// Limits later searches to a number of nodes, besides the level's own limit. 0 takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_max_nodes(player: chess_player, nodes: i64) -> i32 {
    PLAYERS.with(player, |owner| {
        owner.0.set_max_nodes(Some(input::offset(nodes)?).filter(|&nodes| nodes > 0));
        Ok(())
    })
}

/// Gives the next search, and only that one, a clock of which it spends a fitting share. The times
/// are in milliseconds. `moves_to_go` is the number of moves until more time is given, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_clock(
    player: chess_player,
    remaining: i32,
    increment: i32,
    moves_to_go: i32,
) -> i32 {
    PLAYERS.with(player, |owner| {
        let (remaining, increment) = (input::duration(remaining)?, input::duration(increment)?);
        owner.0.set_clock(Clock { remaining, increment, moves_to_go: input::count(moves_to_go)? });
        Ok(())
    })
}

/// Replaces the transposition table with an empty one of 1 to 32,768 MiB. It starts at 16 MiB on
/// level 10, and far less below. During a search this is CHESS_ERROR_BUSY.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_table_size(player: chess_player, mebibytes: i32) -> i32 {
    answer(|| share(player)?.set_table_size(input::count(mebibytes)?))
}

/// Lets later searches use 1 to 256 threads. It is 1 at first. A level below 10, a rated player, and
/// a search that has both a seed and a node limit keep to one. Where there are no threads, more is
/// CHESS_ERROR_UNSUPPORTED. During a search this is CHESS_ERROR_BUSY.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_threads(player: chess_player, count: i32) -> i32 {
    answer(|| share(player)?.set_threads(input::count(count)?))
}

/// Gives later searches a book as it is now, whose moves they play at once and without a score. A
/// review and a search for several lines do not use it. An empty book takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_book(player: chess_player, book: chess_book) -> i32 {
    PLAYERS.with(player, |owner| {
        owner.0.set_book(Some(lookups::share(&BOOKS, book)?));
        Ok(())
    })
}

/// Gives later searches the tables that a tablebase has now. A win that they give scores 20,000
/// centipawns until its mate is in sight. An empty tablebase takes them away. An outside engine has
/// its own option, so for one this is CHESS_ERROR_UNSUPPORTED.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_tablebase(player: chess_player, tables: chess_tablebase) -> i32 {
    PLAYERS.with(player, |owner| owner.0.set_tablebase(Some(lookups::share(&TABLEBASES, tables)?)))
}

/// Forgets earlier searches, as for a new game. During a search this is CHESS_ERROR_BUSY.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_clear(player: chess_player) -> i32 {
    answer(|| share(player)?.clear())
}

/// Forgets earlier searches and fixes the player's chance, which otherwise differs for each player.
/// With a node limit too, and no time limit, its choice then depends on nothing but the game and
/// the settings, on any platform. During a search this is CHESS_ERROR_BUSY.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_seed(player: chess_player, seed: i64) -> i32 {
    answer(|| share(player)?.set_seed(seed as u64))
}

/// Returns the depth in plies that the running search, or else the last one, has completed.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_depth(player: chess_player) -> i32 {
    answer(|| findings(player, |found| Ok(found.depth())))
}

/// Returns the number of positions that it has visited.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_nodes(player: chess_player) -> i64 {
    wide_answer(|| findings(player, |found| Ok(found.nodes() as i64)))
}

/// Stores its score for the side to move, and returns that score's CHESS_SCORE_* kind, or
/// CHESS_ERROR_NOT_FOUND if it has none yet.
/// @result score_kind, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_score(player: chess_player, value: *mut i32) -> i32 {
    // SAFETY: the host lends one number.
    let out = unsafe { ListOut::new(value, 1) };
    answer(|| findings(player, |found| put_score(found.score(), out)))
}

/// Lists its best move and the play that it expects to follow. CHESS_MAX_MOVES always suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_best_line(
    player: chess_player,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host passes an array of this capacity, or null.
    let out = unsafe { ListOut::new(moves, capacity) };
    answer(|| findings(player, |found| out.put(found.best_line().iter().copied())))
}
