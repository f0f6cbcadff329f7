//! The tests' allocator, which can refuse the requests of one thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

#[derive(Clone, Copy)]
struct Ration {
    allocations: usize,
    bytes: usize,
    has_refused: bool,
}

const PLENTY: usize = usize::MAX / 2;

thread_local! {
    static RATION: Cell<Option<Ration>> = const { Cell::new(None) };
}

/// Does some work, and returns its result and whether an allocation was refused.
fn rationed<R>(allocations: usize, bytes: usize, work: impl FnOnce() -> R) -> (R, bool) {
    RATION.set(Some(Ration { allocations, bytes, has_refused: false }));
    let result = work();
    (result, RATION.take().unwrap().has_refused)
}

/// Refuses every allocation after the first `count`.
pub fn with_allocations<R>(count: usize, work: impl FnOnce() -> R) -> (R, bool) {
    rationed(count, PLENTY, work)
}

/// Checks that some work never holds more than this much new memory.
#[track_caller]
pub fn within_kib<R>(kib: usize, work: impl FnOnce() -> R) -> R {
    let (result, was_refused) = rationed(PLENTY, kib << 10, work);
    assert!(!was_refused, "it takes more than {kib} KiB");
    result
}

fn grant(old_size: usize, new_size: usize) -> bool {
    let Some(mut ration) = RATION.get() else { return true };
    let is_granted = new_size <= old_size
        || ration.allocations > 0 && new_size <= ration.bytes + old_size
        || std::thread::panicking();
    if is_granted {
        ration.allocations = ration.allocations.saturating_sub(usize::from(new_size > old_size));
        ration.bytes = (ration.bytes + old_size).saturating_sub(new_size);
    }
    ration.has_refused |= !is_granted;
    RATION.set(Some(ration));
    is_granted
}

struct Rationing;

#[global_allocator]
static ALLOCATOR: Rationing = Rationing;

// SAFETY: each request is passed on to the system's allocator unchanged, or refused with null.
unsafe impl GlobalAlloc for Rationing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if grant(0, layout.size()) { unsafe { System.alloc(layout) } } else { null_mut() }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if grant(0, layout.size()) { unsafe { System.alloc_zeroed(layout) } } else { null_mut() }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        grant(layout.size(), 0);
        unsafe { System.dealloc(start, layout) }
    }

    unsafe fn realloc(&self, start: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let is_granted = grant(layout.size(), size);
        if is_granted { unsafe { System.realloc(start, layout, size) } } else { null_mut() }
    }
}
