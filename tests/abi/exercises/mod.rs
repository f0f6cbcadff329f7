//! Checks that hold for any bytes. `mutated.rs` runs them on seeded input, and `tests/fuzz` under a
//! coverage-guided fuzzer.

mod calls;
mod model;
pub mod naive;
mod parsers;
mod samples;

pub struct Exercise {
    pub name: &'static str,
    pub check: fn(&[u8]),
    /// Inputs to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
}

pub const EXERCISES: [Exercise; 7] = [
    Exercise { name: "fen", check: parsers::fen, samples: samples::fens },
    Exercise { name: "move", check: parsers::move_text, samples: samples::moves },
    Exercise { name: "board", check: parsers::board, samples: samples::boards },
    Exercise { name: "pgn", check: parsers::pgn, samples: samples::records },
    Exercise { name: "epd", check: parsers::epd, samples: samples::epds },
    Exercise { name: "save", check: parsers::save, samples: samples::saves },
    Exercise { name: "calls", check: calls::run, samples: samples::noise },
];
