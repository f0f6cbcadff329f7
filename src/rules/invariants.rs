//! What a debug build checks after each move and undo, and of each short cut.

use super::position::Position;
use super::setup::Setup;
use crate::board::cpu::Portable;
use crate::board::{Board, Square};

impl Position {
    /// Whether it is the position that setting up its pieces, turn and rights afresh would give. So
    /// its sets, squares and hash agree, its rules accept it, and the board bears out each right.
    pub(super) fn is_consistent(&self) -> bool {
        let mut board = Board::EMPTY;
        for square in Square::all() {
            board.put_any(square, self.board.at(square));
        }
        board.set_promoted(self.board.promoted());
        let Position { turn, castling, en_passant, halfmove_clock, move_number, .. } = *self;
        let Position { pockets, checks, .. } = *self;
        let setup = Setup { turn, castling, en_passant, pockets, checks, ..Setup::new(board) };
        // A set-up has no last move, and lower limits on its counters.
        let king_was_captured = self.king_was_captured && self.rules.rule_set().king_capture_wins;
        let afresh = setup.validate(self.rules).map(|position| Position {
            halfmove_clock,
            move_number: move_number.max(1),
            king_was_captured,
            ..position
        });
        afresh == Ok(*self)
    }

    /// The general code's word on whether there is a legal move.
    pub(super) fn lists_a_move(&self) -> bool {
        self.count_moves(Portable) > 0
    }
}
