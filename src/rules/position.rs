//! The state that decides which moves are legal.

use super::Rules;
use crate::board::cpu::Cpu;
use crate::board::{Bitboard, Board, Color, Move, PieceType, Square, attacks, zobrist};

/// A position that is valid under its rules. Only [`Setup`](super::Setup), the starting arrays and
/// legal moves make one, so under rules with check each side has one king and cannot take the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    /// The rooks that may still castle.
    pub(super) castling: Bitboard,
    pub(super) halfmove_clock: u32,
    pub(super) move_number: u32,
    /// The square behind a pawn that has just stepped twice and has an enemy pawn beside it. The
    /// capture need not be legal.
    pub(super) en_passant: Option<Square>,
    pub(super) turn: Color,
    pub(super) rules: Rules,
    /// Whether the last move took a king, under rules where that wins.
    pub(super) king_was_captured: bool,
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

    /// A side's king, under rules with check.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        self.board.pieces(color, PieceType::King).only()
    }

    /// The pieces that give check, under rules that have it.
    #[inline(always)]
    pub fn checkers(&self, cpu: impl Cpu) -> Bitboard {
        if !self.rules.rule_set().has_check {
            return Bitboard::EMPTY;
        }
        self.board.attackers(cpu, self.king(self.turn), !self.turn, self.board.occupied())
    }

    /// The pawns and knights among them.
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
    #[inline(always)]
    pub fn legal_en_passant(&self, cpu: impl Cpu) -> Option<Square> {
        let to = self.en_passant?;
        for from in self.pawns_attacking(to) {
            if self.keeps_king_safe(cpu, self.rules, Move::new(from, to)) {
                return Some(to);
            }
        }
        None
    }

    /// A hash that is equal for positions that FIDE 9.2.3 calls the same.
    #[inline(always)]
    pub fn repetition_key(&self, cpu: impl Cpu) -> u64 {
        let en_passant = self.legal_en_passant(cpu).map_or(0, zobrist::en_passant);
        self.board.key() ^ self.castling.0 ^ zobrist::turn(self.turn) ^ en_passant
    }

    /// The key of the Polyglot opening book format.
    pub fn polyglot_key(&self) -> u64 {
        let mut key = self.board.key() ^ zobrist::turn(self.turn);
        for color in Color::ALL {
            for rook in self.castling & self.board.side(color) {
                key ^= zobrist::castling(color, rook < self.king(color));
            }
        }
        key ^ self.en_passant.map_or(0, zobrist::en_passant)
    }
}
