//! The engine's state, and what each command does to it.

use std::error::Error;
use std::sync::Arc;

use chess::{DrawPolicy, Game, Player, Rules};

use crate::command::{Command, Go, Position};
use crate::output::say;
use crate::thinking::Thinking;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const GREETING: &str = concat!(
    "id name libchess ",
    env!("CARGO_PKG_VERSION"),
    "
id author the libchess project
option name Hash type spin default 16 min 1 max 32768
option name Clear Hash type button
option name Level type spin default 10 min 1 max 10
option name Ponder type check default false
option name UCI_Chess960 type check default false
option name UCI_Variant type combo default chess var chess var crazyhouse var atomic var antichess \
var 3check var kingofthehill var horde var racingkings
uciok"
);

pub struct Engine {
    player: Arc<Player>,
    /// Until the GUI sets it, each level has its own.
    table_size: Option<u32>,
    variant: Option<Rules>,
    is_chess960: bool,
    /// None after a bad position, so that the one before it is not searched by mistake.
    game: Option<Game>,
    thinking: Option<Thinking>,
}

impl Engine {
    pub fn new() -> Outcome<Engine> {
        Ok(Engine {
            player: Player::new(10)?.into(),
            table_size: None,
            variant: Some(Rules::Standard),
            is_chess960: false,
            game: Some(Game::new(Rules::Standard)),
            thinking: None,
        })
    }

    pub fn obey(&mut self, command: Command) -> Outcome {
        match command {
            Command::Uci => say(GREETING),
            Command::IsReady => say("readyok"),
            Command::SetOption { name, value } => {
                self.set_option(&name, &value)
                    .map_err(|error| format!("option {name}: {error}"))?;
            }
            Command::NewGame => self.renew(self.player.level())?,
            Command::Position(position) => {
                self.game = None;
                self.game = Some(self.set_up(position?)?);
            }
            Command::Go(go) => self.go(go),
            Command::PonderHit => {
                // The search starts again with its clock, and finds its work in the table.
                if let Some(thinking) = self.thinking.take_if(|thinking| thinking.go.ponder) {
                    let mut go = thinking.go.clone();
                    go.ponder = false;
                    thinking.stop(false);
                    self.go(Ok(go));
                }
            }
            Command::Stop | Command::Quit => {
                if let Some(thinking) = self.thinking.take() {
                    thinking.stop(true);
                }
            }
            Command::Nothing => {}
        }
        Ok(())
    }

    pub fn finish(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            thinking.finish();
        }
    }

    fn set_option(&mut self, name: &str, value: &str) -> Outcome {
        let is_on = || value.to_ascii_lowercase().parse::<bool>();
        match name.to_ascii_lowercase().as_str() {
            "hash" => {
                self.finish();
                let size = value.parse()?;
                self.player.set_table_size(size)?;
                self.table_size = Some(size);
            }
            "clear hash" => self.renew(self.player.level())?,
            "level" => self.renew(value.parse()?)?,
            "ponder" => drop(is_on()?),
            "uci_chess960" => self.is_chess960 = is_on()?,
            "uci_variant" => {
                // An unknown variant must not be played as the last one.
                (self.variant, self.game) = (None, None);
                let rules = value.parse()?;
                (self.variant, self.game) = (Some(rules), Some(Game::new(rules)));
            }
            _ => return Err("there is no such option".into()),
        }
        Ok(())
    }

    fn renew(&mut self, level: u32) -> Outcome {
        self.finish();
        let player = Player::new(level)?;
        if let Some(size) = self.table_size {
            player.set_table_size(size)?;
        }
        self.player = player.into();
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
        for text in position.moves {
            game.play_text(&text).map_err(|error| format!("move {text}: {error}"))?;
        }
        Ok(game)
    }

    /// Every `go` gets a `bestmove`, since the GUI waits for one.
    fn go(&mut self, go: Result<Go, String>) {
        self.finish();
        let started = go.and_then(|go| match &self.game {
            Some(game) if game.ending().is_some() => Err("there is no legal move".into()),
            Some(game) => Thinking::start(&self.player, game, go, self.is_chess960),
            None => Err("there is no valid position".into()),
        });
        match started {
            Ok(thinking) => self.thinking = Some(thinking),
            Err(reason) => say(format!("info string {reason}\nbestmove 0000")),
        }
    }
}
