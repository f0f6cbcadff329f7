//! Lists of moves
//!
//! These judge moves that follow one another from a line and a ply, as chess_game_add_variation
//! would, and play none of them. With the ply CHESS_END_OF_LINE they judge as
//! chess_game_extend_variation would, or on CHESS_MAIN_LINE as chess_game_play_moves would.

use std::ffi::c_char;

use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Result;
use crate::game::{Given, MAX_PLIES, Start};

/// The ply after a variation's last move, or with the main line the current point.
pub const CHESS_END_OF_LINE: i32 = -1;

/// Lists the moves that some texts mean, each read as chess_game_parse_move reads it, or returns why
/// one is refused. In that case its index is stored in `*refused`, unless `refused` is NULL. In a
/// variation or a study, "--" and "0000" are the null move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_parse_moves(
    game: chess_game,
    line: i32,
    ply: i32,
    texts: *const *const c_char,
    length: i32,
    refused: *mut i32,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends one number or null, and `capacity` moves.
    let (index, out) = unsafe { (ListOut::optional(refused), ListOut::new(moves, capacity)) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes `length` C strings.
        let texts = unsafe { input::texts(texts, length) }?.map(|text| text.map(Given::Text));
        match game.rehearse(start(line, ply)?, texts)? {
            Ok(moves) => out.put(moves.into_iter()),
            Err(refused) => index.put_slice(&[refused.index as i32]).and(Err(refused.error.into())),
        }
    })
}

/// Writes a sentence on why the first refused move of a list is refused. It is "" if none is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explain_moves(
    game: chess_game,
    line: i32,
    ply: i32,
    moves: *const chess_move,
    length: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes `length` moves.
        let moves = unsafe { input::array_up_to(moves, length, MAX_PLIES) }?;
        let moves = moves.iter().map(|&mv| input::mv(mv).map(Given::Move));
        out.display_any(game.rehearse(start(line, ply)?, moves)?.err())
    })
}

/// Writes the same for a list of texts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explain_texts(
    game: chess_game,
    line: i32,
    ply: i32,
    texts: *const *const c_char,
    length: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes `length` C strings.
        let texts = unsafe { input::texts(texts, length) }?.map(|text| text.map(Given::Text));
        out.display_any(game.rehearse(start(line, ply)?, texts)?.err())
    })
}

fn start(line: i32, ply: i32) -> Result<Start> {
    match ply {
        CHESS_END_OF_LINE => input::line(line).map(Start::EndOf),
        _ => input::point(line, ply).map(Start::At),
    }
}
