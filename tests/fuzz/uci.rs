//! The commands of `chess-uci`. Whatever they are, each `go` gets one `bestmove`.

#![no_main]

#[path = "../../src/bin/chess-uci/command.rs"]
mod command;
#[path = "../../src/bin/chess-uci/engine.rs"]
mod engine;
#[path = "../../src/bin/chess-uci/options.rs"]
mod options;
#[path = "../../src/bin/chess-uci/session.rs"]
mod session;
#[path = "../../src/bin/chess-uci/thinking.rs"]
mod thinking;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex, mpsc};

use crate::command::Command;
use crate::engine::Engine;
use crate::session::{Event, Session};

libfuzzer_sys::fuzz_target!(|input: &[u8]| check(input));

static ANSWERS: AtomicUsize = AtomicUsize::new(0);

mod output {
    use super::{ANSWERS, Relaxed};

    pub fn say(text: impl AsRef<str>) {
        assert!(!text.as_ref().contains("a bug"), "{}", text.as_ref());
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
    // An error quotes its command, which would then pass for the report of one.
    let script = script.replace("bug", "beg");
    let (mut searches, (sender, events)) = (0, mpsc::channel());
    for command in script.split(['\n', '\r']).map(Command::parse) {
        match &command {
            Command::SetOption { name, value } if is_large(value) || names_a_file(name) => continue,
            Command::Quit => continue,
            Command::Go(_) => searches += 1,
            _ => {}
        }
        sender.send(Event::Command(command)).unwrap();
    }
    sender.send(Event::InputEnded).unwrap();
    Session::new(&mut engine, sender).run(&events);
    assert_eq!(ANSWERS.swap(0, Relaxed), searches);
}

/// A level or a table that would spend the fuzzer's time on searching and clearing.
fn is_large(value: &str) -> bool {
    matches!(value.parse(), Ok(5..=32_768))
}

fn names_a_file(option: &str) -> bool {
    ["BookFile", "SyzygyPath"].iter().any(|name| name.eq_ignore_ascii_case(option))
}
