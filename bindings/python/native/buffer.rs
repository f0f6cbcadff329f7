//! Reading what a function writes to a buffer and its capacity.

use bytemuck::{Pod, cast_slice_mut};
use chess::ffi;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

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

/// A long list in the memory that numpy and pyarrow will use. It is filled without the GIL, and again
/// if another thread has changed its length.
pub fn bulk<'py, T: Pod + Send>(
    py: Python<'py>,
    call: impl Fn(&mut [T]) -> i32 + Sync,
) -> PyResult<Bound<'py, PyByteArray>> {
    let mut length = check(call(&mut []))? as usize;
    loop {
        let expected = length;
        let array = PyByteArray::new_with(py, expected * size_of::<T>(), |bytes| {
            let items = if expected == 0 { &mut [] } else { cast_slice_mut(bytes) };
            length = check(py.detach(|| call(items)))? as usize;
            Ok(())
        })?;
        if length == expected {
            return Ok(array);
        }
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
