//! Checking move numbers against the moves.

use super::fault::{Fault, Repair};
use super::token::MoveNumber;
use crate::board::Color;
use crate::rules::Position;

/// How a line's text counts its moves. After a wrong number it is expected to count on from that, so
/// a set-up game that keeps a book's numbers needs just one repair.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering {
    /// What the text adds to the position's move number, wrapping.
    offset: u32,
}

impl Numbering {
    /// One dot is right for either side, as it is in the standard's import format.
    #[inline(always)]
    pub fn is_right(self, number: MoveNumber, position: &Position) -> bool {
        (number.value == self.expected(position))
            & (!number.says_black | (position.turn() == Color::Black))
    }

    /// `opens_variation` if the position is the one before the move that a variation replaces.
    pub fn check(
        &mut self,
        number: MoveNumber,
        position: &Position,
        opens_variation: bool,
    ) -> Result<(), Fault> {
        let expected = self.expected(position);
        let value = if number.value == 0 { expected } else { number.value };
        let is_white = position.turn() == Color::White;
        let next_ply =
            MoveNumber { value: expected.wrapping_add((!is_white).into()), says_black: is_white };
        if opens_variation && (MoveNumber { value, ..number }) == next_ply {
            return Err(Fault::VariationTooLate);
        }
        self.offset = value.wrapping_sub(position.move_number());
        if (value == expected || self.offset == 0) && !(number.says_black && is_white) {
            return Ok(());
        }
        Err(Repair::MoveNumber(position.move_number(), position.turn()).into())
    }

    #[inline(always)]
    fn expected(self, position: &Position) -> u32 {
        position.move_number().wrapping_add(self.offset)
    }
}
