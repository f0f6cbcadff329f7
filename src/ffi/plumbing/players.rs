//! The players that hosts hold, and searching without holding a handle's lock.

use std::time::Duration;

use super::games::GAMES;
use super::input;
use super::registry::{Registry, Resident};
use crate::error::Result;
use crate::game::Game;
use crate::platform::Shared;
use crate::player::{Analysis, Player};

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

pub fn analysis(player: i64) -> Result<Analysis> {
    PLAYERS.visit(player, |owner| Ok(owner.0.analysis()))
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
