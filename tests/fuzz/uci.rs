//! The commands of `chess-uci`. Whatever they are, each `go` gets one `bestmove`.

#![no_main]

#[path = "../../src/bin/chess-uci/command.rs"]
mod command;
#[allow(dead_code)]
#[path = "../../src/bin/chess-uci/engine.rs"]
mod engine;
#[path = "../../src/bin/chess-uci/thinking.rs"]
mod thinking;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex};

use crate::command::Command;
use crate::engine::Engine;

libfuzzer_sys::fuzz_target!(|input: &[u8]| check(input));

static ANSWERS: AtomicUsize = AtomicUsize::new(0);

mod output {
    use super::{ANSWERS, Relaxed};

    pub fn say(text: impl AsRef<str>) {
        let answers = text.as_ref().lines().filter(|line| line.starts_with("bestmove"));
        ANSWERS.fetch_add(answers.count(), Relaxed);
    }
}

fn check(input: &[u8]) {
    // A new engine would fill a table of 16 MiB for each input.
    static ENGINE: LazyLock<Mutex<Engine>> = LazyLock::new(|| Engine::new().unwrap().into());
    let mut engine = ENGINE.lock().unwrap();
    let reset = "setoption name Level value 2\nsetoption name UCI_Chess960 value false\n\
        position startpos\n";
    let script = format!("{reset}{}\nstop", String::from_utf8_lossy(input));
    let mut searches = 0;
    for command in script.split('\n').filter_map(Command::parse) {
        match &command {
            Command::SetOption { value, .. } if is_large(value) => continue,
            Command::Go(_) => searches += 1,
            _ => {}
        }
        if let Err(error) = engine.obey(command) {
            assert!(!error.to_string().contains("a bug"), "{error}");
        }
    }
    assert_eq!(ANSWERS.swap(0, Relaxed), searches);
}

/// A level or a table that would spend the fuzzer's time on searching and clearing.
fn is_large(value: &str) -> bool {
    matches!(value.parse(), Ok(5..=32_768))
}
