//! What is wrong with a FEN or a board of piece codes.

use std::fmt;

use super::text::{Excerpt, MAX_INPUT};
use crate::board::Square;
use crate::error::Error;
use crate::rules::{Flaw, Setup};

/// Why a position was refused. It displays as a sentence that names the field or cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetupError(pub(crate) Problem);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLong,
    NotUtf8,
    Empty,
    RankCount(usize),
    RankLength { rank: u8, squares: usize },
    RankCharacter { rank: u8, found: Excerpt },
    AdjacentDigits { rank: u8 },
    StrayMark,
    OpenPockets,
    Pockets(Excerpt),
    Checks(Excerpt),
    Field(Field, Excerpt),
    ExtraField(Excerpt),
    Cell(Square, Excerpt),
    MissingCell(Square),
    Flaw(Flaw),
}

/// The fields of a FEN that follow the placement, by their place in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Turn = 2,
    Castling,
    EnPassant,
    HalfmoveClock,
    MoveNumber,
}

impl SetupError {
    /// The kind of fault: usually [`Error::Syntax`] or [`Error::BadPosition`].
    pub fn error(&self) -> Error {
        match self.0 {
            Problem::TooLong => Error::Limit,
            Problem::MissingCell(_) => Error::BadArgument,
            Problem::Flaw(_) => Error::BadPosition,
            _ => Error::Syntax,
        }
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Error {
        error.error()
    }
}

impl From<Problem> for SetupError {
    fn from(problem: Problem) -> SetupError {
        SetupError(problem)
    }
}

impl From<Flaw> for SetupError {
    fn from(flaw: Flaw) -> SetupError {
        SetupError(Problem::Flaw(flaw))
    }
}

impl std::error::Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PLACEMENT: &str = "Field 1 (piece placement)";
        match self.0 {
            Problem::TooLong => write!(f, "The FEN is longer than {MAX_INPUT} bytes."),
            Problem::NotUtf8 => f.write_str("The FEN is not valid UTF-8."),
            Problem::Empty => f.write_str("The FEN is empty."),
            Problem::RankCount(1) => {
                write!(f, "{PLACEMENT} needs 8 ranks with \"/\" between them.")
            }
            Problem::RankCount(ranks) => write!(f, "{PLACEMENT} has {ranks} ranks, not 8."),
            Problem::RankLength { rank, squares } => {
                write!(f, "{PLACEMENT}: the squares of rank {rank} add up to {squares}, not 8.")
            }
            Problem::RankCharacter { rank, found } => write!(
                f,
                "{PLACEMENT}: {found} on rank {rank} is neither a piece letter nor a digit from 1 to 8."
            ),
            Problem::AdjacentDigits { rank } => {
                write!(f, "{PLACEMENT}: rank {rank} has two digits in a row.")
            }
            Problem::StrayMark => write!(f, "{PLACEMENT} has a \"~\" that follows no piece."),
            Problem::OpenPockets => {
                write!(f, "{PLACEMENT} has a \"[\", but does not end in \"]\".")
            }
            Problem::Pockets(found) => {
                write!(f, "{PLACEMENT}: the pockets are {found}, not letters from QRBNP and qrbnp.")
            }
            Problem::Checks(found) => write!(
                f,
                "The count of checks is {found}, not those that remain, as in \"3+3\", or those given, as in \"+0+0\"."
            ),
            Problem::Field(field, found) => field.complain(f, found),
            Problem::ExtraField(found) => {
                write!(f, "A FEN has six fields, but {found} follows them.")
            }
            Problem::Cell(square, found) => write!(
                f,
                "Cell {} ({square}) holds {found}, which is not a piece code such as \"WK\" or \"BP\".",
                square.index()
            ),
            Problem::MissingCell(square) => {
                write!(f, "Cell {} ({square}) is null; an empty square is \"\".", square.index())
            }
            Problem::Flaw(flaw) => flaw.fmt(f),
        }
    }
}

impl Field {
    fn complain(self, f: &mut fmt::Formatter<'_>, found: Excerpt) -> fmt::Result {
        let counter = format_args!("a number from 0 to {}", Setup::MAX_COUNTER);
        let (name, wanted) = match self {
            Field::Turn => ("side to move", format_args!("\"w\" or \"b\"")),
            Field::Castling => {
                ("castling", format_args!("\"-\" or distinct letters from KQkq, A-H and a-h"))
            }
            Field::EnPassant => ("en passant", format_args!("\"-\" or a square")),
            Field::HalfmoveClock => ("half-move clock", counter),
            Field::MoveNumber => ("move number", counter),
        };
        write!(f, "Field {} ({name}) is {found}, not {wanted}.", self as u8)
    }
}
