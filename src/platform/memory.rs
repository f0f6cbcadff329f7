//! Allocation that reports its failure, and a hint for the cache.

use crate::error::Result;

#[inline]
pub fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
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

/// Starts to bring an item into the cache.
#[inline(always)]
pub fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
}
