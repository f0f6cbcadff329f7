//! Scanning text, sixteen bytes at a time.

use std::ops::RangeInclusive;

/// How many bytes, from the first on, lie in one of some ranges of ASCII.
#[inline(always)]
pub fn run_within<const N: usize>(bytes: &[u8; 16], ranges: &[RangeInclusive<u8>; N]) -> usize {
    debug_assert!(ranges.iter().all(|range| range.end().is_ascii()));
    #[cfg(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
    ))]
    return by_vector(bytes, ranges);
    #[allow(unreachable_code)]
    by_words(bytes, ranges)
}

/// A byte is in a range if, once the start is taken from it, it is at most the range's width.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn by_vector<const N: usize>(bytes: &[u8; 16], ranges: &[RangeInclusive<u8>; N]) -> usize {
    use std::arch::x86_64::*;
    // SAFETY: every x86-64 has SSE2, and the load reads just the array, at any alignment.
    unsafe {
        let (bytes, mut within) = (_mm_loadu_si128(bytes.as_ptr().cast()), _mm_setzero_si128());
        for range in ranges {
            let above = _mm_sub_epi8(bytes, _mm_set1_epi8(*range.start() as i8));
            let capped = _mm_min_epu8(above, _mm_set1_epi8((range.end() - range.start()) as i8));
            within = _mm_or_si128(within, _mm_cmpeq_epi8(above, capped));
        }
        _mm_movemask_epi8(within).trailing_ones() as usize
    }
}

/// The same. NEON cannot gather one bit of each byte, but a narrowing shift keeps four.
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[inline(always)]
fn by_vector<const N: usize>(bytes: &[u8; 16], ranges: &[RangeInclusive<u8>; N]) -> usize {
    use std::arch::aarch64::*;
    // SAFETY: the target has NEON, and the load reads just the array, at any alignment.
    unsafe {
        let (bytes, mut within) = (vld1q_u8(bytes.as_ptr()), vdupq_n_u8(0));
        for range in ranges {
            let above = vsubq_u8(bytes, vdupq_n_u8(*range.start()));
            within = vorrq_u8(within, vcleq_u8(above, vdupq_n_u8(range.end() - range.start())));
        }
        let nibbles = vshrn_n_u16::<4>(vreinterpretq_u16_u8(within));
        vget_lane_u64::<0>(vreinterpret_u64_u8(nibbles)).trailing_ones() as usize / 4
    }
}

/// Eight bytes go side by side in a number. Adding `128 - limit` to the low seven bits of each sets its
/// top bit if it has reached the limit, and carries no further.
#[inline(always)]
fn by_words<const N: usize>(bytes: &[u8; 16], ranges: &[RangeInclusive<u8>; N]) -> usize {
    const EACH: u64 = u64::MAX / 255;
    let mut len = 0;
    for &word in bytes.as_chunks().0 {
        let (word, mut within) = (u64::from_le_bytes(word), 0);
        let reaches = |limit: u8| (word & (127 * EACH)) + u64::from(128 - limit) * EACH;
        for range in ranges {
            within |= reaches(*range.start()) & !reaches(range.end() + 1);
        }
        let outside = (!within | word) & (128 * EACH);
        if outside != 0 {
            return len + outside.trailing_zeros() as usize / 8;
        }
        len += 8;
    }
    len
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_ends_at_the_first_byte_outside_the_ranges() {
        let ranges = [b'a'..=b'c', b'#'..=b'#', 0..=1, 0x7e..=0x7f];
        let mut random = fastrand::Rng::with_seed(1);
        for (place, byte) in (0..16).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let is_within = b"abc#\0\x01~\x7f".contains(&byte);
            let mut bytes = [b'b'; 16];
            bytes[place] = byte;
            if !is_within {
                random.fill(&mut bytes[place + 1..]);
            }
            let wanted = if is_within { 16 } else { place };
            assert_eq!([run_within(&bytes, &ranges), by_words(&bytes, &ranges)], [wanted; 2]);
        }
    }
}
