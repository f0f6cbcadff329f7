//! The C ABI. `build_header.rs` turns the sections below into `chess.h`, which is their manual.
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

mod analysis;
mod basics;
mod book;
mod clocks;
mod commands;
mod ending;
mod engines;
mod epd;
mod errors;
mod facts;
mod filters;
mod geometry;
mod history;
mod library;
mod life;
mod move_lists;
mod moves;
mod nodes;
mod notation;
mod notes;
mod openings;
mod pgn;
mod picture;
mod player;
mod position;
mod reader;
mod requests;
mod review;
mod save;
mod search;
mod setup;
mod state;
mod study;
mod tablebase;
mod tables;
mod tags;
mod training;
mod values;
mod variants;
mod winnable;

pub use analysis::*;
pub use basics::*;
pub use book::*;
pub use clocks::*;
pub use commands::*;
pub use ending::*;
pub use engines::*;
pub use epd::*;
pub use errors::*;
pub use facts::*;
pub use filters::*;
pub use geometry::*;
pub use history::*;
pub use library::*;
pub use life::*;
pub use move_lists::*;
pub use moves::*;
pub use nodes::*;
pub use notation::*;
pub use notes::*;
pub use openings::*;
pub use pgn::*;
pub use picture::*;
pub use player::*;
pub use position::*;
pub use reader::*;
pub use requests::*;
pub use review::*;
pub use save::*;
pub use search::*;
pub use setup::*;
pub use state::*;
pub use study::*;
pub use tablebase::*;
pub use tables::*;
pub use tags::*;
pub use training::*;
pub use values::*;
pub use variants::*;
pub use winnable::*;
