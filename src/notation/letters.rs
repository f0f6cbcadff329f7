//! The piece letters of other languages.

use std::fmt::{self, Write};
use std::str::FromStr;

use arrayvec::{ArrayString, ArrayVec};

use super::move_syntax::MoveSyntax;
use super::move_text::{MoveError, read_move_apart};
use crate::board::{Move, PieceType};
use crate::error::Error;
use crate::rules::Position;

/// What stands for the king, the queen, the rook, the bishop and the knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceLetters([char; 5]);

const LANGUAGES: [(&str, PieceLetters); 5] = [
    ("English", PieceLetters::ENGLISH),
    ("German", PieceLetters(['K', 'D', 'T', 'L', 'S'])),
    ("French", PieceLetters(['R', 'D', 'T', 'F', 'C'])),
    ("Spanish or Italian", PieceLetters(['R', 'D', 'T', 'A', 'C'])),
    ("Dutch", PieceLetters(['K', 'D', 'T', 'L', 'P'])),
];

impl PieceLetters {
    pub const ENGLISH: PieceLetters = PieceLetters(['K', 'Q', 'R', 'B', 'N']);

    pub fn has(self, letter: char) -> bool {
        self.0.contains(&letter)
    }

    /// [`read_move_apart`], for a text with these letters.
    pub fn read_move(self, position: &Position, text: &str) -> Result<Move, MoveError> {
        let is_ordinary = matches!(
            MoveSyntax::read(text.as_bytes()),
            None | Some(MoveSyntax::Ordinary(_) | MoveSyntax::Drop(..))
        );
        if self == PieceLetters::ENGLISH || !is_ordinary {
            return read_move_apart(position, text.as_bytes());
        }
        let english = self.translate(text, position.rules().rule_set().promotions);
        read_move_apart(position, english.ok_or(MoveError::Syntax)?.as_bytes())
    }

    /// The text with English letters. It is `None` if it has a piece's letter that is not one of
    /// these, since the same letter is another piece in another language.
    fn translate(self, text: &str, promotions: &[PieceType]) -> Option<ArrayString<64>> {
        let (body, suffix) = text.split_at(1 + text.rfind(|char: char| char.is_ascii_digit())?);
        let (first, mut english) = (body.chars().next()?, ArrayString::new());
        let rest = &body[first.len_utf8()..];
        let is_in_capitals = !body.contains(char::is_lowercase);
        english.push(match self.english(first) {
            // `D4` is a square, and `dxe5` a pawn's move.
            _ if rest.len() == 1 || matches!(first, 'a'..='h') => first.to_ascii_lowercase(),
            Some(piece) => piece,
            None if matches!(first, 'A'..='H') && is_in_capitals => first.to_ascii_lowercase(),
            None if matches!(first, 'x' | 'P') || !first.is_alphabetic() => first,
            None => return None,
        });
        for char in rest.chars() {
            english.try_push(char.to_ascii_lowercase()).ok()?;
        }
        let is_promotion = suffix.chars().filter(|char| char.is_alphabetic()).count() == 1;
        for char in suffix.chars() {
            let char = match self.english(char) {
                _ if !is_promotion => char,
                Some(piece) if piece != 'K' || promotions.contains(&PieceType::King) => piece,
                // UCI's small letters are the same in every language.
                _ if char.is_uppercase() => return None,
                _ => char,
            };
            english.try_push(char).ok()?;
        }
        Some(english)
    }

    /// The English letter for one of these, in either case.
    fn english(self, letter: char) -> Option<char> {
        let is_meant = |own: &char| *own == letter || *own == letter.to_ascii_uppercase();
        self.0.iter().position(is_meant).map(|at| PieceLetters::ENGLISH.0[at])
    }
}

/// Five different letters, none of them small.
impl FromStr for PieceLetters {
    type Err = Error;

    fn from_str(text: &str) -> Result<PieceLetters, Error> {
        let mut letters = ArrayVec::new();
        for char in text.chars() {
            if !char.is_alphabetic() || char.is_lowercase() || letters.contains(&char) {
                return Err(Error::BadArgument);
            }
            letters.try_push(char).map_err(|_| Error::BadArgument)?;
        }
        letters.into_inner().map(PieceLetters).map_err(|_| Error::BadArgument)
    }
}

impl fmt::Display for PieceLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| f.write_char(letter))
    }
}

/// Some of the languages that are known by name. They display as `German (KDTLS) or Dutch (KDTLP)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages([bool; LANGUAGES.len()]);

impl Languages {
    /// Those in which a text is a legal move, other than the one that it has been read as.
    pub fn reading(position: &Position, text: &str, other_than: Option<Move>) -> Languages {
        Languages(LANGUAGES.map(|(_, letters)| {
            letters.read_move(position, text).is_ok_and(|mv| Some(mv) != other_than)
        }))
    }

    pub fn is_empty(self) -> bool {
        self == Languages::default()
    }
}

impl fmt::Display for Languages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chosen = LANGUAGES.iter().zip(self.0).filter(|(_, is_chosen)| *is_chosen);
        for (index, ((name, letters), _)) in chosen.enumerate() {
            write!(f, "{}{name} ({letters})", if index == 0 { "" } else { " or " })?;
        }
        Ok(())
    }
}
