//! The pieces that PGN text is cut into.

use crate::rules::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// The value still has its escapes. One that `is_plain` has none, and is printable ASCII.
    Tag {
        name: &'a [u8],
        value: &'a [u8],
        is_plain: bool,
    },
    BadTag,
    /// A text that `is_plain` is printable ASCII.
    Comment {
        text: &'a [u8],
        is_plain: bool,
    },
    /// A `{` without its `}`. The token ends where the next game seems to start.
    Unclosed,
    /// A tag or a comment that is too long to hold. The lexer drops the rest of it.
    Oversize,
    /// A move number with its dots, or dots alone.
    Number(MoveNumber),
    /// Letters, digits and signs as in `Nbxd7+`: nearly always a move.
    Plain(&'a [u8]),
    Word(&'a [u8]),
    Open,
    Close,
    Result(Status),
    /// A control character.
    Binary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    /// It is 0 for dots alone.
    pub value: u32,
    /// It has more than one dot.
    pub says_black: bool,
}

impl Token<'_> {
    /// The token as the lexer's general rules give it, which never find anything plain.
    pub fn in_general(self) -> Self {
        match self {
            Token::Tag { name, value, .. } => Token::Tag { name, value, is_plain: false },
            Token::Comment { text, .. } => Token::Comment { text, is_plain: false },
            Token::Plain(text) => Token::Word(text),
            token => token,
        }
    }
}
