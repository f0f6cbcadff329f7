//! What the terms need to know of each side.

use super::terms;
use crate::board::PieceType::{King, Pawn};
use crate::board::{Bitboard, Board, Color, PieceType, Square, attacks};
use crate::rules::Position;

/// One side's pieces, and what they attack.
pub struct Side<'a> {
    pub position: &'a Position,
    pub color: Color,
    pub king: Square,
    pub pawns: Bitboard,
    /// The king's square and its neighbours, moved in from the edge.
    pub king_zone: Bitboard,
    /// By type number.
    pub attacks_by: [Bitboard; 7],
    pub attacks: Bitboard,
    pub attacks_twice: Bitboard,
    /// The officers that attack the enemy's king zone.
    pub king_attackers: usize,
}

impl<'a> Side<'a> {
    /// The officers' attacks are added as they are surveyed.
    #[inline(always)]
    pub fn new(position: &'a Position, color: Color) -> Side<'a> {
        let (king, pawns) = (position.king(color), position.board().pieces(color, Pawn));
        let centre = Square::at(king.row().clamp(1, 6), king.col().clamp(1, 6));
        let mut side = Side {
            position,
            color,
            king,
            pawns,
            king_zone: attacks::king(centre) | centre.bit(),
            attacks_by: [Bitboard::EMPTY; 7],
            attacks: Bitboard::EMPTY,
            attacks_twice: Bitboard::EMPTY,
            king_attackers: 0,
        };
        let (west, east) = attacks::pawn_sides(color, pawns);
        side.add_attacks(Pawn, west);
        side.add_attacks(Pawn, east);
        side.add_attacks(King, attacks::king(king));
        side
    }

    #[inline(always)]
    pub fn add_attacks(&mut self, piece_type: PieceType, squares: Bitboard) {
        self.attacks_by[piece_type as usize] |= squares;
        self.attacks_twice |= self.attacks & squares;
        self.attacks |= squares;
    }

    #[inline(always)]
    pub fn attacks_by(&self, piece_type: PieceType) -> Bitboard {
        self.attacks_by[piece_type as usize]
    }

    #[inline(always)]
    pub fn board(&self) -> &'a Board {
        self.position.board()
    }

    #[inline(always)]
    pub fn all(&self) -> Bitboard {
        self.board().side(self.color)
    }

    #[inline(always)]
    pub fn pieces(&self, piece_type: PieceType) -> Bitboard {
        self.board().pieces(self.color, piece_type)
    }

    #[inline(always)]
    pub fn officers(&self) -> Bitboard {
        self.all() ^ self.pawns ^ self.king.bit()
    }

    /// A square's row, counted from this side's back rank.
    #[inline(always)]
    pub fn rank(&self, square: Square) -> usize {
        self.color.row(square.row()).into()
    }

    /// The squares one step ahead of these.
    #[inline(always)]
    pub fn step(&self, squares: Bitboard) -> Bitboard {
        self.shift(squares, 1)
    }

    /// All the squares ahead of these, on their files.
    #[inline(always)]
    pub fn ahead(&self, squares: Bitboard) -> Bitboard {
        [1, 2, 4].into_iter().fold(self.step(squares), |set, rows| set | self.shift(set, rows))
    }

    #[inline(always)]
    pub fn shift(&self, squares: Bitboard, rows: u32) -> Bitboard {
        match self.color {
            Color::White => Bitboard(squares.0 << (8 * rows)),
            Color::Black => Bitboard(squares.0 >> (8 * rows)),
        }
    }

    /// The weight for a piece's square.
    #[inline(always)]
    pub fn square_weight(&self, piece_type: PieceType, square: Square) -> usize {
        let col = square.col() ^ if self.king.col() < 4 { 7 } else { 0 };
        terms::SQUARES.at((piece_type as usize - 1) * 8 + self.rank(square), col.into())
    }
}
