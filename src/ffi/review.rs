//! Reviewing a game
//!
//! A review counts as a search: it works on a copy, and needs as much stack. Other threads may ask
//! for its progress, stop it, or free its player. It writes to the game only at its end, and if the
//! moves have changed by then it is CHESS_ERROR_WRONG_PLY.

use super::plumbing::answer::answer;
use super::plumbing::players::{self, PLAYERS};
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_player};

/// Reviews a game's main line with a time for each position, and returns the number of moves that
/// it has annotated. Each gets an evaluation. One that gives away enough gets "?!", "?" or "??",
/// unless it has such a mark, and the better line as a variation. After chess_player_stop, only the
/// moves that were done are annotated. With 0 milliseconds, the player needs a limit of its own.
/// @result int
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_review(
    player: chess_player,
    game: chess_game,
    milliseconds: i32,
) -> i32 {
    chess_player_review_range(player, game, 0, i32::MAX, milliseconds)
}

/// Reviews only the moves that are played from the ply `start` to before the ply `end`, and returns
/// their number. Ranges that follow one another cost no more searches than one review, so a host
/// with one thread can show progress between them.
/// @result int
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_review_range(
    player: chess_player,
    game: chess_game,
    start: i32,
    end: i32,
    milliseconds: i32,
) -> i32 {
    answer(|| {
        let (reviewer, review) =
            players::start(player, game, milliseconds, |player, game, time| {
                let plies = input::index(start)?..input::index(end)?;
                Ok((player.clone(), player.begin_review(game, plies, time)?))
            })?;
        let review = reviewer.run_review(review, &mut |_, _| {})?;
        GAMES.visit(game, |game| review.write(game))
    })
}

/// Returns how much of the running review, or else the last one, is done, in thousandths.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_review_progress(player: chess_player) -> i32 {
    PLAYERS.with(player, |owner| Ok(owner.0.review_progress()))
}
