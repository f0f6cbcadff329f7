//! Checks that hold for any bytes. `mutated.rs` runs them on seeded input, and `tests/fuzz` under a
//! coverage-guided fuzzer.

mod calls;
mod clocks;
mod dice;
mod model;
pub mod naive;
mod naive_tree;
mod parsers;
mod samples;
mod study;
pub mod winnable;

pub struct Exercise {
    pub name: &'static str,
    pub check: fn(&[u8]),
    /// Inputs to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const EXERCISES: [Exercise; 10] = [
    Exercise { name: "fen", check: parsers::fen, samples: samples::fens },
    Exercise { name: "move", check: parsers::move_text, samples: samples::moves },
    Exercise { name: "board", check: parsers::board, samples: samples::boards },
    Exercise { name: "pgn", check: parsers::pgn, samples: samples::records },
    Exercise { name: "epd", check: parsers::epd, samples: samples::epds },
    Exercise { name: "save", check: parsers::save, samples: samples::saves },
    Exercise { name: "calls", check: calls::run, samples: samples::noise },
    Exercise { name: "study", check: study::run, samples: samples::noise },
    Exercise { name: "clocks", check: clocks::run, samples: samples::noise },
    Exercise { name: "winnable", check: winnable::run, samples: samples::noise },
];
