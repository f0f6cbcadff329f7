//! Resigning, draws and the arbiter
//!
//! An ending that is declared here belongs to the game's last point: it drops what could have been
//! redone, undo takes it back together with the last move, and redo restores both.

use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Error;

/// Stands for a move where a claim needs none.
pub const CHESS_NO_MOVE: i32 = 0;

/// Ends the game as a loss for `color`, or as a draw if a short search proves that its opponent
/// cannot win (FIDE 5.1.2).
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_resign(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| game.resign(input::color(color)?))
}

/// Reports that `color` has run out of time, for a host that keeps its own clocks. That loses, or
/// draws where a resignation would (FIDE 6.9).
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_flag_fall(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| game.flag_fall(input::color(color)?))
}

/// Offers a draw for `color`, at any time. The offer lapses when the opponent moves, and when the
/// current point is moved. If the opponent's offer stands, this accepts it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_offer_draw(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| game.offer_draw(input::color(color)?))
}

/// Accepts, for `color`, its opponent's offer. Returns CHESS_ERROR_NOT_FOUND if there is none, and
/// CHESS_ERROR_TOO_EARLY before move number 2, since each side must have moved (FIDE 5.2.3).
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_accept_draw(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| game.accept_draw(input::color(color)?))
}

/// Declines, for `color`, its opponent's offer. Returns CHESS_ERROR_NOT_FOUND if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_decline_draw(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| game.decline_draw(input::color(color)?))
}

/// Returns the colour whose offer stands, or CHESS_ERROR_NOT_FOUND.
/// @result color, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_draw_offer(game: chess_game) -> i32 {
    GAMES.with(game, |game| game.draw_offer().ok_or(Error::NotFound))
}

/// Lists the CHESS_ENDING_* that the side to move can claim: now, for CHESS_NO_MOVE, or with a legal
/// move that it intends to play (FIDE 9.2, 9.3). Under CHESS_DRAWS_ON_CLAIM the draws that are
/// otherwise automatic are among them. There are at most 5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_claimable_draws(
    game: chess_game,
    r#move: chess_move,
    endings: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(endings, capacity) };
    GAMES.with(game, |game| out.put_all(game.claimable_draws(input::any_move(r#move)?)?.map(Some)))
}

/// Plays the intended move, unless it is CHESS_NO_MOVE, and ends the game with a draw that
/// chess_game_claimable_draws lists. A wrong claim is CHESS_ERROR_NO_CLAIM and plays nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_claim_draw(game: chess_game, ending: i32, r#move: chess_move) -> i32 {
    GAMES.with(game, |game| game.claim_draw(input::ending(ending)?, input::any_move(r#move)?))
}

/// Claims a draw for `color`, whose turn it must be. Is the claim right? A wrong one is an offer of
/// a draw (FIDE 9.1.2.3), and its intended move is played (9.5.3), unless that offer meets the
/// opponent's.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_claim_or_offer_draw(
    game: chess_game,
    color: i32,
    ending: i32,
    r#move: chess_move,
) -> i32 {
    GAMES.with(game, |game| {
        game.claim_or_offer_draw(
            input::color(color)?,
            input::ending(ending)?,
            input::any_move(r#move)?,
        )
    })
}

/// Ends the game with any finished CHESS_STATUS_*, also over a mate or an earlier result.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_adjudicate(game: chess_game, status: i32) -> i32 {
    GAMES.with(game, |game| game.adjudicate(input::status(status)?))
}

/// Calls off a game that is in progress. It then has CHESS_STATUS_DRAW with CHESS_ENDING_ABORTED,
/// and in PGN the result "*".
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_abort(game: chess_game) -> i32 {
    GAMES.with(game, |game| game.abort())
}

/// Removes a result that was declared or recorded, and nothing else: a mate stays, and so does an
/// empty clock. A game without such a result is CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_reopen(game: chess_game) -> i32 {
    GAMES.with(game, |game| game.reopen())
}
