//! What is wrong with an EPD record.

use std::fmt;

use crate::error::Error;
use crate::notation::move_text::MoveError;
use crate::notation::packed::PackedPosition;
use crate::notation::setup_error::SetupError;
use crate::notation::text::{Excerpt, MAX_INPUT};

/// Records have a handful. With no more than this, an operation is found by searching them all.
pub const MAX_OPERATIONS: usize = 100;

/// Why an EPD record or an operation was refused. It displays as a sentence that names the field or
/// the opcode.
#[derive(Clone, Debug)]
pub struct EpdError(Fault);

#[derive(Clone, Debug)]
pub enum Fault {
    TooLong,
    TooMany,
    NotUtf8,
    NotOneLine,
    MissingField,
    Position(SetupError),
    /// With its opcode.
    Operation(Excerpt, Flaw),
    /// Every opcode that takes moves has two letters.
    Move {
        opcode: [u8; 2],
        text: Excerpt,
        error: MoveError,
        position: PackedPosition,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    BadOpcode,
    Repeated,
    UnclosedString,
    NotAnInteger,
    NotOneMove,
}

impl Flaw {
    pub fn at(self, opcode: &str) -> EpdError {
        EpdError(Fault::Operation(Excerpt::of(opcode.as_bytes()), self))
    }

    fn sentence(self) -> &'static str {
        match self {
            Flaw::BadOpcode => "An opcode is a letter, and then letters, digits or \"_\".",
            Flaw::Repeated => "The record has this opcode twice.",
            Flaw::UnclosedString => "A string has no closing quote.",
            Flaw::NotAnInteger => "Its operand must be an integer.",
            Flaw::NotOneMove => "Its operand must be one move.",
        }
    }
}

impl EpdError {
    /// The kind of fault: [`Error::Syntax`], [`Error::BadPosition`], [`Error::Limit`], or why a move
    /// is refused.
    pub fn error(&self) -> Error {
        match &self.0 {
            Fault::TooLong | Fault::TooMany => Error::Limit,
            Fault::Position(error) => error.error(),
            Fault::Move { error, .. } => error.error(),
            _ => Error::Syntax,
        }
    }
}

impl fmt::Display for EpdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Fault::TooLong => write!(f, "The record is longer than {MAX_INPUT} bytes."),
            Fault::TooMany => write!(f, "The record has more than {MAX_OPERATIONS} operations."),
            Fault::NotUtf8 => f.write_str("The record is not valid UTF-8."),
            Fault::NotOneLine => f.write_str("A record is one line, without control characters."),
            Fault::MissingField => {
                f.write_str("A record starts with the first four fields of a FEN.")
            }
            Fault::Position(error) => error.fmt(f),
            Fault::Operation(opcode, flaw) => write!(f, "Operation {opcode}: {}", flaw.sentence()),
            Fault::Move { opcode, text, error, position } => {
                let position =
                    PackedPosition::unpack(position.as_bytes()).map_err(|_| fmt::Error)?;
                write!(f, "Operation {}: {}", Excerpt::of(opcode), error.quoting(&position, *text))
            }
        }
    }
}

impl std::error::Error for EpdError {}

impl From<Fault> for EpdError {
    fn from(fault: Fault) -> EpdError {
        EpdError(fault)
    }
}

impl From<EpdError> for Error {
    fn from(error: EpdError) -> Error {
        error.error()
    }
}
