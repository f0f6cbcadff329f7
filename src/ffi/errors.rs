//! Errors
//!
//! The codes from -100 down are reasons to refuse a move, and the first that applies is reported,
//! but a variant's own go before CHESS_ERROR_KING_IN_CHECK. The `explain` functions give the
//! particulars. Later versions may add codes, so a host that treats some alike should ask for their
//! kind.

use std::ffi::c_char;

use crate::error::Error;

/// The game is over.
pub const CHESS_ERROR_GAME_OVER: i32 = -1;
/// The handle was freed, was never issued, or is of another kind.
pub const CHESS_ERROR_BAD_HANDLE: i32 = -2;
/// A pointer is null, or a number is out of range.
pub const CHESS_ERROR_BAD_ARGUMENT: i32 = -3;
/// The text cannot be read.
pub const CHESS_ERROR_SYNTAX: i32 = -4;
/// The position can be read, but not played under these rules.
pub const CHESS_ERROR_BAD_POSITION: i32 = -5;
/// The text fits more than one legal move.
pub const CHESS_ERROR_AMBIGUOUS_MOVE: i32 = -6;
/// One of the limits that this file names would be exceeded.
pub const CHESS_ERROR_LIMIT: i32 = -7;
/// An allocation failed.
pub const CHESS_ERROR_OUT_OF_MEMORY: i32 = -8;
/// A bug in the library stopped the call. From then on the handle that it was using gives this
/// error, until it is freed. Other handles are unharmed.
pub const CHESS_ERROR_INTERNAL: i32 = -9;
/// There is no such item: for example, no move to undo.
pub const CHESS_ERROR_NOT_FOUND: i32 = -10;
/// A file cannot be opened or read.
pub const CHESS_ERROR_IO: i32 = -11;
/// More input is needed first.
pub const CHESS_ERROR_NEED_INPUT: i32 = -12;
/// The input is in a variant or a format that this version does not know.
pub const CHESS_ERROR_UNSUPPORTED: i32 = -13;
/// Saved data, a book or a table is cut short or damaged.
pub const CHESS_ERROR_CORRUPT: i32 = -14;
/// A draw cannot be agreed before each side has moved.
pub const CHESS_ERROR_TOO_EARLY: i32 = -15;
/// That draw cannot be claimed.
pub const CHESS_ERROR_NO_CLAIM: i32 = -16;
/// The game is not at the ply that the caller expected.
pub const CHESS_ERROR_WRONG_PLY: i32 = -17;
/// The piece belongs to the side to move, but has no legal move.
pub const CHESS_ERROR_NO_LEGAL_MOVE: i32 = -18;
/// The player is searching.
pub const CHESS_ERROR_BUSY: i32 = -19;
/// A signal interrupted the wait for input. Nothing is lost, and the call can be made again.
pub const CHESS_ERROR_INTERRUPTED: i32 = -20;
/// The call needs a game in study mode.
pub const CHESS_ERROR_WRONG_MODE: i32 = -21;
/// Two games differ in their rules or their starting position.
pub const CHESS_ERROR_WRONG_START: i32 = -22;
/// The call needs a game with clocks.
pub const CHESS_ERROR_NO_CLOCK: i32 = -23;
/// The time control cannot be changed, since the clock has been started.
pub const CHESS_ERROR_CLOCK_STARTED: i32 = -24;
/// The game has changed since the revision that a request was made for, or counts none.
pub const CHESS_ERROR_WRONG_REVISION: i32 = -25;
/// An outside engine's process has ended.
pub const CHESS_ERROR_ENGINE_ENDED: i32 = -26;
/// An outside engine did not answer in time.
pub const CHESS_ERROR_ENGINE_SILENT: i32 = -27;
/// An outside engine wrote far more than an answer needs.
pub const CHESS_ERROR_ENGINE_FLOOD: i32 = -28;
/// An outside engine answered with an illegal move.
pub const CHESS_ERROR_ENGINE_MOVE: i32 = -29;
/// A square, row or column is off the board.
pub const CHESS_ERROR_OFF_BOARD: i32 = -100;
/// There is no piece on the starting square.
pub const CHESS_ERROR_EMPTY_SQUARE: i32 = -101;
/// The piece belongs to the side that is waiting.
pub const CHESS_ERROR_WRONG_TURN: i32 = -102;
/// The target holds a piece of the mover's colour, or is the starting square.
pub const CHESS_ERROR_OWN_PIECE: i32 = -103;
/// The piece does not move that way.
pub const CHESS_ERROR_WRONG_SHAPE: i32 = -104;
/// Another piece is in the way.
pub const CHESS_ERROR_PATH_BLOCKED: i32 = -105;
/// The king has no right to castle on that side.
pub const CHESS_ERROR_NO_CASTLING_RIGHT: i32 = -106;
/// The king would castle out of, through or into check.
pub const CHESS_ERROR_CASTLING_THROUGH_CHECK: i32 = -107;
/// The mover's king would be in check.
pub const CHESS_ERROR_KING_IN_CHECK: i32 = -108;
/// A pawn reaches the last row, and the move does not say what it becomes.
pub const CHESS_ERROR_PROMOTION_REQUIRED: i32 = -109;
/// The move does not promote, or not to that piece.
pub const CHESS_ERROR_BAD_PROMOTION: i32 = -110;
/// The text is a move, but fits no piece of the side to move.
pub const CHESS_ERROR_NO_SUCH_MOVE: i32 = -111;
/// The side to move can capture, and so must.
pub const CHESS_ERROR_CAPTURE_REQUIRED: i32 = -112;
/// The capture would explode the mover's own king.
pub const CHESS_ERROR_OWN_KING_EXPLODES: i32 = -113;
/// The move would give check, under rules that forbid it.
pub const CHESS_ERROR_CHECK_FORBIDDEN: i32 = -114;
/// The mover's pocket holds no such piece.
pub const CHESS_ERROR_NOT_IN_POCKET: i32 = -115;
/// The drop is on a square that is not empty, of a pawn on a back rank, or of a king.
pub const CHESS_ERROR_BAD_DROP: i32 = -116;

/// Zero or more, which is no error.
pub const CHESS_KIND_NONE: i32 = 0;
/// The rules refuse a move, or a piece that is picked up. A square that is off the board or empty
/// has this kind in any call.
pub const CHESS_KIND_REFUSED_MOVE: i32 = 1;
/// The rules refuse a draw that is agreed or claimed.
pub const CHESS_KIND_REFUSED_DRAW: i32 = 2;
/// The call needs a game that is not over.
pub const CHESS_KIND_GAME_OVER: i32 = 3;
/// A text cannot be read.
pub const CHESS_KIND_BAD_TEXT: i32 = 4;
/// A position, a record or a save cannot be used, or is past a limit.
pub const CHESS_KIND_BAD_INPUT: i32 = 5;
/// The host has passed an argument that is never right.
pub const CHESS_KIND_BAD_ARGUMENT: i32 = 6;
/// The host has passed a handle that is not live.
pub const CHESS_KIND_BAD_HANDLE: i32 = 7;
/// There is no such item.
pub const CHESS_KIND_NOT_FOUND: i32 = 8;
/// Nothing is wrong, but the call must be made again later.
pub const CHESS_KIND_TRY_AGAIN: i32 = 9;
/// The system cannot open or read a file.
pub const CHESS_KIND_IO: i32 = 10;
/// The library could not carry out the call, whatever its arguments were.
pub const CHESS_KIND_FAILURE: i32 = 11;
/// An outside engine has misbehaved, and its process has been ended.
pub const CHESS_KIND_ENGINE: i32 = 12;

/// Returns what sort of error a result is, as one of CHESS_KIND_*. A negative number that is no
/// code is CHESS_KIND_FAILURE.
/// @result kind
#[unsafe(no_mangle)]
pub extern "C" fn chess_error_kind(error: i32) -> i32 {
    let other = if error < 0 { CHESS_KIND_FAILURE } else { CHESS_KIND_NONE };
    Error::from_code(error).map_or(other, |error| error.kind() as i32)
}

/// Returns an error's name, such as "CHESS_ERROR_SYNTAX". It is "CHESS_OK" for zero or more, and
/// "CHESS_ERROR_UNKNOWN" for a negative number that is no code.
#[unsafe(no_mangle)]
pub extern "C" fn chess_error_name(error: i32) -> *const c_char {
    let other = if error < 0 { c"CHESS_ERROR_UNKNOWN" } else { c"CHESS_OK" };
    Error::from_code(error).map_or(other, Error::name).as_ptr()
}

/// Returns what an error means, as a short English phrase.
#[unsafe(no_mangle)]
pub extern "C" fn chess_error_message(error: i32) -> *const c_char {
    let other = if error < 0 { c"unknown error" } else { c"no error" };
    Error::from_code(error).map_or(other, Error::message).as_ptr()
}
