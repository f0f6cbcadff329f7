//! Handles, and the slots that hold the objects behind them.
//!
//! A handle is `kind << 49 | generation << 24 | slot`. Slots are never given back to the allocator,
//! so any number can be looked up safely. Making and freeing a handle take no lock, which a forked
//! child could inherit from a thread that it does not have.

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ptr;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU64, AtomicUsize};

use super::answer::{Answer, answer, guard, wide_answer};
use super::shards::{Padded, SHARDS, count_in, count_out, own_shard};
use super::slot::{BROKEN, LIVE, Slot, check_state};
use crate::error::{Error, Result};
use crate::platform::prefetch;

const SLOTS: usize = 1 << 24;
const CHUNK: usize = 256;
const GENERATION: u64 = 1 << 24;
const GENERATIONS: u64 = (1 << 49) - GENERATION;

/// A kind of object that hosts hold by handle.
pub trait Resident: Send {
    /// From 1 to 15.
    const KIND: u64;

    /// Up to five bits that can be read without waiting for the object.
    fn summary(&self) -> u8 {
        0
    }
}

pub struct Registry<T> {
    chunks: [AtomicPtr<[Slot<T>; CHUNK]>; SLOTS / CHUNK],
    /// For each shard, the top of a stack of freed slots: the next handle of the one that was freed
    /// last, or 0. That slot's state holds the one before it, so freeing allocates nothing.
    reusable: [Padded<AtomicU64>; SHARDS],
    /// Slots from this one on have never been used.
    fresh: AtomicUsize,
}

impl<T: Resident> Registry<T> {
    /// All zeros, so that it takes no room in the library's file.
    pub const fn new() -> Self {
        Registry {
            chunks: [const { AtomicPtr::new(ptr::null_mut()) }; SLOTS / CHUNK],
            reusable: [const { Padded(AtomicU64::new(0)) }; SHARDS],
            fresh: AtomicUsize::new(0),
        }
    }

    /// Makes an object and returns its handle, or an error code.
    #[inline]
    pub fn create(&self, make: impl FnOnce() -> Result<T>) -> i64 {
        self.create_from(make, |object| object, |_| ())
    }

    /// The same for a large object, which is built and finished in its slot, and so is never moved.
    /// `build` only fills in its fields.
    #[inline]
    pub fn create_from<V>(
        &self,
        prepare: impl FnOnce() -> Result<V>,
        build: impl FnOnce(V) -> T,
        finish: impl FnOnce(&mut T),
    ) -> i64 {
        wide_answer(|| {
            let value = prepare()?;
            let shard = own_shard();
            let handle = self.claim(shard)?;
            let slot = self.slot(handle)?;
            slot.shard.store(shard as u8, Relaxed);
            // SAFETY: no call can lock the slot before it is `LIVE`, and it was claimed only here.
            let object = unsafe { (*slot.object.get()).write(build(value)) };
            let finished = guard(|| finish(object));
            slot.state.store(live_state(handle, object), Release);
            finished.map(|()| handle).inspect_err(|_| _ = self.free(handle))
        })
    }

    /// Does some work on an object, and returns its answer or an error code.
    #[inline(always)]
    pub fn with<A: Answer>(&self, handle: i64, work: impl FnOnce(&mut T) -> Result<A>) -> i32 {
        self.visit(
            handle,
            #[inline(always)]
            |object| Ok(work(object).number()),
        )
        .number()
    }

    /// [`with`](Self::with) for a quick question, which leaves the object's summary as it is.
    #[inline(always)]
    pub fn ask<A: Answer>(&self, handle: i64, question: impl FnOnce(&T) -> Result<A>) -> i32 {
        self.locked(handle, |object| Ok(question(object).number()), |_, state| state).number()
    }

    /// Starts to bring all of an object into the cache, for a quick question that reads most of it.
    /// A host with many objects would otherwise spend half the call waiting for one line after
    /// another. A question that reads little is quicker without this.
    #[inline(always)]
    pub fn prefetch(&self, handle: i64) {
        _ = self.slot(handle).map(prefetch);
    }

    /// Does some work on an object, when no other call is using it.
    #[inline(always)]
    pub fn visit<R>(&self, handle: i64, work: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
        self.locked(handle, work, |object, _| live_state(handle, object))
    }

    /// `next_state` gets the object after the work, and the slot's state before it.
    #[inline(always)]
    fn locked<R>(
        &self,
        handle: i64,
        work: impl FnOnce(&mut T) -> Result<R>,
        next_state: impl FnOnce(&T, u64) -> u64,
    ) -> Result<R> {
        let slot = self.slot(handle)?;
        let state = slot.lock(handle, BROKEN)?;
        // SAFETY: the slot is live, and this call holds its lock.
        let object = unsafe { (*slot.object.get()).assume_init_mut() };
        let result = guard(
            #[inline(always)]
            || work(object),
        );
        let state = if result.is_ok() { next_state(object, state) } else { state | BROKEN };
        slot.state.store(state, Release);
        result?
    }

    /// An object's summary as the last finished call left it.
    #[inline(always)]
    pub fn summary(&self, handle: i64) -> Result<i32> {
        let state = self.slot(handle)?.state.load(Acquire);
        check_state(state, handle, BROKEN)?;
        Ok((state as u8 >> 3).into())
    }

    /// Drops an object, and returns 0 or an error code.
    pub fn free(&self, handle: i64) -> i32 {
        if handle == 0 {
            return 0;
        }
        answer(|| {
            let slot = self.slot(handle)?;
            slot.lock(handle, 0)?;
            slot.state.store(0, Release);
            // SAFETY: the slot was live and locked, and no call can lock it again before it is reused.
            let dropped = guard(|| unsafe { (*slot.object.get()).assume_init_drop() });
            self.release(slot, handle as u64);
            dropped
        })
    }

    #[inline(always)]
    fn slot(&self, handle: i64) -> Result<&Slot<T>> {
        let index = handle as usize % SLOTS;
        // SAFETY: a chunk is published only once it is zeroed, which is a valid vacant slot, and it
        // is never freed.
        let chunk = unsafe { self.chunks[index / CHUNK].load(Acquire).as_ref() };
        Ok(&chunk.ok_or(Error::BadHandle)?[index % CHUNK])
    }

    /// A slot from a shard's own stack, or else from any, or else a new one.
    #[inline(always)]
    fn claim(&self, shard: usize) -> Result<i64> {
        count_in(shard)?;
        let freed = (0..SHARDS).find_map(|next| self.reuse((shard + next) % SHARDS));
        freed.map_or_else(|| self.fresh_handle().inspect_err(|_| count_out(shard)), Ok)
    }

    fn reuse(&self, shard: usize) -> Option<i64> {
        // No handle comes to the top again once it has been taken, so while the top is unchanged
        // the one below it is too.
        let below = |top: u64| {
            let slot = self.slot((top != 0).then_some(top)? as i64).ok()?;
            Some(slot.state.load(Relaxed) >> 8)
        };
        self.reusable[shard].0.fetch_update(Acquire, Acquire, below).ok().map(u64::cast_signed)
    }

    fn fresh_handle(&self) -> Result<i64> {
        loop {
            let index = self.fresh.load(Relaxed);
            self.provide_chunk(index / CHUNK)?;
            if self.fresh.compare_exchange(index, index + 1, Relaxed, Relaxed).is_ok() {
                return Ok((T::KIND << 49 | index as u64) as i64);
            }
        }
    }

    fn provide_chunk(&self, number: usize) -> Result<()> {
        let entry = self.chunks.get(number).ok_or(Error::Limit)?;
        if !entry.load(Acquire).is_null() {
            return Ok(());
        }
        let layout = Layout::new::<[Slot<T>; CHUNK]>();
        // SAFETY: a chunk's size is not zero.
        let chunk = unsafe { alloc_zeroed(layout) };
        if chunk.is_null() {
            return Err(Error::OutOfMemory);
        }
        if entry.compare_exchange(ptr::null_mut(), chunk.cast(), AcqRel, Acquire).is_err() {
            // SAFETY: another thread was first, so this chunk was never published.
            unsafe { dealloc(chunk, layout) };
        }
        Ok(())
    }

    /// Offers a slot for reuse under its next generation. One that has had them all is retired.
    fn release(&self, slot: &Slot<T>, handle: u64) {
        let shard = usize::from(slot.shard.load(Relaxed)) % SHARDS;
        let _ = self.reusable[shard].0.fetch_update(Release, Relaxed, |top| {
            slot.state.store(top << 8, Release);
            (handle & GENERATIONS != GENERATIONS).then_some(handle + GENERATION)
        });
        count_out(shard);
    }
}

#[inline(always)]
fn live_state(handle: i64, object: &impl Resident) -> u64 {
    (handle as u64) << 8 | u64::from(object.summary() << 3) | LIVE
}

#[cfg(test)]
mod tests {
    use std::mem::replace;
    use std::thread;

    use super::*;

    impl Resident for i32 {
        const KIND: u64 = 15;
    }

    #[test]
    fn a_worn_out_slot_is_retired() {
        static NUMBERS: Registry<i32> = Registry::new();
        let first = NUMBERS.create(|| Ok(1));
        assert_eq!(NUMBERS.free(first), 0);
        let top = NUMBERS.reusable.iter().find(|top| top.0.load(Relaxed) != 0).unwrap();
        top.0.fetch_or(GENERATIONS, Relaxed);
        let last = NUMBERS.create(|| Ok(2));
        assert!(last < 1 << 53 && last == first | GENERATIONS as i64);
        assert_eq!(NUMBERS.free(last), 0);
        assert_eq!(NUMBERS.create(|| Ok(3)), first + 1);
        for stale in [first, last] {
            assert_eq!(NUMBERS.visit(stale, |number| Ok(*number)), Err(Error::BadHandle));
        }
    }

    #[test]
    fn slots_are_reused_whichever_threads_make_and_free_their_handles() {
        static NUMBERS: Registry<i32> = Registry::new();
        let make = || -> Vec<_> { (0..100).map(|number| NUMBERS.create(|| Ok(number))).collect() };
        for stack in (1..40).map(|size| size << 16) {
            let maker = thread::Builder::new().stack_size(stack).spawn(make).unwrap();
            for (number, handle) in (0..).zip(maker.join().unwrap()) {
                assert_eq!(NUMBERS.with(handle, |number| Ok(*number)), number);
                assert_eq!(NUMBERS.free(handle), 0);
            }
        }
        assert_eq!(NUMBERS.fresh.load(Relaxed), 100);
    }

    #[test]
    fn a_call_that_has_waited_long_goes_before_a_new_one() {
        static NUMBERS: Registry<i32> = Registry::new();
        let handle = NUMBERS.create(|| Ok(0));
        for round in 1..=50 {
            let waiter = NUMBERS.visit(handle, |_| {
                let count = move || NUMBERS.visit(handle, |number| Ok(replace(number, round)));
                let waiter = thread::spawn(count);
                while !NUMBERS.slot(handle)?.is_promised(handle) {
                    thread::yield_now();
                }
                Ok(waiter)
            });
            assert_eq!(NUMBERS.with(handle, |number| Ok(*number)), round);
            assert_eq!(waiter.unwrap().join().unwrap(), Ok(round - 1));
        }
    }

    #[test]
    fn a_waiter_that_never_wakes_does_not_hold_up_the_slots_next_handle() {
        static NUMBERS: Registry<i32> = Registry::new();
        let first = NUMBERS.create(|| Ok(1));
        assert_eq!(NUMBERS.free(first), 0);
        // As a child finds it that was forked before the waiter saw that the handle was gone.
        NUMBERS.slot(first).unwrap().promised.store(first, Relaxed);
        let second = NUMBERS.create(|| Ok(2));
        assert_eq!((second - first, NUMBERS.with(second, |n| Ok(*n))), (GENERATION as i64, 2));
    }

    #[test]
    fn a_panic_stops_at_the_boundary_and_breaks_only_its_own_object() {
        static NUMBERS: Registry<i32> = Registry::new();
        let [victim, bystander] = [1, 2].map(|number| NUMBERS.create(|| Ok(number)));
        assert_eq!(NUMBERS.with::<()>(victim, |_| panic!("a bug")), Error::Internal.code());
        assert_eq!(NUMBERS.with(victim, |number| Ok(*number)), Error::Internal.code());
        assert_eq!(NUMBERS.summary(victim), Err(Error::Internal));
        assert_eq!(NUMBERS.with(bystander, |number| Ok(*number)), 2);
        assert_eq!(NUMBERS.create(|| panic!("a bug")), i64::from(Error::Internal.code()));
        assert_eq!(NUMBERS.free(victim), 0);
    }

    #[test]
    fn a_panic_in_finishing_or_dropping_an_object_loses_no_slot() {
        struct Fragile(bool);
        impl Resident for Fragile {
            const KIND: u64 = 14;
        }
        impl Drop for Fragile {
            fn drop(&mut self) {
                assert!(!self.0, "a bug");
            }
        }
        static OBJECTS: Registry<Fragile> = Registry::new();
        let unfinished = OBJECTS.create_from(|| Ok(false), Fragile, |_| panic!("a bug"));
        assert_eq!(unfinished, i64::from(Error::Internal.code()));
        assert_eq!(OBJECTS.free(OBJECTS.create(|| Ok(Fragile(true)))), Error::Internal.code());
        assert_eq!(OBJECTS.free(OBJECTS.create(|| Ok(Fragile(false)))), 0);
        assert_eq!(OBJECTS.fresh.load(Relaxed), 1);
    }
}
