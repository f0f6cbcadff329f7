//! A position as planes of 64 bytes, for a network's input. `chess.h` lists them.

use crate::board::cpu::Portable;
use crate::board::{Bitboard, Color, Piece, PieceType};
use crate::rules::Position;

const TYPES: [PieceType; 6] = {
    use PieceType::*;
    [Pawn, Knight, Bishop, Rook, Queen, King]
};

/// One plane, a1 first. `repetitions` counts the position's earlier occurrences.
pub fn plane(position: &Position, number: usize, repetitions: &dyn Fn() -> u32) -> [u8; 64] {
    let (board, side) = (position.board(), |index: usize| Color::ALL[index]);
    let filled = |count: usize| [count.min(255) as u8; 64];
    match number {
        0..12 => marked(board.pieces(side(number / 6), TYPES[number % 6])),
        12 => filled(position.turn() as usize),
        13 => marked(position.castling()),
        14 => marked(position.legal_en_passant(Portable).into_iter().collect()),
        15 => filled(position.halfmove_clock() as usize),
        16 => filled(repetitions() as usize),
        17..27 => {
            let piece = Piece::new(side((number - 17) / 5), TYPES[(number - 17) % 5]);
            filled(position.pockets().count(piece))
        }
        27 => marked(board.promoted()),
        _ => filled(position.remaining_checks(side(number - 28)).unwrap_or(0).into()),
    }
}

fn marked(squares: Bitboard) -> [u8; 64] {
    let mut plane = [0; 64];
    squares.for_each(|square| plane[square.index()] = 1);
    plane
}
