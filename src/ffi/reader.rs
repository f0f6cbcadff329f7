//! Reading many games
//!
//! A reader takes PGN from a file, or from bytes that the host feeds it, in memory that is bounded
//! by the largest game. Unless it is told otherwise, it reads UTF-8, Windows-1252, and UTF-16 with
//! a byte order mark. A reader that is fed returns CHESS_ERROR_NEED_INPUT when it needs more bytes
//! or chess_reader_finish; make the same call again afterwards. It has a game as soon as the line
//! of its result has ended.
//!
//! A whole file may be compressed with zstd, gzip, bzip2 or zip. A range of one, and compressed
//! bytes that are fed, are CHESS_ERROR_UNSUPPORTED at the first read.
//!
//! The file may be a pipe. While next, peek or skip waits for it, other calls on the reader go
//! ahead. Except on Windows, three things end the wait: chess_reader_free, after which the call
//! returns CHESS_ERROR_BAD_HANDLE; a signal whose handler does not have SA_RESTART, after which it
//! returns CHESS_ERROR_INTERRUPTED; and pthread_cancel. The last two lose nothing, and reading can
//! go on.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::Answer;
use super::plumbing::output::TextOut;
use super::plumbing::readers::{READERS, Reader, deliver, read, set_file};
use super::plumbing::{GAMES, input};
use crate::error::Error;
use crate::game::Tags;
use crate::pgn::{Extent, PgnError, PgnReader};

/// A handle to a PGN reader.
pub type chess_reader = i64;

/// Keep every comment, NAG and variation. This is the default.
pub const CHESS_KEEP_ALL: i32 = 0;
/// Keep the main line with its comments and NAGs. Variations are passed over, and not validated.
pub const CHESS_KEEP_MAIN_LINE: i32 = 1;
/// Keep the main line's moves, and the tags.
pub const CHESS_KEEP_MOVES: i32 = 2;

/// Returns a reader of a file, or CHESS_ERROR_IO. To learn why, use chess_reader_set_file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_open(path: *const c_char) -> chess_reader {
    // SAFETY: the host passes a C string or null.
    let path = unsafe { input::path(path) };
    Reader::create(|| Ok(PgnReader::open(path?)?))
}

/// Returns a reader of the games that start at or after the byte `start` of a file, and before
/// `end`. Adjacent ranges give each game exactly once, unless a comment holds a line that ends in a
/// result and then a line of tags. Games and lines are numbered from the range's first game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_open_range(
    path: *const c_char,
    start: i64,
    end: i64,
) -> chess_reader {
    // SAFETY: the host passes a C string or null.
    let path = unsafe { input::path(path) };
    Reader::create(|| Ok(PgnReader::open_range(path?, input::offset(start)?..input::offset(end)?)?))
}

/// Returns a reader of the bytes that the host feeds it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_create() -> chess_reader {
    Reader::create(|| Ok(PgnReader::new()))
}

/// Makes a reader from chess_reader_create, which has not been fed, read a file as one from
/// chess_reader_open_range does. An `end` of INT64_MAX is the end of any file. After
/// CHESS_ERROR_IO, chess_reader_error and chess_reader_system_error give the reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_set_file(
    reader: chess_reader,
    path: *const c_char,
    start: i64,
    end: i64,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let path = unsafe { input::path(path) };
    set_file(reader, || Extent::open(path?, input::offset(start)?..input::offset(end)?))
}

/// Copies bytes into a reader; they may be split anywhere. Feeding a reader of a file, or one that
/// is finished, is CHESS_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_feed(
    reader: chess_reader,
    bytes: *const u8,
    length: i32,
) -> i32 {
    // SAFETY: the host passes `length` bytes.
    let bytes = unsafe { input::array(bytes, length) };
    READERS.with(reader, |reader| reader.games.feed(bytes?))
}

/// Says that no more bytes will be fed.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_finish(reader: chess_reader) -> i32 {
    READERS.with(reader, |reader| reader.games.finish())
}

/// Chooses one of CHESS_KEEP_* for the games that have not been started yet.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_set_keep(reader: chess_reader, keep: i32) -> i32 {
    Reader::set(reader, |reader| input::keep(keep).map(|keep| reader.games.set_keep(keep)))
}

/// Chooses the encoding of the games that have not been started yet, by a WHATWG label such as
/// "windows-1251". A byte order mark at the start of the input overrides it. An unknown label is
/// CHESS_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_set_encoding(
    reader: chess_reader,
    label: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let label = unsafe { input::long_text(label) };
    Reader::set(reader, |reader| reader.games.set_encoding(label?))
}

/// Chooses what stands for K, Q, R, B and N in the games that have not been started yet: "KDTLS" for
/// German. Anything but five different capital letters is CHESS_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_set_piece_letters(
    reader: chess_reader,
    letters: *const c_char,
) -> i32 {
    // SAFETY: the host passes a C string or null.
    let letters = unsafe { input::long_text(letters) };
    Reader::set(reader, |reader| reader.games.set_piece_letters(letters?))
}

/// Chooses whether what would be a warning is an error, for the games that have not been started
/// yet. By default it is not.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_set_strict(reader: chess_reader, strict: i32) -> i32 {
    Reader::set(reader, |reader| input::flag(strict).map(|strict| reader.games.set_strict(strict)))
}

/// Chooses whether a game has the ending that its Termination tag names, such as
/// CHESS_ENDING_TIMEOUT, for the games that have not been started yet. By default it has
/// CHESS_ENDING_RECORDED.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_set_named_endings(reader: chess_reader, enabled: i32) -> i32 {
    Reader::set(reader, |reader| input::flag(enabled).map(|it| reader.games.set_named_endings(it)))
}

/// Returns the next game, which the host frees; 0 at the end; or a bad game's error, after which
/// reading goes on. CHESS_ERROR_IO, CHESS_ERROR_CORRUPT for a compressed file that is cut or
/// damaged, and CHESS_ERROR_UNSUPPORTED for an input that is not text, are given once, and 0 from
/// then on. A game for which there is no handle or memory left is reported as a bad one is, with
/// its number and its bytes.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_next(reader: chess_reader) -> chess_game {
    read(reader, |reader| deliver(reader.single_games()?, |game| GAMES.create(|| Ok(game))))
        .unwrap_or_else(|error| error.code().into())
}

/// Returns a new game that holds what was read of the bad game that was just reported: its tags, and
/// the moves and annotations before the fault. After anything else it is CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_partial_game(reader: chess_reader) -> chess_game {
    GAMES.create(|| READERS.visit(reader, |reader| reader.games.partial_game()))
}

/// Reads as far as the end of the next game's tags. Is there such a game? Whatever is wrong with it
/// is left for chess_reader_next to report.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_peek(reader: chess_reader) -> i32 {
    read(reader, |reader| reader.single_games()?.try_peek()).number()
}

/// Passes over the next game without playing its moves. Was there one?
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_skip(reader: chess_reader) -> i32 {
    let mut chosen = None;
    read(reader, |reader| reader.single_games()?.try_skip(&mut chosen)).number()
}

/// Writes a tag of the game that chess_reader_peek found, or returns CHESS_ERROR_NOT_FOUND.
/// @result text, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_tag(
    reader: chess_reader,
    name: *const c_char,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    READERS.with(reader, |reader| {
        // SAFETY: the host passes a C string or null.
        let value = reader.games.tag(unsafe { input::long_text(name) }?);
        out.put(value.ok_or(Error::NotFound)?.as_bytes())
    })
}

/// Returns the number of that game's tags.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_tag_count(reader: chess_reader) -> i32 {
    READERS.with(reader, |reader| Ok(reader.games.peeked_tags().map_or(0, Tags::len)))
}

/// Writes the name of one of that game's tags, counting from 0, or returns CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_tag_name(
    reader: chess_reader,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    READERS.with(reader, |reader| out.put(reader.tag_at(input::index(index)?)?.0.as_bytes()))
}

/// Writes the value of one of that game's tags, counting as chess_reader_tag_name does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_tag_value(
    reader: chess_reader,
    index: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    READERS.with(reader, |reader| out.put(reader.tag_at(input::index(index)?)?.1.as_bytes()))
}

/// Writes what was wrong in the last call of set_file, next, peek, skip or read_rows, or "" if
/// nothing was: game 3, line 212, column 9: "Nd5": The knight on c3 is pinned by the bishop
/// on b4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_error(
    reader: chess_reader,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    READERS.with(reader, |reader| out.display_any(reader.error.as_ref()))
}

/// Writes that error without its place: the offending text and the reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_reader_error_reason(
    reader: chess_reader,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    READERS.with(reader, |reader| out.display_any(reader.error.as_ref().map(PgnError::reason)))
}

/// Returns that error's line, from 1. It is 0 for no error, or one of the whole input.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_error_line(reader: chess_reader) -> i64 {
    Reader::number(reader, |reader| reader.error.as_ref().map_or(0, PgnError::line))
}

/// Returns that error's column, in characters from 1. It is 0 when the line is.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_error_column(reader: chess_reader) -> i64 {
    Reader::number(reader, |reader| reader.error.as_ref().map_or(0, PgnError::column))
}

/// Returns the system's own number for that error: `errno`, or on Windows that of `GetLastError`.
/// It is 0 if the system did not cause it.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_system_error(reader: chess_reader) -> i64 {
    Reader::number(reader, |reader| {
        reader.error.as_ref().and_then(PgnError::system_error).map_or(0, |code| code as u32).into()
    })
}

/// Returns the number of the game that was last read, refused or skipped, from 1.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_game_number(reader: chess_reader) -> i64 {
    Reader::number(reader, |reader| reader.games.game_number())
}

/// Returns the offset in the input of that game's first byte.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_game_start(reader: chess_reader) -> i64 {
    Reader::number(reader, |reader| reader.games.game_bytes().start)
}

/// Returns the offset after that game's last byte, which is also how far the reader has come. A game
/// of more than 16 MiB is refused before its end is found, and this is then where it was cut. In a
/// compressed file, the start and the end are those of the bytes that were last read from the file.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_game_end(reader: chess_reader) -> i64 {
    Reader::number(reader, |reader| reader.games.game_bytes().end)
}

/// Frees a reader, closes its file and returns 0, without waiting for the file. The games that it
/// gave stay valid.
#[unsafe(no_mangle)]
pub extern "C" fn chess_reader_free(reader: chess_reader) -> i32 {
    READERS.free(reader)
}
