//! Whether one move is legal, decided without listing the others.

use super::{Position, Rules};
use crate::board::cpu::{Cpu, Portable, apart};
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
        if let Some(piece_type) = mv.dropped().filter(|_| self.rules.ask(|it| it.has_drops)) {
            return self.validate_drop(piece_type, mv);
        }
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
        self.judge(cpu, mv)?;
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
    #[inline(always)]
    pub fn promotes(&self, mv: Move) -> bool {
        self.board.all(PieceType::Pawn).contains(mv.from())
            & Bitboard::BACK_ROWS.contains(mv.to())
            & !self.rules.rule_set().promotions.is_empty()
    }

    /// Refuses a move that fits its piece's way of moving, for what it would do or leave undone.
    #[inline(always)]
    pub(super) fn judge(&self, cpu: impl Cpu, mv: Move) -> Result<()> {
        if !self.rules.ask(|it| it.takes_short_cuts) {
            return self.judge_in_full(mv);
        }
        self.require_safe_king(cpu, Rules::Standard, mv)
    }

    #[inline(never)]
    fn judge_in_full(&self, mv: Move) -> Result<()> {
        if self.captured_by(mv).is_none() && self.must_capture(Portable) {
            return Err(Error::CaptureRequired);
        }
        self.rules.rule_set().veto.map_or(Ok(()), |veto| veto(self, mv))?;
        self.require_safe_king(Portable, self.rules, mv)
    }

    /// Whether the side to move can capture, under rules where it then must.
    #[inline(always)]
    pub fn must_capture(&self, cpu: impl Cpu) -> bool {
        self.rules.ask(|it| it.has_compulsory_captures) && apart!(cpu, self.can_capture(cpu))
    }

    #[inline(always)]
    fn can_capture(&self, cpu: impl Cpu) -> bool {
        let attacked = self.board.attacked(cpu, self.turn, self.board.occupied());
        self.en_passant.is_some() || (attacked & self.board.side(!self.turn)).has_any()
    }

    /// Refuses a move other than castling that leaves the mover in check.
    #[inline(always)]
    pub(super) fn require_safe_king(&self, cpu: impl Cpu, rules: Rules, mv: Move) -> Result<()> {
        if self.checkers_after(cpu, rules, mv).is_empty() {
            Ok(())
        } else {
            Err(Error::KingInCheck)
        }
    }

    /// The pieces that would check the mover's king after a move other than castling.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn checkers_after(&self, cpu: impl Cpu, rules: Rules, mv: Move) -> Bitboard {
        let Some(king) = self.royal_king(rules, self.turn) else { return Bitboard::EMPTY };
        let (from, to) = (mv.from(), mv.to());
        let mut gone = self.capture_square(mv).bit();
        let mut occupied = self.board.occupied() & !(from.bit() | gone) | to.bit();
        if rules.ask(|it| it.has_explosions) && self.captured_by(mv).is_some() {
            gone = self.blast(mv);
            occupied = self.board.occupied() & !gone;
        }
        let king = if from == king { to } else { king };
        self.king_attackers(cpu, rules, self.turn, king, occupied) & !gone
    }

    /// Where a piece could be dropped, check aside.
    #[inline(always)]
    pub(super) fn drop_squares(&self, piece_type: PieceType) -> Bitboard {
        !(self.board.occupied() | Bitboard::BACK_ROWS.when(piece_type == PieceType::Pawn))
    }

    #[inline(never)]
    fn validate_drop(&self, piece_type: PieceType, mv: Move) -> Result<Move> {
        if self.pockets.count(Piece::new(self.turn, piece_type)) == 0 {
            Err(Error::NotInPocket)
        } else if !self.drop_squares(piece_type).contains(mv.to()) {
            Err(Error::BadDrop)
        } else {
            self.judge_in_full(mv).and(Ok(mv))
        }
    }

    /// Judges a move that its piece cannot make in the ordinary way. Only castling is left.
    #[cold]
    fn validate_castling(&self, piece: Piece, mv: Move) -> Result<Move> {
        if self.is_plain_castling(mv) {
            return Ok(mv);
        }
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
