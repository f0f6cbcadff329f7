//! Training
//!
//! A batch holds up to 500,000 games behind one handle, steps them all in one call, and shows them
//! as a network's input and output. Boards and moves are always seen from White's side.
//!
//! A move's index is the same in every position. From 0 come the 1,792 pairs of squares that are a
//! queen's or a knight's move apart, by `from` and then by `to`. Then come the 44 pawn moves to a
//! last rank in that order, for each promotion from the knight to the king, and then the 64 drops
//! of each type from the pawn to the queen.
//!
//! A plane has a byte for each square, from a1 to h8:
//!
//!   0 to 11   1 for each of White's pawns, knights, bishops, rooks, queens and king; then Black's
//!   12        all 1 if Black is to move
//!   13        1 for each rook that may castle
//!   14        1 on the square of a legal en passant capture
//!   15        all the half-move clock, up to 255
//!   16        all the number of times that the position has stood before
//!   17 to 26  all the number of White's pawns to queens in hand; then Black's
//!   27        1 for each promoted piece, in crazyhouse
//!   28, 29    all the checks that White, and Black, have still to give

use std::ffi::c_char;
use std::iter::repeat_with;

use super::plumbing::answer::answer;
use super::plumbing::batches::{BATCHES, blame};
use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::board::Move;
use crate::error::Error;
use crate::game::{Batch, Game, MAX_BATCH};

/// A handle to a batch of games.
pub type chess_batch = i64;

/// Every move's index is below this, and a mask has this many bytes.
pub const CHESS_MOVE_INDEX_COUNT: i32 = 2332;
/// The planes that hold all of a position without pockets or counts of checks.
pub const CHESS_STANDARD_PLANES: i32 = 17;
/// The planes that hold all of any position.
pub const CHESS_MAX_PLANES: i32 = 30;

/// Returns a move's index for a network, or CHESS_ERROR_NOT_FOUND if it is legal in no position.
/// @result int, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_index(r#move: chess_move) -> i32 {
    answer(|| input::mv(r#move)?.index().ok_or(Error::NotFound))
}

/// Returns the move that has an index.
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_from_index(index: i32) -> chess_move {
    answer(|| Move::from_index(input::index(index)?).ok_or(Error::BadArgument))
}

/// Returns a batch that has no games yet.
#[unsafe(no_mangle)]
pub extern "C" fn chess_batch_create() -> chess_batch {
    BATCHES.create(|| Ok(Batch::default()))
}

/// Frees a batch. Freeing 0 does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_batch_free(batch: chess_batch) -> i32 {
    BATCHES.free(batch)
}

/// Adds `count` copies of a game as far as its current point, without its tags, clocks or
/// annotations.
#[unsafe(no_mangle)]
pub extern "C" fn chess_batch_add_game(batch: chess_batch, game: chess_game, count: i32) -> i32 {
    let model = GAMES.visit(game, |game| game.bare_copy());
    BATCHES.with(batch, |batch| {
        let (model, count) = (model?, input::index(count)?);
        batch.add(count, &mut repeat_with(|| model.try_clone())).map_err(|(_, error)| error)
    })
}

/// Adds a game for each FEN, or adds none and returns why one is refused. In that case its index is
/// stored in `*refused`, unless `refused` is NULL. chess_explain_fen gives the particulars.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_batch_add_fens(
    batch: chess_batch,
    rules: i32,
    fens: *const *const c_char,
    length: i32,
    refused: *mut i32,
) -> i32 {
    // SAFETY: the host lends one number or null.
    let out = unsafe { ListOut::optional(refused) };
    BATCHES.with(batch, |batch| {
        // SAFETY: the host passes `length` C strings.
        let fens = unsafe { input::short_texts(fens, length, MAX_BATCH) }?;
        let (rules, count) = (input::rules(rules)?, fens.len());
        blame(batch.add(count, &mut fens.map(|fen| Ok(Game::from_fen(rules, fen?)?))), out)
    })
}

/// Chooses one of CHESS_DRAWS_* for every game that it has now. Positions from records need
/// CHESS_DRAWS_ON_CLAIM, since a game that is drawn has no legal moves.
#[unsafe(no_mangle)]
pub extern "C" fn chess_batch_set_draw_policy(batch: chess_batch, policy: i32) -> i32 {
    BATCHES.with(batch, |batch| input::draw_policy(policy).map(|it| batch.set_draw_policy(it)))
}

/// Returns the number of its games.
#[unsafe(no_mangle)]
pub extern "C" fn chess_batch_size(batch: chess_batch) -> i32 {
    BATCHES.with(batch, |batch| Ok(batch.games().len()))
}

/// Returns a copy of one of its games, counting from 0.
#[unsafe(no_mangle)]
pub extern "C" fn chess_batch_game(batch: chess_batch, index: i32) -> chess_game {
    let copy = |batch: &mut Batch| {
        batch.games().get(input::index(index)?).ok_or(Error::NotFound)?.try_clone()
    };
    GAMES.create(|| BATCHES.visit(batch, copy))
}

/// Plays a move in every game, given by its index. It passes over a game that is over, or whose
/// index is -1. If one is refused then none is played, and that game's place is stored in
/// `*refused`, unless `refused` is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_batch_step(
    batch: chess_batch,
    indices: *const i32,
    length: i32,
    refused: *mut i32,
) -> i32 {
    // SAFETY: the host lends one number or null.
    let out = unsafe { ListOut::optional(refused) };
    // SAFETY: the host passes `length` numbers.
    BATCHES.with(batch, |batch| blame(batch.step(unsafe { input::array(indices, length) }?), out))
}

/// Takes each game that is over back to where it was when it was added, and counts those.
/// @result int
#[unsafe(no_mangle)]
pub extern "C" fn chess_batch_restart_finished(batch: chess_batch) -> i32 {
    BATCHES.with(batch, Batch::restart_finished)
}

/// Lists each game's status.
/// @result status
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_batch_statuses(
    batch: chess_batch,
    statuses: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(statuses, capacity) };
    BATCHES.with(batch, |batch| out.put(batch.games().iter().map(|game| game.status() as i32)))
}

/// Lists each game's side to move, even if it is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_batch_turns(
    batch: chess_batch,
    colors: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(colors, capacity) };
    BATCHES.with(batch, |batch| out.put(batch.games().iter().map(Game::side_to_move)))
}

/// Lists the first `count` planes of each game in turn, 64 bytes to a plane. There are 30, of which
/// standard chess needs 17.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_batch_planes(
    batch: chess_batch,
    count: i32,
    bytes: *mut u8,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { ListOut::new(bytes, capacity) };
    BATCHES.with(batch, |batch| {
        let count = input::index(count).ok().filter(|&count| count <= CHESS_MAX_PLANES as usize);
        let count = count.ok_or(Error::BadArgument)?;
        out.put_pieces(batch.games().len() * count * 64, |put| batch.planes(count, put))
    })
}

/// Lists each game's mask in turn: a byte for each move's index, which is 1 if the move is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_batch_masks(
    batch: chess_batch,
    bytes: *mut u8,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { ListOut::new(bytes, capacity) };
    BATCHES.with(batch, |batch| {
        out.put_pieces(batch.games().len() * Move::INDEX_COUNT, |put| batch.masks(put))
    })
}
