//! What can be wrong with a record, and the sentence that says so.

use std::fmt;

use crate::board::Color;
use crate::error::Error;
use crate::game::{MAX_NESTING, MAX_PLIES, MAX_RECORD};
use crate::notation::{Excerpt, Languages, MoveError, SetupError};
use crate::platform::SystemError;
use crate::rules::Position;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Reading goes on with a warning, unless the reader is strict.
    Repair(Repair),
    /// With the languages in which it would be legal.
    Move(MoveError, Languages),
    AfterTheEnd,
    NullInCheck,
    DetachedKnight,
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
    VariationTooLate,
    Binary,
    TooLong,
    TooDeep,
    TooManyPlies,
    SecondGame,
    Undelivered(Error),
    // The rest are about the input as a whole, and have no place.
    Foreign(&'static str),
    CompressedRange,
    Io(SystemError),
    NoGame,
    Other(Error),
}

/// A fault that a reader can forgive. Each sentence holds whether or not it does.
#[derive(Clone, Copy, Debug)]
pub enum Repair {
    Prose,
    StrayComment,
    SecondResult,
    OtherResult,
    NoResult,
    RepeatedTag,
    Chess960,
    CastlingRight,
    /// With the number and the side of the move that is due.
    MoveNumber(u32, Color),
    NestedBraces,
    Undecodable,
    /// With the languages in which it is another move.
    Pawn(Languages),
}

const SETTING: &str = "set the reader's piece letters (chess_reader_set_piece_letters)";

impl Fault {
    /// The fault of an error, where [`Error::Limit`] means `limit`.
    pub fn of(error: Error, limit: Fault) -> Fault {
        if error == Error::Limit { limit } else { error.into() }
    }

    pub fn error(self) -> Error {
        match self {
            Fault::Move(error, _) => error.error(),
            Fault::AfterTheEnd => Error::NoSuchMove,
            Fault::NullInCheck => Error::KingInCheck,
            Fault::DetachedKnight => Error::AmbiguousMove,
            Fault::Variant | Fault::Foreign(_) | Fault::CompressedRange => Error::Unsupported,
            Fault::Fen(error) => error.error(),
            Fault::TooLong | Fault::TooDeep | Fault::TooManyPlies => Error::Limit,
            Fault::Io(_) => Error::Io,
            Fault::NoGame => Error::NotFound,
            Fault::Undelivered(error) | Fault::Other(error) => error,
            _ => Error::Syntax,
        }
    }

    /// `text` is the offending text, and `position` the one that it was read in.
    pub fn reason(self, text: Option<Excerpt>, position: Option<&Position>) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            match (self, text, position) {
                (Fault::Move(error, _), Some(text), Some(position))
                    if !matches!(error, MoveError::Syntax) =>
                {
                    write!(f, "{}", error.quoting(position, text))
                }
                (_, Some(text), _) => write!(f, "{text}: {self}"),
                (_, None, _) => write!(f, "{self}"),
            }?;
            match self {
                Fault::Move(_, languages) if !languages.is_empty() => {
                    write!(f, " It is a legal move in {languages}: {SETTING}.")
                }
                _ => Ok(()),
            }
        })
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault::Other(error)
    }
}

impl From<Repair> for Fault {
    fn from(repair: Repair) -> Fault {
        Fault::Repair(repair)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Fault::Move(..) | Fault::UnknownWord => {
                "This is not a move, a move number, a glyph or a result."
            }
            Fault::AfterTheEnd => "The game is already over on the board.",
            Fault::NullInCheck => "A null move cannot be played in check.",
            Fault::DetachedKnight => {
                "The \"N\" before this may be its knight, or a novelty. Join the two, or write $146."
            }
            Fault::BadNag => "A NAG is \"$\" and a number from 0 to 255.",
            Fault::BadTag => "A tag is written [Name \"value\"], with the value on one line.",
            Fault::ControlInTag => "The tag holds a control character.",
            Fault::Variant => "This variant is not supported.",
            Fault::UnclosedComment => "The comment has no closing \"}\".",
            Fault::UnclosedVariation => "The variation has no closing \")\".",
            Fault::UnopenedVariation => "No variation is open.",
            Fault::NothingToVary => "A variation must follow the move that it replaces.",
            Fault::VariationTooLate => {
                "A variation replaces the move before it, but this is the number of the move after."
            }
            Fault::Binary => "There is binary data in the text.",
            Fault::SecondGame => "A second game follows; a reader takes several.",
            Fault::CompressedRange => {
                "A compressed file cannot be read by byte ranges; read it whole, or decompress it first."
            }
            Fault::NoGame => "The text holds no game.",
            Fault::Repair(repair) => return repair.fmt(f),
            Fault::Fen(error) => return error.fmt(f),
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

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Repair::Prose => "This text is no part of a game.",
            Repair::StrayComment => "This comment is no part of a game.",
            Repair::SecondResult => "This result follows the end of a game.",
            Repair::OtherResult => "The Result tag has another result.",
            Repair::NoResult => "A new game starts here, but the one before it has no result.",
            Repair::RepeatedTag => "The game has an earlier tag of this name.",
            Repair::Chess960 => "The castling rights are Chess960's, but there is no Variant tag.",
            Repair::CastlingRight => "The position does not have all of these castling rights.",
            Repair::NestedBraces => "The comment has braces inside it.",
            Repair::Undecodable => "Some bytes here are not in the input's encoding.",
            Repair::MoveNumber(number, side) => {
                return write!(f, "The next move is {side}'s move {number}.");
            }
            Repair::Pawn(languages) => {
                return write!(
                    f,
                    "This pawn's move is a knight's in {languages}: if so, {SETTING}."
                );
            }
        })
    }
}
