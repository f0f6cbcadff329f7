//! The arrows and marked squares that comments hold, as in `[%csl Rf7][%cal Gc4f7]`.

use std::fmt;

use super::command::commands;
use crate::board::Square;
use crate::error::{Error, Result};
use crate::game::{Game, Point};
use crate::platform::{try_format, try_push};

const SQUARES: &str = "csl";
const ARROWS: &str = "cal";

/// The colour of an arrow or a marked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArrowColor {
    /// `G`.
    Green = 0,
    /// `R`.
    Red = 1,
    /// `Y`.
    Yellow = 2,
    /// `B`.
    Blue = 3,
    /// `O`, which ChessBase writes and many programs do not read.
    Orange = 4,
    /// `C`, likewise.
    Cyan = 5,
}

impl ArrowColor {
    /// Every colour, by number.
    pub(crate) const ALL: [ArrowColor; 6] = {
        use ArrowColor::*;
        [Green, Red, Yellow, Blue, Orange, Cyan]
    };

    fn letter(self) -> char {
        b"GRYBOC"[self as usize].into()
    }
}

/// An arrow on the board. One from a square to itself marks that square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    /// Its colour.
    pub color: ArrowColor,
    /// The square at its tail.
    pub from: Square,
    /// The square at its head.
    pub to: Square,
}

impl Arrow {
    /// A colour's letter, and then one square or two.
    fn read(text: &str) -> Option<Arrow> {
        let (letter, squares) = text.as_bytes().split_first()?;
        let letter = char::from(letter.to_ascii_uppercase());
        let color = ArrowColor::ALL.into_iter().find(|color| color.letter() == letter)?;
        let square = |at: usize| text.get(1 + at..3 + at)?.parse().ok();
        let to = match squares.len() {
            2 => square(0),
            4 => square(2),
            _ => None,
        };
        Some(Arrow { color, from: square(0)?, to: to? })
    }
}

impl Game {
    /// The arrows and marked squares in the comment at a point, from each `%cal` and `%csl`. One that
    /// cannot be read is [`Error::Syntax`].
    pub fn arrows(&self, point: Point) -> Result<Vec<Arrow>> {
        let (parts, mut arrows) = (self.parts(point)?, Vec::new());
        let commands = parts.iter().flat_map(|part| commands(part));
        for command in commands.filter(|command| [SQUARES, ARROWS].contains(&command.name)) {
            let items = command.operand.split(|char: char| char == ',' || char.is_whitespace());
            for item in items.filter(|item| !item.is_empty()) {
                try_push(&mut arrows, Arrow::read(item).ok_or(Error::Syntax)?)?;
            }
        }
        Ok(arrows)
    }

    /// Replaces those, and leaves the rest of the comment. The marked squares are written first.
    pub fn set_arrows(&mut self, point: Point, arrows: &[Arrow]) -> Result<()> {
        let text = try_format(fmt::from_fn(|f| {
            write_command(f, SQUARES, arrows.iter().filter(|arrow| arrow.from == arrow.to))?;
            write_command(f, ARROWS, arrows.iter().filter(|arrow| arrow.from != arrow.to))
        }))?;
        self.replace_commands(point, &[SQUARES, ARROWS], &text)
    }
}

fn write_command<'a>(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    arrows: impl Iterator<Item = &'a Arrow>,
) -> fmt::Result {
    let mut is_open = false;
    for Arrow { color, from, to } in arrows {
        if is_open {
            f.write_str(",")?
        } else {
            write!(f, "[%{name} ")?
        }
        write!(f, "{}{from}", color.letter())?;
        if from != to {
            write!(f, "{to}")?;
        }
        is_open = true;
    }
    f.write_str(if is_open { "]" } else { "" })
}
