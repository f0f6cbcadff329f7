//! The buffer rule: the whole result or nothing, and always its full length.

use std::ffi::c_char;
use std::fmt::{self, Write};
use std::mem::forget;

use super::answer::Answer;
use crate::board::cpu::{MAX_MOVES, MoveSlots};
use crate::error::{Error, Result};

/// An array of the host's. No reference to it is made, so it may be uninitialised or unaligned.
pub struct ListOut<T> {
    start: *mut T,
    capacity: i32,
}

impl<T> ListOut<T> {
    /// # Safety
    ///
    /// `start` is null, or has room for `capacity` items for as long as the result lives.
    #[inline]
    pub unsafe fn new(start: *mut T, capacity: i32) -> ListOut<T> {
        ListOut { start, capacity }
    }

    /// Room for one item, which the host may not want.
    ///
    /// # Safety
    ///
    /// `start` is null, or has room for one item for as long as the result lives.
    #[inline]
    pub unsafe fn optional(start: *mut T) -> ListOut<T> {
        ListOut { start, capacity: (!start.is_null()).into() }
    }

    #[inline]
    fn capacity(&self) -> Result<usize> {
        if self.capacity < 0 || self.start.is_null() && self.capacity > 0 {
            return Err(Error::BadArgument);
        }
        Ok(self.capacity as usize)
    }

    /// Writes the items if they all fit, and returns their number.
    #[inline]
    pub fn put_slice(mut self, items: &[T]) -> Result<usize> {
        self.capacity()?;
        self.copy(0, items);
        Ok(items.len())
    }

    /// Writes `len` items if they all fit, and returns their number. `give` hands them over piece by
    /// piece, and is called only then.
    pub fn put_pieces(
        mut self,
        len: usize,
        give: impl FnOnce(&mut dyn FnMut(&[T])),
    ) -> Result<usize> {
        let mut at = 0;
        if len <= self.capacity()? {
            give(&mut |piece| {
                self.copy(at, piece);
                at += piece.len();
            });
        }
        Ok(len)
    }

    /// Copies items to a place in the array, if they fit there.
    #[inline]
    fn copy(&mut self, at: usize, items: &[T]) {
        if !items.is_empty() && self.capacity().is_ok_and(|capacity| at + items.len() <= capacity) {
            // SAFETY: the range ends within the capacity, and bytes need no alignment.
            unsafe {
                self.start.add(at).cast::<u8>().copy_from(items.as_ptr().cast(), size_of_val(items))
            };
        }
    }
}

impl ListOut<i32> {
    /// Writes the items if they all fit, and returns their number.
    #[inline]
    pub fn put(self, items: impl ExactSizeIterator<Item: Answer>) -> Result<usize> {
        self.put_counted(items.len(), items)
    }

    /// [`put`](Self::put) for items that must be counted first.
    pub fn put_all(self, items: impl Iterator<Item: Answer> + Clone) -> Result<usize> {
        self.put_counted(items.clone().count(), items)
    }

    /// [`put`](Self::put) for items of several numbers each. It returns the count of numbers.
    pub fn put_rows<const N: usize>(
        self,
        rows: impl ExactSizeIterator<Item = [i32; N]>,
    ) -> Result<usize> {
        self.put_counted(rows.len() * N, rows.flatten())
    }

    #[inline]
    fn put_counted(self, len: usize, items: impl Iterator<Item: Answer>) -> Result<usize> {
        if len <= self.capacity()? {
            for (at, item) in (0..len).zip(items) {
                // SAFETY: `at` is below the capacity.
                unsafe { self.start.add(at).write_unaligned(item.number()) };
            }
        }
        Ok(len)
    }

    /// The array as room for the move generator to write in, if it is big enough.
    #[inline]
    pub fn as_move_slots(&mut self) -> Option<&mut MoveSlots> {
        let fits = self.capacity >= MAX_MOVES as i32 && self.start.is_aligned();
        // SAFETY: the array is aligned and long enough, a slot has the layout of an `i32` and may
        // be uninitialised, and the host lends the array to this call alone.
        if fits { unsafe { self.start.cast::<MoveSlots>().as_mut() } } else { None }
    }
}

/// A text buffer of the host's. Unless a whole text is put in it, it is left as an empty string.
pub struct TextOut {
    bytes: ListOut<u8>,
    len: usize,
}

impl TextOut {
    /// # Safety
    ///
    /// `start` is null, or has room for `capacity` bytes for as long as the result lives.
    #[inline]
    pub unsafe fn new(start: *mut c_char, capacity: i32) -> TextOut {
        TextOut { bytes: ListOut { start: start.cast(), capacity }, len: 0 }
    }

    /// Writes the text if it fits, and returns its length.
    #[inline]
    pub fn put(mut self, text: &[u8]) -> Result<usize> {
        self.append(text);
        self.finish()
    }

    /// [`put`](Self::put) for a value's text, which is never held in memory.
    pub fn display(mut self, value: impl fmt::Display) -> Result<usize> {
        write!(self, "{value}").map_err(|_| Error::Internal)?;
        self.finish()
    }

    /// [`display`](Self::display), with an empty string for nothing.
    pub fn display_any(self, value: Option<impl fmt::Display>) -> Result<usize> {
        match value {
            Some(value) => self.display(value),
            None => self.put(b""),
        }
    }

    #[inline]
    fn append(&mut self, text: &[u8]) {
        self.bytes.copy(self.len, text);
        self.len += text.len();
    }

    #[inline]
    fn finish(mut self) -> Result<usize> {
        let len = self.len;
        if len < self.bytes.capacity()? {
            self.bytes.copy(len, &[0]);
            forget(self);
        }
        Ok(len)
    }
}

impl Write for TextOut {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.append(text.as_bytes());
        Ok(())
    }
}

impl Drop for TextOut {
    fn drop(&mut self) {
        self.bytes.copy(0, &[0]);
    }
}
