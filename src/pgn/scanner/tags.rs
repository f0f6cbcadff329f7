//! A game's tags, and whether the next tag is still one of them.

use super::boundary::Ahead;
use super::draft::Section;
use super::header::standard_name;
use super::state::Scanner;
use crate::pgn::input::Input;
use crate::pgn::lexer::checked;
use crate::pgn::plain;
use crate::pgn::token::Token;
use crate::pgn::visitor::Visitor;

impl<V: Visitor> Scanner<V> {
    /// Takes plain tags with new names, as long as they are in one block.
    #[inline(never)]
    pub(super) fn take_routine_tags(&mut self, input: &Input) {
        let mut rest = self.routine_bytes(input);
        while let bytes @ [b'[', ..] = plain::after_blanks(rest)
            && let Some((Token::Tag { name, value, .. }, len)) =
                plain::tag(bytes).map(|found| checked(bytes, found))
            && let name = standard_name(name)
            && !self.draft.header.tags.has(name)
        {
            self.has_seen_text = true;
            self.lexer.pass(rest.len() - bytes.len());
            let locate = || self.locator.advance(input, self.lexer.at);
            if let Err(fault) = self.draft.header.add(name, value, true, locate) {
                self.report_here(input, fault, len);
            }
            self.lexer.pass(len);
            rest = &bytes[len..];
        }
    }

    pub(super) fn advance_in_tags(
        &mut self,
        input: &Input,
        token: Token<'_>,
        len: usize,
    ) -> Option<()> {
        let ahead = || Ahead::of(&self.lexer, input.text());
        match token {
            Token::Tag { name, .. } if self.starts_next_game(input, name)? => self.end_game(input),
            Token::Tag { .. } | Token::BadTag | Token::Oversize => {
                self.draft.section = Section::Tags;
                self.take_token(input, token, len);
            }
            Token::Comment { .. } => {
                self.draft.section = Section::AfterTags;
                self.take_token(input, token, len);
            }
            Token::Plain(_) | Token::Word(_)
                if self.lexer.is_after_blank_line() && ahead().starts_what_is_between(false)? =>
            {
                self.end_game(input);
            }
            _ => {
                self.start_movetext(input);
                // A blank line before the first move ends nothing.
                self.lexer.pass(0);
            }
        }
        Some(())
    }

    fn starts_next_game(&self, input: &Input, name: &[u8]) -> Option<bool> {
        let tags = &self.draft.header.tags;
        let is_new_block =
            self.draft.section == Section::AfterTags || self.lexer.is_after_blank_line();
        let is_first_name = tags.at(0).is_some_and(|tag| tag.0.as_bytes() == standard_name(name));
        if !(is_new_block || is_first_name) {
            return Some(false);
        }
        Ahead::of(&self.lexer, input.text()).starts_next_tags(tags, is_new_block)
    }
}
