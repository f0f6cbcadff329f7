//! A game from the bytes that it was saved as.

use super::bytes::Reader;
use super::save::{COMMENTS, END, MAGIC, NAGS, ORDER, PREFACES, STUDY, TAGS, VARIATIONS};
use super::{DrawPolicy, Game, Kind, Mode, Point};
use crate::board::Color;
use crate::error::{Error, Result};
use crate::notation::fen;
use crate::rules::{Ending, Outcome, Position, Rules, Status};

const OFFERS: [Option<Color>; 3] = [None, Some(Color::White), Some(Color::Black)];

/// What sections say that can be used only once all have been read.
struct Postponed<'a> {
    order: Reader<'a>,
    tip: Option<Point>,
}

impl Game {
    /// The game that [`save`](Self::save) wrote, with every move validated. Cut or damaged bytes are
    /// [`Error::Corrupt`], and a newer format, rule set or section is [`Error::Unsupported`].
    pub fn restore(bytes: &[u8]) -> Result<Game> {
        let (bytes, sum) = bytes.split_last_chunk().ok_or(Error::Corrupt)?;
        let mut input = Reader(bytes);
        if input.array()? != MAGIC || crc32fast::hash(bytes) != u32::from_le_bytes(*sum) {
            return Err(Error::Corrupt);
        }
        match input.number()? {
            0 => Err(Error::Corrupt),
            version @ (1 | 2) => {
                Game::restore_body(&mut input, version).map_err(|error| match error {
                    Error::OutOfMemory | Error::Unsupported => error,
                    _ => Error::Corrupt,
                })
            }
            _ => Err(Error::Unsupported),
        }
    }

    fn restore_body(input: &mut Reader<'_>, version: usize) -> Result<Game> {
        let rules = Rules::from_number(input.number()?).ok_or(Error::Unsupported)?;
        let mut game = Game::for_record(match input.block()? {
            b"" => Position::start(rules),
            text => fen::read(rules, text)?,
        });
        for _ in 0..input.number()? {
            game.replay(game.position.validate_recorded(input.mv()?)?)?;
        }
        game.settle();
        game.restore_declared(input, version)?;
        game.set_draw_policy(input.one_of(&DrawPolicy::ALL)?);
        let (ply, offer) = (input.number()?, input.one_of(&OFFERS)?);

        let Postponed { order, tip } = game.restore_sections(input, version)?;
        game.attach_restored(order)?;
        if let Some(tip) = tip {
            game.set_mode(Mode::Study)?;
            game.go_to_point(Some(tip).filter(|tip| ply <= tip.ply).ok_or(Error::Corrupt)?)?;
        }
        game.go_to(ply)?;
        game.offer = offer;
        Ok(game)
    }

    /// Version 2 may hold a result whose main line has changed since, so it is not judged again.
    fn restore_declared(&mut self, input: &mut Reader<'_>, version: usize) -> Result<()> {
        let (number, status) = (input.number()?, input.one_of(&Status::ALL)?);
        if (number, status) == (0, Status::InProgress) {
            return Ok(());
        }
        let outcome =
            Outcome { ending: Ending::from_number(number).ok_or(Error::Corrupt)?, status };
        if !(outcome.can_be_declared() && (version > 1 || self.allows(outcome))) {
            return Err(Error::Corrupt);
        }
        self.was_studied = version > 1;
        self.declare(outcome);
        Ok(())
    }

    fn restore_sections<'a>(
        &mut self,
        input: &mut Reader<'a>,
        version: usize,
    ) -> Result<Postponed<'a>> {
        let (mut postponed, mut previous) = (Postponed { order: Reader(&[]), tip: None }, END);
        loop {
            let kind = match input.number()? {
                END if input.0.is_empty() => return Ok(postponed),
                kind if kind <= previous => return Err(Error::Corrupt),
                kind => kind,
            };
            let mut section = Reader(input.block()?);
            if kind > if version == 1 { NAGS } else { STUDY } {
                return Err(Error::Unsupported);
            }
            while !section.0.is_empty() {
                match kind {
                    TAGS => self.restore_tag(&mut section)?,
                    VARIATIONS => self.restore_variation(&mut section, version > 1)?,
                    COMMENTS => self.restore_comment(&mut section, Kind::Comment)?,
                    NAGS => self.restore_nag(&mut section)?,
                    PREFACES => self.restore_comment(&mut section, Kind::Preface)?,
                    ORDER => std::mem::swap(&mut postponed.order, &mut section),
                    _ if postponed.tip.is_some() => return Err(Error::Corrupt),
                    _ => postponed.tip = Some(self.restore_point(&mut section)?),
                }
            }
            previous = kind;
        }
    }

    fn restore_tag(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (name, value) = (input.text()?, input.text()?);
        if self.tag(name).is_some() { Err(Error::Corrupt) } else { self.set_tag(name, value) }
    }
}
