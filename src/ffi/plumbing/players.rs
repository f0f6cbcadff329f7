//! The players that hosts hold, and searching without holding a handle's lock.

use std::time::Duration;

use super::games::GAMES;
use super::input;
use super::output::ListOut;
use super::registry::{Registry, Resident};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::platform::Shared;
use crate::player::{Analysis, Player, Score};

pub static PLAYERS: Registry<Owner> = Registry::new();

/// The handle's share of a player. Long calls take another, and so leave the handle free.
pub struct Owner(pub Shared<Player>);

impl Resident for Owner {
    const KIND: u64 = 3;
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.stop();
    }
}

pub fn share(player: i64) -> Result<Shared<Player>> {
    PLAYERS.visit(player, |owner| Ok(owner.0.clone()))
}

pub fn create(make: impl FnOnce() -> Result<Player>) -> i64 {
    PLAYERS.create(|| Shared::new(make()?).map(Owner))
}

/// Answers a question on what a player has found.
pub fn findings<T>(player: i64, read: impl FnOnce(&Analysis) -> Result<T>) -> Result<T> {
    PLAYERS.visit(player, |owner| owner.0.read_analysis(read))
}

/// Stores a score's value, and returns its kind.
pub fn put_score(score: Option<Score>, out: ListOut<i32>) -> Result<i32> {
    let [kind, value] = score_numbers(score.ok_or(Error::NotFound)?);
    out.put_slice(&[value]).and(Ok(kind))
}

pub fn score_numbers(score: Score) -> [i32; 2] {
    match score {
        Score::Centipawns(value) => [0, value],
        Score::Mate(moves) => [1, moves],
    }
}

/// Starts a search while the handle is locked, so that freeing it cannot miss the search.
pub fn start<T>(
    player: i64,
    game: i64,
    milliseconds: i32,
    begin: impl FnOnce(&Shared<Player>, &Game, Option<Duration>) -> Result<T>,
) -> Result<T> {
    PLAYERS.visit(player, |owner| {
        let time = Some(input::duration(milliseconds)?).filter(|time| !time.is_zero());
        GAMES.visit(game, |game| begin(&owner.0, game, time))
    })
}
