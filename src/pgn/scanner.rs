//! Finding where games start and end. A bad or skipped game ends just where a good one would.
//!
//! The scanner knows no chess. It keeps each game's tags, and hands the rest to a [`Visitor`].

use std::mem::{replace, take};
use std::ops::Range;

use super::draft::{Draft, Fate, Section};
use super::encoding::BINARY;
use super::error::{Fault, PgnError};
use super::input::Input;
use super::lexer::{Lexer, plain_movetext};
use super::locator::{Locator, Place};
use super::plain::after_blanks;
use super::token::Token;
use super::visitor::Visitor;
use crate::game::{MAX_RECORD, Tags};
use crate::notation::Excerpt;
use crate::rules::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The next game's tags have been read, so it can be chosen or [skipped](Scanner::skip).
    Tags,
    /// [`Scanner::take_game`] has a game or its error.
    Game,
    Skipped,
    End,
}

#[derive(Debug)]
pub struct Scanner<V> {
    pub visitor: V,
    pub last_number: u64,
    /// Where that game starts, and the offset after it.
    pub last_start: Place,
    pub last_end: u64,
    /// Only the games that start here are handed out.
    range: Range<u64>,
    /// A tag or a whole game has been read, so the input is not a binary file.
    has_seen_text: bool,
    lexer: Lexer,
    locator: Locator,
    draft: Draft,
}

impl<V: Visitor> Scanner<V> {
    /// A scanner of input that starts at `offset` in its file.
    pub fn new(visitor: V, offset: u64, range: Range<u64>) -> Scanner<V> {
        Scanner {
            visitor,
            last_number: 0,
            last_start: Place { offset: range.start, ..Place::default() },
            last_end: range.start,
            range,
            has_seen_text: false,
            lexer: Lexer::default(),
            locator: Locator::new(offset),
            draft: Draft::default(),
        }
    }

    pub fn wants(&self, offset: u64) -> bool {
        self.range.contains(&offset)
    }

    /// Makes room in the input, when that moves no more bytes than it drops.
    pub fn drop_what_is_read(&mut self, input: &mut Input) {
        if self.lexer.at >= input.bytes.len() / 2 {
            self.locate(input);
            input.drop_front(take(&mut self.lexer.at));
        }
    }

    pub fn peeked_tags(&self) -> Option<&Tags> {
        (self.draft.has_all_tags() && self.draft.is_wanted()).then_some(&self.draft.header.tags)
    }

    /// Passes over the game that the last event announced.
    pub fn skip(&mut self) {
        self.draft.fate = Fate::Skipped;
    }

    /// Whether such a game has still to end.
    pub fn is_skipping(&self) -> bool {
        matches!(self.draft.fate, Fate::Skipped)
    }

    /// The next event, or `None` if that needs more input. An error says what the input is instead
    /// of PGN.
    pub fn scan(
        &mut self,
        input: &Input,
        stop_after_tags: bool,
    ) -> Result<Option<Event>, &'static str> {
        loop {
            if self.draft.has_started() && self.draft.start.offset >= self.range.end {
                return Ok(Some(Event::End));
            }
            match (self.draft.section, &self.draft.fate) {
                (Section::Ended(_), Fate::Dropped) => self.draft.close(),
                (Section::Ended(_), Fate::Skipped) => {
                    self.count_game();
                    self.draft.close();
                    return Ok(Some(Event::Skipped));
                }
                (Section::Ended(_), _) | (_, Fate::Cut(_)) => return Ok(Some(Event::Game)),
                (Section::Movetext, Fate::Visited | Fate::Refused(_)) if stop_after_tags => {
                    return Ok(Some(Event::Tags));
                }
                _ => {}
            }
            if !self.advance(input)? {
                if !input.is_finished {
                    return Ok(None);
                } else if !self.draft.has_started() {
                    return Ok(Some(Event::End));
                }
                self.end_game(input, Status::InProgress);
            }
        }
    }

    /// The game that [`Event::Game`] announced.
    pub fn take_game(&mut self) -> Result<V::Output, PgnError> {
        self.count_game();
        match (self.draft.section, replace(&mut self.draft.fate, Fate::Dropped)) {
            (_, Fate::Refused(error) | Fate::Cut(error)) => Err(error),
            (Section::Ended(marker), Fate::Visited) => {
                self.has_seen_text = true;
                Ok(self.visitor.end_game(take(&mut self.draft.header.tags), marker))
            }
            _ => unreachable!("no game was announced"),
        }
    }

    pub fn fault_at_start(&self, fault: Fault) -> PgnError {
        PgnError::without_place(fault).at(self.last_number + 1, self.draft.start)
    }

    fn count_game(&mut self) {
        self.last_number += 1;
        (self.last_start, self.last_end) = (self.draft.start, self.locator.place.offset);
    }

    fn locate(&mut self, input: &Input) -> Place {
        self.locator.advance(input, self.lexer.at)
    }

    /// Takes one or more tokens, or goes to the next section. Returns whether there was a token.
    fn advance(&mut self, input: &Input) -> Result<bool, &'static str> {
        match self.draft.section {
            Section::Tags => self.take_tags(input),
            Section::Movetext => self.take_movetext(input),
            _ => {}
        }
        let Some((token, len)) = self.lexer.peek(input) else { return Ok(false) };
        let is_too_long = token == Token::Oversize
            || input.dropped + (self.lexer.at + len) as u64 > self.draft.limit;
        match (self.draft.section, token) {
            (_, Token::Binary) if !self.has_seen_text => return Err(BINARY),
            (Section::Movetext, Token::Tag { .. }) => self.end_game(input, Status::InProgress),
            (Section::Tags, Token::Tag { name, .. }) if self.draft.header.tags.has(name) => {
                self.end_game(input, Status::InProgress);
            }
            (Section::Between | Section::Comments, Token::Tag { .. } | Token::BadTag) => {
                self.start_game(input, Section::Tags);
            }
            (Section::Between, _) => self.start_game(input, Section::Comments),
            _ if is_too_long => self.cut_game(input, token, len),
            (Section::Movetext, _)
            | (_, Token::Tag { .. } | Token::BadTag | Token::Comment { .. }) => {
                self.take_token(input, token, len);
            }
            _ => self.start_movetext(),
        }
        Ok(true)
    }

    /// Takes tags up to a token that is not routine.
    #[inline(never)]
    fn take_tags(&mut self, input: &Input) {
        let limit = self.draft.limit.saturating_sub(input.dropped);
        while let Some((Token::Tag { name, value, is_plain }, len)) = self.lexer.peek_plain(input)
            && (self.lexer.at + len) as u64 <= limit
            && !self.draft.header.tags.has(name)
        {
            if let Err(fault) = self.take_tag(input, name, value, is_plain) {
                self.refuse_here(input, fault, len);
            }
            self.lexer.pass(len);
        }
    }

    /// The loop that nearly all the time is spent in. It stops at any token that is not routine.
    #[inline(never)]
    fn take_movetext(&mut self, input: &Input) {
        let limit = self.draft.limit.saturating_sub(input.dropped).min(input.bytes.len() as u64);
        let window = self.lexer.bytes_up_to(input, limit as usize);
        let (is_visited, depth, mut rest) = (self.draft.is_visited(), self.draft.depth, window);
        let failure = loop {
            let bytes = after_blanks(rest);
            let Some((token, len)) = plain_movetext(bytes) else { break None };
            rest = &bytes[len..];
            if is_visited && let Err(fault) = self.visitor.token(token, depth) {
                break Some((fault, len));
            }
        };
        let mut taken = window.len() - rest.len();
        if let Some((fault, len)) = failure {
            self.lexer.pass(taken - len);
            self.refuse_here(input, fault, len);
            taken = len;
        }
        if taken > 0 {
            self.lexer.pass(taken);
        }
    }

    fn take_token(&mut self, input: &Input, token: Token<'_>, len: usize) {
        let mut depth = self.draft.depth;
        let result = match token {
            Token::Tag { name, value, is_plain } => self.take_tag(input, name, value, is_plain),
            Token::BadTag => Err(Fault::BadTag),
            Token::Unclosed => Err(Fault::UnclosedComment),
            Token::Binary => Err(Fault::Binary),
            Token::Close if depth == 0 => Err(Fault::UnopenedVariation),
            Token::Result(marker) if depth == 0 => {
                self.lexer.pass(len);
                return self.end_game(input, marker);
            }
            _ => {
                if token == Token::Open {
                    if depth == 0 {
                        self.draft.variation = self.locate(input);
                    }
                    depth += 1;
                }
                self.draft.depth = depth - usize::from(token == Token::Close);
                if self.draft.is_visited() { self.visitor.token(token, depth) } else { Ok(()) }
            }
        };
        if let Err(fault) = result {
            self.refuse_here(input, fault, len);
        }
        self.lexer.pass(len);
    }

    #[inline(always)]
    fn take_tag(
        &mut self,
        input: &Input,
        name: &[u8],
        value: &[u8],
        is_plain: bool,
    ) -> Result<(), Fault> {
        self.has_seen_text = true;
        self.draft.header.add(name, value, is_plain, || self.locator.advance(input, self.lexer.at))
    }

    fn start_game(&mut self, input: &Input, section: Section) {
        let mut start = self.locate(input);
        let fate = if start.offset < self.range.start { Fate::Dropped } else { Fate::Visited };
        if self.range.start > 0 && self.last_number == 0 {
            self.locator.place.line = 1;
            start.line = 1;
        }
        self.visitor.begin_game();
        let limit = input.dropped + (self.lexer.at + MAX_RECORD) as u64;
        // What was wrong with a comment before the tags is no fault of this game's.
        self.draft = Draft { section, fate, start, limit, ..Draft::default() };
    }

    fn start_movetext(&mut self) {
        self.draft.section = Section::Movetext;
        if self.draft.is_visited()
            && let Err(fault) = self.visitor.begin_movetext(&self.draft.header.tags)
        {
            let (text, place) = self.draft.header.blame(fault);
            self.refuse(fault, text, place);
        }
    }

    fn cut_game(&mut self, input: &Input, token: Token<'_>, len: usize) {
        let fault = if token == Token::Unclosed { Fault::UnclosedComment } else { Fault::TooLong };
        self.refuse_here(input, fault, len);
        self.draft.cut();
        if token == Token::Oversize {
            self.lexer.pass_oversize(input);
        }
        self.locate(input);
    }

    fn end_game(&mut self, input: &Input, marker: Status) {
        if !self.draft.has_all_tags() {
            self.start_movetext();
        }
        if self.draft.depth > 0 {
            self.refuse(Fault::UnclosedVariation, Excerpt::of(b"("), self.draft.variation);
        }
        self.locate(input);
        self.draft.section = Section::Ended(marker);
    }

    #[cold]
    fn refuse_here(&mut self, input: &Input, fault: Fault, len: usize) {
        if self.draft.is_visited() {
            let place = self.locate(input);
            self.refuse(fault, Excerpt::of(&input.bytes[self.lexer.at..][..len]), place);
        }
    }

    /// Only a game's first fault is kept.
    fn refuse(&mut self, fault: Fault, text: Excerpt, place: Place) {
        if self.draft.is_visited() {
            let error = PgnError::new(fault, Some(text), self.visitor.position_of_fault());
            self.draft.fate = Fate::Refused(error.at(self.last_number + 1, place));
        }
    }
}
