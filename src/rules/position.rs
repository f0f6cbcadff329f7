//! The state that decides which moves are legal.

use super::Rules;
use crate::board::cpu::{Cpu, apart};
use crate::board::{Bitboard, Board, Color, Move, PieceType, Pockets, Square, attacks, zobrist};

/// A position that is valid under its rules. Only [`Setup`](super::Setup), the starting arrays and
/// legal moves make one, so under rules with check no side has two kings, or can take the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    /// The rooks that may still castle.
    pub(super) castling: Bitboard,
    pub(super) pockets: Pockets,
    pub(super) halfmove_clock: u32,
    pub(super) move_number: u32,
    /// The square behind a pawn that has just stepped twice and has an enemy pawn beside it. The
    /// capture need not be legal.
    pub(super) en_passant: Option<Square>,
    pub(super) turn: Color,
    pub(super) rules: Rules,
    /// Whether the last move took a king, under rules where that wins.
    pub(super) king_was_captured: bool,
    /// The checks that each side has given, under rules that count them.
    pub(super) checks: [u8; 2],
}

impl Position {
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rooks that may still castle.
    #[inline]
    pub fn castling(&self) -> Bitboard {
        self.castling
    }

    /// The plies since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// No position from more plies ago can come again.
    #[inline]
    pub fn reversible_plies(&self) -> usize {
        if self.rules.ask(|it| it.has_drops) { usize::MAX } else { self.halfmove_clock as usize }
    }

    #[inline]
    pub fn pockets(&self) -> Pockets {
        self.pockets
    }

    /// The checks that a side has still to give, under rules that count them.
    #[inline]
    pub fn remaining_checks(&self, color: Color) -> Option<u8> {
        let wanted = self.rules.rule_set().checks_to_win;
        (wanted > 0).then(|| wanted - self.checks[color as usize])
    }

    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The king of a side that is known to have just one.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        let king = self.board.pieces(color, PieceType::King);
        debug_assert_eq!(king.len(), 1, "{self:?}");
        king.only()
    }

    /// A side's king, if it has one that can be checked under these rules.
    #[inline(always)]
    pub(super) fn royal_king(&self, rules: Rules, color: Color) -> Option<Square> {
        if rules.ask(|it| it.takes_short_cuts) {
            return Some(self.king(color));
        }
        self.board.pieces(color, PieceType::King).lowest().filter(|_| rules.rule_set().has_check)
    }

    /// The pieces that give check, under rules that have it.
    #[inline(always)]
    pub fn checkers(&self, cpu: impl Cpu) -> Bitboard {
        self.checkers_of(cpu, self.turn)
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn checkers_of(&self, cpu: impl Cpu, color: Color) -> Bitboard {
        if !self.rules.ask(|it| it.takes_short_cuts) {
            return apart!(cpu, self.checkers_under(cpu, self.rules, color));
        }
        self.checkers_under(cpu, Rules::Standard, color)
    }

    #[inline(always)]
    fn checkers_under(&self, cpu: impl Cpu, rules: Rules, color: Color) -> Bitboard {
        let Some(king) = self.royal_king(rules, color) else { return Bitboard::EMPTY };
        self.king_attackers(cpu, rules, color, king, self.board.occupied())
    }

    /// The pieces that would check a side's king on a square, if just `occupied` were.
    #[inline(always)]
    pub(super) fn king_attackers(
        &self,
        cpu: impl Cpu,
        rules: Rules,
        color: Color,
        king: Square,
        occupied: Bitboard,
    ) -> Bitboard {
        if self.is_immune(rules, color, king, occupied) {
            return Bitboard::EMPTY;
        }
        self.board.attackers(cpu, king, !color, occupied)
    }

    /// Whether taking a king would explode the taker's own, or that has exploded already.
    #[inline(always)]
    pub(super) fn is_immune(
        &self,
        rules: Rules,
        color: Color,
        king: Square,
        occupied: Bitboard,
    ) -> bool {
        rules.ask(|it| it.has_explosions)
            && (self.board.pieces(!color, PieceType::King) & occupied & !attacks::king(king))
                .is_empty()
    }

    /// Of the squares that the side to move's one king could step to or castle over, those that the
    /// other side, which has one too, attacks. It may hold others.
    #[inline(always)]
    pub(super) fn king_danger<C: Cpu>(&self, cpu: C) -> Bitboard {
        self.king_danger_by(cpu, C::HAS_VECTORS) | attacks::king(self.king(!self.turn))
    }

    /// The same, of all but its king, found by flooding or piece by piece.
    #[inline(always)]
    pub(super) fn king_danger_by(&self, cpu: impl Cpu, floods: bool) -> Bitboard {
        let (board, king) = (&self.board, self.king(self.turn));
        let occupied = board.occupied() ^ king.bit();
        match floods {
            true => board.attacked_without_kings(cpu, !self.turn, occupied),
            false => board.attacked_near(cpu, king, !self.turn, occupied),
        }
    }

    /// The pawns and knights that attack the one king of the side to move.
    #[inline(always)]
    pub(super) fn leaping_checkers(&self) -> Bitboard {
        let (board, king) = (&self.board, self.king(self.turn));
        let leapers = attacks::pawn(self.turn, king) & board.all(PieceType::Pawn)
            | attacks::knight(king) & board.all(PieceType::Knight);
        leapers & board.side(!self.turn)
    }

    /// The pawns of the side to move that attack a square.
    #[inline]
    pub(super) fn pawns_attacking(&self, square: Square) -> Bitboard {
        attacks::pawn(!self.turn, square) & self.board.pieces(self.turn, PieceType::Pawn)
    }

    /// The en passant square, if a pawn attacks it.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The en passant square, if a capture on it is legal.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn legal_en_passant(&self, cpu: impl Cpu) -> Option<Square> {
        let to = self.en_passant?;
        for from in self.pawns_attacking(to) {
            if self.judge(cpu, Move::new(from, to)).is_ok() {
                return Some(to).filter(|_| self.variant_outcome().is_none());
            }
        }
        None
    }

    /// A hash that is equal for positions that FIDE 9.2.3 calls the same, if their pockets, promoted
    /// pieces and counts of checks are the same too.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn repetition_key(&self, cpu: impl Cpu) -> u64 {
        let en_passant = self.legal_en_passant(cpu).map_or(0, zobrist::en_passant);
        let rights = self.castling.0 ^ en_passant;
        self.board.key() ^ rights ^ zobrist::turn(self.turn) ^ self.extras_key()
    }

    #[inline(always)]
    fn extras_key(&self) -> u64 {
        if self.rules.ask(|it| it.takes_short_cuts) {
            return 0;
        }
        zobrist::extras(self.board.promoted(), self.pockets, self.checks)
    }

    /// The key of the Polyglot opening book format, changed by whatever a variant adds.
    pub fn polyglot_key(&self) -> u64 {
        let mut key = self.board.key() ^ zobrist::turn(self.turn);
        for color in Color::ALL {
            for rook in self.castling & self.board.side(color) {
                key ^= zobrist::castling(color, rook < self.king(color));
            }
        }
        key ^ self.en_passant.map_or(0, zobrist::en_passant) ^ self.extras_key()
    }
}
