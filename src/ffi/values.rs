//! Colours, pieces and moves
//!
//! A square is `row * 8 + col`: 0 for a1, 63 for h8. A piece is `colour * 8 + type`.

use std::ffi::c_char;

use super::chess_move;
use super::plumbing::answer::answer;
use super::plumbing::input;
use super::plumbing::output::TextOut;
use crate::board::{Move, Piece, PieceType};
use crate::error::Error;
use crate::notation::cells;

/// The side that moves first.
pub const CHESS_WHITE: i32 = 0;
/// The side that moves second.
pub const CHESS_BLACK: i32 = 1;

/// An empty square, or a move that captures nothing.
pub const CHESS_NO_PIECE: i32 = 0;
/// The pawn's type.
pub const CHESS_PAWN: i32 = 1;
/// The knight's type.
pub const CHESS_KNIGHT: i32 = 2;
/// The bishop's type.
pub const CHESS_BISHOP: i32 = 3;
/// The rook's type.
pub const CHESS_ROOK: i32 = 4;
/// The queen's type.
pub const CHESS_QUEEN: i32 = 5;
/// The king's type.
pub const CHESS_KING: i32 = 6;

/// Returns the other colour.
/// @result color
#[unsafe(no_mangle)]
pub extern "C" fn chess_color_other(color: i32) -> i32 {
    answer(|| Ok(!input::color(color)?))
}

/// Returns the piece of a colour and a type.
/// @result piece
#[unsafe(no_mangle)]
pub extern "C" fn chess_piece_pack(color: i32, piece_type: i32) -> i32 {
    answer(|| Ok(Piece::new(input::color(color)?, input::piece_type(piece_type)?)))
}

/// Returns a piece's colour.
/// @result color
#[unsafe(no_mangle)]
pub extern "C" fn chess_piece_color(piece: i32) -> i32 {
    answer(|| Ok(input::piece(piece)?.color()))
}

/// Returns a piece's type.
/// @result piece_type
#[unsafe(no_mangle)]
pub extern "C" fn chess_piece_type(piece: i32) -> i32 {
    answer(|| Ok(Some(input::piece(piece)?.piece_type())))
}

/// Returns a piece's code, such as "WK" or "BP": the colour, then K, Q, R, B, H (the horse, or
/// knight) or P. It is "" for CHESS_NO_PIECE and "invalid" for any other number, errors included.
#[unsafe(no_mangle)]
pub extern "C" fn chess_piece_code(piece: i32) -> *const c_char {
    match Piece::from_number(piece as u32) {
        None if piece != CHESS_NO_PIECE => c"invalid".as_ptr(),
        piece => cells::code(piece).as_ptr(),
    }
}

/// Returns the piece with a code, CHESS_NO_PIECE for "", or CHESS_ERROR_SYNTAX. N for the knight
/// and lower case are read too.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_piece_parse(code: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let code = unsafe { input::text(code) };
    answer(|| match code? {
        b"" => Ok(None),
        code => cells::piece(code).map(Some).ok_or(Error::Syntax),
    })
}

/// Returns the move from one square to another. `promotion` is 0, or a type from CHESS_KNIGHT to
/// CHESS_QUEEN. The variants have chess_move_pack_drop and chess_move_pack_king_promotion.
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_pack(from: i32, to: i32, promotion: i32) -> chess_move {
    answer(|| {
        let mv = Move::new(input::square(from)?, input::square(to)?);
        match (promotion != 0).then(|| input::piece_type(promotion)).transpose()? {
            None => Ok(mv),
            Some(PieceType::Pawn | PieceType::King) => Err(Error::BadPromotion),
            Some(piece_type) => Ok(mv.promoting_to(piece_type)),
        }
    })
}

/// Returns the square that a move leaves.
/// @result square
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_from(r#move: chess_move) -> i32 {
    answer(|| Ok(input::mv(r#move)?.from()))
}

/// Returns the square that a move goes to.
/// @result square
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_to(r#move: chess_move) -> i32 {
    answer(|| Ok(input::mv(r#move)?.to()))
}

/// Returns the type that a move promotes to, or 0. A drop has its piece's type in this place.
/// @result piece_type, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_promotion(r#move: chess_move) -> i32 {
    answer(|| Ok(input::mv(r#move)?.well_formed()?.promotion()))
}

/// Writes a move as UCI text, such as "e2e4", "e7e8q" or "N@f3". The null move is "0000".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_uci(
    r#move: chess_move,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    answer(|| out.display(input::mv(r#move)?.well_formed()?))
}

/// Returns the move that UCI text such as "e2e4", "e7e8q", "N@f3" or "0000" spells, in either case,
/// or CHESS_ERROR_SYNTAX. It needs no game, so the move need not be legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_move_from_uci(uci: *const c_char) -> chess_move {
    // SAFETY: the host passes a C string or null.
    let uci = unsafe { input::text(uci) };
    answer(|| str::from_utf8(uci?).map_err(|_| Error::Syntax)?.parse::<Move>())
}
