//! The evaluation of each variant. Its numbers are set by judgement, and not fitted.

use super::measures::{OFFICERS, count, distance, from_edge, piece_attacks};
use super::terms::MATERIAL;
use super::weights::WEIGHTS;
use crate::board::PieceType::{King, Pawn};
use crate::board::cpu::Cpu;
use crate::board::{Bitboard, Board, Color, Piece, Pockets, attacks};
use crate::rules::Position;

/// From the pawn to the queen. Where every capture costs the capturer, officers are worth little.
const ATOMIC_VALUES: [i32; 5] = [100, 170, 200, 320, 680];
const HORDE_VALUES: [i32; 5] = [90, 300, 300, 480, 900];
const RACING_VALUES: [i32; 5] = [0, 170, 190, 340, 520];

/// What a side adds to the fitted terms. A piece in hand is worth a little more than on the board,
/// and more again when there are holes around the enemy's king.
#[inline(always)]
pub fn crazyhouse(cpu: impl Cpu, position: &Position, side: Color) -> i32 {
    let (board, mut value, mut kinds) = (position.board(), 0, 0);
    for piece_type in Pockets::TYPES {
        let held = position.pockets().count(Piece::new(side, piece_type)) as i32;
        value += held * (i32::from(WEIGHTS[MATERIAL.at(0, piece_type as usize - 1)].0) + 30);
        kinds += i32::from(held > 0);
    }
    let holes = attacks::king(position.king(!side)) & !board.occupied();
    let backed = holes & board.attacked(cpu, side, board.occupied());
    value + (1 + kinds) * (8 * count(holes) + 20 * count(backed))
}

/// The same. The nearer a side is to its last check, the more each open line to the king counts.
#[inline(always)]
pub fn three_check(cpu: impl Cpu, position: &Position, side: Color) -> i32 {
    let (board, king) = (position.board(), position.king(!side));
    let given = 3 - position.remaining_checks(side).map_or(3, usize::from);
    let lines =
        cpu.bishop_attacks(king, board.occupied()) | cpu.rook_attacks(king, board.occupied());
    [0, 180, 520, 520][given] + (4 + 5 * given as i32) * count(lines & !board.occupied())
}

/// The same, by the king's steps to the hill and how much of it is unguarded.
#[inline(always)]
pub fn king_of_the_hill(cpu: impl Cpu, position: &Position, side: Color) -> i32 {
    let (board, king) = (position.board(), position.king(side));
    let open = Bitboard::CENTER & !board.attacked(cpu, !side, board.occupied());
    let nearness = from_edge(king.row()).min(from_edge(king.col()));
    [0, 30, 90, 90][nearness] * (1 + count(open))
}

/// A side's whole value. A king is in danger from any piece beside it that can be taken.
#[inline(always)]
pub fn atomic(cpu: impl Cpu, position: &Position, side: Color) -> i32 {
    let board = position.board();
    let Some(king) = board.pieces(!side, King).lowest() else { return 0 };
    let around = attacks::king(king);
    let attacked = board.attacked_without_kings(cpu, side, board.occupied());
    let prey = attacked & board.side(!side);
    material(board, side, ATOMIC_VALUES)
        + 4 * mobility(cpu, board, side)
        + pawn_progress(board, side)
        + 12 * count(prey)
        + 20 * count(attacked & around)
        + 120 * count(prey & around)
}

/// The same. Pieces are a burden, but a side that has a choice of moves can pick when to be taken.
#[inline(always)]
pub fn antichess(cpu: impl Cpu, position: &Position, side: Color) -> i32 {
    let board = position.board();
    let (own, kings) = (count(board.side(side)), count(board.pieces(side, King)));
    600 / (own + 1) - 30 * own + 40 * kings + 3 * mobility(cpu, board, side)
}

/// The same. The horde keeps together and advances, and Black's officers go for its pieces.
#[inline(always)]
pub fn horde(cpu: impl Cpu, position: &Position, side: Color) -> i32 {
    let (board, pawns) = (position.board(), position.board().pieces(side, Pawn));
    let value = material(board, side, HORDE_VALUES) + pawn_progress(board, side);
    let (west, east) = attacks::pawn_sides(side, pawns);
    let Some(king) = board.pieces(!side, King).lowest() else {
        let prey = board.attacked(cpu, side, board.occupied()) & board.side(!side);
        return value + 3 * mobility(cpu, board, side) + 10 * count(prey);
    };
    let flights = attacks::king(king) & !board.attacked(cpu, side, board.occupied());
    let hunters = (board.side(side) & !pawns).map(|square| 7 - distance(square, king));
    value + 8 * count(pawns & (west | east)) + 4 * hunters.sum::<i32>() - 15 * count(flights)
}

/// The same, by how far the king has come and how many rows it could go on unhindered.
#[inline(always)]
pub fn racing_kings(cpu: impl Cpu, position: &Position, side: Color) -> i32 {
    let (board, king) = (position.board(), position.king(side));
    let open = !(board.side(side) | board.attacked(cpu, !side, board.occupied()));
    let (mut front, mut clear_rows) = (king.bit(), 0);
    for row in king.row() + 1..8 {
        front = attacks::steps(King, front) & Bitboard::row(row) & open;
        clear_rows += i32::from(front.has_any());
    }
    let row = i32::from(king.row());
    material(board, side, RACING_VALUES)
        + 2 * mobility(cpu, board, side)
        + (90 + 14 * row) * row
        + (12 + 6 * row) * clear_rows
}

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn material(board: &Board, side: Color, values: [i32; 5]) -> i32 {
    let value = |kind| values[kind as usize - 1] * count(board.pieces(side, kind));
    Pockets::TYPES.into_iter().map(value).sum()
}

/// How many moves a side's officers have.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn mobility(cpu: impl Cpu, board: &Board, side: Color) -> i32 {
    let mut moves = 0;
    for officer in OFFICERS {
        for square in board.pieces(side, officer) {
            moves +=
                count(piece_attacks(cpu, officer, square, board.occupied()) & !board.side(side));
        }
    }
    moves
}

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn pawn_progress(board: &Board, side: Color) -> i32 {
    const BY_RANK: [i32; 8] = [0, 3, 6, 12, 24, 50, 100, 0];
    board.pieces(side, Pawn).map(|pawn| BY_RANK[usize::from(side.row(pawn.row()))]).sum()
}
