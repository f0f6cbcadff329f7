//! Questions about the pieces on the board.

use super::Game;
use crate::board::cpu::{MoveList, MoveSlots, Portable, apart};
use crate::board::{Color, Move, Piece, PieceType, Square, attacks};
use crate::error::{Error, Result};
use crate::rules::Wing;

impl Game {
    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.position.board().at(square)
    }

    /// A side's pieces and their squares, from a1 to h8.
    pub fn pieces(&self, color: Color) -> impl Iterator<Item = (Piece, Square)> + Clone {
        self.position
            .board()
            .side(color)
            .filter_map(|square| Some((self.piece_at(square)?, square)))
    }

    /// The squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the highest.
    pub fn bitboard(&self, color: Color, piece_type: PieceType) -> u64 {
        self.position.board().pieces(color, piece_type).0
    }

    /// The square of a side's king, if it has exactly one.
    pub fn king_square(&self, color: Color) -> Option<Square> {
        let kings = self.position.board().pieces(color, PieceType::King);
        kings.lowest().filter(|_| !kings.has_several())
    }

    /// The square of the rook with which a side has the right to castle on a wing. Castling need not
    /// be legal now.
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        self.position.castling_on(color, wing).map(Move::to)
    }

    /// The square to which a pawn can legally capture en passant.
    pub fn en_passant_square(&self) -> Option<Square> {
        self.position.legal_en_passant(Portable)
    }

    /// The legal moves of the piece on a square.
    pub fn legal_moves_from(&self, square: Square) -> Vec<Move> {
        self.legal_moves_from_in(square, &mut MoveList::slots()).collect()
    }

    pub(crate) fn legal_moves_from_in<'a>(
        &self,
        square: Square,
        slots: &'a mut MoveSlots,
    ) -> impl Iterator<Item = Move> + Clone + use<'a> {
        self.legal_moves_in(slots)
            .iter()
            .copied()
            .filter(move |&mv| mv.from() == square && mv.dropped().is_none())
    }

    /// The number of legal moves of the piece on a square, or why it cannot be picked up.
    pub fn check_square(&self, square: Square) -> Result<usize> {
        self.require_in_progress()?;
        if self.piece_at(square).ok_or(Error::EmptySquare)?.color() != self.side_to_move() {
            return Err(Error::WrongTurn);
        }
        match self.legal_moves_from_in(square, &mut MoveList::slots()).count() {
            0 => Err(Error::NoLegalMove),
            moves => Ok(moves),
        }
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.exposure.may_be_check() && apart!(Portable, self.position.checkers(Portable)).has_any()
    }

    /// The pieces that give check. There is no check in antichess, or under king-capture rules.
    pub fn checkers(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.position.checkers(Portable)
    }

    /// A side's pieces that attack or guard a square, pinned or not.
    pub fn attackers(
        &self,
        square: Square,
        color: Color,
    ) -> impl Iterator<Item = Square> + Clone + use<> {
        let board = self.position.board();
        board.attackers(Portable, square, color, board.occupied())
    }

    /// Each of a side's pieces that is pinned to its king, and its pinner. There are no pins where there
    /// is no check.
    pub fn pins(&self, color: Color) -> impl Iterator<Item = (Square, Square)> + Clone + use<> {
        self.position.pins(color)
    }

    /// Where a piece on `from` could step or capture, whoever is to move and with no regard to
    /// check, castling or en passant. The piece need not be there.
    pub fn targets_of(
        &self,
        piece: Piece,
        from: Square,
    ) -> impl Iterator<Item = Square> + Clone + use<> {
        self.position.targets(piece, from)
    }

    /// Where a client should let the piece on a square be premoved: wherever it could go on an empty
    /// board, with a pawn's captures, and each castling that the king has the right to. That holds
    /// every move that the piece can have after the opponent's.
    pub fn premove_targets(
        &self,
        square: Square,
    ) -> Result<impl Iterator<Item = Square> + Clone + use<>> {
        self.require_in_progress()?;
        self.position.premove_targets(square).ok_or(Error::EmptySquare)
    }

    /// Whether a piece stands strictly between two squares on one line.
    pub fn is_path_blocked(&self, from: Square, to: Square) -> bool {
        (attacks::between(from, to) & self.position.board().occupied()).has_any()
    }
}
