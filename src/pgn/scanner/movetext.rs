//! A game's movetext, as far as the end of the line that closes it.

use super::boundary::Ahead;
use super::draft::Section;
use super::prose::Line;
use super::state::{Previous, Scanner, tagged_result};
use crate::pgn::fault::Repair;
use crate::pgn::input::Input;
use crate::pgn::lexer::checked;
use crate::pgn::token::Token;
use crate::pgn::visitor::Visitor;
use crate::pgn::words::tidy;
use crate::pgn::{plain, result};
use crate::rules::Status;

impl<V: Visitor> Scanner<V> {
    /// The loop that nearly all the time is spent in. It stops at any token that is not routine.
    #[inline(never)]
    pub(super) fn take_routine_movetext(&mut self, input: &Input) {
        let window = self.routine_bytes(input);
        let (is_visited, depth, mut rest) = (self.draft.is_visited(), self.draft.depth, window);
        let mut failure = None;
        loop {
            let bytes = plain::after_blanks(rest);
            let goes_on = plain::movetext(
                bytes,
                #[inline(always)]
                |found| {
                    let (token, len) = checked(bytes, found);
                    rest = &bytes[len..];
                    if is_visited && let Err(fault) = self.visitor.token(token, depth) {
                        failure = Some((fault, len));
                        return false;
                    }
                    true
                },
            );
            if goes_on != Some(true) {
                break;
            }
        }
        let mut taken = window.len() - rest.len();
        let Some(&last) = window[..taken].last() else { return };
        if let Some((fault, len)) = failure {
            self.lexer.pass(taken - len);
            self.report_here(input, fault, len);
            taken = len;
        }
        self.draft.after_number = last == b'.';
        self.lexer.pass(taken);
    }

    pub(super) fn advance_in_movetext(
        &mut self,
        input: &Input,
        token: Token<'_>,
        len: usize,
    ) -> Option<()> {
        let may_close = self.draft.depth == 0 && !self.is_too_long(input, token, len);
        match token {
            Token::Tag { .. } => self.end_game(input),
            Token::Result(marker) if may_close => self.close_game(input, marker, len),
            Token::Word(word) if may_close && self.is_forfeit_marker(input, word, len)? => {
                self.close_game(input, Status::InProgress, len);
            }
            _ if self.has_ended_at_blank_line(input)? => self.end_game(input),
            _ => self.take_token(input, token, len),
        }
        Some(())
    }

    fn has_ended_at_blank_line(&mut self, input: &Input) -> Option<bool> {
        let may_end = self.draft.depth == 0 && self.place(input) >= self.draft.no_end_before;
        if !(may_end && self.lexer.is_after_blank_line()) {
            return Some(false);
        }
        let mut ahead = Ahead::of(&self.lexer, input.text());
        let has_ended = ahead.starts_what_is_between(true)?;
        self.draft.no_end_before = ahead.place();
        Some(has_ended)
    }

    /// Whether a word such as `0-0` or `+/-` is no move or glyph, but the Result tag's forfeit.
    fn is_forfeit_marker(&self, input: &Input, word: &[u8], len: usize) -> Option<bool> {
        if word[0].is_ascii_alphabetic() || self.draft.after_number {
            return Some(false);
        }
        let tag = self.draft.header.tags.get("Result").map(|tag| tidy(tag.as_bytes()));
        if !tag.is_some_and(|tag| tag == tidy(word) && result::is_forfeit(&tag)) {
            return Some(false);
        }
        let is_first = self.place(input) == self.draft.movetext;
        Ahead::of(&self.lexer, input.text()).is_last_token(len, is_first)
    }

    fn close_game(&mut self, input: &Input, marker: Status, len: usize) {
        let result = tagged_result(&self.draft.header.tags).unwrap_or(marker);
        if marker != result && marker != Status::InProgress {
            self.report_here(input, Repair::OtherResult.into(), len);
        }
        self.lexer.pass(len);
        self.draft.end = self.locate(input).offset;
        let is_at_line_end = matches!(input.bytes.get(self.lexer.at), Some(b'\r' | b'\n'));
        self.draft.section =
            if is_at_line_end { Section::Ended(result) } else { Section::Closed(result) };
        self.previous = Previous::WithMarker;
    }

    /// Takes what else the closing marker's line has for this game.
    pub(super) fn advance_after_marker(&mut self, input: &Input, result: Status) -> Option<()> {
        let next = self.lexer.peek(input.text());
        let is_past_limit = self.place(input) > self.draft.limit;
        if !(self.lexer.is_on_new_line() || is_past_limit) {
            match next? {
                (token @ Token::Comment { .. }, len) if !self.is_too_long(input, token, len) => {
                    self.take_token(input, token, len);
                    self.draft.end = self.locate(input).offset;
                    return Some(());
                }
                (Token::Result(_), len) => {
                    self.report_here(input, Repair::SecondResult.into(), len);
                    self.lexer.pass(len);
                    return Some(());
                }
                (
                    Token::Plain(_)
                    | Token::Word(_)
                    | Token::Number(_)
                    | Token::Open
                    | Token::Close,
                    _,
                ) => {
                    let line = Line::at(&self.lexer, input.text())?;
                    if line.is_prose() {
                        self.report_here(input, Repair::Prose.into(), line.len());
                        line.pass(&mut self.lexer);
                    }
                }
                _ => {}
            }
        }
        self.draft.section = Section::Ended(result);
        Some(())
    }
}
