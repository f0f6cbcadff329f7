//! 64 bytes that are worked on side by side, in two AVX2 vectors.

use std::arch::x86_64::*;
use std::mem::transmute;

#[derive(Clone, Copy)]
pub struct Bytes([__m256i; 2]);

impl Bytes {
    #[inline(always)]
    pub fn of(bytes: [u8; 64]) -> Bytes {
        // SAFETY: any bytes are a vector.
        Bytes(unsafe { transmute::<[u8; 64], [__m256i; 2]>(bytes) })
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn of_words(words: [u64; 8]) -> Bytes {
        let [a, b, c, d, e, f, g, h] = words.map(u64::cast_signed);
        Bytes([_mm256_setr_epi64x(a, b, c, d), _mm256_setr_epi64x(e, f, g, h)])
    }

    #[inline(always)]
    pub fn to_array(self) -> [u8; 64] {
        // SAFETY: any vector is bytes.
        unsafe { transmute::<[__m256i; 2], [u8; 64]>(self.0) }
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    fn zip(self, other: Bytes, combine: impl Fn(__m256i, __m256i) -> __m256i) -> Bytes {
        Bytes([combine(self.0[0], other.0[0]), combine(self.0[1], other.0[1])])
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn plus(self, other: Bytes) -> Bytes {
        self.zip(other, |a, b| _mm256_add_epi8(a, b))
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn high_nibbles(self) -> Bytes {
        self.zip(Bytes::of([15; 64]), |a, mask| _mm256_and_si256(_mm256_srli_epi16::<4>(a), mask))
    }

    /// A table's entry for the low four bits of each, or 0 if its top bit is set.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn look_up(self, table: [u8; 16]) -> Bytes {
        // SAFETY: any bytes are a vector.
        let table = _mm256_broadcastsi128_si256(unsafe { transmute::<[u8; 16], __m128i>(table) });
        self.zip(self, |a, _| _mm256_shuffle_epi8(table, a))
    }

    /// The places of those that have one of their bits set.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn plane(self, bit: u32) -> u64 {
        let to_top = _mm_cvtsi32_si128(7 - bit as i32);
        let mask = |bytes| u64::from(_mm256_movemask_epi8(_mm256_sll_epi16(bytes, to_top)) as u32);
        mask(self.0[0]) | mask(self.0[1]) << 32
    }

    /// The places at which two are equal.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn matches(self, other: Bytes) -> u64 {
        self.zip(other, |a, b| _mm256_cmpeq_epi8(a, b)).plane(7)
    }
}
