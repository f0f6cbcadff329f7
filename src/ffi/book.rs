//! Opening books
//!
//! A book is in the Polyglot format, of up to 1 GiB, and is held in memory.

use std::ffi::c_char;

use super::plumbing::answer::{Answer, answer};
use super::plumbing::lookups::{BOOKS, share};
use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::error::Error;
use crate::lookup::{Book, MAX_BOOK_BYTES};

/// A handle to an opening book.
pub type chess_book = i64;

/// Returns the book in a file. One that is cut inside an entry, or whose keys are out of order, is
/// CHESS_ERROR_CORRUPT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_open(path: *const c_char) -> chess_book {
    // SAFETY: the host passes a C string or null.
    let path = unsafe { input::path(path) };
    BOOKS.create(|| Book::open(path?))
}

/// Returns the book in a file's bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_create_from_bytes(bytes: *const u8, length: i32) -> chess_book {
    // SAFETY: the host passes `length` bytes.
    let bytes = unsafe { input::array_up_to(bytes, length, MAX_BOOK_BYTES) };
    BOOKS.create(|| Book::from_bytes(bytes?))
}

/// Returns an empty book, to add games to.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_create() -> chess_book {
    BOOKS.create(Book::new)
}

/// Frees a book. A player that was given it keeps it. Freeing 0 does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_free(book: chess_book) -> i32 {
    BOOKS.free(book)
}

/// Lists the legal moves that a book has for a game's position, heaviest first, as pairs of a move
/// and its weight. The length counts both. A move of weight 0 is left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_moves(
    book: chess_book,
    game: chess_game,
    pairs: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host passes an array of this capacity, or null.
    let out = unsafe { ListOut::new(pairs, capacity) };
    BOOKS.with(book, |book| {
        let moves = GAMES.visit(game, |game| book.moves(game))?;
        out.put_rows(moves.into_iter().map(|(mv, weight)| [mv.number(), weight.number()]))
    })
}

/// Returns one of a book's moves, with a chance in proportion to its weight, or
/// CHESS_ERROR_NOT_FOUND. The same seed gives the same move in the same position.
/// @result move, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_choose(book: chess_book, game: chess_game, seed: i64) -> chess_move {
    BOOKS.with(book, |book| {
        GAMES.visit(game, |game| book.choose(game, seed as u64)?.ok_or(Error::NotFound))
    })
}

/// Adds up to `max_plies` of the moves of a game's main line. Each gains a weight of 2 if its side
/// won, none if it lost, and otherwise 1.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_add_game(book: chess_book, game: chess_game, max_plies: i32) -> i32 {
    BOOKS.with(book, |book| GAMES.visit(game, |it| book.add_game(it, input::index(max_plies)?)))
}

/// Drops each move whose weight is less than `min_weight`.
#[unsafe(no_mangle)]
pub extern "C" fn chess_book_prune(book: chess_book, min_weight: i32) -> i32 {
    BOOKS.with(book, |book| book.prune(input::count(min_weight)?))
}

/// Lists the bytes of a book's file. Where a weight is past 65,535, its position's are scaled down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_book_save(book: chess_book, bytes: *mut u8, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { ListOut::new(bytes, capacity) };
    answer(|| out.put_slice(&share(&BOOKS, book)?.save()?))
}
