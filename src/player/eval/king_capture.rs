//! The evaluation under king-capture rules, where pawns never promote and a side may have any number
//! of kings. It borrows the middlegame weights for material and mobility.

use super::endgame;
use super::measures::{OFFICERS, count, distance, phase, piece_attacks};
use super::pieces::MOBILITY;
use super::terms::MATERIAL;
use super::weights::WEIGHTS;
use crate::board::PieceType::{King, Pawn};
use crate::board::cpu::Cpu;
use crate::board::{Bitboard, Board, Color, attacks};

#[inline(always)]
pub fn value(cpu: impl Cpu, board: &Board, side: Color) -> i32 {
    let weight = |at: usize| i32::from(WEIGHTS[at].0);
    let (own, kings) = (board.side(side), board.pieces(side, King));
    let prey = board.pieces(!side, King);

    // A pawn on its last row is no more than an obstacle.
    let pawns = board.pieces(side, Pawn) & !Bitboard::row(side.row(7));
    let mut value = count(pawns) * weight(MATERIAL.at(0, 0));
    for (officer, piece_type) in OFFICERS.into_iter().enumerate() {
        for square in board.pieces(side, piece_type) {
            let moves = piece_attacks(cpu, piece_type, square, board.occupied()) & !own;
            value +=
                weight(MATERIAL.at(0, officer + 1)) + weight(MOBILITY[officer].at(0, moves.len()));
            value -= 4 * prey.map(|king| distance(square, king)).min().unwrap_or(0);
        }
    }

    let is_endgame = phase(board) <= 10;
    for king in kings {
        value += if !is_endgame {
            12 * count(attacks::king(king) & own)
        } else if own.len() > board.side(!side).len() {
            prey.map(|prey| endgame::cornering(king, prey) / 2).max().unwrap_or(0)
        } else {
            0
        };
    }
    value
}
