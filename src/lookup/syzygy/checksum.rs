//! The checksum that ends a table's file.
//!
//! Each 16 MiB of the rest is hashed with CityHashCrc256, and those hashes with CityHash128. Both
//! are CityHash 1.0.3's.

use cityhash_rs::cityhash_103_128;

use super::city_hash::city_hash_crc_256;
use super::storage::Storage;
use crate::error::{Error, Result};
use crate::platform::try_filled;

pub const CHECKSUM_BYTES: u64 = 16;
/// No longer file is checked. Every table of up to five pieces is shorter.
pub const MAX_CHECKED_BYTES: u64 = 4 * PART_BYTES;

const PART_BYTES: u64 = 16 << 20;

/// Whether a file of a possible length has the checksum of its bytes.
pub fn is_intact(storage: &Storage) -> Result<bool> {
    let len = storage.len().checked_sub(CHECKSUM_BYTES).ok_or(Error::Corrupt)?;
    let mut buffer = try_filled(len.min(PART_BYTES) as usize, 0)?;
    let mut hashes = try_filled(len.div_ceil(PART_BYTES) as usize, [[0; 8]; 4])?;
    for (number, hash) in (0..).zip(&mut hashes) {
        let part = &mut buffer[..(len - number * PART_BYTES).min(PART_BYTES) as usize];
        storage.read_once(part, number * PART_BYTES)?;
        *hash = city_hash_crc_256(part).map(u64::to_le_bytes);
    }
    let stored =
        u128::from(storage.number(len, 8)?) << 64 | u128::from(storage.number(len + 8, 8)?);
    Ok(cityhash_103_128(hashes.as_flattened().as_flattened()) == stored)
}
