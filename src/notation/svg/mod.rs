//! A board as an SVG image.
//!
//! It has no ids, styles or links, so any number of them can stand in one page.

mod picture;
mod pieces;

pub use picture::{Picture, Stroke};
