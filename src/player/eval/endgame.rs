//! What a sum of terms cannot know: which advantages do not win, and how to mate a bare king.

use super::measures::{OPENING, count, distance, from_edge, phase};
use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::{Bitboard, Board, Color, Square};

pub const FULL_SCALE: i32 = 64;

/// How much of the leader's advantage counts, out of [`FULL_SCALE`].
#[inline(always)]
pub fn scale(board: &Board, leader: Color) -> i32 {
    let pawns = board.pieces(leader, Pawn);
    let (material, enemy_material) =
        (non_pawn_material(board, leader), non_pawn_material(board, !leader));
    if pawns.is_empty() {
        let two_knights = material == 6 && board.pieces(leader, Knight).has_several();
        return match material - enemy_material {
            _ if material <= 3 => 0,
            _ if two_knights => 4,
            ..=3 => 12,
            _ => FULL_SCALE,
        };
    }
    if material <= 3 && holds_the_corner(board, leader) {
        return 4;
    }
    let bishops = board.all(Bishop);
    let opposite_bishops = count(bishops) == 2
        && count(bishops & board.side(leader)) == 1
        && count(bishops & Bitboard::LIGHT) == 1;
    let in_endgame = match (opposite_bishops, material + enemy_material) {
        (true, 6) => 16 + 4 * count(pawns),
        (true, _) => 30 + 5 * count(pawns),
        (false, 0) => FULL_SCALE,
        (false, _) => 38 + 6 * count(pawns),
    };
    FULL_SCALE - (FULL_SCALE - in_endgame).max(0) * (OPENING - phase(board)) / OPENING
}

/// The worth of a side's officers, in pawns.
#[inline(always)]
fn non_pawn_material(board: &Board, side: Color) -> i32 {
    let number = |piece_type| count(board.pieces(side, piece_type));
    3 * (number(Knight) + number(Bishop)) + 5 * number(Rook) + 9 * number(Queen)
}

/// Whether the leader has only rook's pawns, and nothing to drive the king from their corner.
fn holds_the_corner(board: &Board, leader: Color) -> bool {
    let pawns = board.pieces(leader, Pawn);
    let corner = Square::at(leader.row(7), pawns.only().col());
    from_edge(corner.col()) == 0
        && (pawns & !Bitboard::col(corner.col())).is_empty()
        && distance(board.pieces(!leader, King).only(), corner) <= 1
        && board.pieces(leader, Knight).is_empty()
        && board.pieces(leader, Bishop).all(|bishop| bishop.is_light() != corner.is_light())
}

/// The leader's reward for driving a king that has no pawns to where it can be mated.
#[inline(always)]
pub fn mop_up(board: &Board, leader: Color) -> i32 {
    let (material, enemy_material) =
        (non_pawn_material(board, leader), non_pawn_material(board, !leader));
    if board.pieces(!leader, Pawn).has_any() || material < enemy_material + 4 || enemy_material > 5
    {
        return 0;
    }
    let [hunter, prey] = [leader, !leader].map(|side| board.pieces(side, King).only());
    let bishops = board.pieces(leader, Bishop);
    let cornered = if material == 6 && count(bishops) == 1 {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let col = if bishops.only().is_light() { 7 - prey.col() } else { prey.col() };
        60 * i32::from((prey.row() + col).abs_diff(7))
    } else {
        0
    };
    200 + cornered + cornering(hunter, prey)
}

/// More when the prey is near the edge and the hunter is near the prey.
pub fn cornering(hunter: Square, prey: Square) -> i32 {
    let steps = hunter.row().abs_diff(prey.row()) + hunter.col().abs_diff(prey.col());
    25 * (6 - (from_edge(prey.row()) + from_edge(prey.col())) as i32) + 12 * (14 - i32::from(steps))
}
