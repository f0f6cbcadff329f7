//! Allocation that reports its failure, and a hint for the cache.

use std::fmt::{self, Write};
use std::ops::{Deref, DerefMut};

use crate::error::{Error, Result};

#[inline]
pub fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

/// `items.collect()`.
pub fn try_collect<T>(mut items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    items.try_for_each(|item| try_push(&mut all, item?))?;
    Ok(all)
}

pub fn try_clone_vec<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut clone = Vec::new();
    clone.try_reserve_exact(items.len())?;
    clone.extend(items);
    Ok(clone)
}

/// `vec![item; len]`.
pub fn try_filled<T: Clone>(len: usize, item: T) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, item);
    Ok(items)
}

/// `value.to_string()`.
pub fn try_format(value: impl fmt::Display) -> Result<String> {
    struct Fallible(String);
    impl Write for Fallible {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.try_reserve(text.len()).map_err(|_| fmt::Error)?;
            self.0.write_str(text)
        }
    }
    let mut out = Fallible(String::new());
    write!(out, "{value}").map_err(|_| Error::OutOfMemory)?;
    Ok(out.0)
}

/// A `Box` whose allocation can fail. Only an array can be moved into one that way.
#[derive(Clone, Debug)]
pub struct TryBox<T>(Box<[T; 1]>);

impl<T> TryBox<T> {
    pub fn new(item: T) -> Result<TryBox<T>> {
        let mut items = Vec::new();
        items.try_reserve_exact(1)?;
        items.push(item);
        items.try_into().map(TryBox).or(Err(Error::Internal))
    }
}

impl<T> Deref for TryBox<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for TryBox<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}

/// Starts to bring a small item into the cache.
#[inline(always)]
pub fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of::<T>()).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let line = std::ptr::from_ref(_item).wrapping_byte_add(offset);
        // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(line.cast()) };
    }
}
