//! Looking a short way ahead, at the places where a game may end without its result.
//!
//! Each answer is `None` if it needs more input. It never depends on how much more has come.

use super::header::standard_name;
use super::prose::Line;
use crate::game::Tags;
use crate::notation::MoveSyntax;
use crate::pgn::lexer::{Lexer, Text};
use crate::pgn::token::{MoveNumber, Token};
use crate::pgn::words::{is_en_passant_mark, looks_like_move, tidy};

/// How far ahead it looks.
const REACH: usize = 4096;

#[derive(Clone, Copy)]
enum Next<'a> {
    Token(Token<'a>, usize),
    End,
    OutOfReach,
}

/// A second lexer, which starts at the scanner's.
pub struct Ahead<'a> {
    lexer: Lexer,
    text: Text<'a>,
}

impl<'a> Ahead<'a> {
    pub fn of(lexer: &Lexer, text: Text<'a>) -> Ahead<'a> {
        let bytes = &text.bytes[lexer.at..];
        let text = Text {
            bytes: &bytes[..bytes.len().min(REACH)],
            dropped: text.dropped + lexer.at as u64,
            is_finished: text.is_finished && bytes.len() < REACH,
        };
        Ahead { lexer: Lexer::default(), text }
    }

    /// The place in the whole input that it has come to.
    pub fn place(&self) -> u64 {
        self.text.dropped + self.lexer.at as u64
    }

    fn peek(&mut self) -> Option<Next<'a>> {
        match self.lexer.peek(self.text) {
            Some((token, len)) => Some(Next::Token(token, len)),
            None if self.text.is_finished => Some(Next::End),
            None => self.is_at_reach().then_some(Next::OutOfReach),
        }
    }

    fn is_at_reach(&self) -> bool {
        self.text.bytes.len() == REACH
    }

    /// Whether the tags that start here are the next game's, when the game so far has only `tags`.
    ///
    /// After a blank line or a comment, they are if they have its first name, or give one of its
    /// tags another value. In the same block that may be one game's mistake, so it takes two
    /// repeated names, or a second position.
    pub fn starts_next_tags(&mut self, tags: &Tags, is_new_block: bool) -> Option<bool> {
        let Some((first, _)) = tags.at(0) else { return Some(is_new_block) };
        let (start, mut repeats, mut differs) = (self.place(), 0, false);
        while let Next::Token(Token::Tag { name, value, .. }, len) = self.peek()?
            && !self.lexer.is_after_blank_line()
        {
            let name = str::from_utf8(standard_name(name)).unwrap_or_default();
            if name == first && (is_new_block || self.place() > start) {
                return Some(is_new_block);
            }
            if let Some(old) = tags.get(name) {
                repeats += 1;
                differs |= str::from_utf8(value).is_ok_and(|value| value != old);
                if differs && (is_new_block || repeats > 1 || name == "FEN") {
                    return Some(true);
                }
            }
            self.lexer.pass(len);
        }
        Some(false)
    }

    /// Whether what follows a blank line is no part of the game: prose up to the next game or the
    /// end, or a first move when the game `has_moves` already.
    pub fn starts_what_is_between(&mut self, has_moves: bool) -> Option<bool> {
        let (start, mut has_prose) = (self.place(), false);
        loop {
            let (token, len) = match self.peek()? {
                Next::End | Next::Token(Token::Tag { .. }, _) => return Some(has_prose),
                Next::OutOfReach | Next::Token(Token::Binary | Token::Unclosed, _) => {
                    return Some(false);
                }
                Next::Token(token, len) => (token, len),
            };
            if let Token::Comment { .. } = token {
                self.lexer.pass(len);
                continue;
            }
            if has_moves && self.is_at_first_move(token, len)? {
                return Some(true);
            }
            if !(has_prose || self.place() == start && may_start_prose(token)) {
                return Some(false);
            }
            match Line::at(&self.lexer, self.text) {
                Some(line) if line.is_free_of_movetext() || has_prose && is_title(line) => {
                    line.pass(&mut self.lexer);
                }
                None if !self.is_at_reach() => return None,
                _ => return Some(false),
            }
            has_prose = true;
        }
    }

    /// Whether the token here, of this length, is a `1.` that a move follows.
    pub fn is_at_first_move(&self, token: Token<'_>, len: usize) -> Option<bool> {
        let first = Token::Number(MoveNumber { value: 1, says_black: false });
        if token != first && token != Token::Word(b"1") {
            return Some(false);
        }
        let mut after = Ahead { lexer: Lexer::default(), ..*self };
        after.lexer.pass(self.lexer.at + len);
        Some(match after.peek()? {
            Next::Token(Token::Plain(word) | Token::Word(word), _) => looks_like_move(word),
            _ => false,
        })
    }

    /// Whether the bad tag here, of this length, is rather prose in brackets: it has no quote, and a
    /// word follows on its line, or else a blank line and a good tag.
    pub fn is_bracketed_title(&mut self, len: usize) -> Option<bool> {
        if self.text.bytes.get(..len).is_none_or(|tag| tag.contains(&b'"')) {
            return Some(false);
        }
        self.lexer.pass(len);
        Some(match self.peek()? {
            Next::Token(Token::Tag { .. }, _) => self.lexer.is_after_blank_line(),
            Next::Token(Token::Plain(word) | Token::Word(word), _) => {
                !self.lexer.is_on_new_line() && !looks_like_move(word)
            }
            _ => false,
        })
    }

    /// Whether the token here, of this length, is the last of its game but for comments. If it is
    /// also the game's first, the end of its line shows that.
    pub fn is_last_token(&mut self, len: usize, is_first: bool) -> Option<bool> {
        self.lexer.pass(len);
        loop {
            let next = self.peek();
            if self.lexer.is_after_blank_line() || is_first && self.lexer.is_on_new_line() {
                return Some(true);
            }
            match next? {
                Next::Token(Token::Comment { .. }, len) => self.lexer.pass(len),
                Next::End | Next::Token(Token::Tag { .. }, _) => return Some(true),
                _ => return Some(false),
            }
        }
    }
}

/// Whether a token is a word that means nothing in movetext. A short one is more likely a glyph or a
/// slip.
fn may_start_prose(token: Token<'_>) -> bool {
    let (Token::Plain(word) | Token::Word(word)) = token else { return false };
    let word = tidy(word);
    !word.starts_with('$')
        && !is_en_passant_mark(&word)
        && MoveSyntax::read(word.as_bytes()).is_none()
        && (word.chars().count() > 3
            || word.chars().all(|char| char.is_alphabetic() || char == '#'))
}

/// Whether a line that follows prose is prose too.
fn is_title(line: Line) -> bool {
    line.is_prose() && !line.has_numbered_move()
}
