//! A reader's games, or their positions, as the rows of a table.
//!
//! Each chunk of the input becomes a `block` of rows, perhaps on another thread. `batches` joins and
//! cuts those into as many rows as the host asks for.

mod batches;
mod block;
mod cells;
mod column;
mod values;

pub use batches::Table;
pub use cells::Run;
pub use column::Rows;
