//! A whole game as bytes. `docs/save-format.md` describes them.

use super::bytes::Writer;
use super::checksum::crc32;
use super::{DrawPolicy, Game, Kind, Line};
use crate::error::{Error, Result};
use crate::notation::fen;
use crate::rules::{Position, Rules};

pub const MAGIC: [u8; 4] = *b"\x89LCG";

// The kinds of section that follow the moves. Version 1 has those up to `NAGS`.
pub const END: usize = 0;
pub const TAGS: usize = 1;
pub const VARIATIONS: usize = 2;
pub const COMMENTS: usize = 3;
pub const NAGS: usize = 4;
pub const PREFACES: usize = 5;
pub const ORDER: usize = 6;
pub const STUDY: usize = 7;
pub const CLOCK: usize = 8;
pub const REVISION: usize = 9;
pub const FLAGS: usize = 10;

// The bits of that last section.
pub const TERMINATION_TAG: usize = 1;
pub const OVERRULING: usize = 2;

pub fn is_in_version_1(rules: Rules) -> bool {
    rules as usize <= Rules::KingCaptureDoubleStep as usize
}

impl Game {
    /// The whole game, in bytes that are the same on every platform and that every later version
    /// of the library restores.
    pub fn save(&self) -> Result<Vec<u8>> {
        let (mut out, version) = (Writer::default(), if self.fits_version_1()? { 1 } else { 2 });
        out.bytes(&MAGIC)?;
        out.number(version)?;
        self.save_line(&mut out)?;
        for kind in TAGS..=if version == 1 { NAGS } else { FLAGS } {
            let mut section = Writer::default();
            self.save_section(&mut section, kind, version)?;
            if !section.0.is_empty() {
                out.number(kind)?;
                out.block(&section.0)?;
            }
        }
        out.number(END)?;
        out.bytes(&crc32(&out.0).to_le_bytes())?;
        Ok(out.0)
    }

    /// The lowest version is written, so that older releases open all that they can.
    fn fits_version_1(&self) -> Result<bool> {
        let is_plain = is_in_version_1(self.rules())
            && self.has_plain_moves()
            && self.policy != DrawPolicy::Exact
            && self.flags() == 0;
        if !(is_plain && self.has_plain_tree()) {
            return Ok(false);
        }
        Ok(match self.declared {
            None => true,
            Some(outcome) if self.ply() == self.main_len() => self.could_declare_in_1_0(outcome),
            Some(outcome) => {
                self.follow(Line::MAIN.at(self.main_len()))?.could_declare_in_1_0(outcome)
            }
        })
    }

    fn flags(&self) -> usize {
        let is_overruling = self.is_overruling && self.declared.is_some();
        usize::from(self.has_termination_tag) * TERMINATION_TAG
            + usize::from(is_overruling) * OVERRULING
    }

    fn save_line(&self, out: &mut Writer) -> Result<()> {
        let start = self.start();
        out.number(self.rules() as usize)?;
        if start == Position::start(self.rules()) {
            out.block(b"")?;
        } else {
            out.block(fen::write_exactly(&start).as_bytes())?;
        }
        out.number(self.main_len())?;
        for ply in 0..self.main_len() {
            out.mv(self.move_at(Line::MAIN.at(ply)).ok_or(Error::Internal)?)?;
        }
        let declared =
            self.declared.map_or([0, 0], |end| [end.ending as usize, end.status as usize]);
        let offer = self.offer.map_or(0, |color| color as usize + 1);
        let rest = [self.policy as usize, self.ply(), offer];
        declared.into_iter().chain(rest).try_for_each(|number| out.number(number))
    }

    fn save_section(&self, out: &mut Writer, kind: usize, version: usize) -> Result<()> {
        match kind {
            TAGS => {
                let mut texts = self.tags().flat_map(<[&str; 2]>::from);
                texts.try_for_each(|text| out.block(text.as_bytes()))
            }
            VARIATIONS => self.save_variations(out, version > 1),
            COMMENTS => self.save_comments(out, Kind::Comment),
            NAGS => self.save_nags(out),
            PREFACES => self.save_comments(out, Kind::Preface),
            ORDER => self.save_order(out),
            STUDY => self.save_study(out),
            CLOCK => self.save_clock(out),
            REVISION if self.revision > 0 => out.wide(self.revision as i64),
            FLAGS if self.flags() > 0 => out.number(self.flags()),
            _ => Ok(()),
        }
    }
}
