//! The tags of the game that is being read.

use crate::game::Tags;
use crate::notation::Excerpt;
use crate::pgn::encoding::decode;
use crate::pgn::fault::{Fault, Repair};
use crate::pgn::locator::Place;
use crate::platform::Lazy;

/// A tag's name, in the standard's case if it is in the seven tag roster or sets a game up.
#[inline(always)]
pub fn standard_name(name: &[u8]) -> &[u8] {
    let standard: &[u8] = match (name.len(), name[0].to_ascii_uppercase()) {
        _ if matches!(name, b"Event" | b"Site" | b"Date" | b"White" | b"Black" | b"Result") => {
            return name;
        }
        (5, b'E') => b"Event",
        (4, b'S') => b"Site",
        (4, b'D') => b"Date",
        (5, b'R') => b"Round",
        (5, b'W') => b"White",
        (5, b'B') => b"Black",
        (6, b'R') => b"Result",
        (3, b'F') => b"FEN",
        (5, b'S') => b"SetUp",
        (7, b'V') => b"Variant",
        _ => return name,
    };
    if standard.eq_ignore_ascii_case(name) { standard } else { name }
}

#[derive(Debug, Default)]
pub struct Header {
    pub tags: Lazy<Tags>,
    has_repeats: bool,
    /// Where the two tags are that can make a game's start fail.
    fen: Place,
    variant: Place,
    decoded: String,
}

impl Header {
    /// Adds a tag whose name is new and as it is to be kept. `locate` gives its place, which is seldom needed.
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
            self.tags.edit()?.reserve_for_record()?;
        }
        if is_plain { push(&mut self.tags, name, value) } else { self.decode(name, value) }
    }

    /// Adds any tag. One in another case stays so only beside the standard one.
    pub fn add_any(
        &mut self,
        name: &[u8],
        value: &[u8],
        locate: impl FnOnce() -> Place,
    ) -> Result<(), Fault> {
        let name = Some(standard_name(name)).filter(|name| !self.tags.has(name)).unwrap_or(name);
        let is_repeat = self.tags.has(name);
        self.has_repeats |= is_repeat;
        self.add(name, value, false, locate)?;
        if is_repeat { Err(Repair::RepeatedTag.into()) } else { Ok(()) }
    }

    /// Keeps the last value of each name, as other readers do.
    pub fn finish(&mut self) -> Result<(), Fault> {
        if std::mem::take(&mut self.has_repeats) {
            self.tags = Lazy::of(std::mem::take(&mut self.tags).without_repeats()?)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn decode(&mut self, name: &[u8], value: &[u8]) -> Result<(), Fault> {
        let value = decode(value, &mut self.decoded, |char, next| match (char, next) {
            ('\\', Some(escaped @ ('"' | '\\'))) => (escaped, true),
            ('\t', _) => (' ', false),
            _ => (char, false),
        })?;
        // Even a bad tag is kept, since a second of its name may end the game.
        let is_bad = value.contains(char::is_control);
        push(&mut self.tags, name, if is_bad { b"" } else { value.as_bytes() })?;
        if is_bad { Err(Fault::ControlInTag) } else { Ok(()) }
    }

    /// The value and the place of the tag that a fault of the game's start is in.
    pub fn blame(&self, fault: Fault) -> (Excerpt, Place) {
        let (name, place) = match fault {
            Fault::Variant => ("Variant", self.variant),
            _ => ("FEN", self.fen),
        };
        (Excerpt::of(self.tags.get(name).unwrap_or_default().as_bytes()), place)
    }
}

#[inline(always)]
fn push(tags: &mut Lazy<Tags>, name: &[u8], value: &[u8]) -> Result<(), Fault> {
    tags.edit()?.push(name, value).map_err(|error| Fault::of(error, Fault::TooLong))
}
