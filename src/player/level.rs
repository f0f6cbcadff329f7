//! The ten levels, and the ratings. A weak player looks less far, misjudges positions, and overlooks
//! the moves that beginners overlook.

use crate::board::PieceType::{Queen, Rook};
use crate::board::{Color, Move, zobrist};
use crate::error::{Error, Result};
use crate::rules::Position;

const MAX_DEPTH: u32 = 64;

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

const LEVELS: [Level; 10] = [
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

/// Ratings that were found as `docs/player.md` says. Any other lies between two of these.
const RATINGS: [(u32, Level); 13] = [
    (600, level(1, 1_000, 16, 175, 13)),
    (660, LEVELS[0]),
    (1010, LEVELS[1]),
    (1200, LEVELS[2]),
    (1400, LEVELS[3]),
    (1570, LEVELS[4]),
    (1700, LEVELS[5]),
    (1890, LEVELS[6]),
    (2000, LEVELS[7]),
    (2130, LEVELS[8]),
    (2400, level(MAX_DEPTH, 250_000, 8 << 10, 0, 0)),
    (2600, level(MAX_DEPTH, 550_000, 16 << 10, 0, 0)),
    (2800, level(MAX_DEPTH, 1_200_000, 16 << 10, 0, 0)),
];

/// The nodes that are enough to mate a bare king with a rook, against any defence.
const NODES_TO_FINISH: u64 = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(u32),
    Rated(u32),
    Outside,
}

impl Strength {
    /// Its level for one search, or [`Error::BadArgument`] if there is no such strength.
    pub fn level(self, chance: u64) -> Result<Level> {
        match self {
            Strength::Level(number) => LEVELS.get((number as usize).wrapping_sub(1)).copied(),
            Strength::Rated(rating) => rated(rating, chance),
            Strength::Outside => LEVELS.last().copied(),
        }
        .ok_or(Error::BadArgument)
    }
}

/// A number that falls between two whole ones is the greater in that share of the searches.
fn rated(rating: u32, chance: u64) -> Option<Level> {
    let pair = RATINGS.windows(2).find(|pair| (pair[0].0..=pair[1].0).contains(&rating))?;
    let [(low, weak), (high, strong)] = [pair[0], pair[1]];
    let (below, above) = (u64::from(rating - low), u64::from(high - rating));
    let between = |of: fn(Level) -> u64| {
        (of(weak) * above + of(strong) * below + chance % (below + above)) / (below + above)
    };
    Some(Level {
        depth: between(|it| it.depth.into()) as u32,
        nodes: between(|it| it.nodes),
        table_bytes: strong.table_bytes,
        noise: between(|it| it.noise.into()) as u32,
        blindness: between(|it| it.blindness.into()) as u32,
    })
}

impl Level {
    /// Every player knows how to mate a bare king with a queen or a rook.
    pub fn in_position(self, position: &Position) -> Level {
        let (board, us) = (position.board(), position.turn());
        let is_won = position.rules().rule_set().takes_short_cuts
            && board.side(!us).len() == 1
            && (board.pieces(us, Queen) | board.pieces(us, Rook)).has_any();
        let nodes = self.nodes.max(NODES_TO_FINISH);
        if is_won {
            Level { depth: MAX_DEPTH, nodes, noise: 0, blindness: 0, ..self }
        } else {
            self
        }
    }
}

/// A level's weaknesses during one search. They are hashed, not drawn, so a move that is overlooked in
/// one line is overlooked in all of them.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    pub level: Level,
    pub salt: u64,
}

impl Handicap {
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
