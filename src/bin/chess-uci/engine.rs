//! The engine's state, and what each command does to it.

use std::thread::JoinHandle;

use chess::{DrawPolicy, Game, Mode, Rules};

use crate::command::{Command, Go, Position};
use crate::options::{OPTIONS, Options, Outcome, is_on};
use crate::output::say;
use crate::thinking::{Thinking, no_move};

pub struct Engine {
    options: Options,
    variant: Option<Rules>,
    is_chess960: bool,
    /// None after a bad position, so that the one before it is not searched by mistake.
    game: Option<Game>,
}

impl Engine {
    pub fn new() -> Outcome<Engine> {
        Ok(Engine {
            options: Options::new()?,
            variant: Some(Rules::Standard),
            is_chess960: false,
            game: Some(Game::new(Rules::Standard)),
        })
    }

    /// Obeys a command that neither starts nor ends a search.
    pub fn obey(&mut self, command: Command) {
        if let Err(error) = self.try_to_obey(command) {
            say(format!("info string {error}"));
        }
    }

    fn try_to_obey(&mut self, command: Command) -> Outcome {
        match command {
            Command::Uci => {
                let name = self.options.player.name();
                say(format!("id name {name}\nid author the libchess project\n{OPTIONS}\nuciok"));
            }
            Command::IsReady => say("readyok"),
            Command::SetOption { name, value } => {
                self.set_option(&name.to_ascii_lowercase(), &value)
                    .map_err(|error| format!("option {name}: {error}"))?;
            }
            Command::NewGame => self.options.player.clear()?,
            Command::Position(position) => {
                self.game = None;
                self.game = Some(self.set_up(position?)?);
            }
            Command::Unknown => return Err("unknown command".into()),
            _ => {}
        }
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Outcome {
        match name {
            "uci_chess960" => self.is_chess960 = is_on(value)?,
            "uci_variant" => {
                // An unknown variant must not be played as the last one.
                (self.variant, self.game) = (None, None);
                let rules = value.parse()?;
                (self.variant, self.game) = (Some(rules), Some(Game::new(rules)));
            }
            _ => self.options.set(name, value)?,
        }
        Ok(())
    }

    fn set_up(&self, position: Position) -> Outcome<Game> {
        let rules = match self.variant.ok_or("UCI_Variant is not a known one")? {
            Rules::Standard if self.is_chess960 => Rules::Chess960,
            rules => rules,
        };
        let mut game = match position.fen {
            Some(fen) => Game::from_fen(rules, &fen)?,
            None => Game::new(rules),
        };
        // The GUI decides when a game is drawn.
        game.set_draw_policy(DrawPolicy::OnClaim);
        if position.moves.iter().any(|text| text == "0000") {
            game.set_mode(Mode::Study)?;
        }
        for text in position.moves {
            game.play_text(&text).map_err(|error| format!("move {text}: {error}"))?;
        }
        Ok(game)
    }

    /// Starts a search and gives its thread. A `go` that cannot search is answered at once, since
    /// the GUI waits for a `bestmove`.
    pub fn go(
        &self,
        go: &Go,
        answer: impl FnOnce(String) + Send + 'static,
    ) -> Option<JoinHandle<()>> {
        let player = &self.options.player;
        player.set_book(self.options.book().filter(|_| !go.infinite && go.mate.is_none()));
        let thinking = match (&go.fault, &self.game) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Some(game)) => Thinking::prepare(player, game, go, self.is_chess960),
            (None, None) => Err("there is no valid position".into()),
        };
        match thinking {
            Ok(thinking) => return Some(thinking.start(answer)),
            Err(reason) => answer(no_move(reason)),
        }
        None
    }

    pub fn stop(&self) {
        self.options.player.stop();
    }

    pub fn ends_by_itself(&self, go: &Go) -> bool {
        self.game.as_ref().is_some_and(|game| go.has_limit(game.side_to_move())) && !go.waits()
    }
}
