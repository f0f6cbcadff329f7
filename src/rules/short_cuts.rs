//! Quick answers to a referee's questions: is this move legal, is there any, and is this check?
//!
//! Each may only decline or agree with the general code, and declines under a rule set that has not
//! opted in. Teach a new rule to the general code alone.

use std::hint::select_unpredictable;

use super::position::Position;
use super::variants::Rules;
use crate::board::PieceType::{Pawn, Queen};
use crate::board::cpu::{Cpu, Portable, apart};
use crate::board::{Bitboard, Color, Move, Piece, attacks};

/// The squares from which a move might leave the king in check, en passant aside. It may hold more
/// than those. A game works it out once for each position.
#[derive(Clone, Copy, Debug)]
pub struct KingExposure(Bitboard);

impl KingExposure {
    /// True of any position.
    pub const UNKNOWN: KingExposure = KingExposure(Bitboard::ALL);

    /// It is false only if the side to move is not in check, which exposes everything.
    #[inline(always)]
    pub fn may_be_check(self) -> bool {
        self.0 == Bitboard::ALL
    }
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
        debug_assert_eq!(exposed == Bitboard::ALL, self.checkers(Portable).has_any());
        KingExposure(exposed)
    }

    /// Accepts only legal moves, and of those just the ones that do not castle, promote or capture en
    /// passant.
    #[inline(always)]
    pub fn is_ordinary(&self, exposure: KingExposure, mv: Move) -> bool {
        self.takes_short_cuts() && self.is_ordinary_for(self.turn, exposure, mv)
    }

    /// The same, for a caller that knows the side to move, and that the rule set opts in.
    #[inline(always)]
    pub fn is_ordinary_for(&self, us: Color, exposure: KingExposure, mv: Move) -> bool {
        let (from, to, board) = (mv.from(), mv.to(), &self.board);
        let (own, occupied) = (board.side(us), board.occupied());
        let Some(piece) = board.at(from) else { return false };
        let promoting = Bitboard::BACK_ROWS.when(board.all(Pawn).contains(from));
        let targets = attacks::reach(piece, from, occupied.contains(to)) & !(own | promoting);
        let is_ordinary = !mv.asks_promotion()
            && own.contains(from)
            && targets.contains(to)
            && (attacks::between(from, to) & occupied).is_empty()
            && (!exposure.0.contains(from) || self.leaves_king_safe(us, mv));
        debug_assert!(!is_ordinary || self.validate(Portable, mv) == Ok(mv), "{mv} in {self:?}");
        is_ordinary
    }

    /// Of a move that is ordinary in all else.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn leaves_king_safe(&self, us: Color, mv: Move) -> bool {
        let (from, to, king) = (mv.from(), mv.to(), self.king(us));
        let king = select_unpredictable(from == king, to, king);
        let occupied = self.board.occupied() ^ from.bit() | to.bit();
        !self.board.is_attacked(king, !us, self.board.side(!us) & !to.bit(), occupied)
    }

    /// Whether a side is sure not to be in check.
    #[inline(always)]
    pub fn is_surely_unchecked(&self, color: Color) -> bool {
        let board = &self.board;
        let is_sure = self.takes_short_cuts()
            && !board.is_attacked(self.king(color), !color, board.side(!color), board.occupied());
        debug_assert!(!is_sure || self.checkers_of(Portable, color).is_empty(), "{self:?}");
        is_sure
    }

    /// Whether a legal move is sure to give no check: its piece does not come to bear on the king, and
    /// does not leave the line of one that does.
    #[inline(always)]
    pub fn is_surely_no_check(&self, mv: Move) -> bool {
        let (from, to, board) = (mv.from(), mv.to(), &self.board);
        let is_plain = self.takes_short_cuts() && !self.is_special(mv);
        let Some(piece) = board.at(from).filter(|_| is_plain) else { return false };
        let (king, occupied) = (self.king(!self.turn), board.occupied() ^ from.bit() | to.bit());
        let is_direct = attacks::reach(piece, to, true).contains(king)
            & (attacks::between(to, king) & occupied).is_empty();
        let is_discovered = attacks::reach(Piece::new(self.turn, Queen), king, true).contains(from)
            && board.is_attacked(king, self.turn, board.side(self.turn) ^ from.bit(), occupied);
        let is_sure = !(is_direct | is_discovered);
        debug_assert!(!is_sure || self.after(mv).checkers(Portable).is_empty(), "{mv}");
        is_sure
    }

    /// Accepts only legal castling, written as the king's move of two squares.
    pub fn is_plain_castling(&self, mv: Move) -> bool {
        let is_castling = self.rules.ask(|it| it.takes_short_cuts && !it.castles_from_any_file)
            && mv == Move::new(self.king(self.turn), mv.to())
            && self
                .castling_targets(Portable, Rules::Standard, self.king_danger(Portable))
                .contains(mv.to());
        debug_assert!(!is_castling || self.tested_castling_targets(Portable).contains(mv.to()));
        is_castling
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
        let steps = || attacks::king(self.king(self.turn)) & !self.board.side(self.turn);
        let has_step = self.takes_short_cuts() && (steps() & !self.king_danger(cpu)).has_any();
        debug_assert!(!has_step || self.lists_a_move(), "{self:?}");
        has_step
    }

    /// Under rules that take short cuts, any pawn, rook or queen is mating material.
    #[inline(always)]
    pub fn has_pawn_or_major_piece(&self) -> bool {
        (self.board.all(Pawn) | self.board.straight_sliders()).has_any()
    }
}
