//! The C ABI. `build.rs` turns the sections below into `chess.h`, which is their manual.
//!
//! Each file is one section, and none knows a rule of chess. The conventions are enforced by the
//! helpers in `plumbing`.
//!
//! # Safety
//!
//! A pointer argument is null, or valid for the whole call: text up to its NUL, and an array for
//! the capacity or length that is passed with it.

// The items carry their C names, and share the one safety contract above.
#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod plumbing;

mod basics;
mod clocks;
mod commands;
mod ending;
mod epd;
mod errors;
mod facts;
mod geometry;
mod history;
mod library;
mod life;
mod move_lists;
mod moves;
mod nodes;
mod notation;
mod notes;
mod pgn;
mod player;
mod position;
mod reader;
mod requests;
mod save;
mod search;
mod setup;
mod state;
mod study;
mod tags;
mod values;
mod variants;
mod winnable;

pub use basics::*;
pub use clocks::*;
pub use commands::*;
pub use ending::*;
pub use epd::*;
pub use errors::*;
pub use facts::*;
pub use geometry::*;
pub use history::*;
pub use library::*;
pub use life::*;
pub use move_lists::*;
pub use moves::*;
pub use nodes::*;
pub use notation::*;
pub use notes::*;
pub use pgn::*;
pub use player::*;
pub use position::*;
pub use reader::*;
pub use requests::*;
pub use save::*;
pub use search::*;
pub use setup::*;
pub use state::*;
pub use study::*;
pub use tags::*;
pub use values::*;
pub use variants::*;
pub use winnable::*;
