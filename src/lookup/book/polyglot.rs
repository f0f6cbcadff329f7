//! An entry of a Polyglot book. A file is nothing but these, in the order of their keys.

use crate::board::{Move, PieceType, Square};
use crate::rules::{Castling, Position};

/// The key, the move and the weight, all big-endian, and four bytes that are no longer used.
pub const ENTRY_BYTES: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub key: u64,
    pub mv: BookMove,
    pub weight: u32,
}

impl Entry {
    pub fn from_bytes(bytes: [u8; ENTRY_BYTES]) -> Entry {
        let bits = u128::from_be_bytes(bytes);
        let weight = (bits >> 32) as u16;
        Entry { key: (bits >> 64) as u64, mv: BookMove((bits >> 48) as u16), weight: weight.into() }
    }

    /// The weight must fit in 16 bits.
    pub fn to_bytes(self) -> [u8; ENTRY_BYTES] {
        let (key, mv, weight) = (u128::from(self.key), u128::from(self.mv.0), self.weight as u16);
        (key << 64 | mv << 48 | u128::from(weight) << 32).to_be_bytes()
    }
}

/// `to | from << 6 | promotion << 12`, where a knight is 1. Castling is the king moving onto its
/// rook, and a drop leaves the square that it goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BookMove(u16);

impl BookMove {
    /// The spelling of a legal move.
    pub fn of(position: &Position, mv: Move) -> BookMove {
        let to = match position.is_castling(mv) {
            true => Castling::of(mv, position.turn(), position.rules()).rook,
            false => mv.to(),
        };
        let promotion = mv.promotion().map_or(0, |piece_type| piece_type as usize - 1);
        BookMove((to.index() | mv.from().index() << 6 | promotion << 12) as u16)
    }

    /// The move, which may not be legal.
    pub fn to_move(self) -> Option<Move> {
        let bits = u32::from(self.0);
        let (from, to) = (Square::from_low_bits(bits >> 6), Square::from_low_bits(bits));
        match bits >> 12 {
            0 if from != to => Some(Move::new(from, to)),
            number => Some(Move::new(from, to).promoting_to(PieceType::from_number(number + 1)?)),
        }
    }
}
