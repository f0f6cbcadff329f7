//! The computer player behind the Universal Chess Interface, for chess GUIs and match runners.

mod command;
mod engine;
mod output;
mod thinking;

use std::error::Error;
use std::io::{self, BufRead};

use command::Command;
use engine::Engine;
use output::say;

fn main() -> Result<(), Box<dyn Error>> {
    let mut engine = Engine::new()?;
    for line in io::stdin().lock().split(b'\n') {
        let Some(command) = Command::parse(&String::from_utf8_lossy(&line?)) else {
            say("info string unknown command");
            continue;
        };
        let is_last = command == Command::Quit;
        if let Err(error) = engine.obey(command) {
            say(format!("info string {error}"));
        }
        if is_last {
            break;
        }
    }
    engine.finish();
    Ok(())
}
