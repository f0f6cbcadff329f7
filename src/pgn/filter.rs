//! Choosing games by their tags.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::field::{Date, Field, FieldType, read_number};
use crate::error::{Error, Result};
use crate::game::Tags;
use crate::platform::{Shared, try_collect, try_format, try_push};

const MAX_FILTERS: usize = 1000;

/// How a filter sets a tag against its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Comparison {
    /// It is one of them.
    Equal = 0,
    /// It is none of them, or the game does not have it.
    NotEqual = 1,
    /// It is less than the value.
    Less = 2,
    /// It is the value or less.
    AtMost = 3,
    /// It is greater than the value.
    Greater = 4,
    /// It is the value or greater.
    AtLeast = 5,
    /// Its text holds one of them. The case of ASCII letters does not count.
    Contains = 6,
}

impl Comparison {
    /// Every comparison, by number.
    pub(crate) const ALL: [Comparison; 7] = {
        use Comparison::*;
        [Equal, NotEqual, Less, AtMost, Greater, AtLeast, Contains]
    };

    /// Whether it holds for anything that a tag may be, from the first of a span to the last.
    fn holds<T: Ord>(self, tag: &RangeInclusive<T>, value: &RangeInclusive<T>) -> bool {
        match self {
            Comparison::Less => tag.end() < value.start(),
            Comparison::AtMost => tag.end() <= value.end(),
            Comparison::Greater => tag.start() > value.end(),
            Comparison::AtLeast => tag.start() >= value.start(),
            _ => tag.start() >= value.start() && tag.end() <= value.end(),
        }
    }

    fn is_of_order(self) -> bool {
        !matches!(self, Comparison::Equal | Comparison::NotEqual | Comparison::Contains)
    }
}

/// Each list is in order, and no span lies within another.
enum Values {
    Texts(Vec<String>),
    Numbers(Vec<RangeInclusive<i64>>),
    Dates(Vec<RangeInclusive<i64>>),
}

struct Filter {
    /// One of them must pass.
    fields: Vec<Field>,
    comparison: Comparison,
    values: Values,
}

/// The filters that a game must pass. A clone shares them.
#[derive(Clone, Default)]
pub struct Filters(Option<Shared<Vec<Shared<Filter>>>>);

impl Filters {
    pub fn add(&mut self, tags: &str, comparison: Comparison, values: &[&str]) -> Result<()> {
        let mut all = try_collect(self.iter().cloned().map(Ok))?;
        if all.len() == MAX_FILTERS {
            return Err(Error::Limit);
        }
        try_push(&mut all, Shared::new(Filter::new(tags, comparison, values)?)?)?;
        self.0 = Some(Shared::new(all)?);
        Ok(())
    }

    #[inline]
    pub fn accept(&self, tags: &Tags) -> bool {
        self.iter().all(|filter| filter.accepts(tags))
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = &Shared<Filter>> {
        self.0.iter().flat_map(|filters| filters.iter())
    }
}

impl std::fmt::Debug for Filters {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Filters").finish_non_exhaustive()
    }
}

impl Filter {
    fn new(tags: &str, comparison: Comparison, texts: &[&str]) -> Result<Filter> {
        let fields = try_collect(tags.split('|').map(Field::named))?;
        let field_type = fields[0].field_type;
        if fields.iter().any(|field| field.field_type != field_type)
            || comparison.is_of_order() && texts.len() != 1
        {
            return Err(Error::BadArgument);
        }
        let number = |text| read_number(text).map(|number| number..=number);
        let values = match field_type {
            _ if comparison == Comparison::Contains => Values::texts(texts),
            FieldType::Date => {
                spans(texts, |text| Some(Date::read(text)?.span())).map(Values::Dates)
            }
            FieldType::Number => spans(texts, number).map(Values::Numbers),
            // So round 10 comes after round 9.
            FieldType::Text if comparison.is_of_order() && number(texts[0]).is_some() => {
                spans(texts, number).map(Values::Numbers)
            }
            FieldType::Text => Values::texts(texts),
        }?;
        Ok(Filter { fields, comparison, values })
    }

    #[inline(never)]
    fn accepts(&self, tags: &Tags) -> bool {
        let mut texts = self.fields.iter().filter_map(|field| field.text(tags));
        texts.any(|text| self.matches(text)) != (self.comparison == Comparison::NotEqual)
    }

    fn matches(&self, text: &str) -> bool {
        let (span, values) = match &self.values {
            Values::Texts(values) => return self.matches_text(text, values),
            Values::Dates(values) => (Date::read(text).map(Date::span), values),
            // Round 3.1 is a game of round 3, and 180+2 a game of 180 seconds.
            Values::Numbers(values) => {
                let first = || text.split(['.', '+']).next().and_then(read_number);
                (read_number(text).or_else(first).map(|number| number..=number), values)
            }
        };
        span.is_some_and(|span| {
            let after = values.partition_point(|value| value.start() <= span.start());
            let nearest = values.get(after.saturating_sub(1));
            nearest.is_some_and(|value| self.comparison.holds(&span, value))
        })
    }

    fn matches_text(&self, text: &str, values: &[String]) -> bool {
        match self.comparison {
            Comparison::Contains => values.iter().any(|value| {
                let is_value = |part: &[u8]| part.eq_ignore_ascii_case(value.as_bytes());
                value.is_empty() || text.as_bytes().windows(value.len()).any(is_value)
            }),
            order if order.is_of_order() => {
                let value = values[0].as_str();
                !matches!(text, "" | "?" | "-") && order.holds(&(text..=text), &(value..=value))
            }
            _ => values.binary_search_by(|value| value.as_str().cmp(text)).is_ok(),
        }
    }
}

impl Values {
    fn texts(texts: &[&str]) -> Result<Values> {
        let copies = try_collect(texts.iter().map(try_format))?;
        // This takes far less code than `sort` does.
        Ok(Values::Texts(BinaryHeap::from(copies).into_sorted_vec()))
    }
}

fn spans<'a>(
    texts: &[&'a str],
    read: impl Fn(&'a str) -> Option<RangeInclusive<i64>>,
) -> Result<Vec<RangeInclusive<i64>>> {
    let key = |span: RangeInclusive<i64>| (*span.start(), Reverse(*span.end()));
    let keys = try_collect(texts.iter().map(|text| read(text).map(key).ok_or(Error::BadArgument)))?;
    let mut keys = BinaryHeap::from(keys).into_sorted_vec();
    keys.dedup_by(|(_, Reverse(end)), (_, Reverse(outer_end))| end <= outer_end);
    try_collect(keys.into_iter().map(|(start, Reverse(end))| Ok(start..=end)))
}
