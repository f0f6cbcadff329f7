//! The options, and the player that they make.

use std::env;
use std::error::Error;
use std::sync::Arc;

use chess::{Book, Player, Tablebase};

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub const OPTIONS: &str = "\
option name Hash type spin default 16 min 1 max 32768
option name Clear Hash type button
option name Threads type spin default 1 min 1 max 256
option name MultiPV type spin default 1 min 1 max 512
option name Level type spin default 10 min 1 max 10
option name UCI_LimitStrength type check default false
option name UCI_Elo type spin default 1500 min 600 max 2800
option name Ponder type check default false
option name OwnBook type check default true
option name BookFile type string default <empty>
option name SyzygyPath type string default <empty>
option name UCI_Chess960 type check default false
option name UCI_Variant type combo default chess var chess var crazyhouse var atomic var antichess \
var 3check var kingofthehill var horde var racingkings";

pub struct Options {
    pub player: Arc<Player>,
    level: u32,
    rating: u32,
    is_rated: bool,
    /// Until the GUI sets it, each level has its own.
    table_size: Option<u32>,
    threads: u32,
    lines: u32,
    uses_book: bool,
    book: Option<Book>,
    tablebase: Option<Tablebase>,
}

impl Options {
    pub fn new() -> Outcome<Options> {
        Ok(Options {
            player: Player::new(10)?.into(),
            level: 10,
            rating: 1500,
            is_rated: false,
            table_size: None,
            threads: 1,
            lines: 1,
            uses_book: true,
            book: None,
            tablebase: None,
        })
    }

    /// The name is in lower case. A value that is refused changes nothing.
    pub fn set(&mut self, name: &str, value: &str) -> Outcome {
        let path = Some(value).filter(|&path| !path.is_empty() && path != "<empty>");
        match name {
            "hash" => self.table_size = Some(take(value, |it| self.player.set_table_size(it))?),
            "clear hash" => self.player.clear()?,
            "threads" => self.threads = take(value, |it| self.player.set_threads(it))?,
            "multipv" => self.lines = take(value, |it| self.player.set_lines(it))?,
            "level" => self.level = take(value, Player::new)?,
            "uci_limitstrength" => self.is_rated = is_on(value)?,
            "uci_elo" => self.rating = take(value, Player::rated)?,
            "ponder" => drop(is_on(value)?),
            "ownbook" => self.uses_book = is_on(value)?,
            "bookfile" => self.book = path.map(Book::open).transpose()?,
            "syzygypath" => self.tablebase = path.map(open_tablebase).transpose()?,
            _ => return Err("there is no such option".into()),
        }
        self.renew()
    }

    /// Gives the player the options' strength. Its table grows only once the old one has gone.
    fn renew(&mut self) -> Outcome {
        let rating = self.is_rated.then_some(self.rating);
        if self.player.rating() != rating || rating.is_none() && self.player.level() != self.level {
            self.player = rating.map_or_else(|| Player::new(self.level), Player::rated)?.into();
            self.player.set_lines(self.lines)?;
            self.player.set_threads(self.threads)?;
            self.table_size.map(|size| self.player.set_table_size(size)).transpose()?;
        }
        Ok(self.player.set_tablebase(self.tablebase.clone())?)
    }

    pub fn book(&self) -> Option<Book> {
        self.book.clone().filter(|_| self.uses_book)
    }
}

pub fn is_on(value: &str) -> Outcome<bool> {
    Ok(value.to_ascii_lowercase().parse()?)
}

/// Returns a number, if the library takes it.
fn take<T>(value: &str, give: impl FnOnce(u32) -> Result<T, chess::Error>) -> Outcome<u32> {
    let number = value.parse()?;
    give(number)?;
    Ok(number)
}

/// The folders are listed as in `PATH`.
fn open_tablebase(folders: &str) -> Outcome<Tablebase> {
    let mut tablebase = Tablebase::new()?;
    for folder in env::split_paths(folders).filter(|folder| !folder.as_os_str().is_empty()) {
        tablebase.add_folder(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    Ok(tablebase)
}
