//! The starting arrays.

use super::{Position, Rules};
use crate::board::PieceType::{self, Bishop, King, Knight, Queen, Rook};
use crate::board::{Board, Color, Pockets};

impl Position {
    /// The rule set's own array.
    #[inline]
    pub fn start(rules: Rules) -> Position {
        Position::starting_on(*rules.rule_set().start, rules)
    }

    /// The Chess960 array with a number from 0 to 959, as Reinhard Scharnagl numbered them.
    pub fn chess960(number: u32) -> Option<Position> {
        (number < 960).then(|| {
            let board = Board::with_back_rank(back_rank(number as usize));
            Position::starting_on(board, Rules::Chess960)
        })
    }

    #[inline]
    fn starting_on(board: Board, rules: Rules) -> Position {
        Position {
            castling: board.all(Rook).when(rules.rule_set().has_castling),
            board,
            pockets: Pockets::EMPTY,
            checks: [0; 2],
            halfmove_clock: 0,
            move_number: 1,
            en_passant: None,
            turn: Color::White,
            rules,
            king_was_captured: false,
        }
    }
}

/// The number's digits, in mixed radix, place the bishops, the queen and the knights. The king
/// then stands between the rooks.
fn back_rank(number: usize) -> [PieceType; 8] {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    let mut rank = [None; 8];
    rank[number % 4 * 2 + 1] = Some(Bishop);
    rank[number / 4 % 4 * 2] = Some(Bishop);
    let (left, right) = KNIGHTS[number / 96];
    let rest = [
        (number / 16 % 6, Queen),
        (right, Knight),
        (left, Knight),
        (2, Rook),
        (1, King),
        (0, Rook),
    ];
    for (nth_free, piece_type) in rest {
        if let Some(free) = rank.iter_mut().filter(|square| square.is_none()).nth(nth_free) {
            *free = Some(piece_type);
        }
    }
    rank.map(|piece_type| piece_type.expect("eight pieces fill the rank"))
}
