//! What pieces could reach, whoever is to move.

use super::{Castling, Position, Rules};
use crate::board::{Bitboard, Color, Piece, PieceType, Square, attacks};

impl Rules {
    /// Where a piece could go under these rules if nothing were in its way, castling aside.
    #[inline(always)]
    pub(super) fn reach(self, piece: Piece, from: Square, capturing: bool) -> Bitboard {
        let reach = attacks::reach(piece, from, capturing);
        if !self.ask(|it| it.has_double_step) && piece.is(PieceType::Pawn) {
            return reach & attacks::king(from);
        }
        let is_hordes_step = self.ask(|it| it.has_horde)
            && piece == Piece::new(Color::White, PieceType::Pawn)
            && from.row() == 0
            && !capturing;
        if is_hordes_step { reach | reach.offset(8) } else { reach }
    }

    /// Whether a piece ever moves from one square to another, castling aside. A pawn's steps and
    /// captures all count.
    pub fn fits_shape(self, piece: Piece, from: Square, to: Square) -> bool {
        (self.reach(piece, from, false) | self.reach(piece, from, true)).contains(to)
    }
}

impl Position {
    /// Where a piece on `from` could step or capture, with no regard to check, castling or en
    /// passant. The piece need not be there.
    pub fn targets(&self, piece: Piece, from: Square) -> Bitboard {
        let occupied = self.board.occupied();
        let steps = self.rules.reach(piece, from, false) & !occupied;
        let captures = self.rules.reach(piece, from, true) & self.board.side(!piece.color());
        (steps | captures)
            .filter(|&to| (attacks::between(from, to) & occupied).is_empty())
            .collect()
    }

    /// Where the piece on `from` could go if nothing were in its way, and a pawn had something to
    /// take. A king has the target of each castling that it has the right to.
    pub fn premove_targets(&self, from: Square) -> Option<Bitboard> {
        let piece = self.board.at(from)?;
        let rooks =
            (self.castling & self.board.side(piece.color())).when(piece.is(PieceType::King));
        let castlings = rooks.map(|rook| Castling::new(from, rook).to_move(self.rules).to());
        let reach = self.rules.reach(piece, from, false) | self.rules.reach(piece, from, true);
        Some(reach | castlings.collect())
    }
}
