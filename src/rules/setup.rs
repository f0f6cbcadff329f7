//! The one place where an unchecked position becomes a valid one.

use super::flaw::Flaw;
use super::{Position, Rules, Wing};
use crate::board::{Bitboard, Board, Color, PieceType, Pockets, Square};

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
    /// These two, and the board's promoted marks, are only for the rules that have them.
    pub pockets: Pockets,
    /// The checks that each side has given, which are no more than win.
    pub checks: [u8; 2],
}

impl Setup {
    /// The highest half-move clock and move number. The longest game on top of it still fits the
    /// 24 bits that [`Undo`](super::Undo) has.
    pub const MAX_COUNTER: u32 = 9_999_999;

    /// White to move, with no rights.
    #[inline(always)]
    pub fn new(board: Board) -> Setup {
        Setup {
            board,
            turn: Color::White,
            castling: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
            pockets: Pockets::EMPTY,
            checks: [0; 2],
        }
    }

    /// White to move. A king and rook at home may castle, under rules that give them just one home.
    pub fn from_board(board: Board, rules: Rules) -> Setup {
        let castling = Bitboard::BACK_ROWS.when(!rules.rule_set().castles_from_any_file);
        Setup { castling, ..Setup::new(board) }
    }

    /// A position with another board or side to move. It keeps its move number, its pockets and
    /// checks, and the rights of the kings that have not moved.
    pub fn edited(position: &Position, board: Board, turn: Color) -> Setup {
        let Position { move_number, pockets, checks, .. } = *position;
        let mut setup = Setup { turn, move_number, pockets, checks, ..Setup::new(board) };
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
        self.validate_inline(rules)
    }

    /// The same, for a caller whose rules are a constant.
    #[inline(always)]
    pub fn validate_inline(&self, rules: Rules) -> Result<Position, Flaw> {
        let rule_set = rules.rule_set();
        let mut position = Position {
            board: self.board,
            castling: Bitboard::EMPTY,
            halfmove_clock: self.halfmove_clock.min(Setup::MAX_COUNTER),
            move_number: self.move_number.clamp(1, Setup::MAX_COUNTER),
            en_passant: None,
            turn: self.turn,
            rules,
            king_was_captured: false,
            pockets: self.pockets,
            checks: self.checks,
        };
        (rule_set.validate)(&position)?;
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

    #[inline(always)]
    fn rights(&self, color: Color, rules: Rules) -> Result<Bitboard, Flaw> {
        let Some(king) = self.board.pieces(color, PieceType::King).lowest() else {
            return Ok(Bitboard::EMPTY);
        };
        let rooks = self.board.pieces(color, PieceType::Rook) & !self.board.promoted();
        let rights = self.castling & rooks & rules.castling_squares(color, king);
        let has_several = |wing: &Wing| (rights & wing.beside(king)).has_several();
        match Wing::ALL
            .into_iter()
            .filter(|_| rules.rule_set().castles_from_any_file)
            .find(has_several)
        {
            Some(wing) => Err(Flaw::TwoRightsOnOneWing(color, wing)),
            None => Ok(rights),
        }
    }

    #[inline(always)]
    fn follows_double_step(&self, square: Square) -> bool {
        let forward = self.turn.forward();
        square.row() == self.turn.row(5)
            && self.board.pieces(!self.turn, PieceType::Pawn).contains(square.offset(-forward))
            && self.board.at(square).is_none()
            && self.board.at(square.offset(forward)).is_none()
    }
}
