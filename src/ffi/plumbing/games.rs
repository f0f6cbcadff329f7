//! The games that hosts hold.

use super::registry::{Registry, Resident};
use crate::game::Game;

pub static GAMES: Registry<Game> = Registry::new();

impl Resident for Game {
    const KIND: u64 = 1;

    /// The status, and above it the turn plus one.
    #[inline]
    fn summary(&self) -> u8 {
        self.status() as u8 | self.turn().map_or(0, |color| color as u8 + 1) << 2
    }
}
