//! Variants
//!
//! The other sections hold under every rule set. These add what only some have. A drop's facts have
//! its piece and CHESS_FACT_TO, but no CHESS_FACT_FROM or CHESS_FACT_PROMOTION.

use std::ffi::c_char;

use super::plumbing::answer::answer;
use super::plumbing::output::{ListOut, TextOut};
use super::plumbing::{GAMES, input};
use super::position::pair;
use super::{chess_game, chess_move};
use crate::board::cpu::MoveList;
use crate::board::{Move, PieceType};
use crate::error::Error;
use crate::notation::fen_rules;
use crate::rules::Rules;

/// Writes the name that PGN's Variant tag has for a rule set, such as "Three-check".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_rules_pgn_name(rules: i32, text: *mut c_char, capacity: i32) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    answer(|| out.put(input::rules(rules)?.pgn_name().as_bytes()))
}

/// Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
/// "threeCheck" or "3check". Any other name is CHESS_ERROR_UNSUPPORTED.
/// @result rules
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_rules_parse(name: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let name = unsafe { input::text(name) };
    answer(|| Ok(str::from_utf8(name?).or(Err(Error::Unsupported))?.parse::<Rules>()? as i32))
}

/// Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
/// crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN that
/// none of these can read fails as it does under standard rules.
/// @result rules
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_rules_of_fen(fen: *const c_char) -> i32 {
    // SAFETY: the host passes a C string or null.
    let fen = unsafe { input::text(fen) };
    answer(|| Ok(fen_rules::implied(fen?)? as i32))
}

/// Returns the move that drops a type of piece, from CHESS_PAWN to CHESS_QUEEN, on a square.
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_pack_drop(piece_type: i32, square: i32) -> chess_move {
    answer(|| {
        let mv = Move::dropping(input::piece_type(piece_type)?, input::square(square)?);
        mv.well_formed().or(Err(Error::BadDrop))
    })
}

/// Returns the move from one square to another that promotes to a king, as in antichess.
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_pack_king_promotion(from: i32, to: i32) -> chess_move {
    answer(|| {
        Move::new(input::square(from)?, input::square(to)?)
            .promoting_to(PieceType::King)
            .well_formed()
    })
}

/// Returns the type of the piece that a move drops, or 0.
/// @result piece_type, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_move_dropped(r#move: chess_move) -> i32 {
    answer(|| Ok(input::mv(r#move)?.well_formed()?.dropped()))
}

/// Counts the pieces of a type in a side's pocket. Under rules without drops there are none.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_pocket(game: chess_game, color: i32, piece_type: i32) -> i32 {
    GAMES.ask(game, |game| Ok(game.pocket(input::color(color)?, input::piece_type(piece_type)?)))
}

/// Does a square hold a piece that would go to a pocket as a pawn, since it was one?
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_promoted(game: chess_game, square: i32) -> i32 {
    GAMES.ask(game, |game| Ok(game.is_promoted(input::square(square)?)))
}

/// Lists the legal drops of a type of piece. chess_game_legal_moves has them too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_legal_drops(
    game: chess_game,
    piece_type: i32,
    moves: *mut chess_move,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` moves.
    let out = unsafe { ListOut::new(moves, capacity) };
    GAMES.ask(game, |game| {
        out.put_all(game.legal_drops_in(input::piece_type(piece_type)?, &mut MoveList::slots()))
    })
}

/// Returns the piece that a legal move would put in the mover's pocket, or CHESS_NO_PIECE. Any other
/// move gives why it is refused.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_pocketed(game: chess_game, r#move: chess_move) -> i32 {
    GAMES.ask(game, |game| Ok(game.describe_move(input::mv(r#move)?)?.pocketed))
}

/// Returns the piece that the move at an earlier ply put in the mover's pocket, or CHESS_NO_PIECE.
/// A ply without a move is CHESS_ERROR_NOT_FOUND.
/// @result piece, none if CHESS_NO_PIECE
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_pocketed_at(game: chess_game, ply: i32) -> i32 {
    GAMES.ask(game, |game| Ok(game.describe_at(input::index(ply)?)?.pocketed))
}

/// Returns how many more checks a side must give to win, or CHESS_ERROR_NOT_FOUND under rules that
/// do not count them.
/// @result int, none if CHESS_ERROR_NOT_FOUND
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_remaining_checks(game: chess_game, color: i32) -> i32 {
    GAMES.ask(game, |game| game.remaining_checks(input::color(color)?).ok_or(Error::NotFound))
}

/// Lists what a legal move would explode, or returns why it is refused. The capturer and its victim
/// are among the pieces, and any other move has none. The items are pairs: a piece, then its square
/// before the move. The length counts both.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explosion(
    game: chess_game,
    r#move: chess_move,
    pairs: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(pairs, capacity) };
    GAMES.ask(game, |game| out.put_all(game.explosion(input::mv(r#move)?)?.flat_map(pair)))
}

/// Lists what the move that was played at an earlier ply exploded, or returns CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_explosion_at(
    game: chess_game,
    ply: i32,
    pairs: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(pairs, capacity) };
    GAMES.ask(game, |game| out.put_all(game.explosion_at(input::index(ply)?)?.flat_map(pair)))
}
