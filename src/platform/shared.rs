//! An `Arc` that reports a failed allocation, which the standard one cannot do on stable Rust.

use std::alloc::{Layout, alloc};
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};

use crate::error::{Error, Result};

pub struct Shared<T>(NonNull<Counted<T>>);

struct Counted<T> {
    /// Each owner takes some memory, so it cannot overflow.
    owners: AtomicUsize,
    value: T,
}

// SAFETY: other threads may then read the value, and one of them drops it.
unsafe impl<T: Send + Sync> Send for Shared<T> {}
// SAFETY: a thread that has a reference can do no more than one that has a clone.
unsafe impl<T: Send + Sync> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub fn new(value: T) -> Result<Shared<T>> {
        // SAFETY: the count gives the layout a size.
        let place = unsafe { alloc(Layout::new::<Counted<T>>()) };
        let place = NonNull::new(place.cast()).ok_or(Error::OutOfMemory)?;
        // SAFETY: it was just allocated for this type.
        unsafe { place.write(Counted { owners: AtomicUsize::new(1), value }) };
        Ok(Shared(place))
    }

    /// The value, to change. If it has other owners, they keep it, and this one takes a copy.
    pub fn make_mut(&mut self, copy: impl FnOnce(&T) -> Result<T>) -> Result<&mut T> {
        if self.counted().owners.load(Acquire) > 1 {
            *self = Shared::new(copy(self)?)?;
        }
        // SAFETY: this is the only owner, and no other can be made while it is borrowed.
        Ok(unsafe { &mut self.0.as_mut().value })
    }

    fn counted(&self) -> &Counted<T> {
        // SAFETY: it is freed only when no owner is left.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.counted().value
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Shared<T> {
        self.counted().owners.fetch_add(1, Relaxed);
        Shared(self.0)
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        // A fence would do too, but a host's ThreadSanitizer would not understand it.
        if self.counted().owners.fetch_sub(1, AcqRel) == 1 {
            // SAFETY: every other owner has finished, and a `Box` has the same allocator and layout.
            drop(unsafe { Box::from_raw(self.0.as_ptr()) });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn the_value_is_dropped_with_its_last_owner() {
        let witness = Rc::new(7);
        let first = Shared::new(witness.clone()).unwrap();
        let second = first.clone();
        drop(first);
        assert_eq!((**second, Rc::strong_count(&witness)), (7, 2));
        drop(second);
        assert_eq!(Rc::strong_count(&witness), 1);
    }
}
