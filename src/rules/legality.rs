//! Whether one move is legal, decided without listing the others.

use super::{Position, Rules};
use crate::board::cpu::{Cpu, Portable};
use crate::board::{Bitboard, Move, Piece, PieceType, attacks};
use crate::error::{Error, Result};

impl Position {
    /// Returns a legal move as the generator spells it, or the first reason to refuse it.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn validate(&self, cpu: impl Cpu, mv: Move) -> Result<Move> {
        if self.variant_outcome().is_some() {
            return Err(Error::GameOver);
        }
        let (from, to) = (mv.from(), mv.to());
        let piece = self.board.at(from).ok_or(Error::EmptySquare)?;
        if piece.color() != self.turn {
            return Err(Error::WrongTurn);
        }
        let occupied = self.board.occupied();
        let capturing = occupied.contains(to) | (self.en_passant == Some(to));
        let targets = self.rules.reach(piece, from, capturing);
        if !(targets & !self.board.side(self.turn)).contains(to)
            | (attacks::between(from, to) & occupied).has_any()
        {
            return self.validate_castling(piece, mv);
        }
        if !self.keeps_king_safe(cpu, self.rules, mv) {
            return Err(Error::KingInCheck);
        }
        match (self.promotes(mv), mv.asks_promotion()) {
            (false, false) => Ok(mv),
            (false, true) => Err(Error::BadPromotion),
            (true, false) => Err(Error::PromotionRequired),
            (true, true) => {
                let is_allowed =
                    |piece_type| self.rules.rule_set().promotions.contains(&piece_type);
                if mv.promotion().is_some_and(is_allowed) {
                    Ok(mv)
                } else {
                    Err(Error::BadPromotion)
                }
            }
        }
    }

    /// [`validate`](Self::validate) for a move of a record. A side that has a move and is not in
    /// check may pass.
    pub fn validate_recorded(&self, mv: Move) -> Result<Move> {
        match mv {
            _ if self.outcome(Portable).is_some() => Err(Error::GameOver),
            Move::NULL if self.checkers(Portable).has_any() => Err(Error::KingInCheck),
            Move::NULL => Ok(mv),
            _ => self.validate(Portable, mv),
        }
    }

    /// Whether a move takes a pawn to a back rank, under rules that promote it there.
    #[inline]
    pub fn promotes(&self, mv: Move) -> bool {
        self.board.all(PieceType::Pawn).contains(mv.from())
            & Bitboard::BACK_ROWS.contains(mv.to())
            & !self.rules.rule_set().promotions.is_empty()
    }

    /// Whether a move other than castling does not leave the mover in check.
    #[inline(always)]
    pub(super) fn keeps_king_safe(&self, cpu: impl Cpu, rules: Rules, mv: Move) -> bool {
        !rules.rule_set().has_check || self.checkers_after(cpu, mv).is_empty()
    }

    /// The pieces that would attack the mover's king after a move other than castling.
    #[inline(always)]
    pub(super) fn checkers_after(&self, cpu: impl Cpu, mv: Move) -> Bitboard {
        let (from, to, king) = (mv.from(), mv.to(), self.king(self.turn));
        let captured = self.capture_square(mv).bit();
        let occupied = self.board.occupied() & !(from.bit() | captured) | to.bit();
        let king = if from == king { to } else { king };
        self.board.attackers(cpu, king, !self.turn, occupied) & !captured
    }

    /// Judges a move that its piece cannot make in the ordinary way. Only castling is left.
    #[cold]
    fn validate_castling(&self, piece: Piece, mv: Move) -> Result<Move> {
        let Some(castling) = self.castling_meant_by(mv) else {
            return Err(if self.board.side(self.turn).contains(mv.to()) {
                Error::OwnPiece
            } else if self.rules.reach(piece, mv.from(), false).contains(mv.to()) {
                Error::PathBlocked
            } else {
                Error::WrongShape
            });
        };
        if castling.blockers(self.board.occupied()).has_any() {
            Err(Error::PathBlocked)
        } else if !self.castling.contains(castling.rook) {
            Err(Error::NoCastlingRight)
        } else if self.castling_danger(Portable, castling).is_some() {
            Err(Error::CastlingThroughCheck)
        } else if mv.asks_promotion() {
            Err(Error::BadPromotion)
        } else {
            Ok(castling.to_move(self.rules))
        }
    }
}
