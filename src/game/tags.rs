//! A game's tags: named texts, such as the players' names.

use super::{Game, Tags};
use crate::error::{Error, Result};

impl Game {
    /// A tag's value. Names are case-sensitive.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Every tag's name and value, in the order in which they were first set.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// Adds or replaces a tag. A name is an ASCII letter or digit and then any of those or `_+#=:-`.
    /// A value has no control characters.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        self.tags.edit()?.set(name, value).map(|()| self.revise())
    }

    /// Removes a tag.
    pub fn remove_tag(&mut self, name: &str) -> Result<()> {
        self.tags.grown().ok_or(Error::NotFound)?.remove(name).map(|()| self.revise())
    }

    pub(crate) fn tag_table(&self) -> &Tags {
        &self.tags
    }
}
