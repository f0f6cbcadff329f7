//! The positions that a search has reached, and the way to each.

use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::cpu::Portable;
use crate::board::zobrist::KeyMap;
use crate::board::{Bitboard, Board, Color, Move, Piece, Square};
use crate::error::Result;
use crate::platform::try_push;
use crate::rules::position::Position;

/// A position without its counters. Each set holds one bit of each piece's number. The numbers that
/// no piece has mark a rook that may castle (type 7) and the en passant square (8).
#[derive(Clone, Copy, PartialEq)]
struct Planes([Bitboard; 4]);

impl Planes {
    fn of(position: &Position) -> Planes {
        let (board, castling) = (&position.board, position.castling);
        Planes([
            board.all(Pawn) | board.all(Bishop) | board.all(Queen) | castling,
            board.all(Knight) | board.all(Bishop) | board.all(King) | castling,
            board.all(Rook) | board.all(Queen) | board.all(King),
            board.side(Color::Black) | position.en_passant.map_or(Bitboard::EMPTY, Square::bit),
        ])
    }

    fn position(self, turn: Color, root: &Position) -> Position {
        let [ones, twos, fours, eights] = self.0;
        let (occupied, castling, mut board) =
            (ones | twos | fours, ones & twos & fours, Board::EMPTY);
        let planes = [eights, fours, twos & !castling, ones & !castling];
        for square in occupied {
            let number = planes.iter().fold(0, |sum, it| 2 * sum + u32::from(it.contains(square)));
            board.put_any(square, Piece::from_number(number));
        }
        let en_passant = (eights & !occupied).lowest();
        Position { board, castling, en_passant, turn, ..*root }
    }
}

struct Node {
    planes: Planes,
    turn: Color,
    mv: u16,
    parent: u32,
}

/// Positions are numbered as they come, so the root is 0.
#[derive(Default)]
pub struct Visited {
    nodes: Vec<Node>,
    by_key: KeyMap<u32>,
}

impl Visited {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Returns the number of a position that is new. It is compared in full, so two with one key
    /// cannot hide each other.
    pub fn add(&mut self, position: &Position, parent: u32, mv: Move) -> Result<Option<u32>> {
        let (planes, turn, next) = (Planes::of(position), position.turn, self.nodes.len() as u32);
        self.by_key.try_reserve(1)?;
        let mut key = position.repetition_key(Portable);
        while let Some(known) = self.nodes.get(*self.by_key.entry(key).or_insert(next) as usize) {
            if (known.planes, known.turn) == (planes, turn) {
                return Ok(None);
            }
            key = key.wrapping_add(1);
        }
        try_push(&mut self.nodes, Node { planes, turn, mv: mv.bits(), parent })?;
        Ok(Some(next))
    }

    pub fn position(&self, number: u32, root: &Position) -> Position {
        let node = &self.nodes[number as usize];
        node.planes.position(node.turn, root)
    }

    /// The moves from the root to a position.
    pub fn way(&self, mut number: u32) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        while number > 0 {
            let node = &self.nodes[number as usize];
            try_push(&mut moves, Move::from_bits(node.mv.into()))?;
            number = node.parent;
        }
        moves.reverse();
        Ok(moves)
    }
}
