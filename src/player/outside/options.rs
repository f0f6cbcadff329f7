//! The options that an engine declares.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};

/// What values an engine's option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OptionType {
    /// `true` or `false`.
    Check = 0,
    /// A whole number in a range.
    Spin = 1,
    /// One of some choices.
    Combo = 2,
    /// None. Setting it makes the engine do something.
    Button = 3,
    /// Any text.
    String = 4,
}

/// One of an outside engine's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineOption {
    pub(super) name: String,
    option_type: OptionType,
    pub(super) value: String,
    range: RangeInclusive<i64>,
    choices: Vec<String>,
}

/// How the protocol writes a text that has no characters.
pub const EMPTY: &str = "<empty>";

impl EngineOption {
    /// Its name, which may have spaces.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What values it takes.
    pub fn option_type(&self) -> OptionType {
        self.option_type
    }

    /// The value that the engine last got, or else its default.
    pub fn value(&self) -> &str {
        &self.value
    }

    /// The numbers that a [spin](OptionType::Spin) takes.
    pub fn range(&self) -> Option<RangeInclusive<i64>> {
        (self.option_type == OptionType::Spin).then(|| self.range.clone())
    }

    /// The texts that a [combo](OptionType::Combo) takes.
    pub fn choices(&self) -> &[String] {
        &self.choices
    }

    /// Names differ by more than their case.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Reads the words after `option`.
    pub(super) fn parse(words: &[&str]) -> Option<EngineOption> {
        let ["name", words @ ..] = words else { return None };
        let (name, rest) = words.split_at(words.iter().position(|&word| word == "type")?);
        let option_type = match *rest.get(1)? {
            "check" => OptionType::Check,
            "spin" => OptionType::Spin,
            "combo" => OptionType::Combo,
            "button" => OptionType::Button,
            "string" => OptionType::String,
            _ => return None,
        };
        // A text may have any words in it.
        let is_keyword = |word: &str| {
            option_type != OptionType::String && ["default", "min", "max", "var"].contains(&word)
        };
        let fields = || rest[2..].chunk_by(|_, next| !is_keyword(next));
        let field = |key| fields().filter(move |it| it[0] == key).map(|it| it[1..].join(" "));
        let number =
            |key, otherwise| field(key).find_map(|it| it.parse().ok()).unwrap_or(otherwise);
        Some(EngineOption {
            name: name.join(" "),
            option_type,
            value: field("default").find(|it| it != EMPTY).unwrap_or_default(),
            range: number("min", i64::MIN)..=number("max", i64::MAX),
            choices: field("var").collect(),
        })
    }

    /// A value as the engine spells it, if it is allowed. No such value can end a line.
    pub(super) fn check(&self, value: &str) -> Result<String> {
        if value
            .contains(|char: char| char.is_control() || ['\u{2028}', '\u{2029}'].contains(&char))
        {
            return Err(Error::BadArgument);
        }
        let value = value.trim();
        let is_it = |choice: &&str| choice.eq_ignore_ascii_case(value);
        let allowed = match self.option_type {
            OptionType::Check => ["true", "false"].into_iter().find(is_it).map(String::from),
            OptionType::Spin => value
                .parse()
                .ok()
                .filter(|it| self.range.contains(it))
                .map(|it: i64| it.to_string()),
            OptionType::Combo => self.choices.iter().find(|it| is_it(&it.as_str())).cloned(),
            OptionType::Button => value.is_empty().then(String::new),
            OptionType::String => Some(value.into()),
        };
        allowed.ok_or(Error::BadArgument)
    }
}
