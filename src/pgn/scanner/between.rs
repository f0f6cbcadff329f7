//! The text between games: where the next one starts, and what is left out before it.

use super::boundary::Ahead;
use super::draft::Section;
use super::prose::Line;
use super::state::{Previous, Scanner, Stray};
use crate::pgn::fault::Repair;
use crate::pgn::input::Input;
use crate::pgn::token::Token;
use crate::pgn::visitor::Visitor;
use crate::rules::Status;

impl<V: Visitor> Scanner<V> {
    pub(super) fn advance_between_games(
        &mut self,
        input: &Input,
        token: Token<'_>,
        len: usize,
    ) -> Option<()> {
        match token {
            Token::BadTag if Ahead::of(&self.lexer, input.text()).is_bracketed_title(len)? => {
                self.leave_out_line(input, Line::at(&self.lexer, input.text())?);
            }
            Token::Tag { .. } | Token::BadTag => {
                self.leave_out_comments();
                self.start_here(input, Section::Tags);
                self.report_stray();
            }
            Token::Comment { .. } | Token::Unclosed | Token::Oversize => {
                self.start_without_tags(input);
                self.take_token(input, token, len);
            }
            Token::Result(_) if self.previous != Previous::NoGame => {
                self.leave_out(input, Repair::SecondResult, len, false);
                self.lexer.pass(len);
            }
            _ => match self.prose_at(input, token, len)? {
                Some(line) => self.leave_out_line(input, line),
                None => {
                    self.start_without_tags(input);
                    self.report_stray();
                    if self.previous == Previous::WithoutMarker {
                        self.report_here(input, Repair::NoResult.into(), len);
                    }
                    self.start_movetext(input);
                }
            },
        }
        Some(())
    }

    /// At the end of the input no game can be told what was left out. So that is a bad game itself
    /// if the reader is strict, if it had moves, or if it is prose and all that there was. Returns
    /// whether it is.
    pub(super) fn refuse_what_is_left(&mut self, input: &Input) -> bool {
        self.leave_out_comments();
        let Some(stray) = self.stray.take() else { return false };
        let is_all = self.previous == Previous::NoGame && matches!(stray.repair, Repair::Prose);
        if !(self.settings.is_strict || stray.has_moves || is_all) {
            return false;
        }
        self.stray = Some(stray);
        self.start_game(stray.place, input, Section::Ended(Status::InProgress));
        (self.draft.is_strict, self.draft.end) = (true, self.locate(input).offset);
        self.report_stray();
        true
    }

    /// The line at the next token, if that is prose. A first move may be on the line after its number.
    fn prose_at(&self, input: &Input, token: Token<'_>, len: usize) -> Option<Option<Line>> {
        let line = Line::at(&self.lexer, input.text())?;
        let is_movetext = !line.is_prose()
            || token == Token::Binary
            || line.is_one_token()
                && Ahead::of(&self.lexer, input.text()).is_at_first_move(token, len)?;
        Some((!is_movetext).then_some(line))
    }

    fn start_here(&mut self, input: &Input, section: Section) {
        let start = self.locate(input);
        self.start_game(start, input, section);
    }

    fn start_without_tags(&mut self, input: &Input) {
        if self.draft.section == Section::Between {
            self.start_here(input, Section::Comments);
        }
    }

    fn report_stray(&mut self) {
        if let Some(Stray { repair, text, place, .. }) = self.stray.take() {
            self.draft.report(repair.into(), text, None, place);
        }
    }

    fn leave_out_line(&mut self, input: &Input, line: Line) {
        self.leave_out(input, Repair::Prose, line.len(), line.has_numbered_move());
        line.pass(&mut self.lexer);
    }

    fn leave_out(&mut self, input: &Input, repair: Repair, len: usize, has_moves: bool) {
        self.leave_out_comments();
        let (text, place) = (Some(self.excerpt(input, len)), self.locate(input));
        self.stray.get_or_insert(Stray { repair, text, place, has_moves }).has_moves |= has_moves;
    }

    /// What was wrong with a comment before a game is no fault of that game's.
    fn leave_out_comments(&mut self) {
        if self.draft.section == Section::Comments {
            let (repair, place) = (Repair::StrayComment, self.draft.start);
            self.stray.get_or_insert(Stray { repair, text: None, place, has_moves: false });
            self.draft.close();
        }
    }
}
