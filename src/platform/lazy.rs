//! A part that most values lack, and that is only a pointer until it is changed.

use std::ops::Deref;

use super::memory::TryBox;
use crate::error::Result;

/// A type whose default needs no memory of its own.
pub trait Blank: Default + 'static {
    const BLANK: &'static Self;
}

/// It reads as the blank value until it is [edited](Self::edit).
#[derive(Clone, Debug, Default)]
pub struct Lazy<T>(Option<TryBox<T>>);

impl<T: Blank> Lazy<T> {
    pub fn of(value: T) -> Result<Lazy<T>> {
        TryBox::new(value).map(Some).map(Lazy)
    }

    pub fn try_clone_with(&self, clone: fn(&T) -> Result<T>) -> Result<Lazy<T>> {
        self.0.as_deref().map_or(Ok(Lazy(None)), |value| Lazy::of(clone(value)?))
    }

    #[inline(always)]
    pub fn edit(&mut self) -> Result<&mut T> {
        #[cold]
        fn allocate<T: Default>(place: &mut Option<TryBox<T>>) -> Result<&mut T> {
            Ok(place.insert(TryBox::new(T::default())?))
        }
        match &mut self.0 {
            Some(value) => Ok(value),
            none => allocate(none),
        }
    }

    /// The value, if it has ever been edited.
    #[inline(always)]
    pub fn grown(&mut self) -> Option<&mut T> {
        self.0.as_deref_mut()
    }
}

impl<T: Blank> Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0.as_deref().unwrap_or(T::BLANK)
    }
}
