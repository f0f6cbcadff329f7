//! Reading and writing game records in Portable Game Notation.
//!
//! Reading is one pass that can stop anywhere and go on when more bytes come: `input` holds the
//! bytes, `lexer` cuts them into tokens, and `scanner` finds where games start and end. It hands
//! each to a `visitor`, such as `builder`, which plays the moves.

mod braces;
mod builder;
mod encoding;
mod error;
mod fault;
mod field;
mod filter;
mod glyphs;
mod input;
mod lexer;
mod locator;
mod move_word;
mod numbering;
mod parallel;
mod plain;
mod reader;
mod result;
mod scanner;
mod settings;
mod signature;
mod source;
mod start;
mod table;
mod tag;
mod termination;
#[cfg(test)]
mod tests;
mod token;
mod transcoder;
mod visitor;
mod words;
mod write;

pub use encoding::decode;
pub use error::PgnError;
pub use filter::Comparison;
pub use parallel::{ParallelMap, check_threads};
pub use reader::{Attempt, PgnReader};
pub use settings::Keep;
pub use source::Extent;
pub use table::{Rows, Run, Table};
pub use write::Detail;
