//! Resigning, time and draws
//!
//! An ending that is declared here belongs to the game's last point: it drops what could have been
//! redone, undo takes it back together with the last move, and redo restores both.

use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Error;

/// Stands for a move where a claim needs none.
pub const CHESS_NO_MOVE: i32 = 0;

/// Ends the game as a loss for `color`, or as a draw if its opponent lacks mating material
/// (FIDE 5.1.2).
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_resign(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| game.resign(input::color(color)?))
}

/// Reports that `color` has run out of time; the host keeps the clocks. That loses, or draws if
/// its opponent lacks mating material (FIDE 6.9).
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_flag_fall(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| game.flag_fall(input::color(color)?))
}

/// Does a side have the pieces to mate, if the other helps? It judges material only, not where the
/// pieces stand. Under king-capture rules the answer is always yes.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_has_mating_material(game: chess_game, color: i32) -> i32 {
    GAMES.with(game, |game| Ok(game.has_mating_material(input::color(color)?)))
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
