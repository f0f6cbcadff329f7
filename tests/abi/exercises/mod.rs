//! Checks that hold for any bytes. `mutated.rs` runs them on seeded input, and `tests/fuzz` under a
//! coverage-guided fuzzer.

mod arguments;
pub mod calls;
mod clocks;
mod dice;
#[cfg(unix)]
mod engine;
pub mod functions;
mod handles;
mod lookups;
mod model;
pub mod naive;
mod naive_tree;
mod parsers;
mod play;
mod records;
mod samples;
mod study;
pub mod tablebase;
pub mod winnable;

pub struct Exercise {
    pub name: &'static str,
    pub check: fn(&[u8]),
    /// Inputs to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const EXERCISES: &[Exercise] = &[
    Exercise { name: "fen", check: parsers::fen, samples: samples::fens },
    Exercise { name: "move", check: parsers::move_text, samples: samples::moves },
    Exercise { name: "board", check: parsers::board, samples: samples::boards },
    Exercise { name: "control", check: parsers::control, samples: samples::controls },
    Exercise { name: "epd", check: parsers::epd, samples: samples::epds },
    Exercise { name: "save", check: parsers::save, samples: samples::saves },
    Exercise { name: "pgn", check: records::pgn, samples: samples::records_with_settings },
    Exercise { name: "table", check: records::table, samples: samples::filtered_records },
    Exercise { name: "book", check: lookups::book, samples: samples::books },
    Exercise { name: "openings", check: lookups::openings, samples: samples::opening_lists },
    Exercise { name: "tablebase", check: tablebase::run, samples: tablebase::samples },
    #[cfg(unix)]
    Exercise { name: "engine", check: engine::run, samples: samples::engine_outputs },
    Exercise { name: "calls", check: calls::run, samples: samples::noise },
    Exercise { name: "play", check: play::run, samples: samples::noise },
    Exercise { name: "study", check: study::run, samples: samples::noise },
    Exercise { name: "clocks", check: clocks::run, samples: samples::noise },
    Exercise { name: "winnable", check: winnable::run, samples: samples::noise },
];
