//! The transposition table: what earlier searches of a position found.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::board::Move;
use crate::error::Result;
use crate::platform::prefetch;
use crate::player::score::is_decided;
use crate::rules::Rules;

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

/// Threads read and write the three words with no lock. The first is the low half of the key, whose
/// high half chose the entry, XORed with the other two. So a torn entry matches no position.
#[derive(Default)]
struct Slot([AtomicU32; 3]);

#[derive(Clone, Copy)]
struct PackedEntry {
    /// Above the move's 15 bits is `was_pv`.
    mv: u16,
    score: i16,
    eval: i16,
    depth: u8,
    /// The search's number, above two bits of bound.
    stamp: u8,
}

impl Slot {
    /// The low half of its key, and the rest.
    #[inline(always)]
    fn load(&self) -> (u32, PackedEntry) {
        let [check, low, high] = [0, 1, 2].map(|word| self.0[word].load(Relaxed));
        let (mv, score, eval) = (low as u16, (low >> 16) as i16, high as i16);
        let (depth, stamp) = ((high >> 16) as u8, (high >> 24) as u8);
        (check ^ low ^ high, PackedEntry { mv, score, eval, depth, stamp })
    }

    #[inline(always)]
    fn store(&self, check: u32, PackedEntry { mv, score, eval, depth, stamp }: PackedEntry) {
        let low = u32::from(mv) | u32::from(score as u16) << 16;
        let high = u32::from(eval as u16) | u32::from(depth) << 16 | u32::from(stamp) << 24;
        self.0[0].store(check ^ low ^ high, Relaxed);
        self.0[1].store(low, Relaxed);
        self.0[2].store(high, Relaxed);
    }
}

#[derive(Default)]
pub struct Table {
    slots: Vec<Slot>,
    /// The number of this search, in the top six bits.
    age: u8,
    /// It differs by rule set, so that a change of rules needs no clearing.
    salt: u32,
}

impl Table {
    /// Empties it too. The new memory is not touched until the old has been given back.
    pub fn resize(&mut self, bytes: usize) -> Result<()> {
        let (mut slots, len) = (Vec::new(), bytes / size_of::<Slot>());
        slots.try_reserve_exact(len)?;
        (self.slots, self.age) = (slots, 0);
        self.slots.resize_with(len, Slot::default);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.slots.fill_with(Slot::default);
        self.age = 0;
    }

    pub fn start_search(&mut self, rules: Rules) {
        (self.age, self.salt) =
            (self.age.wrapping_add(4), (rules as u32).wrapping_mul(0x9e37_79b9));
    }

    #[inline]
    fn slot(&self, key: u64) -> &Slot {
        &self.slots[(((key >> 32) * self.slots.len() as u64) >> 32) as usize]
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.slot(key));
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (check, packed) = self.slot(key).load();
        (check == key as u32 ^ self.salt).then(|| Entry {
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
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let (slot, check) = (self.slot(key), key as u32 ^ self.salt);
        let (old_check, old) = slot.load();
        let is_same = old_check == check;
        let margin = if is_same { 3 } else { 5 } + 2 * i32::from(entry.was_pv);
        let is_deeper = i32::from(old.depth) > entry.depth + margin;
        if is_deeper && old.stamp & !3 == self.age && entry.bound != Bound::Exact {
            return;
        }
        let keeps_move = is_same && entry.mv == Move::NULL;
        let mv = if keeps_move { old.mv & 0x7fff } else { entry.mv.bits() };
        let packed = PackedEntry {
            mv: mv | u16::from(entry.was_pv) << 15,
            score: shift_mate(entry.score, ply as i32) as i16,
            eval: entry.eval as i16,
            depth: entry.depth as u8,
            stamp: self.age | entry.bound as u8,
        };
        slot.store(check, packed);
    }
}

/// Brings a mate some plies nearer: the search counts from its root, the table from the position.
#[inline]
fn shift_mate(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}
