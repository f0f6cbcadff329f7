//! A board drawn in text.

use std::fmt::{self, Write};

use crate::board::{Color, Piece, Square};
use crate::rules::Position;

/// The characters that a board is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagramStyle {
    /// The letters of FEN, and `.` for an empty square.
    Ascii = 0,
    /// Figurines, and `·` for an empty square.
    Unicode = 1,
}

impl DiagramStyle {
    /// Every style, by number.
    pub(crate) const ALL: [DiagramStyle; 2] = [DiagramStyle::Ascii, DiagramStyle::Unicode];

    fn symbol(self, piece: Option<Piece>) -> char {
        const FIGURINES: [[char; 6]; 2] =
            [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];
        match (self, piece) {
            (DiagramStyle::Ascii, None) => '.',
            (DiagramStyle::Ascii, Some(piece)) => piece.letter().into(),
            (DiagramStyle::Unicode, None) => '·',
            (DiagramStyle::Unicode, Some(piece)) => {
                FIGURINES[piece.color() as usize][piece.piece_type() as usize - 1]
            }
        }
    }
}

/// Eight lines that each start with the rank's digit, and one with the files' letters. A line for
/// each side follows, under rules with pockets or counts of checks.
pub fn draw(position: &Position, viewer: Color, style: DiagramStyle) -> impl fmt::Display {
    // Black sees the board turned around, so its columns run as its rows do.
    let cols = (0..8).map(move |col| viewer.row(col));
    fmt::from_fn(move |f| {
        for row in cols.clone().rev() {
            write!(f, "{}", row + 1)?;
            for col in cols.clone() {
                write!(f, " {}", style.symbol(position.board().at(Square::at(row, col))))?;
            }
            f.write_char('\n')?;
        }
        f.write_char(' ')?;
        for col in cols.clone() {
            write!(f, " {}", char::from(b'a' + col))?;
        }
        f.write_char('\n')?;
        for color in Color::ALL {
            if position.rules().rule_set().has_drops {
                write!(f, "{color}'s pocket:")?;
                for piece in position.pockets().of(color) {
                    write!(f, " {}", style.symbol(Some(piece)))?;
                }
                f.write_char('\n')?;
            } else if let Some(checks) = position.remaining_checks(color) {
                writeln!(f, "{color}'s checks to give: {checks}")?;
            }
        }
        Ok(())
    })
}
