//! The CRC-32 of a save.

#[cfg(not(target_arch = "wasm32"))]
pub use crc32fast::hash as crc32;

/// crc32fast's tables would add 16 kB to the module, even when that is compressed.
#[cfg(target_arch = "wasm32")]
pub fn crc32(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
