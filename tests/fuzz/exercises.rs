//! One libFuzzer program for every exercise. `EXERCISE` names the one to run, and its samples are
//! written into the folder `CORPUS`. Any panic is a crash, even one that the library would stop.

#![no_main]

#[path = "../abi/exercises/mod.rs"]
mod exercises;
#[allow(dead_code)]
#[path = "../abi/host.rs"]
mod host;
#[allow(dead_code)]
#[path = "../abi/reader.rs"]
mod reader;
#[allow(dead_code)]
#[path = "../abi/rows.rs"]
mod rows;
#[allow(dead_code)]
#[path = "../abi/server.rs"]
mod server;

use std::sync::LazyLock;
use std::{env, fs};

use exercises::{EXERCISES, Exercise};

const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

static CHOSEN: LazyLock<&Exercise> = LazyLock::new(|| {
    let name = env::var("EXERCISE").expect("EXERCISE is set");
    EXERCISES.iter().find(|exercise| exercise.name == name).expect("EXERCISE names one")
});

fn write_samples() {
    let Ok(folder) = env::var("CORPUS") else { return };
    for (number, sample) in (CHOSEN.samples)().iter().enumerate() {
        fs::write(format!("{folder}/sample-{number}"), sample).expect("CORPUS is a folder");
    }
}

libfuzzer_sys::fuzz_target!(init: write_samples(), |input: &[u8]| {
    (CHOSEN.check)(input);
});
