//! Setting up
//!
//! Under standard and Chess960 rules, a wrong number of kings, a pawn on a back rank or the waiting
//! side in check is CHESS_ERROR_BAD_POSITION. Material and checks that could not arise in play are
//! accepted. The variants differ where their rules do, and crazyhouse has at most 32 pieces, 16 of
//! them pawns or promoted. A game may be over as soon as it is set up.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::answer;
use super::plumbing::output::TextOut;
use super::plumbing::{GAMES, input};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::notation::{SetupError, cells, fen};
use crate::rules::Position;

/// Starts a Chess960 game from the array with a number from 0 to 959. The classical one is 518.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_create_chess960(number: i32) -> chess_game {
    GAMES.create(|| Game::chess960(input::count(number)?))
}

/// Starts a game from 64 piece codes, a1 first, as chess_piece_code writes them; N for the knight
/// and lower case are read too. White moves first. Under standard rules, a king and rook at home
/// may castle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_create_from_board(
    rules: i32,
    cells: *const *const c_char,
) -> chess_game {
    // SAFETY: the host passes 64 C strings, or null.
    GAMES.create(|| Ok(Game::starting_at(unsafe { read_board(rules, cells) }??)))
}

/// Starts a game from a FEN; X-FEN and Shredder-FEN are read too. Missing trailing fields default
/// to "w - - 0 1", and move number 0 reads as 1. A castling right without its king and rook is
/// dropped, and so is an en passant square that no double step explains. Pockets are in brackets
/// or a ninth rank, and "~" follows a promoted piece. Checks are those that remain, as in "1+3",
/// or those given, as in "+2+0".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_create_from_fen(rules: i32, fen: *const c_char) -> chess_game {
    // SAFETY: the host passes a C string or null.
    let fen = unsafe { input::text(fen) };
    GAMES.create_from(|| Ok(fen::read(input::rules(rules)?, fen?)?), Game::unsettled, Game::settle)
}

/// Starts an existing game afresh from a FEN, which is read as chess_game_create_from_fen reads it.
/// That is faster than a new game for each of many positions. The game keeps its rules, its mode,
/// its draw policy and its choice of a Termination tag, and goes on counting any revisions. Its
/// moves, annotations, tags, clocks and result are dropped. A FEN that is refused changes nothing,
/// and chess_explain_fen says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_load_fen(game: chess_game, fen: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let fen = unsafe { input::text(fen) };
    GAMES.with(game, |game| Ok(game.load_fen_bytes(fen?)?))
}

/// Starts a game from the bytes that chess_game_position lists, under their rules and at move 1. Any
/// other bytes are CHESS_ERROR_CORRUPT, or CHESS_ERROR_UNSUPPORTED for a newer rule set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_create_from_position(
    position: *const u8,
    length: i32,
) -> chess_game {
    // SAFETY: the host passes `length` bytes.
    let bytes = unsafe { input::array(position, length) };
    GAMES.create(|| Game::from_packed_position(bytes?))
}

/// Writes a sentence on why a board is refused, naming the cell. It is "" for a good board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_board(
    rules: i32,
    cells: *const *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes 64 C strings, or null.
    answer(|| out.display_any(unsafe { read_board(rules, cells) }?.err()))
}

/// Writes a sentence on why a FEN is refused, naming the field. It is "" for a good FEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_explain_fen(
    rules: i32,
    fen: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    // SAFETY: the host passes a C string or null.
    answer(|| out.display_any(fen::read(input::rules(rules)?, unsafe { input::text(fen) }?).err()))
}

/// Starts a new game from a game's present position, with pieces placed or removed and `color` to
/// move. The edits are pairs, as chess_game_pieces lists them: a piece or CHESS_NO_PIECE, then its
/// square; the length counts both. The new game keeps the rules, the draw policy, the move number,
/// the pockets, the counts of checks, and each castling right whose king and rook still stand where
/// they did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_edit(
    game: chess_game,
    pairs: *const i32,
    length: i32,
    color: i32,
) -> chess_game {
    // SAFETY: the host passes `length` numbers.
    let pairs = unsafe { input::array(pairs, length) };
    GAMES.create(|| GAMES.visit(game, |game| Ok(edit(game, pairs?, color)??)))
}

/// Writes a sentence on why an edited position is refused. It is "" for a good one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explain_edit(
    game: chess_game,
    pairs: *const i32,
    length: i32,
    color: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.with(game, |game| {
        // SAFETY: the host passes `length` numbers.
        let edited = edit(game, unsafe { input::array(pairs, length) }?, color)?;
        out.display_any(edited.err())
    })
}

fn edit(game: &Game, pairs: &[i32], color: i32) -> Result<Result<Game, SetupError>> {
    let (pairs, []) = pairs.as_chunks() else { return Err(Error::BadArgument) };
    let edits =
        pairs.iter().map(|&[piece, square]| Ok((input::any_piece(piece)?, input::square(square)?)));
    if let Some(error) = edits.clone().find_map(Result::err) {
        return Err(error);
    }
    Ok(game.edit(edits.flatten(), input::color(color)?))
}

/// # Safety
///
/// `cells` is null, or points to 64 pointers that are each null or a C string.
unsafe fn read_board(
    rules: i32,
    cells: *const *const c_char,
) -> Result<Result<Position, SetupError>> {
    if cells.is_null() {
        return Err(Error::BadArgument);
    }
    Ok(cells::read(input::rules(rules)?, |square| {
        // SAFETY: a square's index is below 64, and the caller vouches for each cell.
        unsafe { input::text(cells.add(square.index()).read_unaligned()) }.ok()
    }))
}
