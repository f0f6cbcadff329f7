//! The names of the rule sets.

use std::str::FromStr;

use super::Rules;
use crate::error::Error;

impl Rules {
    /// The name that PGN's Variant tag has, such as `Three-check`.
    pub const fn pgn_name(self) -> &'static str {
        self.rule_set().name
    }

    /// Whether a name is empty but for what does not count in it.
    pub(crate) fn is_no_name(name: &str) -> bool {
        letters(name).next().is_none()
    }
}

impl FromStr for Rules {
    type Err = Error;

    /// Reads a name as PGN, Lichess or UCI has it, such as `Three-check`, `threeCheck` or `3check`.
    /// Any other is [`Error::Unsupported`].
    fn from_str(text: &str) -> Result<Rules, Error> {
        let is_named = |rules: &Rules| {
            let mut names = [&rules.rule_set().name].into_iter().chain(rules.rule_set().aliases);
            rules.pgn_name() == text || names.any(|name| letters(name).eq(letters(text)))
        };
        Rules::ALL.into_iter().find(is_named).ok_or(Error::Unsupported)
    }
}

/// Case, spaces and punctuation do not count in a name.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|byte| !b" -_/?".contains(byte)).map(|byte| byte.to_ascii_lowercase())
}
