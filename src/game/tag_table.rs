//! How a game's tags are stored.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::error::{Error, Result};
use crate::platform::{Blank, try_clone_vec};

/// The most text that a game's tags hold, and the longest PGN of one game.
pub const MAX_RECORD: usize = 16 << 20;

/// Up to this many tags, a scan is the fastest way to find a name.
const FEW: usize = 32;

/// In the order in which they were first set.
#[derive(Clone, Debug, Default)]
pub struct Tags {
    /// Each name and then its value, with nothing between them. Each is UTF-8; holding bytes spares
    /// a reader checking what it knows is ASCII.
    text: Vec<u8>,
    /// Where each name ends and where its value ends.
    ends: Vec<[u32; 2]>,
    /// The [`sketch_bit`] of every name that was added, so that most absent names need no search.
    sketch: u64,
    /// By the hash of its name, the index of each tag that was added as one of many.
    many: HashMap<u64, u32, BuildHasherDefault<DefaultHasher>>,
}

impl Blank for Tags {
    const BLANK: &'static Tags = &Tags {
        text: Vec::new(),
        ends: Vec::new(),
        sketch: 0,
        many: HashMap::with_hasher(BuildHasherDefault::new()),
    };
}

/// A character of a PGN symbol.
#[inline]
pub fn is_tag_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'+' | b'#' | b'=' | b':' | b'-')
}

/// A hash of six bits that tells the usual names apart.
#[inline]
fn sketch_bit(name: &[u8]) -> u64 {
    let [first, last] = [name.first(), name.last()].map(|byte| usize::from(*byte.unwrap_or(&0)));
    1 << ((first + 4 * last + 2 * name.len()) % 64)
}

impl Tags {
    pub fn try_clone(&self) -> Result<Tags> {
        let (text, ends) = (try_clone_vec(&self.text)?, try_clone_vec(&self.ends)?);
        let mut clone = Tags { text, ends, sketch: self.sketch, ..Tags::default() };
        clone.many.try_reserve(self.many.len())?;
        clone.many.extend(&self.many);
        Ok(clone)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The name and the value of a tag, counting from 0.
    #[inline]
    pub fn at(&self, index: usize) -> Option<(&str, &str)> {
        let [name_end, value_end] = self.ends.get(index)?.map(|end| end as usize);
        let text = |range| str::from_utf8(&self.text[range]).expect("a tag is UTF-8");
        Some((text(self.start(index)..name_end), text(name_end..value_end)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        // Checking it all at once is several times faster.
        let text = str::from_utf8(&self.text).expect("tags are UTF-8");
        self.ends.iter().enumerate().map(move |(index, ends)| {
            let [name_end, value_end] = ends.map(|end| end as usize);
            (&text[self.start(index)..name_end], &text[name_end..value_end])
        })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let [start, end] = self.ends[self.find(name.as_bytes())?].map(|end| end as usize);
        Some(str::from_utf8(&self.text[start..end]).expect("a tag is UTF-8"))
    }

    #[inline]
    pub fn has(&self, name: &[u8]) -> bool {
        self.find(name).is_some()
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let is_symbol = name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.bytes().all(is_tag_name_byte);
        if !is_symbol || value.contains(char::is_control) {
            return Err(Error::BadArgument);
        }
        let Some(index) = self.find(name.as_bytes()) else {
            return self.push(name.as_bytes(), value.as_bytes());
        };
        let [start, end] = self.ends[index].map(|end| end as usize);
        self.reserve(value.len().saturating_sub(end - start))?;
        self.text.splice(start..end, value.bytes());
        self.ends[index][1] = (start + value.len()) as u32;
        self.shift(index + 1, value.len() as i32 - (end - start) as i32);
        Ok(())
    }

    /// Makes room at once for as many tags as a server writes.
    pub fn reserve_for_record(&mut self) -> Result<()> {
        self.text.try_reserve(400)?;
        Ok(self.ends.try_reserve(20)?)
    }

    /// A copy that has each name once: in its first place, and with its last value.
    pub fn without_repeats(&self) -> Result<Tags> {
        let (mut last, mut tags) = (Tags::default(), Tags::default());
        for (name, value) in (0..self.len()).rev().filter_map(|index| self.at(index)) {
            last.push_if_new(name, value)?;
        }
        for (name, _) in self.iter() {
            tags.push_if_new(name, last.get(name).unwrap_or_default())?;
        }
        Ok(tags)
    }

    fn push_if_new(&mut self, name: &str, value: &str) -> Result<()> {
        if self.has(name.as_bytes()) {
            Ok(())
        } else {
            self.push(name.as_bytes(), value.as_bytes())
        }
    }

    /// Adds a tag that is known to be UTF-8 and valid. If its name is not new, only
    /// [`without_repeats`](Self::without_repeats) makes the table sound again.
    #[inline(always)]
    pub fn push(&mut self, name: &[u8], value: &[u8]) -> Result<()> {
        self.reserve(name.len() + value.len())?;
        self.ends.try_reserve(1)?;
        if self.len() >= FEW {
            self.many.try_reserve(1)?;
            self.many.insert(self.hash(name), self.ends.len() as u32);
        }
        self.sketch |= sketch_bit(name);
        self.text.extend_from_slice(name);
        let name_end = self.text.len() as u32;
        self.text.extend_from_slice(value);
        self.ends.push([name_end, self.text.len() as u32]);
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Result<()> {
        let index = self.find(name.as_bytes()).ok_or(Error::NotFound)?;
        let (start, end) = (self.start(index), self.ends.remove(index)[1] as usize);
        self.text.drain(start..end);
        self.many.retain(|_, at| {
            let is_removed = *at as usize == index;
            *at -= u32::from(*at as usize > index);
            !is_removed
        });
        self.shift(index, start as i32 - end as i32);
        Ok(())
    }

    #[inline]
    fn find(&self, name: &[u8]) -> Option<usize> {
        if self.sketch & sketch_bit(name) == 0 { None } else { self.search(name) }
    }

    fn search(&self, name: &[u8]) -> Option<usize> {
        let has_name = |&index: &usize| {
            let own = &self.text[self.start(index)..self.ends[index][0] as usize];
            own.first() == name.first() && own == name
        };
        (0..self.len().min(FEW)).find(has_name).or_else(|| {
            let index = *(self.len() > FEW).then(|| self.many.get(&self.hash(name)))?? as usize;
            Some(index).filter(has_name).or_else(|| (FEW..self.len()).find(has_name))
        })
    }

    fn hash(&self, name: &[u8]) -> u64 {
        self.many.hasher().hash_one(name)
    }

    #[inline]
    fn start(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.ends[before][1] as usize)
    }

    #[inline]
    fn reserve(&mut self, more: usize) -> Result<()> {
        if self.text.len() + more > MAX_RECORD {
            return Err(Error::Limit);
        }
        Ok(self.text.try_reserve(more)?)
    }

    fn shift(&mut self, first: usize, by: i32) {
        for end in self.ends[first..].as_flattened_mut() {
            *end = end.wrapping_add_signed(by);
        }
    }
}
