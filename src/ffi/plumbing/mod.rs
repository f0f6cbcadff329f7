//! What enforces the header's conventions, so that each export is a few lines.

pub mod answer;
pub mod batches;
mod games;
pub mod input;
pub mod lookups;
pub mod output;
pub mod players;
pub mod readers;
pub mod registry;
pub mod searches;
pub mod shards;
mod slot;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use games::{GAMES, glance};
