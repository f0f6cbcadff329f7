//! The scanner with a visitor that builds no game.

use super::fault::Fault;
use super::input::Input;
use super::scanner::{Event, Scanner};
use super::settings::Settings;
use super::token::Token;
use super::visitor::Visitor;
use crate::game::{Tags, Warnings};
use crate::platform::Lazy;
use crate::rules::Status;

/// Counts the words of the main line, and plays none of them.
struct WordCount(usize);

impl Visitor for WordCount {
    type Output = (String, usize, Status);

    fn begin_game(&mut self, _: Settings) {
        self.0 = 0;
    }

    fn begin_movetext(&mut self, _: &Tags) -> Result<(), Fault> {
        Ok(())
    }

    fn token(&mut self, token: Token<'_>, depth: usize) -> Result<(), Fault> {
        match token.in_general() {
            Token::Word(b"stop") => return Err(Fault::UnknownWord),
            Token::Word(_) if depth == 0 => self.0 += 1,
            _ => {}
        }
        Ok(())
    }

    fn end_game(&mut self, tags: Lazy<Tags>, marker: Status, _: Warnings) -> Self::Output {
        (tags.get("White").unwrap().into(), self.0, marker)
    }
}

#[test]
fn another_visitor_gets_the_games_that_a_filter_on_tags_lets_through() {
    let text = "[White \"A\"] 1. Ke5 {no} Qq9 (1... c5 2. d4) 2. e4 1-0
                [White \"skip\"] 1. stop *
                [White \"B\"] 1. e4 stop *
                [White \"C\"] 1. d4";
    let mut input = Input::default();
    input.push(text.as_bytes(), true).unwrap();
    let (mut scanner, mut rows) =
        (Scanner::new(WordCount(0), Settings::default(), 0, 0..u64::MAX), Vec::new());
    while scanner.scan(&mut input, true) == Ok(Some(Event::Tags)) {
        if scanner.peeked_tags().unwrap().get("White") == Some("skip") {
            scanner.skip();
        }
        if scanner.scan(&mut input, false) == Ok(Some(Event::Game)) {
            rows.push(scanner.take_game().map_err(|error| (error.line(), error.column())));
        }
    }
    let wanted = [
        Ok(("A".into(), 3, Status::WhiteWon)),
        Err((3, 35)),
        Ok(("C".into(), 1, Status::InProgress)),
    ];
    assert_eq!((rows, scanner.last_number), (wanted.to_vec(), 4));
}
