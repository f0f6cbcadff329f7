//! The commands that a GUI sends.

use std::time::Duration;

use chess::{Clock, Color};

#[derive(Debug, PartialEq)]
pub enum Command {
    Uci,
    IsReady,
    SetOption {
        name: String,
        value: String,
    },
    NewGame,
    Position(Result<Position, String>),
    Go(Go),
    Stop,
    PonderHit,
    Quit,
    /// One that needs nothing done.
    Nothing,
    Unknown,
}

#[derive(Debug, Default, PartialEq)]
pub struct Position {
    /// None for the starting array.
    pub fen: Option<String>,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Go {
    pub search_moves: Vec<String>,
    pub ponder: bool,
    pub infinite: bool,
    /// By colour, as are the increments.
    remaining: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: u32,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub mate: Option<u32>,
    pub move_time: Option<Duration>,
    /// Why it cannot be obeyed.
    pub fault: Option<String>,
    pub is_stopped: bool,
}

impl Command {
    /// As the protocol asks, unknown words before a command are passed over.
    pub fn parse(line: &str) -> Command {
        let mut words = line.split_whitespace().peekable();
        while let Some(word) = words.next() {
            return match word {
                "uci" => Command::Uci,
                "isready" => Command::IsReady,
                "setoption" => {
                    words.next_if_eq(&"name");
                    let name = until(&mut words, "value");
                    // A path keeps the spaces inside it.
                    let start = words.next().map(|it| it.as_ptr().addr() - line.as_ptr().addr());
                    let value = line[start.unwrap_or(line.len())..].trim_end().into();
                    Command::SetOption { name, value }
                }
                "ucinewgame" => Command::NewGame,
                "position" => Command::Position(Position::parse(words)),
                "go" => Command::Go(Go::parse(words)),
                "stop" => Command::Stop,
                "ponderhit" => Command::PonderHit,
                "quit" => Command::Quit,
                "debug" | "register" => Command::Nothing,
                _ => continue,
            };
        }
        if line.trim().is_empty() { Command::Nothing } else { Command::Unknown }
    }

    pub fn as_go(&mut self) -> Option<&mut Go> {
        if let Command::Go(go) = self { Some(go) } else { None }
    }
}

/// Joins the words before `end`, and takes that too.
fn until<'a>(words: impl Iterator<Item = &'a str>, end: &str) -> String {
    words.take_while(|&word| word != end).collect::<Vec<_>>().join(" ")
}

impl Position {
    fn parse<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Position, String> {
        let fen = match (words.next(), until(&mut words, "moves")) {
            (Some("startpos"), rest) if rest.is_empty() => None,
            (Some("fen"), fen) => Some(fen),
            _ => {
                return Err(
                    "a position is \"startpos\" or \"fen ...\", and then \"moves ...\"".into()
                );
            }
        };
        Ok(Position { fen, moves: words.map(String::from).collect() })
    }
}

impl Go {
    fn parse<'a>(mut words: impl Iterator<Item = &'a str>) -> Go {
        let (mut go, mut fault, mut is_in_moves) = (Go::default(), None, false);
        while let Some(word) = words.next() {
            // Some GUIs send a clock that has gone below zero.
            let mut number = || {
                let number = words.next().and_then(|text| text.parse::<i128>().ok());
                if number.is_none() {
                    fault = Some(format!("{word} needs a whole number"));
                }
                number.unwrap_or(0).clamp(0, u64::MAX.into()) as u64
            };
            let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
            match word {
                "ponder" => go.ponder = true,
                "infinite" => go.infinite = true,
                "wtime" => go.remaining[0] = Some(Duration::from_millis(number())),
                "btime" => go.remaining[1] = Some(Duration::from_millis(number())),
                "winc" => go.increments[0] = Duration::from_millis(number()),
                "binc" => go.increments[1] = Duration::from_millis(number()),
                "movestogo" => go.moves_to_go = small(number()),
                "depth" => go.depth = Some(small(number())),
                "nodes" => go.nodes = Some(number()),
                "mate" => go.mate = Some(small(number())),
                "movetime" => go.move_time = Some(Duration::from_millis(number())),
                _ if is_in_moves => {
                    go.search_moves.push(word.into());
                    continue;
                }
                _ => {}
            }
            is_in_moves = word == "searchmoves";
        }
        Go { fault, ..go }
    }

    /// Whether it must not answer until it is told to.
    pub fn waits(&self) -> bool {
        (self.ponder || self.infinite) && !self.is_stopped
    }

    pub fn stop(&mut self) {
        (self.ponder, self.is_stopped) = (false, true);
    }

    pub fn has_limit(&self, side: Color) -> bool {
        let is_timed = self.clock(side).is_some() || self.move_time.is_some();
        is_timed || self.depth.is_some() || self.nodes.is_some()
    }

    pub fn clock(&self, side: Color) -> Option<Clock> {
        let (increment, moves_to_go) = (self.increments[side as usize], self.moves_to_go);
        self.remaining[side as usize].map(|remaining| Clock { remaining, increment, moves_to_go })
    }
}
