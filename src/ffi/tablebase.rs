//! Endgame tables
//!
//! These are Syzygy tables of up to seven pieces, for standard chess and Chess960. Other rules are
//! CHESS_ERROR_UNSUPPORTED. A position that has a castling right or needs a missing table is
//! CHESS_ERROR_NOT_FOUND, and one that needs a cut or damaged table CHESS_ERROR_CORRUPT. Files are
//! read when they are needed, through a cache of 16 MiB, and threads may probe at once.

use std::ffi::c_char;

use super::plumbing::answer::answer;
use super::plumbing::lookups::{TABLEBASES, share};
use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Result;
use crate::lookup::{Additions, Tablebase};
use crate::rules::Position;

/// A handle to some endgame tables.
pub type chess_tablebase = i64;

/// Returns the .rtbw and .rtbz tables in a folder. A folder that has none is CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_open(folder: *const c_char) -> chess_tablebase {
    // SAFETY: the host passes a C string or null.
    let folder = unsafe { input::path(folder) };
    TABLEBASES.create(|| Tablebase::open(folder?))
}

/// Returns a tablebase that has no tables yet.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_create() -> chess_tablebase {
    TABLEBASES.create(Tablebase::new)
}

/// Frees a tablebase. A player that was given it keeps its tables. Freeing 0 does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_free(tables: chess_tablebase) -> i32 {
    TABLEBASES.free(tables)
}

/// Adds the tables in a folder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_add_folder(
    tables: chess_tablebase,
    folder: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let folder = unsafe { input::path(folder) };
    add(tables, || Additions::in_folder(folder?))
}

/// Adds a copy of one table, whose file has a name such as "KRvK.rtbw".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_add_bytes(
    tables: chess_tablebase,
    name: *const c_char,
    bytes: *const u8,
    length: i32,
) -> i32 {
    // SAFETY: the host passes a C string or null, and `length` bytes.
    let (name, bytes) = unsafe { (input::short_text(name), input::array(bytes, length)) };
    add(tables, || Additions::from_bytes(name?, bytes?))
}

/// Returns the most pieces that one of its tables has, kings included.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_max_pieces(tables: chess_tablebase) -> i32 {
    TABLEBASES.with(tables, |tables| Ok(tables.max_pieces()))
}

/// Stores the result for the side to move, if the half-move clock were 0, and returns 0. It is 2
/// for a win, 0 for a draw and -2 for a loss, and 1 or -1 where the fifty-move rule turns those
/// into a draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_wdl(
    tables: chess_tablebase,
    game: chess_game,
    value: *mut i32,
) -> i32 {
    // SAFETY: the host lends one number.
    probe(tables, game, Tablebase::wdl_of, unsafe { ListOut::new(value, 1) })
}

/// Stores the plies to a capture, a pawn's move or mate, with the sign of the result, and returns 0.
/// It is past 100 where the fifty-move rule draws, and may be one less than the truth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_tablebase_dtz(
    tables: chess_tablebase,
    game: chess_game,
    value: *mut i32,
) -> i32 {
    // SAFETY: the host lends one number.
    probe(tables, game, Tablebase::dtz_of, unsafe { ListOut::new(value, 1) })
}

/// Returns the move that keeps the best result, given the game's half-move clock and repetitions.
/// The winner hurries to reset that clock, and the loser puts it off.
#[unsafe(no_mangle)]
pub extern "C" fn chess_tablebase_best_move(
    tables: chess_tablebase,
    game: chess_game,
) -> chess_move {
    answer(|| {
        let tables = share(&TABLEBASES, tables)?;
        let (position, earlier) = GAMES.visit(game, |game| Tablebase::subject(game))?;
        tables.best_move_of(&position, &earlier)
    })
}

/// Reads tables while the handle is free, and adds them.
fn add(tables: chess_tablebase, read: impl FnOnce() -> Result<Additions>) -> i32 {
    answer(|| {
        let additions = TABLEBASES.summary(tables).and_then(|_| read())?;
        TABLEBASES.visit(tables, |tables| tables.add(additions))
    })
}

fn probe(
    tables: chess_tablebase,
    game: chess_game,
    question: fn(&Tablebase, &Position) -> Result<i32>,
    out: ListOut<i32>,
) -> i32 {
    answer(|| {
        let tables = share(&TABLEBASES, tables)?;
        let position = GAMES.visit(game, |game| Ok(*game.position()))?;
        out.put_slice(&[question(&tables, &position)?]).map(drop)
    })
}
