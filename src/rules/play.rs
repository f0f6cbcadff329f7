//! Making and unmaking legal moves.

use super::castling::Castling;
use super::undo::Undo;
use super::{Position, Rules};
use crate::board::{Bitboard, Color, Move, Piece, PieceType, Square, attacks};

impl Position {
    /// The square of the piece that a legal move would capture: `to`, except en passant.
    #[inline(always)]
    pub fn capture_square(&self, mv: Move) -> Square {
        if self.is_en_passant(mv) { mv.to().offset(-self.turn.forward()) } else { mv.to() }
    }

    #[inline(always)]
    pub fn is_en_passant(&self, mv: Move) -> bool {
        self.en_passant == Some(mv.to()) && self.board.all(PieceType::Pawn).contains(mv.from())
    }

    /// Whether a legal move castles, promotes, drops or captures en passant.
    #[inline(always)]
    pub fn is_special(&self, mv: Move) -> bool {
        mv.asks_promotion() | self.is_castling(mv) | self.is_en_passant(mv)
    }

    /// The piece that a legal move would capture.
    #[inline(always)]
    pub fn captured_by(&self, mv: Move) -> Option<Piece> {
        self.board.at(self.capture_square(mv)).filter(|piece| piece.color() != self.turn)
    }

    /// The piece that a legal move would move or drop.
    #[inline]
    pub fn moved_by(&self, mv: Move) -> Option<Piece> {
        self.board.at(mv.from()).or_else(|| Some(Piece::new(self.turn, mv.dropped()?)))
    }

    /// The piece that a legal move would put in the mover's pocket.
    pub fn pocketed_by(&self, mv: Move) -> Option<Piece> {
        let captured = self.captured_by(mv).filter(|_| self.rules.rule_set().has_drops)?;
        Some(captured.pocketed(self.board.promoted().contains(mv.to())))
    }

    /// The pieces that a move would destroy, under rules with explosions: the capturer, its victim,
    /// and all but the pawns around the target. A null move has none, nor has any other that does not
    /// capture.
    #[inline]
    pub fn blast(&self, mv: Move) -> Bitboard {
        let has_explosions = self.rules.ask(|it| it.has_explosions);
        if !(has_explosions && self.captured_by(mv).is_some() && mv != Move::NULL) {
            return Bitboard::EMPTY;
        }
        mv.from().bit() | self.capture_square(mv).bit() | self.officers_around(mv.to())
    }

    /// The pieces next to a square that are not pawns.
    #[inline]
    pub(super) fn officers_around(&self, square: Square) -> Bitboard {
        attacks::king(square) & self.board.occupied() & !self.board.all(PieceType::Pawn)
    }

    /// The position after a legal move.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// Plays a move that was generated, or that [`validate`](Self::validate) returned.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Undo {
        let rules = self.rules;
        let mut undo = if self.is_special(mv) {
            self.play_by(rules, self.turn, mv, Position::move_specially)
        } else {
            self.play_by(rules, self.turn, mv, |position, mv| {
                position.board.shift(position.turn, mv.from(), mv.to())
            })
        };
        if rules.ask(|it| it.after_move.is_some())
            && let Some(after_move) = rules.rule_set().after_move
        {
            after_move(self, &mut undo);
        }
        debug_assert!(self.is_consistent(), "after {mv}: {self:?}");
        undo
    }

    /// A short cut past [`play`](Self::play), for an [ordinary](Self::is_ordinary) move.
    #[inline(always)]
    pub fn play_ordinary(&mut self, us: Color, mv: Move) -> Undo {
        let wanted = cfg!(debug_assertions).then(|| self.after(mv));
        // The rule sets that take short cuts all make such a move alike.
        let undo = self.play_by(
            Rules::Standard,
            us,
            mv,
            #[inline(always)]
            |position, mv| position.board.shift(us, mv.from(), mv.to()),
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
        us: Color,
        mv: Move,
        move_pieces: impl FnOnce(&mut Position, Move) -> Option<Piece>,
    ) -> Undo {
        let (from, to) = (mv.from(), mv.to());
        let mut undo = self.undo_for(mv);
        let (pawn, king) = (self.board.all(PieceType::Pawn), self.board.all(PieceType::King));
        let resets_clock = (pawn & from.bit() | self.board.side(!us) & to.bit()).has_any();
        self.halfmove_clock = (self.halfmove_clock + 1) * u32::from(!resets_clock);
        let home = Bitboard::row(us.row(0)).when(king.contains(from));
        self.castling &= !(from.bit() | to.bit() | home);

        let allows_en_passant = self.allows_en_passant(us, mv);
        undo.set_taken_off(move_pieces(self, mv));
        self.pass_turn(us);
        if allows_en_passant && rules.ask(|it| it.has_en_passant) {
            self.en_passant = Some(from.offset(us.forward()));
        }
        undo
    }

    /// Whether a move is a pawn's double step from its second row to beside an enemy pawn.
    #[inline(always)]
    fn allows_en_passant(&self, us: Color, mv: Move) -> bool {
        let (pawns, row) = (self.board.all(PieceType::Pawn), Bitboard::row(us.row(3)));
        let landed = (pawns & mv.from().bit()).offset(2 * us.forward()) & mv.to().bit() & row;
        let beside = (landed.offset(-1) | landed.offset(1)) & row;
        (beside & pawns & self.board.side(!us)).has_any()
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn move_specially(&mut self, mv: Move) -> Option<Piece> {
        let us = self.turn;
        if self.is_castling(mv) {
            let castling = Castling::of(mv, us, self.rules);
            let (king, rook) = (self.board.take(castling.king), self.board.take(castling.rook));
            self.board.put_any(castling.king_to, king);
            self.board.put_any(castling.rook_to, rook);
            return rook;
        }
        // A drop takes nothing off either square.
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
        self.pass_turn(self.turn);
        debug_assert!(self.is_consistent(), "after a null move: {self:?}");
        undo
    }

    /// Whether the move that was played last has destroyed more than its record holds.
    #[inline(always)]
    pub fn follows_blast(&self, undo: Undo) -> bool {
        self.rules.ask(|it| it.has_explosions) && undo.captured(!self.turn).is_some()
    }

    /// Takes back the move that was played last, which was no [blast](Self::follows_blast).
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn undo(&mut self, undo: Undo) {
        debug_assert!(!self.follows_blast(undo));
        let (mv, us) = (undo.mv(), !self.turn);
        if self.rules.ask(|it| it.before_undo.is_some())
            && let Some(before_undo) = self.rules.rule_set().before_undo
            && mv != Move::NULL
        {
            before_undo(self, undo);
        }
        self.turn = us;
        self.move_number -= us as u32;
        self.halfmove_clock = undo.halfmove_clock();
        self.castling = undo.castling();
        self.en_passant = undo.en_passant(us);
        // That leaves out a null move, and a drop, which is the hook's to take back.
        if mv.from() != mv.to() {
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
        Undo::new(mv, self.castling, self.en_passant, self.halfmove_clock)
    }

    #[inline(always)]
    fn pass_turn(&mut self, us: Color) {
        self.en_passant = None;
        self.move_number += us as u32;
        self.turn = !us;
    }
}
