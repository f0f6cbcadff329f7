//! Why a set-up cannot be played.

use std::fmt;

use super::Wing;
use crate::board::{Color, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    KingCount(Color, usize),
    PawnOnBackRank(Square),
    WaitingSideInCheck { king: Square, by: Square, waiting: Color },
    TwoRightsOnOneWing(Color, Wing),
    TooManyPieces { most: usize },
    TooManyPawns { most: usize },
    NeverPromoted(Square),
    BothHaveWon,
    KingInHorde(Square),
    ForbiddenPawn(Square),
    ForbiddenCheck { king: Square, by: Square },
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
            Flaw::TooManyPieces { most } => {
                write!(f, "The board and the pockets hold more than {most} pieces.")
            }
            Flaw::TooManyPawns { most } => write!(
                f,
                "The board and the pockets hold more than {most} pawns, counting promoted ones."
            ),
            Flaw::NeverPromoted(square) => {
                write!(f, "The piece on {square} is marked as promoted, but is a king or a pawn.")
            }
            Flaw::BothHaveWon => f.write_str("Both sides have given their last check."),
            Flaw::KingInHorde(square) => {
                write!(f, "White has a king on {square}, but the horde has none.")
            }
            Flaw::ForbiddenPawn(square) => {
                write!(f, "There is a pawn on {square}, but these rules have none.")
            }
            Flaw::ForbiddenCheck { king, by } => {
                write!(f, "The king on {king} is in check from {by}, which these rules forbid.")
            }
        }
    }
}
