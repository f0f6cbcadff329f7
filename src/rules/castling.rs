//! Castling, which is one rule for the classical array and for Chess960.

use std::fmt;

use super::{Position, Rules};
use crate::board::cpu::{Cpu, apart};
use crate::board::{Bitboard, Color, Move, Piece, PieceType, Square, attacks};

/// The side of the king on which it castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards the h-file.
    Kingside,
    /// Towards the a-file.
    Queenside,
}

impl Wing {
    pub(crate) const ALL: [Wing; 2] = [Wing::Kingside, Wing::Queenside];

    /// The wing that a king's move heads for.
    #[inline]
    pub(crate) fn of(mv: Move) -> Wing {
        if mv.to() > mv.from() { Wing::Kingside } else { Wing::Queenside }
    }

    /// The squares of the king's row on this side of it.
    #[inline]
    pub(crate) fn beside(self, king: Square) -> Bitboard {
        let side = match self {
            Wing::Kingside => Bitboard::above(king),
            Wing::Queenside => !(Bitboard::above(king) | king.bit()),
        };
        side & Bitboard::row(king.row())
    }

    /// Where this wing's rook starts in the classical array.
    #[inline]
    pub(crate) fn corner(self, color: Color) -> Square {
        Square::at(color.row(0), if self == Wing::Kingside { 7 } else { 0 })
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["kingside", "queenside"][*self as usize])
    }
}

impl Rules {
    /// The squares from which a rook could castle with a king on `king`.
    #[inline(always)]
    pub(super) fn castling_squares(self, color: Color, king: Square) -> Bitboard {
        let (rule_set, home_row) = (self.rule_set(), color.row(0));
        let home = Bitboard::row(home_row).when(rule_set.has_castling && king.row() == home_row);
        if rule_set.castles_from_any_file {
            home
        } else {
            home & (Bitboard::col(0) | Bitboard::col(7)).when(king.col() == 4)
        }
    }
}

/// The four squares of one castling move.
#[derive(Clone, Copy, Debug)]
pub struct Castling {
    pub king: Square,
    pub king_to: Square,
    pub rook: Square,
    pub rook_to: Square,
}

impl Castling {
    #[inline]
    pub fn new(king: Square, rook: Square) -> Castling {
        let (king_col, rook_col) = if rook > king { (6, 5) } else { (2, 3) };
        let row = king.row();
        Castling {
            king,
            king_to: Square::at(row, king_col),
            rook,
            rook_to: Square::at(row, rook_col),
        }
    }

    /// The squares of a legal castling move.
    #[inline]
    pub fn of(mv: Move, color: Color, rules: Rules) -> Castling {
        let rook = if rules.rule_set().castles_from_any_file {
            mv.to()
        } else {
            Wing::of(mv).corner(color)
        };
        Castling::new(mv.from(), rook)
    }

    #[inline]
    pub fn to_move(self, rules: Rules) -> Move {
        Move::new(
            self.king,
            if rules.rule_set().castles_from_any_file { self.rook } else { self.king_to },
        )
    }

    /// The squares that the king starts on, crosses and ends on.
    #[inline]
    pub fn king_path(self) -> Bitboard {
        attacks::between(self.king, self.king_to) | self.king.bit() | self.king_to.bit()
    }

    /// The other pieces that stand where the king or the rook must go.
    #[inline]
    pub fn blockers(self, occupied: Bitboard) -> Bitboard {
        let rook_path = attacks::between(self.rook, self.rook_to) | self.rook_to.bit();
        (self.king_path() | rook_path) & occupied & !(self.king.bit() | self.rook.bit())
    }
}

impl Position {
    /// Whether a legal move castles.
    #[inline]
    pub fn is_castling(&self, mv: Move) -> bool {
        let steps = attacks::king(mv.from()) & !self.board.side(self.turn);
        self.board.all(PieceType::King).contains(mv.from()) & !steps.contains(mv.to())
    }

    /// A side's king onto its rook on one wing, if it has that right.
    pub fn castling_on(&self, color: Color, wing: Wing) -> Option<Move> {
        let king = self.board.pieces(color, PieceType::King).lowest()?;
        let rook = (self.castling & self.board.side(color) & wing.beside(king)).lowest()?;
        Some(Move::new(king, rook))
    }

    /// The targets of the legal castling moves, given the squares that the enemy attacks.
    #[inline(always)]
    pub(super) fn castling_targets(
        &self,
        cpu: impl Cpu,
        rules: Rules,
        attacked: Bitboard,
    ) -> Bitboard {
        let (rooks, occupied) = (self.castling & self.board.side(self.turn), self.board.occupied());
        if rooks.is_empty() || rules.rule_set().castles_from_any_file {
            return self.tested_castling_targets(cpu);
        }
        // The compiler works out White's squares, and Black's are seven rows up.
        let rows = 8 * i32::from(self.turn.row(0));
        let target = |wing: Wing| {
            let castling = Castling::new(Square::at(0, 4), wing.corner(Color::White));
            let obstacles = castling.blockers(occupied.offset(-rows))
                | castling.king_path() & attacked.offset(-rows);
            let has_right = rooks.offset(-rows).contains(castling.rook);
            castling.king_to.bit().when(has_right & obstacles.is_empty())
        };
        (target(Wing::Kingside) | target(Wing::Queenside)).offset(rows)
    }

    /// The same, found by trying each right.
    #[inline(always)]
    pub(super) fn tested_castling_targets(&self, cpu: impl Cpu) -> Bitboard {
        let rooks = self.castling & self.board.side(self.turn);
        if rooks.is_empty() { rooks } else { apart!(cpu, self.test_castling(cpu, rooks)) }
    }

    #[inline(always)]
    fn test_castling(&self, cpu: impl Cpu, rooks: Bitboard) -> Bitboard {
        let mut able = Bitboard::EMPTY;
        for rook in rooks {
            let castling = Castling::new(self.king(self.turn), rook);
            if castling.blockers(self.board.occupied()).is_empty()
                && self.castling_danger(cpu, castling).is_none()
            {
                able |= castling.to_move(self.rules).to().bit();
            }
        }
        able
    }

    /// The castling that a move asks for, whether or not it is legal.
    pub(super) fn castling_meant_by(&self, mv: Move) -> Option<Castling> {
        let (from, to, us) = (mv.from(), mv.to(), self.turn);
        if self.board.at(from) != Some(Piece::new(us, PieceType::King)) {
            return None;
        }
        let rook_squares = self.rules.castling_squares(us, from);
        if (rook_squares & self.board.pieces(us, PieceType::Rook)).contains(to) {
            return Some(Castling::new(from, to));
        }
        let castling = Castling::new(from, Wing::of(mv).corner(us));
        let meant = rook_squares.contains(castling.rook)
            && castling.to_move(self.rules).to() == to
            && !self.rules.rule_set().castles_from_any_file
            && !self.board.side(us).contains(to);
        meant.then_some(castling)
    }

    /// The first square of the king's path that is attacked, and a piece that attacks it.
    #[inline(always)]
    pub(super) fn castling_danger(
        &self,
        cpu: impl Cpu,
        castling: Castling,
    ) -> Option<(Square, Square)> {
        if let Some(by) = self.checkers(cpu).lowest() {
            return Some((castling.king, by));
        }
        // In Chess960 the rook may be all that shields the king's last square. A king that is immune
        // may shield its own path, and the rook then shields that square.
        let others = self.board.occupied() & !(castling.king.bit() | castling.rook.bit());
        for square in castling.king_path() {
            let occupied = others | castling.rook_to.bit().when(square == castling.king_to);
            if let Some(by) =
                self.king_attackers(cpu, self.rules, self.turn, square, occupied).lowest()
            {
                return Some((square, by));
            }
        }
        None
    }
}
