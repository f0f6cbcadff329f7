//! Reading what a function writes to a buffer and its capacity.

use chess::ffi;

use crate::errors::{Code, check};

/// An answer of fewer than `N` items takes one call, and no allocation.
pub struct Buffer<T, const N: usize> {
    small: [T; N],
    large: Vec<T>,
}

/// The legal moves are listed fastest with a capacity of at least `CHESS_MAX_MOVES`.
pub type MoveBuffer = Buffer<i32, { ffi::CHESS_MAX_MOVES as usize + 1 }>;
pub type ListBuffer = Buffer<i32, 129>;
pub type ByteBuffer = Buffer<u8, { ffi::CHESS_MAX_FEN as usize }>;
/// For an answer that is slow to make twice.
pub type RecordBuffer = Buffer<u8, 8192>;

impl<T: Copy + Default, const N: usize> Buffer<T, N> {
    #[inline]
    pub fn new() -> Self {
        Buffer { small: [T::default(); N], large: Vec::new() }
    }

    /// Calls until the answer fits, since another thread can lengthen it between two calls.
    #[inline]
    pub fn fill(&mut self, mut call: impl FnMut(&mut [T]) -> i32) -> Result<&[T], Code> {
        let mut length = check(call(&mut self.small))? as usize;
        if length < N {
            return Ok(&self.small[..length]);
        }
        while length >= self.large.len() {
            reserve(&mut self.large, length + 1)?;
            self.large.resize(length + 1, T::default());
            length = check(call(&mut self.large))? as usize;
        }
        Ok(&self.large[..length])
    }
}

/// The sentence that an `explain` function writes, or "" if it fails: its own error must not hide
/// the one that it was asked about.
#[cold]
pub fn explanation(call: impl FnMut(&mut [u8]) -> i32) -> String {
    String::from_utf8_lossy(ByteBuffer::new().fill(call).unwrap_or_default()).into()
}

/// A failed allocation must not abort the interpreter.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Code> {
    items.try_reserve(more).or(Err(Code(ffi::CHESS_ERROR_OUT_OF_MEMORY)))
}
