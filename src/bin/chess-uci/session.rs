//! The order in which commands are obeyed. Those that would disturb a search wait for its end, and
//! the others are heard at once.

use std::collections::VecDeque;
use std::mem;
use std::sync::mpsc::{Receiver, Sender};
use std::thread::JoinHandle;

use crate::command::{Command, Go};
use crate::engine::Engine;
use crate::output::say;

pub enum Event {
    Command(Command),
    /// A search has ended, with these last lines.
    Answer(String),
    InputEnded,
}

pub struct Session<'a> {
    engine: &'a mut Engine,
    sender: Sender<Event>,
    search: Option<Search>,
    waiting: VecDeque<Command>,
    has_input_ended: bool,
}

/// A `go` that is still owed its `bestmove`.
struct Search {
    go: Go,
    thread: Option<JoinHandle<()>>,
    /// It is held back while pondering, and in an infinite search.
    answer: Option<String>,
    /// After a ponder hit it starts again with its clock, and finds its work in the table.
    starts_again: bool,
}

impl Session<'_> {
    pub fn new(engine: &mut Engine, sender: Sender<Event>) -> Session<'_> {
        Session { engine, sender, search: None, waiting: VecDeque::new(), has_input_ended: false }
    }

    /// Returns when the input has ended, and each `go` has been answered.
    pub fn run(mut self, events: &Receiver<Event>) {
        for event in events {
            match event {
                Event::Command(command) if !self.has_input_ended => self.hear(command),
                Event::Command(_) => {}
                Event::Answer(answer) => self.take_answer(answer),
                Event::InputEnded => self.has_input_ended = true,
            }
            self.go_on();
            if self.has_input_ended && self.search.is_none() {
                break;
            }
        }
    }

    fn hear(&mut self, command: Command) {
        match command {
            Command::Stop | Command::Quit => {
                self.has_input_ended = command == Command::Quit;
                self.waiting.iter_mut().filter_map(Command::as_go).for_each(Go::stop);
                self.stop();
            }
            Command::PonderHit => self.hit(),
            Command::Uci | Command::IsReady | Command::Unknown | Command::Nothing => {
                self.engine.obey(command);
            }
            _ => self.waiting.push_back(command),
        }
    }

    fn stop(&mut self) {
        if let Some(search) = &mut self.search {
            search.go.stop();
            search.starts_again = false;
            self.engine.stop();
        }
    }

    fn hit(&mut self) {
        if let Some(go) = self.waiting.iter_mut().rev().find_map(Command::as_go) {
            go.ponder = false;
        } else if let Some(search) = self.search.as_mut().filter(|search| search.go.ponder) {
            search.go.ponder = false;
            search.starts_again = search.answer.is_none();
            self.engine.stop();
        }
    }

    fn take_answer(&mut self, answer: String) {
        let Some(search) = &mut self.search else { return };
        if let Some(thread) = search.thread.take() {
            thread.join().expect("it does nothing after it answers");
        }
        if mem::take(&mut search.starts_again) {
            let go = search.go.clone();
            self.start(go);
        } else {
            search.answer = Some(answer);
        }
    }

    /// Does all that needs no waiting.
    fn go_on(&mut self) {
        loop {
            if let Some(search) = &self.search {
                // A search with a limit may reach it, so that a script of commands works.
                let is_in_the_way = self.has_input_ended
                    || self.waiting.iter().any(|command| matches!(command, Command::Go(_)));
                if is_in_the_way && !self.engine.ends_by_itself(&search.go) {
                    self.stop();
                }
            }
            match &self.search {
                Some(Search { go, answer: Some(answer), .. }) if !go.waits() => say(answer),
                Some(_) => return,
                None => {}
            }
            self.search = None;
            match self.waiting.pop_front() {
                Some(Command::Go(go)) => self.start(go),
                Some(command) => self.engine.obey(command),
                None => return,
            }
        }
    }

    fn start(&mut self, go: Go) {
        let sender = self.sender.clone();
        let thread = self.engine.go(&go, move |answer| drop(sender.send(Event::Answer(answer))));
        if go.is_stopped {
            self.engine.stop();
        }
        self.search = Some(Search { go, thread, answer: None, starts_again: false });
    }
}
