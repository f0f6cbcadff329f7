//! The error that a host gets: a fault, and where it is.

use std::borrow::Cow;
use std::{fmt, io};

use super::fault::Fault;
use super::locator::Place;
use crate::error::Error;
use crate::notation::Excerpt;
use crate::platform::{SystemError, try_format};
use crate::rules::Position;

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
        PgnError::described(fault.error(), fault.reason(text, position))
    }

    /// With no memory for the reason, it has the error's own message.
    pub(super) fn described(error: Error, reason: impl fmt::Display) -> PgnError {
        try_format(reason)
            .map_or(error.into(), |reason| PgnError { reason: reason.into(), ..error.into() })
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

    /// Counts on from some earlier games and lines.
    pub(super) fn renumber(&mut self, games: u64, lines: u64) {
        (self.game, self.place.line) = (self.game + games, self.place.line + lines);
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
