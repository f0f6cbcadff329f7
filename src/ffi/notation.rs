//! Notation

use std::ffi::c_char;

use super::plumbing::output::TextOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::notation::{fen, san};

/// A buffer of this many bytes holds any FEN.
pub const CHESS_MAX_FEN: i32 = 128;
/// A buffer of this many bytes holds any move in SAN, long algebraic or UCI.
pub const CHESS_MAX_MOVE_TEXT: i32 = 16;

/// Returns the one legal move that a text means, or why there is none. It does not play the move.
///
/// It reads SAN, long algebraic and UCI as people write them: "0-0", "e8Q", "exd6 e.p.", "Ng1-f3",
/// figurines, typographic dashes, a missing "x", needless disambiguation, "+", "#", "!" and "?",
/// and piece letters in lower case. A leading "b" is the pawn first, and two squares are always
/// from and to. It never guesses: two readings are CHESS_ERROR_AMBIGUOUS_MOVE, and a promotion
/// without a piece is CHESS_ERROR_PROMOTION_REQUIRED. A drop is "N@f3", and a pawn's "@e4" or
/// "P@e4".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_parse_move(
    game: chess_game,
    text: *const c_char,
) -> chess_move {
    // SAFETY: the host passes a C string or null.
    let text = unsafe { input::text(text) };
    GAMES.with(game, |game| game.parse_move(text?))
}

/// Writes a sentence on why a move's text is refused. It is "" if the text means one legal move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explain_text(
    game: chess_game,
    move_text: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes a C string or null.
        let explanation = game.explain_text(unsafe { input::text(move_text) }?);
        out.display_any(explanation)
    })
}

/// Writes a legal move in standard algebraic notation, such as "Nf3", or returns why it is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_san(
    game: chess_game,
    r#move: chess_move,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.put(game.write(input::mv(r#move)?, san::standard)?.as_bytes()))
}

/// Writes a legal move in long algebraic notation, such as "Ng1-f3", or returns why it is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_long_algebraic(
    game: chess_game,
    r#move: chess_move,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.put(game.write(input::mv(r#move)?, san::long)?.as_bytes()))
}

/// Writes the position as FEN, which is X-FEN in Chess960. The en passant square is given only when
/// the capture is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_fen(game: chess_game, text: *mut c_char, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.prefetch(game);
    GAMES.ask(game, |game| out.put(fen::write(game.position()).as_bytes()))
}
