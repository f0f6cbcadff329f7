//! Reading and writing game records in Portable Game Notation.
//!
//! Reading is one pass that can stop anywhere and go on when more bytes come: `input` holds the
//! bytes, `lexer` cuts them into tokens, and `scanner` finds where games start and end. It hands
//! each to a `visitor`, such as `builder`, which plays the moves.

mod builder;
mod draft;
mod encoding;
mod error;
mod glyphs;
mod header;
mod input;
mod lexer;
mod locator;
mod plain;
mod range;
mod reader;
mod scanner;
mod source;
mod tag;
#[cfg(test)]
mod tests;
mod token;
mod variant;
mod visitor;
mod words;
mod write;

pub use builder::Keep;
pub use error::PgnError;
pub use reader::{Attempt, PgnReader};
pub use source::Extent;
