//! A tag as a table's column or a filter names it, and its value as a number or a date.

use std::ops::RangeInclusive;

use chrono::NaiveDate;

use crate::error::{Error, Result};
use crate::game::{Game, Tags, is_tag_name_byte};
use crate::platform::try_format;

/// How the names of the tags end that hold a whole number.
const NUMBER_ENDINGS: [&str; 5] = ["Elo", "USCF", "Rating", "RatingDiff", "PlyCount"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldType {
    Text,
    Number,
    Date,
}

#[derive(Debug)]
pub struct Field {
    /// `None` is the Date tag if that has a year, and otherwise UTCDate.
    name: Option<String>,
    pub field_type: FieldType,
}

impl Field {
    const GAME_DATE: Field = Field { name: None, field_type: FieldType::Date };

    /// Reads `date`, a tag's name that starts with a capital, or `tag:` and any tag's name for its
    /// text. So a slip in another word is not taken for a tag that no game has.
    pub fn named(name: &str) -> Result<Field> {
        let (name, field_type) = match name.strip_prefix("tag:") {
            Some(name) => (name, FieldType::Text),
            None if name == "date" => return Ok(Field::GAME_DATE),
            None if !name.starts_with(|first: char| first.is_ascii_uppercase()) => {
                return Err(Error::BadArgument);
            }
            None if NUMBER_ENDINGS.iter().any(|end| name.ends_with(end)) => {
                (name, FieldType::Number)
            }
            None if name.ends_with("Date") => (name, FieldType::Date),
            None => (name, FieldType::Text),
        };
        if name.is_empty() || !name.bytes().all(is_tag_name_byte) {
            return Err(Error::BadArgument);
        }
        Ok(Field { name: Some(try_format(name)?), field_type })
    }

    pub fn text<'a>(&self, tags: &'a Tags) -> Option<&'a str> {
        match &self.name {
            Some(name) => tags.get(name),
            None => {
                tags.get("Date").filter(|date| Date::read(date).is_some()).or(tags.get("UTCDate"))
            }
        }
    }
}

impl Game {
    /// The year of its Date tag, or else of its UTCDate.
    pub fn year(&self) -> Option<u32> {
        Some(Date::read(Field::GAME_DATE.text(self.tag_table())?)?.year)
    }
}

pub fn read_number(text: &str) -> Option<i64> {
    text.trim_ascii().parse().ok()
}

/// A date whose day, or whose month and day, may be unknown.
#[derive(Clone, Copy, Debug)]
pub struct Date {
    year: u32,
    month: Option<u32>,
    day: Option<u32>,
}

impl Date {
    /// Reads `2024.03.09`, `2024.??.??` or `2024-03`. A day that no calendar has is refused.
    pub fn read(text: &str) -> Option<Date> {
        let mut parts = text.trim_ascii().split(['.', '-', '/']);
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut part = || match parts.next() {
            None | Some("?" | "??" | "00") => Some(None),
            Some(digits) => digits.parse().ok().map(Some),
        };
        let date = Date { year, month: part()?, day: part()? };
        let first = NaiveDate::from_ymd_opt(year as i32, date.month.unwrap_or(1), 1);
        let exists =
            first.is_some() && (date.month.and(date.day).is_none() || date.days().is_some());
        (year > 0 && exists && parts.next().is_none()).then_some(date)
    }

    /// The days since 1970-01-01, if all of it is known.
    pub fn days(self) -> Option<i32> {
        Some(NaiveDate::from_ymd_opt(self.year as i32, self.month?, self.day?)?.to_epoch_days())
    }

    /// The days that it may be, as numbers that only keep their order.
    pub fn span(self) -> RangeInclusive<i64> {
        let number = |month: u32, day: u32| i64::from((self.year * 100 + month) * 100 + day);
        let last_day = |month| {
            let exists = |&day: &u32| Date { month: Some(month), day: Some(day), ..self }.days();
            (28..=31).rfind(|day| exists(day).is_some()).unwrap_or(28)
        };
        match (self.month, self.day) {
            (Some(month), Some(day)) => number(month, day)..=number(month, day),
            (Some(month), None) => number(month, 1)..=number(month, last_day(month)),
            (None, _) => number(1, 1)..=number(12, 31),
        }
    }
}
