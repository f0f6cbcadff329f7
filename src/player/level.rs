//! The ten levels. A weak one looks less far, misjudges positions, and overlooks the moves that
//! beginners overlook.

use crate::board::{Color, Move, zobrist};

pub const MAX_DEPTH: u32 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub depth: u32,
    pub nodes: u64,
    pub table_bytes: usize,
    /// The most by which it misjudges a position, in centipawns.
    noise: u32,
    /// How often it overlooks a move, in hundredths for each point of difficulty.
    blindness: u32,
}

const fn level(depth: u32, nodes: u64, table_kib: usize, noise: u32, blindness: u32) -> Level {
    Level { depth, nodes, table_bytes: table_kib << 10, noise, blindness }
}

pub const LEVELS: [Level; 10] = [
    level(1, 1_000, 16, 150, 12),
    level(2, 1_000, 16, 120, 8),
    level(3, 1_000, 16, 85, 4),
    level(4, 1_200, 32, 65, 2),
    level(5, 1_600, 64, 50, 1),
    level(6, 2_000, 128, 50, 0),
    level(10, 5_000, 256, 35, 0),
    level(MAX_DEPTH, 12_000, 512, 20, 0),
    level(MAX_DEPTH, 32_000, 2 << 10, 10, 0),
    level(MAX_DEPTH, u64::MAX, 16 << 10, 0, 0),
];

/// A level's weaknesses during one search. They are hashed, not drawn, so a move that is overlooked in
/// one line is overlooked in all of them.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    level: Level,
    salt: u64,
}

impl Handicap {
    pub fn new(level: Level, salt: u64) -> Handicap {
        Handicap { level, salt }
    }

    /// What to add to the evaluation of the position with this key.
    #[inline]
    pub fn eval_noise(&self, key: u64) -> i32 {
        let noise = self.level.noise;
        if noise == 0 {
            return 0;
        }
        (splitmix64(key ^ self.salt) as u32 % (2 * noise + 1)) as i32 - noise as i32
    }

    /// Long moves and moves backwards are the hardest to see.
    #[inline]
    pub fn overlooks(&self, mover: Color, mv: Move) -> bool {
        if self.level.blindness == 0 {
            return false;
        }
        let (from, to) = (mv.from(), mv.to());
        let length = from.row().abs_diff(to.row()).max(from.col().abs_diff(to.col()));
        let is_retreat = mover.row(to.row()) < mover.row(from.row());
        let difficulty = u32::from(length.min(4)) + 2 * u32::from(is_retreat);
        (splitmix64(u64::from(mv.bits()) ^ self.salt) % 100)
            < u64::from(difficulty * self.level.blindness)
    }
}

/// One step of the SplitMix64 generator.
#[inline]
pub fn splitmix64(number: u64) -> u64 {
    zobrist::mix(number.wrapping_add(0x9e37_79b9_7f4a_7c15))
}
