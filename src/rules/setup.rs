//! The one place where an unchecked position becomes a valid one.

use std::fmt;

use super::{Position, Rules, Wing};
use crate::board::{Bitboard, Board, Color, PieceType, Square};

/// A position as somebody describes it.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub board: Board,
    pub turn: Color,
    /// The squares of the rooks that are said to have a castling right.
    pub castling: Bitboard,
    pub en_passant: Option<Square>,
    pub halfmove_clock: u32,
    pub move_number: u32,
}

/// Why a set-up cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    KingCount(Color, usize),
    PawnOnBackRank(Square),
    WaitingSideInCheck { king: Square, by: Square, waiting: Color },
    TwoRightsOnOneWing(Color, Wing),
}

impl Setup {
    /// The highest half-move clock and move number. The longest game on top of it still fits the
    /// 24 bits that [`Undo`](super::Undo) has.
    pub const MAX_COUNTER: u32 = 9_999_999;

    /// White to move, with no rights.
    pub fn new(board: Board) -> Setup {
        Setup {
            board,
            turn: Color::White,
            castling: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        }
    }

    /// White to move. A king and rook at home may castle, under rules that give them just one home.
    pub fn from_board(board: Board, rules: Rules) -> Setup {
        let castling = Bitboard::BACK_ROWS.when(!rules.rule_set().castles_from_any_file);
        Setup { castling, ..Setup::new(board) }
    }

    /// A position with another board or side to move. It keeps its move number, and the rights of
    /// the kings that have not moved.
    pub fn edited(position: &Position, board: Board, turn: Color) -> Setup {
        let mut setup = Setup { turn, move_number: position.move_number, ..Setup::new(board) };
        for color in Color::ALL {
            if board.pieces(color, PieceType::King) == position.board.pieces(color, PieceType::King)
            {
                setup.castling |= position.castling & Bitboard::row(color.row(0));
            }
        }
        setup
    }

    /// Refuses what cannot be played, and drops the rights that the board does not bear out.
    pub fn validate(&self, rules: Rules) -> Result<Position, Flaw> {
        let rule_set = rules.rule_set();
        (rule_set.validate)(&self.board, self.turn)?;
        let mut position = Position {
            board: self.board,
            castling: Bitboard::EMPTY,
            halfmove_clock: self.halfmove_clock.min(Setup::MAX_COUNTER),
            move_number: self.move_number.clamp(1, Setup::MAX_COUNTER),
            en_passant: None,
            turn: self.turn,
            rules,
            king_was_captured: false,
        };
        if rule_set.has_castling {
            position.castling =
                self.rights(Color::White, rules)? | self.rights(Color::Black, rules)?;
        }
        if rule_set.has_en_passant {
            position.en_passant = self.en_passant.filter(|&square| {
                self.follows_double_step(square) && position.pawns_attacking(square).has_any()
            });
        }
        Ok(position)
    }

    fn rights(&self, color: Color, rules: Rules) -> Result<Bitboard, Flaw> {
        let king = self.board.pieces(color, PieceType::King).only();
        let rooks = self.board.pieces(color, PieceType::Rook);
        let rights = self.castling & rooks & rules.castling_squares(color, king);
        match Wing::ALL.into_iter().find(|wing| (rights & wing.beside(king)).has_several()) {
            Some(wing) => Err(Flaw::TwoRightsOnOneWing(color, wing)),
            None => Ok(rights),
        }
    }

    fn follows_double_step(&self, square: Square) -> bool {
        let forward = self.turn.forward();
        square.row() == self.turn.row(5)
            && self.board.pieces(!self.turn, PieceType::Pawn).contains(square.offset(-forward))
            && self.board.at(square).is_none()
            && self.board.at(square.offset(forward)).is_none()
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Flaw::KingCount(color, 0) => write!(f, "{color} has no king."),
            Flaw::KingCount(color, count) => write!(f, "{color} has {count} kings, not one."),
            Flaw::PawnOnBackRank(square) => write!(f, "The pawn on {square} is on a back rank."),
            Flaw::WaitingSideInCheck { king, by, waiting } => write!(
                f,
                "{waiting}'s king on {king} is in check from {by}, but it is {}'s turn.",
                !waiting
            ),
            Flaw::TwoRightsOnOneWing(color, wing) => {
                write!(f, "{color} has two rights to castle {wing}.")
            }
        }
    }
}
