//! Why a time control is refused.

use std::fmt;

use crate::error::Error;
use crate::notation::Excerpt;

/// Why a time control was not set. It displays as a sentence that quotes the part at fault.
#[derive(Clone, Debug)]
pub struct TimeControlError(Fault);

#[derive(Clone, Debug)]
enum Fault {
    Text(Excerpt, Flaw),
    /// The text is good, but the game cannot take it.
    Game(Error),
}

#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    NotAControl,
    TooFine,
    TooLarge,
    NoMoves,
    NoTime,
    NeverEnds,
    Sandclock,
}

impl Flaw {
    pub fn of(self, text: &[u8]) -> TimeControlError {
        TimeControlError(Fault::Text(Excerpt::of(text), self))
    }

    fn sentence(self) -> &'static str {
        match self {
            Flaw::NotAControl => {
                "A time control is in seconds, with no words or spaces, such as 600, 180+2 or \
                 40/5400+30:1800+30."
            }
            Flaw::TooFine => "A time has no part of a millisecond.",
            Flaw::TooLarge => "A control has at most 4 KiB and 8 stages, and numbers below 10^9.",
            Flaw::NoMoves => "A stage has at least one move.",
            Flaw::NoTime => "This leaves no time for a move. A game without clocks has \"-\".",
            Flaw::NeverEnds => "A stage that another follows needs its moves, as in 40/7200.",
            Flaw::Sandclock => "A sandclock is not supported.",
        }
    }
}

impl TimeControlError {
    /// The kind of fault: [`Error::Syntax`], [`Error::Limit`], [`Error::Unsupported`] for a
    /// sandclock, or [`Error::ClockStarted`].
    pub fn error(&self) -> Error {
        match self.0 {
            Fault::Text(_, Flaw::TooLarge) => Error::Limit,
            Fault::Text(_, Flaw::Sandclock) => Error::Unsupported,
            Fault::Text(..) => Error::Syntax,
            Fault::Game(error) => error,
        }
    }
}

impl fmt::Display for TimeControlError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Text(text, flaw) => write!(f, "{text}: {}", flaw.sentence()),
            Fault::Game(error) => write!(f, "The control cannot be set: {error}."),
        }
    }
}

impl std::error::Error for TimeControlError {}

impl From<Error> for TimeControlError {
    fn from(error: Error) -> TimeControlError {
        TimeControlError(Fault::Game(error))
    }
}

impl From<TimeControlError> for Error {
    fn from(error: TimeControlError) -> Error {
        error.error()
    }
}
