//! Finding where games start and end. A bad or skipped game ends just where a good one would.
//!
//! The scanner knows no chess. It keeps each game's tags, and hands the rest to a [`Visitor`].

mod between;
mod boundary;
mod draft;
mod events;
mod handover;
mod header;
mod movetext;
mod prose;
mod state;
mod tags;

pub use events::Event;
pub use header::standard_name;
pub use state::Scanner;
