//! Many short lists in one array, which reuses the places of removed items.
//!
//! Each list is a ring that is known by its last link. So it is joined to another, or split in two,
//! by exchanging two links' successors, which allocates nothing.

use std::iter;

use crate::error::{Error, Result};
use crate::platform::try_clone_vec;

/// The index of its last link plus one, or 0 if it has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct List(u32);

impl List {
    pub const EMPTY: List = List(0);

    #[inline]
    pub fn is_empty(self) -> bool {
        self == List::EMPTY
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize - 1
    }
}

#[derive(Clone, Copy, Debug)]
struct Link<T> {
    item: T,
    next: List,
}

#[derive(Clone, Debug)]
pub struct Lists<T> {
    links: Vec<Link<T>>,
    free: List,
    len: usize,
}

impl<T: Copy + Default> Lists<T> {
    pub const NEW: Lists<T> = Lists { links: Vec::new(), free: List::EMPTY, len: 0 };

    pub fn try_clone(&self) -> Result<Lists<T>> {
        Ok(Lists { links: try_clone_vec(&self.links)?, ..*self })
    }

    /// The number of items in all the lists.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The number of places, free ones included.
    pub fn places(&self) -> usize {
        self.links.len()
    }

    /// The item in each place. A free one holds the default.
    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.links.iter_mut().map(|link| &mut link.item)
    }

    pub fn iter(&self, list: List) -> impl Iterator<Item = T> + Clone {
        let next = |at: List| self.links[at.index()].next;
        let first = (!list.is_empty()).then(|| next(list));
        iter::successors(first, move |&at| (at != list).then(|| next(at)))
            .map(|at| self.links[at.index()].item)
    }

    /// After this, so many items can be added without failing.
    pub fn reserve(&mut self, count: usize) -> Result<()> {
        Ok(self.links.try_reserve(count)?)
    }

    /// A new list of one item.
    pub fn single(&mut self, item: T) -> Result<List> {
        let mut free = self.free;
        let Some((_, single)) = self.take_first(&mut free) else {
            self.reserve(1)?;
            return self.single_at_end(item).ok_or(Error::Internal);
        };
        (self.links[single.index()].item, self.free, self.len) = (item, free, self.len + 1);
        Ok(single)
    }

    /// The same in a new place, if there is room for one.
    #[inline(always)]
    pub fn single_at_end(&mut self, item: T) -> Option<List> {
        if self.links.len() == self.links.capacity() {
            return None;
        }
        let single = List(self.links.len() as u32 + 1);
        self.links.push(Link { item, next: single });
        self.len += 1;
        Some(single)
    }

    #[inline]
    pub fn join(&mut self, front: List, back: List) -> List {
        if back.is_empty() {
            return front;
        }
        if !front.is_empty() {
            self.exchange(front, back);
        }
        back
    }

    /// Undoes [`join`](Self::join): parts a list from its `front`, and returns the rest.
    pub fn split(&mut self, list: List, front: List) -> List {
        if list == front { List::EMPTY } else { self.join(front, list) }
    }

    /// Takes a list's first item, which also comes as a list of its own.
    #[inline]
    pub fn take_first(&mut self, list: &mut List) -> Option<(T, List)> {
        let first = (!list.is_empty()).then(|| self.links[list.index()].next)?;
        *list = self.split(*list, first);
        Some((self.links[first.index()].item, first))
    }

    /// Takes a list's first item, and frees its place.
    pub fn pop(&mut self, list: &mut List) -> Option<T> {
        let (item, single) = self.take_first(list)?;
        self.links[single.index()].item = T::default();
        (self.free, self.len) = (self.join(self.free, single), self.len - 1);
        Some(item)
    }

    fn exchange(&mut self, one: List, other: List) {
        let next = self.links[one.index()].next;
        self.links[one.index()].next = self.links[other.index()].next;
        self.links[other.index()].next = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_removed_item_is_not_counted_and_leaves_the_default() {
        let mut lists = Lists::NEW;
        let mut list = lists.single(7).unwrap();
        assert_eq!((lists.pop(&mut list), lists.len()), (Some(7), 0));
        assert_eq!(lists.items_mut().next(), Some(&mut 0));
    }
}
