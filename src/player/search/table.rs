//! The transposition table: what earlier searches of a position found.

use crate::board::Move;
use crate::error::Result;
use crate::platform::{prefetch, try_filled};
use crate::player::score::is_decided;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Null if no move stood out. It may be illegal, since two positions can share an entry.
    pub mv: Move,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub eval: i32,
    /// Whether the position has been on a principal variation.
    pub was_pv: bool,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `threshold` as this one.
    #[inline]
    pub fn allows_cutoff(&self, threshold: i32) -> bool {
        self.bound == Bound::Exact
            || self.bound == if self.score >= threshold { Bound::Lower } else { Bound::Upper }
    }
}

#[derive(Clone, Copy, Default)]
struct PackedEntry {
    /// The low half of the key. The high half chose the entry.
    check: u32,
    /// Above the move's 15 bits is `was_pv`.
    mv: u16,
    score: i16,
    eval: i16,
    depth: u8,
    /// The search's number, above two bits of bound.
    stamp: u8,
}

pub struct Table {
    entries: Vec<PackedEntry>,
    /// The number of this search, in the top six bits.
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Result<Table> {
        Ok(Table {
            entries: try_filled(bytes / size_of::<PackedEntry>(), PackedEntry::default())?,
            age: 0,
        })
    }

    pub fn clear(&mut self) {
        self.entries.fill(PackedEntry::default());
        self.age = 0;
    }

    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(4);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.entries.len() as u64) >> 32) as usize
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.entries[self.index(key)]);
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let packed = self.entries[self.index(key)];
        (packed.check == key as u32).then(|| Entry {
            mv: Move::from_bits(packed.mv.into()),
            score: shift_mate(packed.score.into(), -(ply as i32)),
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact]
                [usize::from(packed.stamp & 3)],
            depth: packed.depth.into(),
            eval: packed.eval.into(),
            was_pv: packed.mv >> 15 != 0,
        })
    }

    /// Stores an entry, unless this search has put a much deeper one in its place.
    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let (index, age) = (self.index(key), self.age);
        let packed = &mut self.entries[index];
        let is_same = packed.check == key as u32;
        let margin = if is_same { 3 } else { 5 } + 2 * i32::from(entry.was_pv);
        let is_deeper = i32::from(packed.depth) > entry.depth + margin;
        if is_deeper && packed.stamp & !3 == age && entry.bound != Bound::Exact {
            return;
        }
        let keeps_move = is_same && entry.mv == Move::NULL;
        let mv = if keeps_move { packed.mv & 0x7fff } else { entry.mv.bits() };
        *packed = PackedEntry {
            check: key as u32,
            mv: mv | u16::from(entry.was_pv) << 15,
            score: shift_mate(entry.score, ply as i32) as i16,
            eval: entry.eval as i16,
            depth: entry.depth as u8,
            stamp: age | entry.bound as u8,
        };
    }
}

/// Brings a mate some plies nearer: the search counts from its root, the table from the position.
#[inline]
fn shift_mate(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
