//! Pictures
//!
//! The pieces are the library's own, and need no credit. An image has no ids, styles or links, so
//! any number of them can stand in one page.

use std::ffi::c_char;

use super::chess_game;
use super::plumbing::output::TextOut;
use super::plumbing::{GAMES, input};
use crate::error::Error;
use crate::game::{MAX_RECORD, SvgOptions};

/// The letters of the files and the digits of the ranks.
pub const CHESS_SVG_COORDINATES: i32 = 1;
/// The squares of the move that led here.
pub const CHESS_SVG_LAST_MOVE: i32 = 2;
/// A king that is in check.
pub const CHESS_SVG_CHECK: i32 = 4;
/// The pieces in hand, under rules that have them.
pub const CHESS_SVG_POCKETS: i32 = 8;
/// The arrows and marked squares of the comment at the current point, if they can be read.
pub const CHESS_SVG_ANNOTATIONS: i32 = 16;
/// All five.
pub const CHESS_SVG_ALL: i32 = 31;

/// Writes the board as an SVG image with `color` at the bottom. It is `size` pixels wide, or with 0
/// fills whatever holds it. `parts` is a sum of CHESS_SVG_*. Any `triples` are more arrows and
/// marked squares, given as chess_game_arrows lists them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chess_game_svg(
    game: chess_game,
    color: i32,
    size: i32,
    parts: i32,
    triples: *const i32,
    length: i32,
    text: *mut c_char,
    capacity: i32,
) -> i32 {
    // SAFETY: the host lends `capacity` bytes.
    let out = unsafe { TextOut::new(text, capacity) };
    GAMES.ask(game, |game| {
        // SAFETY: the host passes `length` numbers.
        let arrows = input::arrows(unsafe { input::array_up_to(triples, length, MAX_RECORD) }?)?;
        let parts = Some(parts).filter(|parts| parts & !CHESS_SVG_ALL == 0);
        let has = parts.map(|parts| move |part| parts & part != 0).ok_or(Error::BadArgument)?;
        let options = SvgOptions {
            orientation: input::color(color)?,
            size: input::count(size)?,
            coordinates: has(CHESS_SVG_COORDINATES),
            last_move: has(CHESS_SVG_LAST_MOVE),
            check: has(CHESS_SVG_CHECK),
            pockets: has(CHESS_SVG_POCKETS),
            annotations: has(CHESS_SVG_ANNOTATIONS),
        };
        out.display(game.svg(options, &arrows)?)
    })
}
