//! Looking a position up in data that the host supplies.

mod book;
mod openings;
mod syzygy;

pub use book::{Book, MAX_BOOK_BYTES};
pub use openings::{List as OpeningList, MAX_OPENINGS_BYTES, Opening, Openings, OpeningsError};
pub use syzygy::{Additions, Tablebase, Wdl};
