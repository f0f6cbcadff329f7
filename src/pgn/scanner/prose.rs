//! Telling a line of prose, such as a title or a rule, from the start of a game without tags.

use crate::notation::MoveSyntax;
use crate::pgn::lexer::{Lexer, Text};
use crate::pgn::token::Token;
use crate::pgn::{tag, words};

/// No more of a line than this is judged.
const REACH: usize = 256;

/// The text from some point to the end of its line, or to a tag or a control character before that.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    len: usize,
    /// The line goes on past `len`.
    is_cut: bool,
    tokens: usize,
    numbers: usize,
    moves: usize,
    other_words: usize,
    results: usize,
    starts_with_number: bool,
    starts_with_other_word: bool,
    ends_with_result: bool,
}

impl Line {
    /// The line at a lexer's next token. `None` asks for more input.
    pub fn at(lexer: &Lexer, text: Text<'_>) -> Option<Line> {
        let bytes = &text.bytes[lexer.at..];
        let bytes = &bytes[..bytes.len().min(REACH)];
        let end = bytes.iter().position(|&byte| byte < b' ' && byte != b'\t');
        if end.is_none() && bytes.len() < REACH && !text.is_finished {
            return None;
        }
        let bytes = &bytes[..end.unwrap_or(bytes.len())];
        let tag = memchr::memchr_iter(b'[', bytes).find(|&at| at > 0 && tag::starts(&bytes[at..]));
        let len = tag.unwrap_or(bytes.len());
        let mut line = Line { len, is_cut: len == REACH, ..Line::default() };
        line.count(Text { bytes: &bytes[..len], dropped: 0, is_finished: true });
        Some(line)
    }

    /// Stops as soon as the line is plainly movetext.
    fn count(&mut self, text: Text<'_>) {
        let mut lexer = Lexer::default();
        while !(self.moves > 1 && self.other_words == 0 || self.moves > 0 && self.ends_with_result)
            && let Some((token, len)) = lexer.peek(text)
        {
            lexer.pass(len);
            match token {
                Token::Comment { .. } | Token::Unclosed => continue,
                Token::Number(_) => self.numbers += 1,
                Token::Plain(word) | Token::Word(word) if words::looks_like_move(word) => {
                    self.moves += 1;
                }
                Token::Plain(word) | Token::Word(word) if MoveSyntax::read(word).is_none() => {
                    self.other_words +=
                        usize::from(words::tidy(word).contains(char::is_alphabetic));
                }
                Token::Result(_) => self.results += 1,
                _ => {}
            }
            self.ends_with_result = matches!(token, Token::Result(_));
            self.tokens += 1;
            if self.tokens == 1 {
                self.starts_with_number = self.numbers > 0;
                self.starts_with_other_word = self.other_words > 0;
            }
        }
    }

    pub fn is_prose(self) -> bool {
        let is_movetext = match (self.moves > 0, self.ends_with_result) {
            (true, true) => !self.starts_with_other_word || self.numbers > 0,
            (true, false) => {
                !self.starts_with_other_word && self.moves + self.numbers >= self.other_words
            }
            // A game without a move to a square, or one in a notation that cannot be read.
            (false, true) => {
                self.other_words == 0 && self.results == 1
                    || self.starts_with_number && (self.other_words < 2 || self.numbers > 1)
            }
            (false, false) => false,
        };
        !is_movetext
    }

    /// Whether it cannot even be the last line of a game that has begun.
    pub fn is_free_of_movetext(self) -> bool {
        self.is_prose() && self.moves == 0 && !self.starts_with_number && !self.ends_with_result
    }

    /// Whether a game could be lost in it.
    pub fn has_numbered_move(self) -> bool {
        self.moves > 0 && self.numbers > 0
    }

    pub fn is_one_token(self) -> bool {
        self.tokens == 1
    }

    pub fn len(self) -> usize {
        self.len
    }

    pub fn pass(self, lexer: &mut Lexer) {
        if self.is_cut { lexer.pass_line(self.len) } else { lexer.pass(self.len) }
    }
}
