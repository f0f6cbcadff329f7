//! Analysis
//!
//! A line is a first move, and the play that the player expects to follow. The lines are those of
//! the running search, or else of the last one, and are numbered from 0 for the best. An index past
//! the last is CHESS_ERROR_NOT_FOUND.

use std::ffi::c_char;

use super::plumbing::answer::{Answer, answer};
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::players::{PLAYERS, findings, put_score, score_numbers};
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move, chess_player};
use crate::board::Color;
use crate::board::cpu::MAX_MOVES;
use crate::error::{Error, Result};
use crate::game::MAX_PLIES;
use crate::player::AnalysisLine;

/// Makes later searches find the best lines for 1 to 512 first moves, or for as many as are legal.
/// An outside engine without the option MultiPV gives CHESS_ERROR_UNSUPPORTED for more than one.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_set_lines(player: chess_player, count: i32) -> i32 {
    PLAYERS.with(player, |owner| owner.0.set_lines(input::count(count)?))
}

/// Lets the next search, and only that one, choose among these moves. That search fails if one of
/// them is illegal. An empty list allows every move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_set_candidates(
    player: chess_player,
    moves: *const chess_move,
    length: i32,
) -> i32 {
    PLAYERS.with(player, |owner| {
        // SAFETY: the host passes `length` moves.
        owner.0.set_candidates(unsafe { input::moves(moves, length, MAX_MOVES) }?);
        Ok(())
    })
}

/// Returns the number of lines that the player has found.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_line_count(player: chess_player) -> i32 {
    answer(|| findings(player, |found| Ok(found.lines().len())))
}

/// Lists a line's moves. CHESS_MAX_MOVES always suffices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_line(
    player: chess_player,
    index: i32,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host passes an array of this capacity, or null.
    let out = unsafe { ListOut::new(moves, capacity) };
    with_line(player, index, |line| out.put(line.moves().iter().copied()))
}

/// Returns the depth in plies to which a line was searched.
#[unsafe(no_mangle)]
pub extern "C" fn chess_player_line_depth(player: chess_player, index: i32) -> i32 {
    with_line(player, index, |line| Ok(line.depth()))
}

/// Stores a line's score for a colour, and returns that score's CHESS_SCORE_* kind, or
/// CHESS_ERROR_NOT_FOUND if it has none. A book's move has none, and an outside engine may give
/// none.
/// @result score_kind, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_line_score(
    player: chess_player,
    index: i32,
    color: i32,
    value: *mut i32,
) -> i32 {
    // SAFETY: the host lends one number.
    let out = unsafe { ListOut::new(value, 1) };
    with_line(player, index, |line| put_score(line.score_for(input::color(color)?), out))
}

/// Lists every line at one moment, which the calls above cannot during a search. Each has five
/// numbers and then its moves. They are its depth, its score's kind or CHESS_ERROR_NOT_FOUND, the
/// value for the side to move, the value for White, and the count of its moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_player_lines(
    player: chess_player,
    numbers: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host passes an array of this capacity, or null.
    let out = unsafe { ListOut::new(numbers, capacity) };
    answer(|| findings(player, |found| out.put_all(found.lines().iter().flat_map(numbers_of))))
}

/// Writes moves that follow one another from the current point, in SAN with their numbers, such as
/// "12... Nf6 13. e5".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_numbered_san(
    game: chess_game,
    moves: *const chess_move,
    length: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes `length` moves.
        let moves = unsafe { input::moves(moves, length, MAX_PLIES) }?;
        out.put(game.numbered_san(&moves)?.as_bytes())
    })
}

/// Stores a score as one number, which is greater for a better score. It is the centipawns, up to
/// 50,000, or else 100,000 less the moves to mate, with the score's sign.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_score_number(score_kind: i32, value: i32, number: *mut i32) -> i32 {
    // SAFETY: the host lends one number.
    let out = unsafe { ListOut::new(number, 1) };
    answer(|| out.put_slice(&[input::score(score_kind, value)?.number()]).map(drop))
}

/// Returns the points that a side with this score can expect, in thousandths. The curve is the one
/// that Lichess fitted to its players' games.
#[unsafe(no_mangle)]
pub extern "C" fn chess_score_expectation(score_kind: i32, value: i32) -> i32 {
    answer(|| Ok(input::score(score_kind, value)?.expectation()))
}

fn with_line<A: Answer>(
    player: chess_player,
    index: i32,
    read: impl FnOnce(&AnalysisLine) -> Result<A>,
) -> i32 {
    answer(|| {
        findings(player, |it| read(it.lines().get(input::index(index)?).ok_or(Error::NotFound)?))
    })
}

fn numbers_of(line: &AnalysisLine) -> impl Iterator<Item = i32> + Clone {
    let [[kind, value], [_, for_white]] = [line.score(), line.score_for(Color::White)]
        .map(|score| score.map_or([Error::NotFound.code(), 0], score_numbers));
    let head = [line.depth().number(), kind, value, for_white, line.moves().len().number()];
    head.into_iter().chain(line.moves().iter().map(|&mv| mv.number()))
}
