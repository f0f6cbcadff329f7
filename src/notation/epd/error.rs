//! What is wrong with an EPD record.

use std::fmt;

use crate::error::Error;
use crate::notation::move_text::MoveError;
use crate::notation::packed::PackedPosition;
use crate::notation::setup_error::SetupError;
use crate::notation::text::{Excerpt, MAX_INPUT};

/// The standard has about 60 opcodes. With so few, an operation is found by searching them all.
pub const MAX_OPERATIONS: usize = 100;

/// Why an EPD record or an operation was refused. It displays as a sentence that names the field or
/// the opcode.
#[derive(Clone, Debug)]
pub struct EpdError {
    pub(super) opcode: Option<Excerpt>,
    pub(super) fault: Fault,
}

#[derive(Clone, Debug)]
pub enum Fault {
    TooLong,
    TooMany,
    NotUtf8,
    NotOneLine,
    MissingField,
    Position(SetupError),
    BadOpcode,
    Repeated,
    UnclosedString,
    NotAnInteger,
    NotOneMove,
    Move(MoveError, Excerpt, PackedPosition),
}

impl Fault {
    pub fn at(self, opcode: &str) -> EpdError {
        EpdError { opcode: Some(Excerpt::of(opcode.as_bytes())), fault: self }
    }
}

impl EpdError {
    /// The kind of fault: [`Error::Syntax`], [`Error::BadPosition`], [`Error::Limit`], or why a move
    /// is refused.
    pub fn error(&self) -> Error {
        match &self.fault {
            Fault::TooLong | Fault::TooMany => Error::Limit,
            Fault::Position(error) => error.error(),
            Fault::Move(error, ..) => error.error(),
            _ => Error::Syntax,
        }
    }
}

impl fmt::Display for EpdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(opcode) = self.opcode {
            write!(f, "Operation {opcode}: ")?;
        }
        f.write_str(match &self.fault {
            Fault::NotUtf8 => "The record is not valid UTF-8.",
            Fault::NotOneLine => "A record is one line, without control characters.",
            Fault::MissingField => "A record starts with the first four fields of a FEN.",
            Fault::BadOpcode => "An opcode is a letter, and then letters, digits or \"_\".",
            Fault::Repeated => "The record has this opcode twice.",
            Fault::UnclosedString => "A string has no closing quote.",
            Fault::NotAnInteger => "Its operand must be an integer.",
            Fault::NotOneMove => "Its operand must be one move.",
            Fault::TooLong => return write!(f, "The record is longer than {MAX_INPUT} bytes."),
            Fault::TooMany => {
                return write!(f, "The record has more than {MAX_OPERATIONS} operations.");
            }
            Fault::Position(error) => return error.fmt(f),
            Fault::Move(error, text, packed) => {
                let position = PackedPosition::unpack(packed.as_bytes()).map_err(|_| fmt::Error)?;
                return error.quoting(&position, *text).fmt(f);
            }
        })
    }
}

impl std::error::Error for EpdError {}

impl From<Fault> for EpdError {
    fn from(fault: Fault) -> EpdError {
        EpdError { opcode: None, fault }
    }
}

impl From<EpdError> for Error {
    fn from(error: EpdError) -> Error {
        error.error()
    }
}
