//! The count of live handles, in parts that threads seldom share.
//!
//! Two threads that change one number pass its cache line to and fro, which takes several times as long
//! as making and freeing a game. So the count, and each stack of freed slots, is split into shards.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicI32};

use crate::error::{Error, Result};

const MAX_LIVE: i32 = 16_000_000;

pub const SHARDS: usize = if cfg!(target_arch = "wasm32") { 1 } else { 16 };

/// Processors fetch cache lines in pairs.
#[repr(align(128))]
pub struct Padded<T>(pub T);

/// A handle is counted in the shard that made it, so none of these is ever negative.
static LIVE: [Padded<AtomicI32>; SHARDS] = [const { Padded(AtomicI32::new(0)) }; SHARDS];

/// Whether any shard has ever had more than its share of the limit. Until then, they need no adding up.
static IS_CROWDED: AtomicBool = AtomicBool::new(false);

pub fn live_handles() -> i32 {
    LIVE.iter().map(|count| count.0.load(SeqCst)).sum()
}

/// The calling thread's shard, going by where its stack is. Any other would only be slower.
#[inline(always)]
pub fn own_shard() -> usize {
    let local = 0u8;
    let stack = (&raw const local).addr() as u64 >> 16;
    (stack.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 60) as usize % SHARDS
}

/// Counts one more handle, unless that would be too many. Of calls that race for the last place, all may
/// be refused.
#[inline]
pub fn count_in(shard: usize) -> Result<()> {
    if LIVE[shard].0.fetch_add(1, SeqCst) >= MAX_LIVE / SHARDS as i32 && !IS_CROWDED.load(SeqCst) {
        IS_CROWDED.store(true, SeqCst);
    }
    if IS_CROWDED.load(SeqCst) && live_handles() > MAX_LIVE {
        count_out(shard);
        return Err(Error::Limit);
    }
    Ok(())
}

#[inline]
pub fn count_out(shard: usize) {
    LIVE[shard].0.fetch_sub(1, Relaxed);
}
