//! A whole game as bytes. `docs/save-format.md` describes them.

use super::bytes::{Reader, Writer};
use super::{DrawPolicy, Game};
use crate::board::Color;
use crate::error::{Error, Result};
use crate::notation::fen;
use crate::rules::{Ending, Outcome, Position, Rules, Status};

const MAGIC: [u8; 4] = *b"\x89LCG";
const VERSION: usize = 1;

const OFFERS: [Option<Color>; 3] = [None, Some(Color::White), Some(Color::Black)];

// The kinds of section that follow the moves.
const END: usize = 0;
const TAGS: usize = 1;
const VARIATIONS: usize = 2;
const COMMENTS: usize = 3;
const NAGS: usize = 4;

impl Game {
    /// The whole game, in bytes that are the same on every platform and that every later version
    /// of the library restores.
    pub fn save(&self) -> Result<Vec<u8>> {
        let mut out = Writer::default();
        out.bytes(&MAGIC)?;
        out.number(VERSION)?;
        self.save_line(&mut out)?;
        save_section(&mut out, TAGS, |out| {
            self.tags().flat_map(<[&str; 2]>::from).try_for_each(|text| out.block(text.as_bytes()))
        })?;
        save_section(&mut out, VARIATIONS, |out| self.save_variations(out))?;
        save_section(&mut out, COMMENTS, |out| self.save_comments(out))?;
        save_section(&mut out, NAGS, |out| self.save_nags(out))?;
        out.number(END)?;
        out.bytes(&crc32fast::hash(&out.0).to_le_bytes())?;
        Ok(out.0)
    }

    fn save_line(&self, out: &mut Writer) -> Result<()> {
        let start = self.start();
        out.number(self.rules() as usize)?;
        if start == Position::start(self.rules()) {
            out.block(b"")?;
        } else {
            out.block(&fen::write_exactly(&start))?;
        }
        out.number(self.last_ply())?;
        for mv in self.history.whole_line() {
            out.mv(mv)?;
        }
        let declared =
            self.declared.map_or([0, 0], |end| [end.ending as usize, end.status as usize]);
        let offer = self.offer.map_or(0, |color| color as usize + 1);
        let rest = [self.policy as usize, self.ply(), offer];
        declared.into_iter().chain(rest).try_for_each(|number| out.number(number))
    }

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
            VERSION => Game::restore_body(&mut input).map_err(|error| match error {
                Error::OutOfMemory | Error::Unsupported => error,
                _ => Error::Corrupt,
            }),
            _ => Err(Error::Unsupported),
        }
    }

    fn restore_body(input: &mut Reader<'_>) -> Result<Game> {
        let rules = Rules::from_number(input.number()?).ok_or(Error::Unsupported)?;
        let mut game = Game::for_record(match input.block()? {
            b"" => Position::start(rules),
            text => fen::read(rules, text)?,
        });
        for _ in 0..input.number()? {
            game.replay(game.position.validate_recorded(input.mv()?)?)?;
        }
        game.settle();
        let ending = match input.number()? {
            0 => None,
            number => Some(Ending::from_number(number).ok_or(Error::Corrupt)?),
        };
        game.restore_declared(ending, input.one_of(&Status::ALL)?)?;
        game.set_draw_policy(input.one_of(&DrawPolicy::ALL)?);
        game.go_to(input.number()?)?;
        game.offer = input.one_of(&OFFERS)?;

        let mut previous = END;
        loop {
            match input.number()? {
                END if input.0.is_empty() => return game.finish_restoring_notes().map(|()| game),
                kind if kind <= previous => return Err(Error::Corrupt),
                kind => {
                    game.restore_section(kind, &mut Reader(input.block()?))?;
                    previous = kind;
                }
            }
        }
    }

    /// Declares an ending again, by the rules that allowed it.
    fn restore_declared(&mut self, ending: Option<Ending>, status: Status) -> Result<()> {
        match ending {
            None => return if status == Status::InProgress { Ok(()) } else { Err(Error::Corrupt) },
            Some(ending @ (Ending::Resignation | Ending::Timeout)) => {
                let white_lost = status == Status::BlackWon
                    || status == Status::Draw && !self.has_mating_material(Color::Black);
                self.forfeit(if white_lost { Color::White } else { Color::Black }, ending)?;
            }
            Some(Ending::Agreement) => {
                self.offer_draw(Color::White)?;
                self.accept_draw(Color::Black)?;
            }
            Some(Ending::Recorded) if status != Status::InProgress => {
                self.require_in_progress()?;
                self.declare(Outcome { ending: Ending::Recorded, status });
            }
            Some(claim) => self.claim_draw(claim, None)?,
        }
        if self.status == status { Ok(()) } else { Err(Error::Corrupt) }
    }

    fn restore_section(&mut self, kind: usize, input: &mut Reader<'_>) -> Result<()> {
        let restore_item = match kind {
            TAGS => Game::restore_tag,
            VARIATIONS => Game::restore_variation,
            COMMENTS => Game::restore_comment,
            NAGS => Game::restore_nag,
            _ => return Err(Error::Unsupported),
        };
        while !input.0.is_empty() {
            restore_item(self, input)?;
        }
        Ok(())
    }

    fn restore_tag(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (name, value) = (input.text()?, input.text()?);
        if self.tag(name).is_some() { Err(Error::Corrupt) } else { self.set_tag(name, value) }
    }
}

/// Writes a section unless it is empty.
fn save_section(
    out: &mut Writer,
    kind: usize,
    fill: impl FnOnce(&mut Writer) -> Result<()>,
) -> Result<()> {
    let mut section = Writer::default();
    fill(&mut section)?;
    if section.0.is_empty() {
        return Ok(());
    }
    out.number(kind)?;
    out.block(&section.0)
}
