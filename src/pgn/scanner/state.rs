//! What a scanner holds, and the steps that every section of a game shares.

use std::ops::Range;

use super::draft::{Draft, Fate, Section};
use crate::game::{MAX_RECORD, Tags};
use crate::notation::Excerpt;
use crate::pgn::fault::{Fault, Repair};
use crate::pgn::filter::Filters;
use crate::pgn::input::Input;
use crate::pgn::lexer::Lexer;
use crate::pgn::locator::{Locator, Place};
use crate::pgn::result;
use crate::pgn::settings::Settings;
use crate::pgn::token::Token;
use crate::pgn::visitor::Visitor;
use crate::rules::Status;

#[derive(Debug)]
pub struct Scanner<V> {
    pub visitor: V,
    /// For the games that have not been started yet.
    pub settings: Settings,
    pub filters: Filters,
    pub last_number: u64,
    /// Where that game starts, and the offset after it.
    pub last_start: Place,
    pub last_end: u64,
    /// The last thing that it did was to hand out that game's error.
    pub(super) has_refused: bool,
    /// Only the games that start here are handed out.
    pub(super) range: Range<u64>,
    /// A tag or a whole game has been read, so the input is not a binary file.
    pub(super) has_seen_text: bool,
    pub(super) previous: Previous,
    pub(super) stray: Option<Stray>,
    pub(super) lexer: Lexer,
    pub(super) locator: Locator,
    pub(super) draft: Draft,
}

/// How the game before this one ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Previous {
    NoGame,
    WithMarker,
    WithoutMarker,
}

/// The first thing that has been left out since that game. The next game is told of it.
#[derive(Clone, Copy, Debug)]
pub struct Stray {
    pub repair: Repair,
    pub text: Option<Excerpt>,
    pub place: Place,
    /// Some of what was left out had moves in it.
    pub has_moves: bool,
}

impl<V: Visitor> Scanner<V> {
    /// A scanner of input that starts at `offset` in its file.
    pub fn new(visitor: V, settings: Settings, offset: u64, range: Range<u64>) -> Scanner<V> {
        Scanner {
            visitor,
            settings,
            filters: Filters::default(),
            last_number: 0,
            last_start: Place { offset: range.start, ..Place::default() },
            last_end: range.start,
            has_refused: false,
            range,
            has_seen_text: false,
            previous: Previous::NoGame,
            stray: None,
            lexer: Lexer::new(),
            locator: Locator::new(offset),
            draft: Draft::default(),
        }
    }

    pub(super) fn locate(&mut self, input: &Input) -> Place {
        self.locator.advance(input, self.lexer.at)
    }

    /// The lexer's place in the whole input.
    pub(super) fn place(&self, input: &Input) -> u64 {
        input.dropped + self.lexer.at as u64
    }

    pub(super) fn start_game(&mut self, start: Place, input: &Input, section: Section) {
        let fate = if start.offset < self.range.start { Fate::Dropped } else { Fate::Visited };
        let (number, limit) = (self.last_number + 1, self.place(input) + MAX_RECORD as u64);
        let is_strict = self.settings.is_strict;
        self.draft = Draft { section, fate, is_strict, number, start, limit, ..Draft::default() };
        if self.range.start > 0 && number == 1 {
            (self.locator.place.line, self.draft.start.line) = (1, 1);
            self.stray.iter_mut().for_each(|stray| stray.place.line = 1);
        }
        self.visitor.begin_game(self.settings);
        // The blank lines before a game are none of its own.
        self.lexer.pass(0);
    }

    pub(super) fn start_movetext(&mut self, input: &Input) {
        (self.draft.section, self.draft.movetext) = (Section::Movetext, self.place(input));
        if let Err(fault) = self.draft.header.finish() {
            self.draft.report(fault, None, None, self.draft.start);
        }
        if self.draft.is_visited() && !self.filters.accept(&self.draft.header.tags) {
            self.draft.fate = Fate::Filtered;
        }
        if self.draft.is_visited()
            && let Err(fault) = self.visitor.begin_movetext(&self.draft.header.tags)
        {
            let (text, place) = self.draft.header.blame(fault);
            self.draft.report(fault, Some(text), None, place);
        }
    }

    /// Ends a game that has no closing marker.
    pub(super) fn end_game(&mut self, input: &Input) {
        if !self.draft.has_all_tags() {
            self.start_movetext(input);
        }
        if self.draft.depth > 0 {
            let text = Some(Excerpt::of(b"("));
            self.draft.report(Fault::UnclosedVariation, text, None, self.draft.variation);
        }
        self.draft.end = self.locate(input).offset;
        self.draft.section =
            Section::Ended(tagged_result(&self.draft.header.tags).unwrap_or(Status::InProgress));
        self.previous = Previous::WithoutMarker;
    }

    /// The bytes that the short cuts may take tokens from.
    #[inline(always)]
    pub(super) fn routine_bytes<'a>(&self, input: &'a Input) -> &'a [u8] {
        let limit = self.draft.limit.saturating_sub(input.dropped).min(input.bytes.len() as u64);
        self.lexer.bytes_up_to(input.text(), limit as usize)
    }

    pub(super) fn is_too_long(&self, input: &Input, token: Token<'_>, len: usize) -> bool {
        token == Token::Oversize || self.place(input) + len as u64 > self.draft.limit
    }

    /// Gives the next token to the game, unless that would make it too long.
    pub(super) fn take_token(&mut self, input: &Input, token: Token<'_>, len: usize) {
        if self.is_too_long(input, token, len) {
            return self.cut_game(input, token, len);
        }
        let taken = match token {
            Token::Tag { name, value, .. } => {
                self.has_seen_text = true;
                let locate = || self.locator.advance(input, self.lexer.at);
                self.draft.header.add_any(name, value, locate)
            }
            Token::BadTag => Err(Fault::BadTag),
            Token::Unclosed => Err(Fault::UnclosedComment),
            Token::Binary => Err(Fault::Binary),
            Token::Close if self.draft.depth == 0 => Err(Fault::UnopenedVariation),
            _ => self.visit(input, token),
        };
        let bytes = &input.bytes[self.lexer.at..][..len];
        for fault in taken.err().into_iter().chain(repair_of_text(input, bytes).map(Fault::from)) {
            self.report_here(input, fault, len);
        }
        self.draft.after_number = matches!(token, Token::Number(_));
        self.lexer.pass(len);
    }

    fn visit(&mut self, input: &Input, token: Token<'_>) -> Result<(), Fault> {
        if token == Token::Open && self.draft.depth == 0 {
            self.draft.variation = self.locate(input);
        }
        let depth = self.draft.depth + usize::from(token == Token::Open);
        self.draft.depth = depth - usize::from(token == Token::Close);
        if self.draft.is_visited() { self.visitor.token(token, depth) } else { Ok(()) }
    }

    fn cut_game(&mut self, input: &Input, token: Token<'_>, len: usize) {
        let fault = if token == Token::Unclosed { Fault::UnclosedComment } else { Fault::TooLong };
        self.report_here(input, fault, len);
        self.draft.cut();
        if token == Token::Oversize {
            self.lexer.pass_oversize(input.text());
        }
        self.draft.end = self.locate(input).offset;
    }

    /// Reports a fault of the next token.
    #[cold]
    pub(super) fn report_here(&mut self, input: &Input, fault: Fault, len: usize) {
        if self.draft.is_visited() {
            let (place, text) = (self.locate(input), self.excerpt(input, len));
            self.draft.report(fault, Some(text), self.visitor.position_of_fault(), place);
        }
    }

    pub(super) fn excerpt(&self, input: &Input, len: usize) -> Excerpt {
        Excerpt::of(&input.bytes[self.lexer.at..][..len])
    }
}

pub fn tagged_result(tags: &Tags) -> Option<Status> {
    tags.get("Result").and_then(result::read)
}

/// What it took to read a token's bytes as they are.
fn repair_of_text(input: &Input, bytes: &[u8]) -> Option<Repair> {
    match bytes {
        [b'{', text @ .., b'}'] if memchr::memchr(b'}', text).is_some() => {
            Some(Repair::NestedBraces)
        }
        _ if input.transcoder.is_none() => None,
        _ => memchr::memmem::find(bytes, "\u{fffd}".as_bytes()).map(|_| Repair::Undecodable),
    }
}
