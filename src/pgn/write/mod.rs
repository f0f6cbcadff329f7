//! Writing a game in the export format of the PGN standard.

mod comment;
mod movetext;
mod output;
mod tags;

pub use movetext::Detail;
