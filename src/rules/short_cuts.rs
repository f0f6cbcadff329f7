//! Quick answers to a referee's questions: is this move legal, is there any, and is this check?
//!
//! Each may only decline or agree with the general code, and declines under a rule set that has not
//! opted in. Teach a new rule to the general code alone.

use super::position::Position;
use super::variants::Rules;
use crate::board::PieceType::{Pawn, Queen};
use crate::board::cpu::{Cpu, Portable, apart};
use crate::board::{Bitboard, Move, Piece, attacks};

/// The squares from which a move might leave the king in check, en passant aside. It may hold more
/// than those. A game works it out once for each position.
#[derive(Clone, Copy, Debug)]
pub struct KingExposure(Bitboard);

impl KingExposure {
    /// True of any position.
    pub const UNKNOWN: KingExposure = KingExposure(Bitboard::ALL);
}

impl Position {
    #[inline(always)]
    fn takes_short_cuts(&self) -> bool {
        self.rules.ask(|it| it.takes_short_cuts)
    }

    /// The king and the pinned pieces, or everything in check.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn king_exposure(&self) -> KingExposure {
        if self.takes_short_cuts() { self.ordinary_king_exposure() } else { KingExposure::UNKNOWN }
    }

    /// The same after an ordinary move, which has shown that the rule set opts in.
    #[inline(always)]
    pub fn ordinary_king_exposure(&self) -> KingExposure {
        debug_assert!(self.takes_short_cuts());
        let mut exposed = self.king(self.turn).bit();
        exposed |= Bitboard::ALL.when(self.leaping_checkers().has_any());
        for sniper in self.snipers(self.turn) {
            exposed |= sniper.sole_blocker() | Bitboard::ALL.when(sniper.gives_check());
        }
        KingExposure(exposed)
    }

    /// Whether the side to move is in check, which exposes everything.
    #[inline(always)]
    pub fn is_check(&self, exposure: KingExposure) -> bool {
        debug_assert!(exposure.0 == Bitboard::ALL || self.checkers(Portable).is_empty());
        exposure.0 == Bitboard::ALL && apart!(Portable, self.checkers(Portable)).has_any()
    }

    /// Whether a legal move is sure to give no check: its piece does not come to bear on the king, and
    /// does not leave the line of one that does.
    #[inline(always)]
    pub fn is_surely_no_check(&self, mv: Move) -> bool {
        let (from, to, board) = (mv.from(), mv.to(), &self.board);
        let is_plain = self.takes_short_cuts()
            && !(mv.asks_promotion() | self.is_castling(mv) | self.is_en_passant(mv));
        let Some(piece) = board.at(from).filter(|_| is_plain) else { return false };
        let (king, others) = (self.king(!self.turn), board.occupied() & !from.bit());
        let is_direct = attacks::reach(piece, to, true).contains(king)
            && (attacks::between(to, king) & others).is_empty();
        let is_discovered = attacks::reach(Piece::new(self.turn, Queen), king, true).contains(from)
            && board.attackers(Portable, king, self.turn, others).has_any();
        let is_sure = !(is_direct || is_discovered);
        debug_assert!(!is_sure || self.after(mv).checkers(Portable).is_empty(), "{mv}");
        is_sure
    }

    /// Accepts only legal moves, and of those just the ones that neither castle nor promote, while
    /// there is no en passant square.
    #[inline(always)]
    pub fn is_ordinary(&self, exposure: KingExposure, mv: Move) -> bool {
        let (from, to, board) = (mv.from(), mv.to(), &self.board);
        let (own, occupied) = (board.side(self.turn), board.occupied());
        let Some(piece) = board.at(from) else { return false };
        let promoting = Bitboard::BACK_ROWS.when(board.all(Pawn).contains(from));
        let targets = attacks::reach(piece, from, occupied.contains(to)) & !(own | promoting);
        let is_ordinary = self.takes_short_cuts()
            && self.en_passant.is_none()
            && !mv.asks_promotion()
            && own.contains(from)
            && targets.contains(to)
            && (attacks::between(from, to) & occupied).is_empty()
            && (!exposure.0.contains(from)
                || apart!(Portable, self.checkers_after(Portable, Rules::Standard, mv)).is_empty());
        debug_assert!(!is_ordinary || self.validate(Portable, mv) == Ok(mv), "{mv} in {self:?}");
        is_ordinary
    }

    /// A pawn's step is the usual proof, and a king's the next most likely.
    #[inline(always)]
    pub(super) fn has_legal_move(&self, cpu: impl Cpu, exposure: KingExposure) -> bool {
        self.has_pawn_step(exposure)
            || apart!(cpu, self.has_king_step(cpu) || self.count_moves(cpu) > 0)
    }

    /// Whether a pawn that is not exposed can step.
    #[inline(always)]
    pub fn has_pawn_step(&self, exposure: KingExposure) -> bool {
        let free = self.board.pieces(self.turn, Pawn) & !exposure.0;
        let has_step = (free.offset(self.turn.forward()) & !self.board.occupied()).has_any();
        debug_assert!(!has_step || self.lists_a_move(), "{self:?}");
        has_step
    }

    #[inline(always)]
    fn has_king_step(&self, cpu: impl Cpu) -> bool {
        if !self.takes_short_cuts() {
            return false;
        }
        let king = self.king(self.turn);
        for to in attacks::king(king) & !self.board.side(self.turn) {
            if self.checkers_after(cpu, Rules::Standard, Move::new(king, to)).is_empty() {
                debug_assert!(self.lists_a_move(), "{self:?}");
                return true;
            }
        }
        false
    }
}
