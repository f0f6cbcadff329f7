//! Reading on several threads, with just the results that one reader gives.
//!
//! The bytes are cut into chunks where a game seems to start, and each chunk gets a reader and a
//! thread of its own. That is a guess, since such a place may be inside a comment. So a chunk's
//! result is used only if the reader of the one before has come to rest between two games. If it has
//! not, that reader goes on through the chunk itself.

mod map;
mod pipeline;
#[cfg(test)]
mod tests;

pub use map::ParallelMap;
pub use pipeline::{Origin, Part, Pipeline, Sink, check_threads};
