//! Tables
//!
//! In place of games, a reader can give the rows of a table, many at a time and column by column.
//! Call chess_reader_set_rows and chess_reader_add_column before anything is read. Then call
//! chess_reader_read_rows until it returns 0, and copy out each batch. From its first call the
//! settings are fixed: their functions, next, peek and skip return CHESS_ERROR_BAD_ARGUMENT.
//!
//! Variations are passed over, and not validated. WebAssembly has no tables.
//!
//!   of a game: game (its number), offset, plies, result, ending, variant, year, start_fen, and any
//!     tag as a filter names it; in a table of games also uci and san, for all its moves
//!   of a position: turn, fen, board, hash
//!   of a move: ply (from 0), move, move_index, uci, san, comment, clock, elapsed, eval, mate

use std::ffi::c_char;

use super::chess_reader;
use super::plumbing::answer::Answer;
use super::plumbing::input;
use super::plumbing::output::ListOut;
use super::plumbing::readers::{HAS_TABLES, READERS, Reader, read};
use crate::error::{Error, Result};
use crate::pgn::{Run, Table, check_threads};
use crate::platform::TryBox;

/// A row for each move of a main line, with the position before it.
pub const CHESS_ROWS_POSITIONS: i32 = 0;
/// A row for each game, with its last position.
pub const CHESS_ROWS_GAMES: i32 = 1;

/// A whole number.
pub const CHESS_COLUMN_NUMBER: i32 = 0;
/// A number whose 64 bits have no sign.
pub const CHESS_COLUMN_HASH: i32 = 1;
/// A number of days since 1970-01-01.
pub const CHESS_COLUMN_DATE: i32 = 2;
/// The bytes of a text in UTF-8, without a NUL.
pub const CHESS_COLUMN_TEXT: i32 = 3;
/// 64 bytes: the piece on each square from a1 to h8, or 0.
pub const CHESS_COLUMN_BOARD: i32 = 4;

/// Begins a table that has no columns yet. A reader that has begun to read games is
/// CHESS_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_set_rows(reader: chess_reader, rows: i32) -> i32 {
    Reader::set(reader, |reader| {
        let rows = input::rows(rows)
            .and_then(|rows| HAS_TABLES.then_some(rows).ok_or(Error::Unsupported))?;
        reader.games.require_unread()?;
        reader.table = Some(TryBox::new(Table::new(rows)?)?);
        Ok(())
    })
}

/// Adds one of up to 256 columns, and returns its index. A name that its rows do not have is
/// CHESS_ERROR_BAD_ARGUMENT.
/// @result int
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_add_column(reader: chess_reader, name: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let name = unsafe { input::short_text(name) };
    Reader::set(reader, |reader| reader.table_mut()?.add_column(name?))
}

/// Chooses how many threads make rows, from 1 to 256. The rows and their order do not depend on it.
/// With 1, the default, the caller's own thread does the work.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_set_threads(reader: chess_reader, count: i32) -> i32 {
    Reader::set(reader, |reader| check_threads(input::index(count)?).map(|it| reader.threads = it))
}

/// Reads the next batch, of up to `max_rows` rows and at most 4,194,304. Was there one? It may be
/// short, or even empty: it ends after 64 MiB of input, and at 64 MiB of tags. Errors are as for
/// chess_reader_next. A bad game has no rows, and is reported before any that follow it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_read_rows(reader: chess_reader, max_rows: i32) -> i32 {
    read(reader, |reader| reader.try_read_rows(max_rows)).number()
}

/// Returns the number of rows in that batch.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_row_count(reader: chess_reader) -> i32 {
    READERS.with(reader, |reader| Ok(reader.table()?.len()))
}

/// Returns one of CHESS_COLUMN_* for a column, or CHESS_ERROR_NOT_FOUND.
/// @result column_type
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_column_type(reader: chess_reader, column: i32) -> i32 {
    READERS.with(reader, |reader| Ok(reader.table()?.column_type(input::index(column)?)? as i32))
}

/// Lists a column's number in each row of the batch. For a text or a board that is its length, and
/// for a missing value it is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_column_numbers(
    reader: chess_reader,
    column: i32,
    numbers: *mut i64,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(numbers, capacity) };
    READERS.with(reader, |reader| copy(reader.table()?, column, |run| run.numbers, out))
}

/// Lists the bytes of a column's texts or boards, each row's straight after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_column_bytes(
    reader: chess_reader,
    column: i32,
    bytes: *mut u8,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { ListOut::new(bytes, capacity) };
    READERS.with(reader, |reader| copy(reader.table()?, column, |run| run.bytes, out))
}

/// Lists a byte for each row: 1 if the column has a value there, and 0 if that is missing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_column_presence(
    reader: chess_reader,
    column: i32,
    bytes: *mut u8,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { ListOut::new(bytes, capacity) };
    READERS.with(reader, |reader| copy(reader.table()?, column, |run| run.presence, out))
}

fn copy<T>(table: &Table, column: i32, part: fn(Run) -> &[T], out: ListOut<T>) -> Result<usize> {
    let (column, mut len) = (input::index(column)?, 0);
    table.column_type(column)?;
    table.runs(column, &mut |run, times| len += part(run).len() * times);
    out.put_pieces(len, |put| {
        table.runs(column, &mut |run, times| (0..times).for_each(|_| put(part(run))));
    })
}
