//! Pins, and checks along lines.

use super::position::Position;
use crate::board::PieceType::Rook;
use crate::board::{Bitboard, Color, Piece, Square, attacks};

/// An enemy slider that is aimed at a king, whatever stands between them.
#[derive(Clone, Copy)]
pub struct Sniper {
    pub square: Square,
    /// Whether it aims along a row or a file, and not a diagonal.
    pub is_straight: bool,
    /// The squares between it and the king.
    pub between: Bitboard,
    blockers: Bitboard,
}

impl Sniper {
    #[inline(always)]
    pub fn gives_check(self) -> bool {
        self.blockers.is_empty()
    }

    /// The piece between them, if there is just one. One of the king's colour is pinned.
    #[inline(always)]
    pub fn sole_blocker(self) -> Bitboard {
        self.blockers.when(!self.blockers.has_several())
    }
}

impl Position {
    /// The sliders that are aimed at a side's one king.
    #[inline(always)]
    pub fn snipers(&self, color: Color) -> impl Iterator<Item = Sniper> + Clone + use<> {
        let (board, king, occupied) = (&self.board, self.king(color), self.board.occupied());
        let straight = attacks::reach(Piece::new(color, Rook), king, true);
        (board.sliders_aimed_at(king) & board.side(!color)).map(move |square| {
            let between = attacks::between(king, square);
            let is_straight = straight.contains(square);
            Sniper { square, is_straight, between, blockers: between & occupied }
        })
    }

    /// Each of a side's pieces that is pinned to its king, and its pinner.
    pub fn pins(&self, color: Color) -> impl Iterator<Item = (Square, Square)> + Clone + use<> {
        let (own, occupied) = (self.board.side(color), self.board.occupied());
        let king = self.royal_king(self.rules, color);
        let king = king.filter(|&king| !self.is_immune(self.rules, color, king, occupied));
        let snipers = king.map(|_| self.snipers(color)).into_iter().flatten();
        snipers.filter_map(move |sniper| {
            Some(((sniper.sole_blocker() & own).lowest()?, sniper.square))
        })
    }
}
