//! Scanning text, sixteen bytes at a time.

use std::ops::RangeInclusive;

/// How many bytes, from the first on, lie in one of the ranges.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn run_within<const N: usize>(bytes: &[u8; 16], ranges: &[RangeInclusive<u8>; N]) -> usize {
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

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub fn run_within<const N: usize>(bytes: &[u8; 16], ranges: &[RangeInclusive<u8>; N]) -> usize {
    bytes.iter().take_while(|byte| ranges.iter().any(|range| range.contains(byte))).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_ends_at_the_first_byte_outside_the_ranges() {
        for (place, byte) in (0..16).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut bytes = [b'b'; 16];
            bytes[place] = byte;
            let wanted = if b"abc#".contains(&byte) || byte >= 0xfe { 16 } else { place };
            assert_eq!(run_within(&bytes, &[b'a'..=b'c', b'#'..=b'#', 0xfe..=0xff]), wanted);
        }
    }
}
