//! The library through its C ABI, as a host calls it.

// Every pointer passed here is to a live local of the stated size, or is null on purpose.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

mod allocator;
mod exercises;
mod files;
mod host;
mod reader;
mod rows;
mod server;

mod analysis;
mod arbiter;
mod board;
mod books;
mod cases;
mod clocks;
mod commands;
mod conventions;
mod endings;
#[cfg(unix)]
mod engines;
mod epd;
mod filters;
mod geometry;
mod history;
mod king_capture;
mod life;
mod limits;
mod limits_of_data;
mod merge;
mod move_lists;
mod move_text;
mod mutated;
mod mutation;
mod nodes;
mod notes;
mod openings;
mod out_of_memory;
mod packed;
#[cfg(feature = "decompression")]
mod pgn_compressed;
mod pgn_errors;
mod pgn_languages;
mod pgn_large;
mod pgn_layout;
mod pgn_reading;
mod pgn_repairs;
mod pgn_writing;
mod picture;
mod player;
mod player_moves;
mod properties;
mod questions;
mod reasons;
mod refusals;
mod requests;
mod review;
mod rust_only;
mod saves;
mod search;
mod setup;
mod starved_calls;
mod study;
mod study_saves;
mod tablebases;
mod tables;
mod tags;
mod training;
mod variant_player;
mod variant_records;
mod variants;
mod winnable;

const TESTS: &str = "tests";
