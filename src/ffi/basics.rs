//! Playing a game
//!
//! These six functions are all that many hosts need.

use std::ffi::c_char;

use super::plumbing::answer::Answer;
use super::plumbing::{GAMES, glance, input};
use crate::error::Error;
use crate::game::Game;

/// A handle to a game.
pub type chess_game = i64;

/// A move: `from | to << 6 | promotion_type << 12`. Castling is e1g1 under standard rules, where
/// the king onto its rook is read too, and only the king onto its rook in Chess960. 0 is a null
/// move from a game record, which cannot be played. A drop has `from == to`, and its piece's type
/// in place of a promotion.
pub type chess_move = i32;

/// The FIDE Laws of Chess.
pub const CHESS_RULES_STANDARD: i32 = 0;
/// The FIDE Laws with Chess960 castling.
pub const CHESS_RULES_CHESS960: i32 = 1;
/// There is no check, and taking any king wins. Pawns step one square and never promote, and there
/// is no castling or en passant. Any placement is a valid start. The only automatic draw is a side
/// with no move.
pub const CHESS_RULES_KING_CAPTURE: i32 = 2;
/// As CHESS_RULES_KING_CAPTURE, and a pawn on its starting row may step two empty squares.
pub const CHESS_RULES_KING_CAPTURE_DOUBLE_STEP: i32 = 3;
/// A captured piece goes to the capturer's pocket, and dropping it on an empty square is a move.
pub const CHESS_RULES_CRAZYHOUSE: i32 = 4;
/// A capture explodes the capturer and all but the pawns around it. Exploding the king wins.
pub const CHESS_RULES_ATOMIC: i32 = 5;
/// Captures are compulsory, the king is an ordinary piece, and a side with no move wins.
pub const CHESS_RULES_ANTICHESS: i32 = 6;
/// A side's third check wins.
pub const CHESS_RULES_THREE_CHECK: i32 = 7;
/// A king that reaches d4, e4, d5 or e5 wins.
pub const CHESS_RULES_KING_OF_THE_HILL: i32 = 8;
/// White has 36 pawns and no king. It wins by mate, and Black by capturing everything.
pub const CHESS_RULES_HORDE: i32 = 9;
/// The kings race to the eighth rank, and giving check is illegal.
pub const CHESS_RULES_RACING_KINGS: i32 = 10;

/// The game goes on.
pub const CHESS_STATUS_IN_PROGRESS: i32 = 0;
/// White has won.
pub const CHESS_STATUS_WHITE_WON: i32 = 1;
/// Black has won.
pub const CHESS_STATUS_BLACK_WON: i32 = 2;
/// The game is drawn.
pub const CHESS_STATUS_DRAW: i32 = 3;

/// Starts a game under one of CHESS_RULES_*, from the classical array or a variant's own, and
/// returns its handle.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_create(rules: i32) -> chess_game {
    GAMES.create(|| Ok(Game::new(input::rules(rules)?)))
}

/// Plays from one square to another; a pawn that promotes becomes a queen. Row 0 is White's back
/// rank and column 0 the a-file. Returns the captured piece, CHESS_NO_PIECE, or why the move is
/// refused.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_move(
    game: chess_game,
    from_row: i32,
    from_col: i32,
    to_row: i32,
    to_col: i32,
) -> i32 {
    GAMES.with(game, |game| {
        game.require_in_progress()?;
        game.move_piece(input::square_at(from_row, from_col)?, input::square_at(to_row, to_col)?)
    })
}

/// Plays a move such as "Nf3", "Ng1-f3" or "g1f3", read as chess_game_parse_move reads it. Returns
/// the captured piece, CHESS_NO_PIECE, or why the move is refused.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_play_text(game: chess_game, text: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let text = unsafe { input::text(text) };
    GAMES.with(game, |game| game.play_text(text?))
}

/// Returns one of CHESS_STATUS_*. It never waits for another call.
/// @result status
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_status(game: chess_game) -> i32 {
    glance(game).map(|(status, _)| status).number()
}

/// Returns CHESS_WHITE or CHESS_BLACK, or CHESS_ERROR_GAME_OVER (-1) once the game is over. It
/// never waits for another call.
/// @result color, none if CHESS_ERROR_GAME_OVER
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_turn(game: chess_game) -> i32 {
    let turn = |(status, color)| {
        (status == CHESS_STATUS_IN_PROGRESS).then_some(color).ok_or(Error::GameOver)
    };
    glance(game).and_then(turn).number()
}

/// Frees a game and returns 0. Freeing 0 does nothing, and freeing twice is
/// CHESS_ERROR_BAD_HANDLE.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_free(game: chess_game) -> i32 {
    GAMES.free(game)
}
