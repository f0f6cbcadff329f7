//! What is wrong with a game record, and where.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::io;

use super::locator::Place;
use crate::error::Error;
use crate::game::{MAX_NESTING, MAX_PLIES, MAX_RECORD};
use crate::notation::{Excerpt, MoveError, SetupError};
use crate::platform::SystemError;
use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Move(MoveError),
    AfterTheEnd,
    NullInCheck,
    UnknownWord,
    BadNag,
    BadTag,
    ControlInTag,
    Variant,
    Fen(SetupError),
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    NothingToVary,
    Binary,
    TooLong,
    TooDeep,
    TooManyPlies,
    SecondGame,
    Undelivered(Error),
    // The rest are about the input as a whole, and have no place.
    Foreign(&'static str),
    Io(SystemError),
    NoGame,
    Other(Error),
}

impl Fault {
    /// The fault of an error, where [`Error::Limit`] means `limit`.
    pub fn of(error: Error, limit: Fault) -> Fault {
        if error == Error::Limit { limit } else { error.into() }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault::Other(error)
    }
}

/// Why a game could not be read. It displays as the game's number, the line, the column, the
/// offending text and the reason.
#[derive(Clone, Debug)]
pub struct PgnError {
    error: Error,
    reason: Cow<'static, str>,
    game: u64,
    place: Place,
    system_error: Option<i32>,
}

impl PgnError {
    /// `text` is the offending text, and `position` the one that it was read in.
    pub(super) fn new(
        fault: Fault,
        text: Option<Excerpt>,
        position: Option<&Position>,
    ) -> PgnError {
        // Every reason fits, so writing it allocates no more.
        let mut reason = String::new();
        if reason.try_reserve(512).is_err()
            || write!(reason, "{}", fault.reason(text, position)).is_err()
        {
            return fault.error().into();
        }
        PgnError { reason: reason.into(), ..fault.error().into() }
    }

    pub(super) fn without_place(fault: Fault) -> PgnError {
        PgnError::new(fault, None, None)
    }

    /// For the text of one game that is refused by its length alone.
    pub(crate) fn too_long() -> PgnError {
        PgnError::without_place(Fault::TooLong).at(1, Place { line: 1, column: 1, offset: 0 })
    }

    pub(super) fn at(self, game: u64, place: Place) -> PgnError {
        PgnError { game, place, ..self }
    }

    /// The kind of fault.
    pub fn error(&self) -> Error {
        self.error
    }

    /// The line of the fault, from 1. It is 0 for a fault of the whole input.
    pub fn line(&self) -> u64 {
        self.place.line
    }

    /// The column of the fault, in characters from 1. It is 0 for a fault of the whole input.
    pub fn column(&self) -> u64 {
        self.place.column
    }

    /// The number of the game that has the fault, from 1. It is 0 for a fault of the whole input.
    pub fn game_number(&self) -> u64 {
        self.game
    }

    /// The system's own number for a file that cannot be opened or read.
    pub fn system_error(&self) -> Option<i32> {
        self.system_error
    }

    /// The offending text and the reason, without the place.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl Fault {
    fn error(self) -> Error {
        match self {
            Fault::Move(error) => error.error(),
            Fault::AfterTheEnd => Error::NoSuchMove,
            Fault::NullInCheck => Error::KingInCheck,
            Fault::Variant | Fault::Foreign(_) => Error::Unsupported,
            Fault::Fen(error) => error.error(),
            Fault::TooLong | Fault::TooDeep | Fault::TooManyPlies => Error::Limit,
            Fault::Io(_) => Error::Io,
            Fault::NoGame => Error::NotFound,
            Fault::Undelivered(error) | Fault::Other(error) => error,
            _ => Error::Syntax,
        }
    }

    fn reason(self, text: Option<Excerpt>, position: Option<&Position>) -> impl fmt::Display {
        fmt::from_fn(move |f| match (self, text, position) {
            (Fault::Move(error), Some(text), Some(position)) => {
                if !error.is_explained_with_its_text() {
                    write!(f, "{text}: ")?;
                }
                write!(f, "{}", error.explain(position, text))
            }
            (_, Some(text), _) => write!(f, "{text}: ").and_then(|()| self.write_sentence(f)),
            (_, None, _) => self.write_sentence(f),
        })
    }

    fn write_sentence(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Fault::Move(..) | Fault::UnknownWord => {
                "This is not a move, a move number, a glyph or a result."
            }
            Fault::AfterTheEnd => "The game is already over on the board.",
            Fault::NullInCheck => "A null move cannot be played in check.",
            Fault::BadNag => "A NAG is \"$\" and a number from 0 to 255.",
            Fault::BadTag => "A tag is written [Name \"value\"], with the value on one line.",
            Fault::ControlInTag => "The tag holds a control character.",
            Fault::Variant => "This variant is not supported.",
            Fault::UnclosedComment => "The comment has no closing \"}\".",
            Fault::UnclosedVariation => "The variation has no closing \")\".",
            Fault::UnopenedVariation => "No variation is open.",
            Fault::NothingToVary => "A variation must follow the move that it replaces.",
            Fault::Binary => "There is binary data in the text.",
            Fault::SecondGame => "A second game follows; a reader takes several.",
            Fault::NoGame => "The text holds no game.",
            Fault::Fen(error) => return write!(f, "{error}"),
            Fault::TooLong => {
                return write!(f, "The game is longer than {} MiB.", MAX_RECORD >> 20);
            }
            Fault::TooDeep => {
                return write!(f, "Variations are nested more than {MAX_NESTING} deep.");
            }
            Fault::TooManyPlies => return write!(f, "The line is longer than {MAX_PLIES} plies."),
            Fault::Undelivered(error) => {
                return write!(f, "The game is good, but no handle can be made for it: {error}.");
            }
            Fault::Foreign(what) => return write!(f, "The input is not PGN text: it is {what}."),
            Fault::Io(why) => return write!(f, "The file cannot be read: {why}."),
            Fault::Other(error) => return write!(f, "Reading stopped: {error}."),
        })
    }
}

impl fmt::Display for PgnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.line() > 0 {
            write!(f, "game {}, line {}, column {}: ", self.game, self.line(), self.column())?;
        }
        write!(f, "{}", self.reason())
    }
}

impl std::error::Error for PgnError {}

impl From<PgnError> for Error {
    fn from(error: PgnError) -> Error {
        error.error()
    }
}

impl From<Error> for PgnError {
    fn from(error: Error) -> PgnError {
        PgnError {
            error,
            reason: error.message().to_string_lossy(),
            game: 0,
            place: Place::default(),
            system_error: None,
        }
    }
}

impl From<io::Error> for PgnError {
    fn from(error: io::Error) -> PgnError {
        let described = PgnError::without_place(Fault::Io(SystemError::of(&error)));
        PgnError { system_error: error.raw_os_error(), ..described }
    }
}
