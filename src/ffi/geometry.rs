//! Geometry
//!
//! These need no game. A square that is off the board is CHESS_ERROR_OFF_BOARD.

use std::ffi::c_char;

use super::plumbing::answer::answer;
use super::plumbing::input;
use super::plumbing::output::{ListOut, TextOut};
use crate::board::Square;
use crate::error::Error;

/// Returns the square at a row and a column.
/// @result square
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_at(row: i32, col: i32) -> i32 {
    answer(|| input::square_at(row, col))
}

/// Are a row and a column both on the board?
#[unsafe(no_mangle)]
pub extern "C" fn chess_is_on_board(row: i32, col: i32) -> i32 {
    answer(|| Ok(input::square_at(row, col).is_ok()))
}

/// Returns a square's row: 0 for rank 1.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_row(square: i32) -> i32 {
    answer(|| Ok(i32::from(input::square(square)?.row())))
}

/// Returns a square's column: 0 for the a-file.
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_col(square: i32) -> i32 {
    answer(|| Ok(i32::from(input::square(square)?.col())))
}

/// Returns the square with a name such as "e4" or "E4", or CHESS_ERROR_SYNTAX.
/// @result square
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_square_parse(name: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let name = unsafe { input::text(name) };
    answer(|| str::from_utf8(name?).map_err(|_| Error::Syntax)?.parse::<Square>())
}

/// Writes a square's name, such as "e4".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_square_name(square: i32, text: *mut c_char, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    answer(|| out.put(&input::square(square)?.name()))
}

/// Is a square light, as h1 is?
#[unsafe(no_mangle)]
pub extern "C" fn chess_square_is_light(square: i32) -> i32 {
    answer(|| Ok(input::square(square)?.is_light()))
}

/// Are two squares on one rank?
#[unsafe(no_mangle)]
pub extern "C" fn chess_squares_share_rank(first: i32, second: i32) -> i32 {
    answer(|| Ok(input::square(first)?.row() == input::square(second)?.row()))
}

/// Are two squares on one file?
#[unsafe(no_mangle)]
pub extern "C" fn chess_squares_share_file(first: i32, second: i32) -> i32 {
    answer(|| Ok(input::square(first)?.col() == input::square(second)?.col()))
}

/// Are two squares on one diagonal? A square shares each of its lines with itself.
#[unsafe(no_mangle)]
pub extern "C" fn chess_squares_share_diagonal(first: i32, second: i32) -> i32 {
    answer(|| Ok(input::square(first)?.shares_diagonal(input::square(second)?)))
}

/// Lists the squares strictly between two squares, starting next to `from`. There are at most 6, and
/// none if the two share no line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_squares_between(
    from: i32,
    to: i32,
    squares: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(squares, capacity) };
    answer(|| out.put_all(input::square(from)?.between(input::square(to)?)))
}

/// Does a piece ever move from one square to the other under these rules, castling aside? A pawn's
/// steps and captures all count.
#[unsafe(no_mangle)]
pub extern "C" fn chess_piece_fits_shape(rules: i32, piece: i32, from: i32, to: i32) -> i32 {
    answer(|| {
        Ok(input::rules(rules)?.fits_shape(
            input::piece(piece)?,
            input::square(from)?,
            input::square(to)?,
        ))
    })
}
