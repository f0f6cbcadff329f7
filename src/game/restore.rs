//! A game from the bytes that it was saved as.

use super::bytes::Reader;
use super::checksum::crc32;
use super::save::{
    CLOCK, COMMENTS, END, FLAGS, MAGIC, NAGS, ORDER, OVERRULING, PREFACES, REVISION, STUDY, TAGS,
    TERMINATION_TAG, VARIATIONS, is_in_version_1,
};
use super::{DrawPolicy, Game, Kind, Mode, Point};
use crate::board::Color;
use crate::error::{Error, Result};
use crate::notation::fen;
use crate::rules::{Ending, Outcome, Position, Rules, Status};

const OFFERS: [Option<Color>; 3] = [None, Some(Color::White), Some(Color::Black)];

/// Far more than a game can reach, and far from overflow.
const MAX_REVISION: i64 = 1 << 62;

/// What sections say that can be used only once all have been read.
struct Postponed<'a> {
    order: Reader<'a>,
    tip: Option<Point>,
    revision: u64,
}

impl Game {
    /// The game that [`save`](Self::save) wrote, with every move validated. Cut or damaged bytes are
    /// [`Error::Corrupt`], and a newer format, rule set or section is [`Error::Unsupported`].
    pub fn restore(bytes: &[u8]) -> Result<Game> {
        let (bytes, sum) = bytes.split_last_chunk().ok_or(Error::Corrupt)?;
        let mut input = Reader(bytes);
        if input.array()? != MAGIC || crc32(bytes) != u32::from_le_bytes(*sum) {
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
        let rules = Rules::from_number(input.number()?);
        let rules = rules
            .filter(|&rules| version > 1 || is_in_version_1(rules))
            .ok_or(Error::Unsupported)?;
        let mut game = Game::for_record(match input.block()? {
            b"" => Position::start(rules),
            text => fen::read(rules, text)?,
        });
        for _ in 0..input.number()? {
            game.replay(game.position.validate_recorded(input.mv()?)?)?;
        }
        game.settle();
        game.restore_declared(input, version)?;
        let policy = input.one_of(&DrawPolicy::ALL)?;
        if version == 1 && policy == DrawPolicy::Exact {
            return Err(Error::Corrupt);
        }
        let (ply, offer) = (input.number()?, input.one_of(&OFFERS)?);

        let Postponed { order, tip, revision } = game.restore_sections(input, version)?;
        game.set_draw_policy(policy);
        game.attach_restored(order)?;
        if let Some(tip) = tip {
            game.set_mode(Mode::Study)?;
            game.go_to_point(Some(tip).filter(|tip| ply <= tip.ply).ok_or(Error::Corrupt)?)?;
        }
        game.go_to(ply)?;
        (game.offer, game.revision) = (offer, revision);
        Ok(game)
    }

    /// Who could still win is never judged again. Nor is anything else in version 2, where the main
    /// line may have changed since.
    fn restore_declared(&mut self, input: &mut Reader<'_>, version: usize) -> Result<()> {
        let (number, status) = (input.number()?, input.one_of(&Status::ALL)?);
        if (number, status) == (0, Status::InProgress) {
            return Ok(());
        }
        let outcome =
            Outcome { ending: Ending::from_number(number).ok_or(Error::Corrupt)?, status };
        let fits_version_1 = || match outcome.ending {
            Ending::Resignation | Ending::Timeout => self.ending.is_none(),
            _ => self.could_declare_in_1_0(outcome),
        };
        if !(outcome.can_be_declared() && (version > 1 || fits_version_1())) {
            return Err(Error::Corrupt);
        }
        self.declare(outcome);
        Ok(())
    }

    fn restore_sections<'a>(
        &mut self,
        input: &mut Reader<'a>,
        version: usize,
    ) -> Result<Postponed<'a>> {
        let (mut postponed, mut previous) =
            (Postponed { order: Reader(&[]), tip: None, revision: 0 }, END);
        loop {
            let kind = match input.number()? {
                END if input.0.is_empty() => return Ok(postponed),
                kind if kind <= previous => return Err(Error::Corrupt),
                kind => kind,
            };
            let mut section = Reader(input.block()?);
            if kind > if version == 1 { NAGS } else { FLAGS } {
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
                    STUDY => postponed.tip = Some(self.restore_point(&mut section)?),
                    CLOCK => self.restore_clock(&mut section)?,
                    REVISION => postponed.revision = section.wide(1..=MAX_REVISION)? as u64,
                    _ => self.restore_flags(section.number()?)?,
                }
                // Each of the last sections holds one thing.
                if kind >= STUDY && !section.0.is_empty() {
                    return Err(Error::Corrupt);
                }
            }
            previous = kind;
        }
    }

    fn restore_flags(&mut self, flags: usize) -> Result<()> {
        self.has_termination_tag = flags & TERMINATION_TAG != 0;
        self.is_overruling = flags & OVERRULING != 0;
        if flags & !(TERMINATION_TAG | OVERRULING) == 0 { Ok(()) } else { Err(Error::Unsupported) }
    }

    fn restore_tag(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (name, value) = (input.text()?, input.text()?);
        if self.tag(name).is_some() { Err(Error::Corrupt) } else { self.set_tag(name, value) }
    }
}
