//! The board
//!
//! These describe the position whoever is to move, and also when the game is over. A list of squares
//! runs from a1 to h8. An array of 64 holds any list, or of 128 where the items are pairs.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::answer::Answer;
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use crate::board::{Piece, Square};
use crate::error::Error;

/// A diagram in the letters of FEN.
pub const CHESS_DIAGRAM_ASCII: i32 = 0;
/// A diagram in figurines.
pub const CHESS_DIAGRAM_UNICODE: i32 = 1;

/// The side of the king towards the h-file.
pub const CHESS_WING_KINGSIDE: i32 = 0;
/// The side of the king towards the a-file.
pub const CHESS_WING_QUEENSIDE: i32 = 1;

/// An array of this many bytes holds any packed position.
pub const CHESS_MAX_POSITION: i32 = 64;

/// Returns the piece on a square, or CHESS_NO_PIECE.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_piece_at(game: chess_game, square: i32) -> i32 {
    GAMES.ask(game, |game| Ok(game.piece_at(input::square(square)?)))
}

/// Returns the colour of the piece on a square, or CHESS_ERROR_EMPTY_SQUARE.
/// @result color, none if CHESS_ERROR_EMPTY_SQUARE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_color_at(game: chess_game, square: i32) -> i32 {
    GAMES.ask(game, |game| {
        game.piece_at(input::square(square)?).map(Piece::color).ok_or(Error::EmptySquare)
    })
}

/// Lists the piece, or CHESS_NO_PIECE, on each of the 64 squares.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_board(
    game: chess_game,
    pieces: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(pieces, capacity) };
    GAMES.ask(game, |game| out.put(Square::all().map(|square| game.piece_at(square))))
}

/// Lists a side's pieces as pairs: a piece, then its square. The length counts both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_pieces(
    game: chess_game,
    color: i32,
    pairs: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(pairs, capacity) };
    GAMES.ask(game, |game| out.put_all(game.pieces(input::color(color)?).flat_map(pair)))
}

pub(super) fn pair((piece, square): (Piece, Square)) -> [i32; 2] {
    [piece.number() as i32, square.number()]
}

/// Stores the squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the highest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_bitboard(
    game: chess_game,
    color: i32,
    piece_type: i32,
    bitboard: *mut u64,
) -> i32 {
    // SAFETY: the host lends one number.
    let out = unsafe { ListOut::new(bitboard, 1) };
    GAMES.ask(game, |game| {
        let squares = game.bitboard(input::color(color)?, input::piece_type(piece_type)?);
        out.put_slice(&[squares]).map(drop)
    })
}

/// Returns the square of a side's king, or CHESS_ERROR_NOT_FOUND unless it has exactly one.
/// @result square, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_king_square(game: chess_game, color: i32) -> i32 {
    GAMES.ask(game, |game| game.king_square(input::color(color)?).ok_or(Error::NotFound))
}

/// Does a side have the right to castle on a wing? Castling need not be legal now.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_has_castling_right(game: chess_game, color: i32, wing: i32) -> i32 {
    GAMES.ask(game, |game| {
        Ok(game.castling_rook(input::color(color)?, input::wing(wing)?).is_some())
    })
}

/// Returns the square of the rook with which a side has the right to castle on a wing, or
/// CHESS_ERROR_NOT_FOUND if it has no such right.
/// @result square, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_castling_rook(game: chess_game, color: i32, wing: i32) -> i32 {
    GAMES.ask(game, |game| {
        game.castling_rook(input::color(color)?, input::wing(wing)?).ok_or(Error::NotFound)
    })
}

/// Returns the square to which a pawn can legally capture en passant, or CHESS_ERROR_NOT_FOUND.
/// @result square, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_en_passant_square(game: chess_game) -> i32 {
    GAMES.ask(game, |game| game.en_passant_square().ok_or(Error::NotFound))
}

/// Writes the board as nine lines, with `color` at the bottom, in one of CHESS_DIAGRAM_*. Two more
/// give any pockets or counts of checks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_diagram(
    game: chess_game,
    color: i32,
    style: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.ask(game, |game| {
        out.display(game.diagram(input::color(color)?, input::diagram_style(style)?))
    })
}

/// Is the side to move in check? There is no check in antichess, or under king-capture rules.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_check(game: chess_game) -> i32 {
    GAMES.ask(game, |game| Ok(game.is_check()))
}

/// Lists the squares of the pieces that give check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_checkers(
    game: chess_game,
    squares: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(squares, capacity) };
    GAMES.ask(game, |game| out.put_all(game.checkers()))
}

/// Lists the squares of a side's pieces that attack or guard a square, pinned or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_attackers(
    game: chess_game,
    square: i32,
    color: i32,
    squares: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(squares, capacity) };
    GAMES
        .ask(game, |game| out.put_all(game.attackers(input::square(square)?, input::color(color)?)))
}

/// Lists a side's pins as pairs: the square of a piece that is pinned to its king, then that of its
/// pinner. The length counts both. There are no pins where there is no check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_pins(
    game: chess_game,
    color: i32,
    pairs: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(pairs, capacity) };
    GAMES.ask(game, |game| {
        out.put_all(game.pins(input::color(color)?).flat_map(<[Square; 2]>::from))
    })
}

/// Lists the squares that the piece on a square could step to or capture on, with no regard to the
/// turn, check, castling or en passant. Returns CHESS_ERROR_EMPTY_SQUARE if there is no piece. For
/// what can be played now, use chess_game_legal_moves_from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_targets(
    game: chess_game,
    square: i32,
    squares: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(squares, capacity) };
    GAMES.ask(game, |game| {
        let from = input::square(square)?;
        out.put_all(game.targets_of(game.piece_at(from).ok_or(Error::EmptySquare)?, from))
    })
}

/// Lists the same for a piece that is imagined on a square, in place of whatever stands there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_targets_of(
    game: chess_game,
    piece: i32,
    square: i32,
    squares: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(squares, capacity) };
    GAMES.ask(game, |game| {
        out.put_all(game.targets_of(input::piece(piece)?, input::square(square)?))
    })
}

/// Does a piece stand strictly between two squares? None does if they share no line.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_path_blocked(game: chess_game, from: i32, to: i32) -> i32 {
    GAMES.ask(game, |game| Ok(game.is_path_blocked(input::square(from)?, input::square(to)?)))
}

/// Stores the position's key in the Polyglot opening book format. As that format says, an en passant
/// square counts when a pawn attacks it, even if the capture is not legal. Pockets, promoted pieces
/// and checks that have been given change the key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_hash(game: chess_game, hash: *mut u64) -> i32 {
    // SAFETY: the host lends one number.
    let out = unsafe { ListOut::new(hash, 1) };
    GAMES.ask(game, |game| out.put_slice(&[game.hash()]).map(drop))
}

/// Lists the position as a few bytes, for sets, maps and storing. Two positions have the same bytes
/// just when their rules, pieces, turn, castling rights and legal en passant captures are the same,
/// and any pockets, promoted marks and counts of checks. The bytes are the same on every platform
/// and in every later version.
/// @result position
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_position(
    game: chess_game,
    bytes: *mut u8,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { ListOut::new(bytes, capacity) };
    GAMES.ask(game, |game| out.put_slice(game.packed_position().as_bytes()))
}
