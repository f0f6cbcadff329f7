//! The computer player behind the Universal Chess Interface, for chess GUIs and match runners.

mod command;
mod engine;
mod options;
mod output;
mod session;
mod thinking;

use std::error::Error;
use std::io::{self, Read};
use std::sync::mpsc::{self, Sender};
use std::thread;

use command::Command;
use engine::Engine;
use session::{Event, Session};

fn main() -> Result<(), Box<dyn Error>> {
    let mut engine = Engine::new()?;
    let (sender, events) = mpsc::channel();
    let session = Session::new(&mut engine, sender.clone());
    thread::spawn(move || {
        listen(&sender);
        sender.send(Event::InputEnded).ok();
    });
    session.run(&events);
    Ok(())
}

/// Passes on each command. A line may end in any way, so it is read a byte at a time.
fn listen(sender: &Sender<Event>) {
    let mut bytes = io::stdin().lock().bytes().map_while(Result::ok).peekable();
    while bytes.peek().is_some() {
        let line: Vec<u8> = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte)).collect();
        sender.send(Event::Command(Command::parse(&String::from_utf8_lossy(&line)))).ok();
    }
}
