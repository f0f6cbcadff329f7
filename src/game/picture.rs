//! What a picture of a game shows.

use std::fmt;

use super::{Arrow, Game};
use crate::board::Color;
use crate::error::{Error, Result};
use crate::notation::svg::{Picture, Stroke};

/// How [`Game::svg`] draws. By default White is at the bottom, and everything is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SvgOptions {
    /// The side at the bottom.
    pub orientation: Color,
    /// The width in pixels, which is 400 by default. With 0 it fills whatever holds it.
    pub size: u32,
    /// The letters of the files and the digits of the ranks.
    pub coordinates: bool,
    /// The squares of the move that led here.
    pub last_move: bool,
    /// A king that is in check.
    pub check: bool,
    /// The pieces in hand, under rules that have them.
    pub pockets: bool,
    /// The [arrows and marked squares](Game::arrows) of the comment at the current point.
    pub annotations: bool,
}

impl Default for SvgOptions {
    fn default() -> SvgOptions {
        SvgOptions {
            orientation: Color::White,
            size: 400,
            coordinates: true,
            last_move: true,
            check: true,
            pockets: true,
            annotations: true,
        }
    }
}

impl Game {
    /// The board as an SVG image, with some more arrows. A comment's arrows are left out if they
    /// cannot be read.
    pub fn svg(&self, options: SvgOptions, arrows: &[Arrow]) -> Result<impl fmt::Display + use<>> {
        let own = match options.annotations.then(|| self.arrows(self.point())) {
            None | Some(Err(Error::Syntax)) => Vec::new(),
            Some(own) => own?,
        };
        let mut strokes = Vec::new();
        strokes.try_reserve_exact(own.len() + arrows.len())?;
        strokes.extend(own.iter().chain(arrows).map(|&Arrow { color, from, to }| Stroke {
            color: color as usize,
            from,
            to,
        }));
        let last = self.describe_at(self.ply().wrapping_sub(1)).ok().filter(|_| options.last_move);
        Ok(Picture {
            position: self.position,
            viewer: options.orientation,
            size: options.size,
            has_coordinates: options.coordinates,
            has_pockets: options.pockets && self.rules().rule_set().has_drops,
            last_move: last.and_then(|last| last.path.or(last.dropped_on.map(|at| (at, at)))),
            check: self
                .king_square(self.side_to_move())
                .filter(|_| options.check && self.is_check()),
            strokes,
        })
    }
}
