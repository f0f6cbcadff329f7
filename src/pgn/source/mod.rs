//! Files: opening one, finding a place in it, and decompressing it.

#[cfg(feature = "decompression")]
mod archive;
#[cfg(feature = "decompression")]
mod decompressor;
mod file;
mod piece;
mod range;

pub use file::{Extent, Source};
pub use piece::Piece;
pub use range::game_starts;
