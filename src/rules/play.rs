//! Making and unmaking legal moves.

use super::castling::Castling;
use super::{Position, Rules};
use crate::board::{Bitboard, Color, Move, Piece, PieceType, Square};

/// A move that was played, with all that it destroyed, in eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    mv: u16,
    /// The castling rooks: White's back rank, then Black's.
    castling: [u8; 2],
    /// From the lowest bit: the piece taken off (4 bits), which for castling is the mover's own
    /// rook; the en passant column plus 8, or 0 (4 bits); the half-move clock (24 bits).
    rest: u32,
}

impl Undo {
    #[inline]
    pub fn mv(self) -> Move {
        Move::from_bits(self.mv.into())
    }

    /// The piece that `mover` captured.
    #[inline]
    pub fn captured(self, mover: Color) -> Option<Piece> {
        self.taken_off().filter(|piece| piece.color() != mover)
    }

    #[inline]
    fn taken_off(self) -> Option<Piece> {
        Piece::from_number(self.rest & 15)
    }
}

impl Position {
    /// The square of the piece that a legal move would capture: `to`, except en passant.
    #[inline]
    pub fn capture_square(&self, mv: Move) -> Square {
        if self.is_en_passant(mv) { mv.to().offset(-self.turn.forward()) } else { mv.to() }
    }

    #[inline]
    pub fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant == Some(mv.to()) && self.board.all(PieceType::Pawn).contains(mv.from())
    }

    /// The piece that a legal move would capture.
    #[inline]
    pub fn captured_by(&self, mv: Move) -> Option<Piece> {
        self.board.at(self.capture_square(mv)).filter(|piece| piece.color() != self.turn)
    }

    /// The position after a legal move.
    #[inline(always)]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// Plays a move that was generated, or that [`validate`](Self::validate) returned.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Undo {
        let rules = self.rules;
        let undo = if mv.asks_promotion() | self.is_castling(mv) | self.is_en_passant(mv) {
            self.play_by(rules, mv, Position::move_specially)
        } else {
            self.play_by(rules, mv, Position::move_ordinarily)
        };
        if rules.rule_set().king_capture_wins {
            self.king_was_captured =
                undo.taken_off().is_some_and(|piece| piece.is(PieceType::King));
        }
        debug_assert!(self.is_consistent(), "after {mv}: {self:?}");
        undo
    }

    /// A short cut past [`play`](Self::play), for an [ordinary](Self::is_ordinary) move.
    #[inline(always)]
    pub fn play_ordinary(&mut self, mv: Move) -> Undo {
        let wanted = cfg!(debug_assertions).then(|| self.after(mv));
        // The rule sets that take short cuts all make such a move alike.
        let undo = self.play_by(
            Rules::Standard,
            mv,
            #[inline(always)]
            |position, mv| position.move_ordinarily(mv),
        );
        debug_assert_eq!(Some(*self), wanted, "after {mv}");
        undo
    }

    /// `move_pieces` returns the piece that it takes off. The rest has no branch that depends on
    /// the move, since those are mispredicted often.
    #[inline(always)]
    fn play_by(
        &mut self,
        rules: Rules,
        mv: Move,
        move_pieces: impl FnOnce(&mut Position, Move) -> Option<Piece>,
    ) -> Undo {
        let (from, to, us) = (mv.from(), mv.to(), self.turn);
        let mut undo = self.undo_for(mv);
        let (pawn, king) = (self.board.all(PieceType::Pawn), self.board.all(PieceType::King));
        let resets_clock = (pawn & from.bit() | self.board.side(!us) & to.bit()).has_any();
        self.halfmove_clock = (self.halfmove_clock + 1) * u32::from(!resets_clock);
        let home = Bitboard::row(us.row(0)).when(king.contains(from));
        self.castling &= !(from.bit() | to.bit() | home);

        undo.rest |= Piece::number_of(move_pieces(self, mv)) as u32;
        self.pass_turn();

        let landed = (pawn & from.bit()).offset(2 * us.forward()) & to.bit();
        let beside =
            (landed & !Bitboard::col(0)).offset(-1) | (landed & !Bitboard::col(7)).offset(1);
        if (beside & pawn & self.board.side(!us)).has_any() && rules.rule_set().has_en_passant {
            self.en_passant = Some(from.offset(us.forward()));
        }
        undo
    }

    #[inline(always)]
    fn move_ordinarily(&mut self, mv: Move) -> Option<Piece> {
        self.board.shift(self.turn, mv.from(), mv.to())
    }

    #[inline(always)]
    fn move_specially(&mut self, mv: Move) -> Option<Piece> {
        let us = self.turn;
        if self.is_castling(mv) {
            let castling = Castling::of(mv, us, self.rules);
            let (king, rook) = (self.board.take(castling.king), self.board.take(castling.rook));
            self.board.put_any(castling.king_to, king);
            self.board.put_any(castling.rook_to, rook);
            return rook;
        }
        let taken_off = self.board.take(self.capture_square(mv));
        self.board.take(mv.from());
        self.board.put(mv.to(), Piece::new(us, mv.promotion().unwrap_or(PieceType::Pawn)));
        taken_off
    }

    /// [`play`](Self::play) for a move of a record, which may be null.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn replay(&mut self, mv: Move) -> Undo {
        if mv != Move::NULL {
            return self.play(mv);
        }
        let undo = self.undo_for(mv);
        self.halfmove_clock += 1;
        self.pass_turn();
        debug_assert!(self.is_consistent(), "after a null move: {self:?}");
        undo
    }

    /// Takes back the move that was played last.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn undo(&mut self, undo: Undo) {
        let (mv, us) = (undo.mv(), !self.turn);
        self.turn = us;
        self.move_number -= us as u32;
        self.halfmove_clock = undo.rest >> 8;
        self.castling = Bitboard(u64::from(undo.castling[0]) | u64::from(undo.castling[1]) << 56);
        let col = (undo.rest >> 4 & 15).checked_sub(8);
        self.en_passant = col.map(|col| Square::at(us.row(5), col as u8));
        // The game would have ended there.
        self.king_was_captured = false;
        if mv != Move::NULL {
            self.move_back(undo);
        }
        debug_assert!(self.is_consistent(), "after undoing {mv}: {self:?}");
    }

    #[inline(always)]
    fn move_back(&mut self, undo: Undo) {
        let (mv, us) = (undo.mv(), self.turn);
        if undo.taken_off().is_some_and(|piece| piece.color() == us) {
            let castling = Castling::of(mv, us, self.rules);
            self.board.take(castling.king_to);
            self.board.take(castling.rook_to);
            self.board.put(castling.king, Piece::new(us, PieceType::King));
            self.board.put(castling.rook, Piece::new(us, PieceType::Rook));
            return;
        }
        let piece = self.board.take(mv.to()).expect("the piece stands where it went");
        let pawn = Piece::new(us, PieceType::Pawn);
        self.board.put(mv.from(), if mv.asks_promotion() { pawn } else { piece });
        if let Some(captured) = undo.taken_off() {
            self.board.put(self.capture_square(mv), captured);
        }
    }

    #[inline(always)]
    fn undo_for(&self, mv: Move) -> Undo {
        let en_passant = self.en_passant.map_or(0, |square| 8 + u32::from(square.col()));
        Undo {
            mv: mv.bits(),
            castling: [self.castling.0 as u8, (self.castling.0 >> 56) as u8],
            rest: en_passant << 4 | self.halfmove_clock << 8,
        }
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        self.en_passant = None;
        self.move_number += self.turn as u32;
        self.turn = !self.turn;
    }
}
