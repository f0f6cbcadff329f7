//! The games that hosts hold.

use super::registry::{Registry, Resident};
use crate::error::Result;
use crate::game::Game;

pub static GAMES: Registry<Game> = Registry::new();

impl Resident for Game {
    const KIND: u64 = 1;

    /// The status, and above it the side to move.
    #[inline]
    fn summary(&self) -> u8 {
        self.status() as u8 | (self.side_to_move() as u8) << 2
    }
}

/// A game's status and its side to move, as numbers, without waiting for another call.
#[inline(always)]
pub fn glance(game: i64) -> Result<(i32, i32)> {
    GAMES.summary(game).map(|summary| (summary & 3, summary >> 2))
}

#[cfg(test)]
mod tests {
    use super::super::slot::Slot;
    use super::*;

    #[test]
    fn a_game_takes_five_cache_lines() {
        assert!(size_of::<Slot<Game>>() <= 5 * 64);
    }
}
