//! Moves

use std::ffi::c_char;

use super::plumbing::answer::wide_answer;
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::board::cpu::{MoveList, with_narrow_cpu};

/// An array of this many moves holds the legal moves of any position.
pub const CHESS_MAX_MOVES: i32 = 512;

/// Plays a move. Returns the captured piece, CHESS_NO_PIECE, or why the move is refused.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_play(game: chess_game, r#move: chess_move) -> i32 {
    with_narrow_cpu!(move |cpu| GAMES.with(
        game,
        #[inline(always)]
        move |game| game.play_on(cpu, input::mv(r#move)?)
    ))
}

/// Plays all of the moves and returns 0, or plays none and returns why one is refused. In that case
/// its index is stored in `*refused`, unless `refused` is NULL. chess_game_explain_moves gives the
/// particulars.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_play_moves(
    game: chess_game,
    moves: *const chess_move,
    length: i32,
    refused: *mut i32,
) -> i32 {
    // SAFETY: the host lends one number or null.
    let out = unsafe { ListOut::optional(refused) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes `length` moves.
        let moves = unsafe { input::array(moves, length) }?.iter().map(|&mv| input::mv(mv));
        game.play_each(moves)
            .or_else(|(index, error)| out.put_slice(&[index as i32]).and(Err(error)))
    })
}

/// Returns a legal move as the history would record it, or why it is refused. It plays nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_check_move(game: chess_game, r#move: chess_move) -> chess_move {
    GAMES.with(game, |game| game.check_move(input::mv(r#move)?))
}

/// Writes a sentence on why a move is refused, such as "The knight on c3 is pinned by the bishop
/// on b4." It is "" for a legal move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explain(
    game: chess_game,
    r#move: chess_move,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.display_any(game.explain(input::mv(r#move)?)))
}

/// Lists the legal moves, in no promised order. There are none once the game is over. It is fastest
/// with a capacity of CHESS_MAX_MOVES or more, and may then overwrite entries after the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_legal_moves(
    game: chess_game,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` moves.
    let mut out = unsafe { ListOut::new(moves, capacity) };
    GAMES.prefetch(game);
    GAMES.ask(game, |game| match out.as_move_slots() {
        Some(slots) => Ok(game.legal_moves_in(slots).len()),
        None => out.put(game.legal_moves_in(&mut MoveList::slots()).iter().copied()),
    })
}

/// Lists the legal moves of the piece on a square. There are none if it cannot be picked up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_legal_moves_from(
    game: chess_game,
    square: i32,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` moves.
    let out = unsafe { ListOut::new(moves, capacity) };
    GAMES.with(game, |game| {
        out.put_all(game.legal_moves_from_in(input::square(square)?, &mut MoveList::slots()))
    })
}

/// Returns the number of legal moves of the piece on a square, or why it cannot be picked up:
/// CHESS_ERROR_GAME_OVER, _EMPTY_SQUARE, _WRONG_TURN or _NO_LEGAL_MOVE.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_check_square(game: chess_game, square: i32) -> i32 {
    GAMES.with(game, |game| game.check_square(input::square(square)?))
}

/// Writes a sentence on why a square's piece cannot be picked up. It is "" if it has a legal move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explain_square(
    game: chess_game,
    square: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| out.display_any(game.explain_square(input::square(square)?)))
}

/// Counts the ways to play `depth` plies, from 0 to 15, on one thread and with no hash table. Draws
/// and declared endings are ignored; a line stops at a captured king or a variant's own ending. It
/// works on a copy, so the game stays usable.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_perft(game: chess_game, depth: i32) -> i64 {
    wide_answer(|| {
        let position = GAMES.visit(game, |game| Ok(*game.position()))?;
        Ok(position.perft(input::count(depth)?)? as i64)
    })
}
