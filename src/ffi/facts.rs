//! What a move does
//!
//! A move's facts are a list of CHESS_FACT_COUNT numbers, read by the indices below. Where a move
//! has no such square, the entry is CHESS_NO_SQUARE.

use super::plumbing::answer::Answer;
use super::plumbing::output::ListOut;
use super::plumbing::{GAMES, input};
use super::{chess_game, chess_move};
use crate::board::Square;
use crate::game::MoveFacts;

/// The move as the history records it.
pub const CHESS_FACT_MOVE: i32 = 0;
/// The side that moves.
pub const CHESS_FACT_COLOR: i32 = 1;
/// The piece that moves, or CHESS_NO_PIECE for a null move.
pub const CHESS_FACT_PIECE: i32 = 2;
/// The square that it leaves.
pub const CHESS_FACT_FROM: i32 = 3;
/// The square that it ends on. In Chess960 castling this is not the move's own target.
pub const CHESS_FACT_TO: i32 = 4;
/// The piece that is captured, or CHESS_NO_PIECE.
pub const CHESS_FACT_CAPTURED: i32 = 5;
/// The square of the piece that is captured.
pub const CHESS_FACT_CAPTURED_ON: i32 = 6;
/// In castling, the square that the rook leaves.
pub const CHESS_FACT_ROOK_FROM: i32 = 7;
/// In castling, the square that the rook ends on.
pub const CHESS_FACT_ROOK_TO: i32 = 8;
/// The type that the pawn becomes, or 0.
pub const CHESS_FACT_PROMOTION: i32 = 9;
/// 1 if it captures en passant, and otherwise 0.
pub const CHESS_FACT_EN_PASSANT: i32 = 10;
/// 1 if it gives check, mate included, and otherwise 0.
pub const CHESS_FACT_CHECK: i32 = 11;
/// 1 if it mates, and otherwise 0.
pub const CHESS_FACT_CHECKMATE: i32 = 12;
/// The length of the list, which will never change.
pub const CHESS_FACT_COUNT: i32 = 13;

/// A square among the facts that the move does not have.
pub const CHESS_NO_SQUARE: i32 = -1;

/// Lists the facts of a legal move without playing it, or returns why it is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_describe_move(
    game: chess_game,
    r#move: chess_move,
    facts: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(facts, capacity) };
    GAMES.ask(game, |game| out.put(numbers(game.describe_move(input::mv(r#move)?)?)))
}

/// Would a legal move capture, en passant included? Any other move gives why it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_capture(game: chess_game, r#move: chess_move) -> i32 {
    GAMES.ask(game, |game| game.is_capture(input::mv(r#move)?))
}

/// Would a legal move capture en passant? Any other move gives why it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_en_passant(game: chess_game, r#move: chess_move) -> i32 {
    GAMES.ask(game, |game| game.is_en_passant(input::mv(r#move)?))
}

/// Would a legal move castle? Any other move gives why it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_is_castling(game: chess_game, r#move: chess_move) -> i32 {
    GAMES.ask(game, |game| game.is_castling(input::mv(r#move)?))
}

/// Would a legal move give check, mate included? Any other move gives why it is refused.
#[unsafe(no_mangle)]
pub extern "C" fn chess_game_gives_check(game: chess_game, r#move: chess_move) -> i32 {
    GAMES.ask(game, |game| game.gives_check(input::mv(r#move)?))
}

/// Lists the facts of the move that was played at an earlier ply, or returns CHESS_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_describe_at(
    game: chess_game,
    ply: i32,
    facts: *mut i32,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` numbers.
    let out = unsafe { ListOut::new(facts, capacity) };
    GAMES.ask(game, |game| out.put(numbers(game.describe_at(input::index(ply)?)?)))
}

fn numbers(facts: MoveFacts) -> impl ExactSizeIterator<Item = i32> {
    let square = |square: Option<Square>| square.map_or(CHESS_NO_SQUARE, Answer::number);
    let (from, to) = facts.path.unzip();
    let to = to.or(facts.dropped_on);
    let (captured, captured_on) = facts.capture.unzip();
    let (rook_from, rook_to) = facts.rook_path.unzip();
    let numbers: [i32; CHESS_FACT_COUNT as usize] = [
        facts.mv.number(),
        facts.color.number(),
        facts.piece.number(),
        square(from),
        square(to),
        captured.number(),
        square(captured_on),
        square(rook_from),
        square(rook_to),
        facts.promotion.number(),
        facts.is_en_passant.number(),
        facts.is_check.number(),
        facts.is_checkmate.number(),
    ];
    numbers.into_iter()
}
