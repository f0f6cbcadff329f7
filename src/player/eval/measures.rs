//! Small measures of the board that several terms use.

use crate::board::PieceType::{Bishop, Knight, Queen, Rook};
use crate::board::cpu::Cpu;
use crate::board::{Bitboard, Board, Color, PieceType, Square, attacks};

/// The phase with all the pieces on the board. It is 0 with only kings and pawns.
pub const OPENING: i32 = 24;
pub const OFFICERS: [PieceType; 4] = [Knight, Bishop, Rook, Queen];

/// The squares to the left and right of these.
#[inline(always)]
pub fn beside(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::col(0)).offset(-1) | (squares & !Bitboard::col(7)).offset(1)
}

/// In king's steps.
#[inline(always)]
pub fn distance(a: Square, b: Square) -> i32 {
    a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col())).into()
}

/// How far a row or a column is from the nearer edge.
#[inline(always)]
pub fn from_edge(line: u8) -> usize {
    line.min(7 - line).into()
}

#[inline(always)]
pub fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}

#[inline(always)]
pub fn sign(color: Color) -> i32 {
    1 - 2 * color as i32
}

#[inline(always)]
pub fn phase(board: &Board) -> i32 {
    let minors = board.all(Knight) | board.all(Bishop);
    (count(minors) + 2 * count(board.all(Rook)) + 4 * count(board.all(Queen))).min(OPENING)
}

/// What an officer attacks.
#[inline(always)]
pub fn piece_attacks(
    cpu: impl Cpu,
    officer: PieceType,
    from: Square,
    occupied: Bitboard,
) -> Bitboard {
    match officer {
        Knight => attacks::knight(from),
        Bishop => cpu.bishop_attacks(from, occupied),
        Rook => cpu.rook_attacks(from, occupied),
        _ => cpu.bishop_attacks(from, occupied) | cpu.rook_attacks(from, occupied),
    }
}
