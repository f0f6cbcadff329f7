//! Short texts that are put together without a branch, since what comes next cannot be predicted.

use std::fmt;
use std::ops::Add;

use crate::board::Square;

/// Up to eight ASCII characters, none of them NUL. `a + b` joins two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// As a little-endian number, with zeros after the text.
    bytes: [u8; 8],
    len: u32,
}

impl Word {
    pub const MAX: usize = 8;
    pub const EMPTY: Word = Word::from_bits(0, 0);

    /// The first `len` bytes of a little-endian number, whose others are 0.
    #[inline(always)]
    pub const fn from_bits(bits: u64, len: u32) -> Word {
        Word { bytes: bits.to_le_bytes(), len }
    }

    #[inline(always)]
    const fn bits(self) -> u64 {
        u64::from_le_bytes(self.bytes)
    }

    #[inline(always)]
    pub fn of<const N: usize>(text: [u8; N]) -> Word {
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(&text);
        Word { bytes, len: N as u32 }
    }

    #[inline(always)]
    pub fn square(square: Square) -> Word {
        Word::of(square.name())
    }

    /// A number of up to eight digits.
    #[inline(always)]
    pub fn number(number: u32) -> Word {
        #[cold]
        fn long(number: u32) -> Word {
            Word::number(number / 10) + Word::number(number % 10)
        }
        if number >= 100 {
            return long(number);
        }
        let digit = |digit: u32| Word::of([b'0' + digit as u8]);
        digit(number / 10).when(number >= 10) + digit(number % 10)
    }

    /// The word if `keep` is true, and otherwise the empty one.
    #[inline(always)]
    pub const fn when(self, keep: bool) -> Word {
        let mask = (keep as u64).wrapping_neg();
        Word::from_bits(self.bits() & mask, self.len & mask as u32)
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        self.len as usize
    }

    #[inline(always)]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len()]
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).expect("a word is ASCII")
    }

    /// With zeros after it. Storing all eight bytes is one instruction.
    #[inline(always)]
    pub const fn padded(self) -> [u8; 8] {
        self.bytes
    }
}

impl Add for Word {
    type Output = Word;

    #[inline(always)]
    fn add(self, next: Word) -> Word {
        debug_assert!(self.len + next.len <= 8);
        Word::from_bits(self.bits() | next.bits().wrapping_shl(8 * self.len), self.len + next.len)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Adds words to a buffer that has room for the last one's padding.
pub struct Pen<'a> {
    bytes: &'a mut [u8],
    len: usize,
}

impl Pen<'_> {
    #[inline(always)]
    pub fn push(&mut self, word: Word) {
        self.bytes[self.len..][..Word::MAX].copy_from_slice(&word.padded());
        self.len += word.len();
    }
}

/// An ASCII text on the stack.
pub struct Words<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Words<N> {
    #[inline(always)]
    pub fn of(write: impl FnOnce(&mut Pen<'_>)) -> Words<N> {
        let mut bytes = [0; N];
        let mut pen = Pen { bytes: &mut bytes, len: 0 };
        write(&mut pen);
        Words { len: pen.len, bytes }
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).expect("words are ASCII")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_has_its_usual_digits() {
        for number in (0..20_000).chain([9_999_999, 10_000_000, 99_999_999]) {
            assert_eq!(Word::number(number).as_str(), number.to_string());
        }
    }

    #[test]
    fn words_join_up_to_eight_characters() {
        let (full, part) = (Word::of(*b"12345678"), Word::of(*b"abcd"));
        assert_eq!((full + Word::EMPTY, part.when(false) + full), (full, full));
        assert_eq!((part + part.when(true)).as_str(), "abcdabcd");
    }
}
