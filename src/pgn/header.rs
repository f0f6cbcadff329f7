//! The tags of the game that is being read.

use super::encoding::decode;
use super::error::Fault;
use super::locator::Place;
use crate::game::Tags;
use crate::notation::Excerpt;

#[derive(Debug, Default)]
pub struct Header {
    pub tags: Tags,
    /// Where the two tags are that can make a game's start fail.
    fen: Place,
    variant: Place,
    decoded: String,
}

impl Header {
    /// Adds a tag whose name is new. `locate` gives its place, which is seldom needed.
    #[inline(always)]
    pub fn add(
        &mut self,
        name: &[u8],
        value: &[u8],
        is_plain: bool,
        locate: impl FnOnce() -> Place,
    ) -> Result<(), Fault> {
        match name {
            b"FEN" => self.fen = locate(),
            b"Variant" => self.variant = locate(),
            _ => {}
        }
        if self.tags.len() == 0 {
            self.tags.reserve_for_record()?;
        }
        if is_plain { push(&mut self.tags, name, value) } else { self.decode(name, value) }
    }

    #[inline(never)]
    fn decode(&mut self, name: &[u8], value: &[u8]) -> Result<(), Fault> {
        let value = decode(value, &mut self.decoded, |char, next| match (char, next) {
            ('\\', Some(escaped @ ('"' | '\\'))) => (escaped, true),
            ('\t', _) => (' ', false),
            _ => (char, false),
        })?;
        // Even a bad tag is kept, since a second of its name ends the game.
        let is_bad = value.contains(char::is_control);
        push(&mut self.tags, name, if is_bad { b"" } else { value.as_bytes() })?;
        if is_bad { Err(Fault::ControlInTag) } else { Ok(()) }
    }

    /// The value and the place of the tag that made a game's start fail.
    pub fn blame(&self, fault: Fault) -> (Excerpt, Place) {
        let (name, place) = match fault {
            Fault::Variant => ("Variant", self.variant),
            _ => ("FEN", self.fen),
        };
        (Excerpt::of(self.tags.get(name).unwrap_or_default().as_bytes()), place)
    }
}

#[inline(always)]
fn push(tags: &mut Tags, name: &[u8], value: &[u8]) -> Result<(), Fault> {
    tags.push(name, value).map_err(|error| Fault::of(error, Fault::TooLong))
}
