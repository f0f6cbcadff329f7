//! Scanning from one thing that a reader waits for to the next.

use std::mem::{replace, take};

use super::draft::{Fate, Section};
use super::state::{Previous, Scanner};
use crate::game::Tags;
use crate::pgn::error::PgnError;
use crate::pgn::fault::Fault;
use crate::pgn::input::Input;
use crate::pgn::lexer::Lexer;
use crate::pgn::signature::BINARY;
use crate::pgn::token::Token;
use crate::pgn::visitor::Visitor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The next game's tags have been read, so it can be chosen or [skipped](Scanner::skip).
    Tags,
    /// [`Scanner::take_game`] has a game or its error.
    Game,
    Skipped,
    End,
}

impl<V: Visitor> Scanner<V> {
    pub fn wants(&self, offset: u64) -> bool {
        self.range.contains(&offset)
    }

    /// Makes room in the input, when that moves no more bytes than it drops.
    pub fn drop_what_is_read(&mut self, input: &mut Input) {
        if self.lexer.at >= input.bytes.len() / 2 {
            let offset = self.locate(input).offset;
            input.drop_front(take(&mut self.lexer.at), offset);
        }
    }

    /// Goes on from the end of an input to a new one. Games and lines are numbered on.
    pub fn leave(&mut self, input: &Input) {
        self.locate(input);
        self.locator.start_new_input();
        (self.lexer, self.previous) = (Lexer::new(), Previous::NoGame);
    }

    pub fn peeked_tags(&self) -> Option<&Tags> {
        (self.draft.has_all_tags() && self.draft.is_wanted()).then(|| &*self.draft.header.tags)
    }

    /// The tags of the bad game that was just taken. Names may repeat in one that was too long.
    pub fn refused_tags(&self) -> Option<&Tags> {
        self.has_refused.then(|| &*self.draft.header.tags)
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
        input: &mut Input,
        stop_after_tags: bool,
    ) -> Result<Option<Event>, &'static str> {
        self.has_refused = false;
        loop {
            if !self.draft.has_started() {
                self.follow_encoding(input);
            } else if self.draft.start.offset >= self.range.end {
                return Ok(Some(Event::End));
            }
            match (self.draft.section, &self.draft.fate) {
                (Section::Ended(_), Fate::Dropped) => {
                    self.draft.close();
                    continue;
                }
                (Section::Ended(_), Fate::Filtered) => {
                    self.has_seen_text = true;
                    self.count_game();
                    self.draft.close();
                    continue;
                }
                (Section::Ended(_), Fate::Skipped) => {
                    self.count_game();
                    self.draft.close();
                    return Ok(Some(Event::Skipped));
                }
                (Section::Ended(_), _) | (_, Fate::Cut(_)) => return Ok(Some(Event::Game)),
                _ if stop_after_tags && self.peeked_tags().is_some() => {
                    return Ok(Some(Event::Tags));
                }
                _ => {}
            }
            if self.advance(input)?.is_none() {
                if !input.is_finished {
                    return Ok(None);
                } else if let Section::Closed(result) = self.draft.section {
                    self.draft.section = Section::Ended(result);
                } else if self.draft.has_started() {
                    self.end_game(input);
                } else if !self.refuse_what_is_left(input) {
                    return Ok(Some(Event::End));
                }
            }
        }
    }

    /// The game that [`Event::Game`] announced.
    pub fn take_game(&mut self) -> Result<V::Output, PgnError> {
        self.count_game();
        match (self.draft.section, replace(&mut self.draft.fate, Fate::Dropped)) {
            (_, Fate::Refused(error) | Fate::Cut(error)) => {
                self.has_refused = true;
                Err(error)
            }
            (Section::Ended(result), Fate::Visited) => {
                self.has_seen_text = true;
                let (tags, warnings) = (&mut self.draft.header.tags, &mut self.draft.warnings);
                Ok(self.visitor.end_game(take(tags), result, take(warnings)))
            }
            _ => unreachable!("no game was announced"),
        }
    }

    pub fn fault_at_start(&self, fault: Fault) -> PgnError {
        PgnError::without_place(fault).at(self.draft.number, self.draft.start)
    }

    fn count_game(&mut self) {
        (self.last_number, self.last_start) = (self.draft.number, self.draft.start);
        self.last_end = self.draft.end;
    }

    #[inline(always)]
    fn follow_encoding(&mut self, input: &mut Input) {
        if let Some(encoding) = input.new_encoding() {
            let offset = self.locate(input).offset;
            input.decode_from(self.lexer.at, offset, encoding);
            self.lexer.restart();
            self.locator.follow(encoding);
        }
    }

    /// Takes one or more tokens, or goes to the next section. `None` asks for more input.
    fn advance(&mut self, input: &Input) -> Result<Option<()>, &'static str> {
        match self.draft.section {
            Section::Tags => self.take_routine_tags(input),
            Section::Movetext => self.take_routine_movetext(input),
            Section::Closed(result) => return Ok(self.advance_after_marker(input, result)),
            _ => {}
        }
        let Some((token, len)) = self.lexer.peek(input.text()) else { return Ok(None) };
        Ok(match self.draft.section {
            _ if token == Token::Binary && !self.has_seen_text => return Err(BINARY),
            Section::Tags | Section::AfterTags => self.advance_in_tags(input, token, len),
            Section::Movetext => self.advance_in_movetext(input, token, len),
            _ => self.advance_between_games(input, token, len),
        })
    }
}
