//! The commands in a comment, such as `[%clk 0:04:58]`, and the prose around them.

use std::fmt;
use std::iter;
use std::ops::Range;

use crate::error::{Error, Result};
use crate::game::{Game, Kind, Point};
use crate::platform::try_format;

pub struct Command<'a> {
    /// Where it stands in its text, brackets included.
    pub place: Range<usize>,
    pub name: &'a str,
    /// With the white space that parts it from the name.
    pub operand: &'a str,
}

/// The command that starts at a byte of a text, if one does. As in the PGN standard's supplement, an
/// operand in quotes may hold brackets.
pub fn command_at(text: &str, start: usize) -> Option<Command<'_>> {
    let rest = text[start..].strip_prefix("[%")?;
    let (name, rest) = rest.split_at(rest.bytes().take_while(|&byte| is_name_byte(byte)).count());
    if name.is_empty() || !rest.starts_with(|next: char| next == ']' || next.is_whitespace()) {
        return None;
    }
    let (bytes, mut end) = (rest.as_bytes(), 0);
    loop {
        match bytes.get(end)? {
            b']' => break,
            b'[' => return None,
            b'"' if bytes[end - 1] == b',' || bytes[end - 1].is_ascii_whitespace() => {
                end += 1 + bytes[end + 1..]
                    .iter()
                    .position(|&byte| byte == b'"')
                    .map_or(0, |len| len + 1);
            }
            _ => end += 1,
        }
    }
    Some(Command { place: start..start + name.len() + end + 3, name, operand: &rest[..end] })
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-'
}

pub fn commands(text: &str) -> impl Iterator<Item = Command<'_>> {
    let mut from = 0;
    iter::from_fn(move || {
        let mut starts = (from..text.len()).filter(|&at| text.as_bytes()[at] == b'[');
        starts.find_map(|start| command_at(text, start)).inspect(|found| from = found.place.end)
    })
}

/// A text without the commands that `goes` picks. One space is left where they parted two words.
pub fn without(text: &str, goes: &dyn Fn(&Command<'_>) -> bool) -> Result<String> {
    let (mut kept, mut from) = (String::new(), 0);
    kept.try_reserve(text.len())?;
    let end = text.len()..text.len();
    for place in commands(text).filter(goes).map(|command| command.place).chain([end]) {
        let piece = text[from..place.start].trim_ascii();
        kept.push_str(if kept.is_empty() || piece.is_empty() { "" } else { " " });
        kept.push_str(piece);
        from = place.end;
    }
    Ok(kept)
}

impl Game {
    /// The comment after the move that leads to a point, without its commands.
    pub fn prose(&self, point: Point) -> Result<String> {
        self.prose_of(self.require_point(point)?, Kind::Comment)
    }

    /// Replaces that prose, and keeps the commands. A text that holds a command is
    /// [`Error::BadArgument`].
    pub fn set_prose(&mut self, point: Point, text: &str) -> Result<()> {
        self.set_prose_of(self.require_point(point)?, Kind::Comment, text)
    }

    /// The comment before the move that is played at a point, without its commands.
    pub fn prose_before(&self, point: Point) -> Result<String> {
        self.prose_of(self.require_move(point)?, self.tree.kind_before(point))
    }

    /// Replaces that prose, as [`set_prose`](Self::set_prose) does.
    pub fn set_prose_before(&mut self, point: Point, text: &str) -> Result<()> {
        self.set_prose_of(self.require_move(point)?, self.tree.kind_before(point), text)
    }

    fn prose_of(&self, point: Point, kind: Kind) -> Result<String> {
        without(&self.part(point, kind)?, &|_| true)
    }

    fn set_prose_of(&mut self, point: Point, kind: Kind, text: &str) -> Result<()> {
        if commands(text).next().is_some() {
            return Err(Error::BadArgument);
        }
        let old = self.part(point, kind)?;
        // At the front, no unfinished command of the text's can swallow them.
        let new = try_format(fmt::from_fn(|f| {
            commands(&old).try_for_each(|command| write!(f, "{} ", &old[command.place]))?;
            f.write_str(text.trim_ascii())
        }))?;
        self.set_kinds(point, &mut [(kind, &new)])
    }

    /// The operand of the first command with a name, such as `clk`, in the comment at a point.
    pub fn command(&self, point: Point, name: &str) -> Result<Option<String>> {
        let (parts, name) = (self.parts(point)?, require_name(name)?);
        let found = parts.iter().flat_map(|part| commands(part)).find(|found| found.name == name);
        found.map(|command| try_format(command.operand.trim())).transpose()
    }

    /// Puts a command into the comment at a point, in place of any with its name. A name is ASCII
    /// letters, digits, `_` and `-`, and an operand has no brackets outside quotes.
    pub fn set_command(&mut self, point: Point, name: &str, operand: &str) -> Result<()> {
        let (name, operand) = (require_name(name)?, operand.trim());
        let gap = if operand.is_empty() { "" } else { " " };
        let command = try_format(format_args!("[%{name}{gap}{operand}]"))?;
        // With a quote after it, one that the operand leaves open would show.
        let followed = try_format(format_args!("{command} \"]"))?;
        if command_at(&followed, 0).is_none_or(|read| read.place.end != command.len()) {
            return Err(Error::BadArgument);
        }
        self.replace_commands(point, &[name], &command)
    }

    /// Takes every command with a name out of the comment at a point, and tells whether there was one.
    pub fn remove_command(&mut self, point: Point, name: &str) -> Result<bool> {
        let was_there = self.command(point, name)?.is_some();
        if was_there {
            self.replace_commands(point, &[name], "")?;
        }
        Ok(was_there)
    }

    /// Takes out the commands with some names, and puts a text at the comment's front.
    pub(super) fn replace_commands(
        &mut self,
        point: Point,
        names: &[&str],
        new: &str,
    ) -> Result<()> {
        let ([after, before], goes) =
            (self.parts(point)?, |it: &Command<'_>| names.contains(&it.name));
        let after = try_format(format_args!("{new} {}", without(&after, &goes)?))?;
        self.set_parts(point, [&after, &without(&before, &goes)?])
    }
}

fn require_name(name: &str) -> Result<&str> {
    if !name.is_empty() && name.bytes().all(is_name_byte) {
        Ok(name)
    } else {
        Err(Error::BadArgument)
    }
}
