//! Where a position stands among a table's values.
//!
//! The pieces are taken in groups: first the leading pawns, or three unlike pieces, or the kings;
//! then any other pawns; then each set of like pieces. The place of a group is one digit of the index.

use arrayvec::ArrayVec;

use super::material::{MAX_PIECES, Material};
use super::numbering::{
    KING_PAIRS, TRIPLES, binomial, king_pair, pawn_number, pawn_places, triple,
};
use crate::board::PieceType::{King, Pawn};
use crate::board::{Bitboard, Board, Piece, Square};
use crate::error::{Error, Result};

pub type Pieces = ArrayVec<Piece, MAX_PIECES>;

const MIRROR_FILES: u32 = 7;
const MIRROR_ROWS: u32 = 56;

#[derive(Clone, Copy)]
struct Group {
    len: usize,
    /// What its digit counts for.
    factor: u64,
}

pub struct Layout {
    pieces: Pieces,
    groups: ArrayVec<Group, MAX_PIECES>,
    /// How many values there are.
    pub len: u64,
}

impl Layout {
    /// `order` says which digits, from the lowest, are the leading group's and the other pawns'.
    /// `col` is the leading pawn's, if there are pawns.
    pub fn new(pieces: Pieces, order: [u8; 2], col: u8) -> Result<Layout> {
        let material = Material::of(pieces.iter().copied());
        let pawn_groups = material.sides_with_pawns();
        let (leading, is_in_order) = match pawn_groups {
            0 if material.has_unique_piece() => {
                (3, pieces[..3].iter().all(|&piece| material.count(piece) == 1))
            }
            0 => (2, pieces[..2].iter().all(|piece| piece.is(King))),
            _ => (0, true),
        };
        let mut groups = ArrayVec::<Group, MAX_PIECES>::new();
        groups.extend((leading > 0).then_some(Group { len: leading, factor: 0 }));
        for like in pieces[leading..].chunk_by(|one, other| one == other) {
            let is_whole = like.len() == material.count(like[0]);
            if !is_in_order || !is_whole || like[0].is(Pawn) != (groups.len() < pawn_groups) {
                return Err(Error::Corrupt);
            }
            groups.push(Group { len: like.len(), factor: 0 });
        }

        let (special, mut len) = (pawn_groups.max(1), 1);
        let mut others = special..groups.len();
        for digit in 0..groups.len() as u8 {
            let at = order[..special].iter().position(|&it| it == digit).or_else(|| others.next());
            let at = at.ok_or(Error::Corrupt)?;
            let taken: usize = groups[..at].iter().map(|group| group.len).sum();
            groups[at].factor = len;
            len *= match (at, leading) {
                (0, 3) => TRIPLES,
                (0, 2) => KING_PAIRS,
                (0, _) => pawn_places(groups[0].len, col, 7),
                _ => binomial(if at < pawn_groups { 48 } else { 64 } - taken, groups[at].len),
            };
        }
        Ok(Layout { pieces, groups, len })
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The index of a board that has these pieces, or if `is_swapped` has them in the other colours.
    pub fn index(&self, board: &Board, is_swapped: bool) -> u64 {
        let mut squares = ArrayVec::<Square, MAX_PIECES>::new();
        for like in self.pieces.chunk_by(|one, other| one == other) {
            squares.extend(squares_of(board, like[0], is_swapped));
        }
        let (squares, leading) = (&mut squares[..], self.groups[0].len);
        let first = match self.pieces[0].is(Pawn) {
            true => place_pawns(squares, leading),
            false => place_pieces(squares, leading),
        };
        let mut index = first * self.groups[0].factor;
        let mut taken: Bitboard = squares[..leading].iter().copied().collect();
        for group in &self.groups[1..] {
            let at = taken.len();
            let like: Bitboard = squares[at..at + group.len].iter().copied().collect();
            let off_limits = if self.pieces[at].is(Pawn) { 8 } else { 0 };
            for (count, square) in (1..).zip(like) {
                let passed = (taken & !Bitboard::above(square)).len();
                index += binomial(square.index() - passed - off_limits, count) * group.factor;
            }
            taken |= like;
        }
        index
    }
}

/// Where a table's piece stands. When the colours are swapped, the board is upside down too.
pub fn squares_of(board: &Board, piece: Piece, is_swapped: bool) -> Bitboard {
    match is_swapped {
        true => Bitboard(board.pieces(!piece.color(), piece.piece_type()).0.swap_bytes()),
        false => board.pieces(piece.color(), piece.piece_type()),
    }
}

fn mirror(squares: &mut [Square], bits: u32) {
    for square in squares {
        *square = Square::from_low_bits(square.index() as u32 ^ bits);
    }
}

/// Turns the board so that the leading pawn is on the queen's side, and numbers the leading group.
fn place_pawns(squares: &mut [Square], count: usize) -> u64 {
    let by_number = |squares: &[Square]| -> Bitboard {
        squares.iter().map(|&it| Square::from_low_bits(pawn_number(it) as u32)).collect()
    };
    let leader = (0..count).max_by_key(|&at| pawn_number(squares[at])).unwrap_or(0);
    squares.swap(0, leader);
    if squares[0].col() > 3 {
        mirror(squares, MIRROR_FILES);
    }
    let others = (1..).zip(by_number(&squares[1..count]));
    pawn_places(count, squares[0].col(), squares[0].row())
        + others.map(|(count, number)| binomial(number.index(), count)).sum::<u64>()
}

/// Turns the board so that the first piece is in a1-d1-d4, and numbers the leading group.
fn place_pieces(squares: &mut [Square], count: usize) -> u64 {
    let (row, col) = (u32::from(squares[0].row()), u32::from(squares[0].col()));
    mirror(squares, row / 4 * MIRROR_ROWS + col / 4 * MIRROR_FILES);
    let off_diagonal = squares[..count].iter().find(|square| square.row() != square.col());
    if off_diagonal.is_some_and(|square| square.row() > square.col()) {
        for square in &mut *squares {
            *square = Square::at(square.col(), square.row());
        }
    }
    match count {
        2 => king_pair(squares[0], squares[1]),
        _ => triple([squares[0], squares[1], squares[2]]),
    }
}
