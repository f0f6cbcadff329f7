//! The numbers that comments hold as commands, such as `[%clk 0:04:58.7]`.

use std::fmt::{self, Write};
use std::ops::Range;

use super::Point;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::platform::try_format;

/// A number about the move that leads to a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// `%clk`: the milliseconds left on the mover's clock.
    Clock = 0,
    /// `%emt`: the milliseconds that the move took.
    Elapsed = 1,
    /// `%eval`: White's advantage in centipawns.
    Eval = 2,
    /// `%eval`, in place of an advantage: the moves to mate, negative if Black mates.
    Mate = 3,
}

/// More than 30,000 years in milliseconds, and far from overflow.
const MAX_VALUE: i64 = 1_000_000_000_000_000;

/// What stands before a number of moves to mate, on either side of its sign.
const MATE_MARKS: [char; 2] = ['#', 'M'];

impl Metric {
    /// Every metric, by number.
    pub(crate) const ALL: [Metric; 4] =
        [Metric::Clock, Metric::Elapsed, Metric::Eval, Metric::Mate];

    pub(crate) fn command(self) -> &'static str {
        match self {
            Metric::Clock => "[%clk",
            Metric::Elapsed => "[%emt",
            Metric::Eval | Metric::Mate => "[%eval",
        }
    }

    /// Where this metric's command first stands in a comment, and its operand.
    fn find(self, comment: &str) -> Option<(Range<usize>, &str)> {
        let name = self.command();
        let mut starts = comment.match_indices(name).map(|(start, _)| start);
        let start =
            starts.find(|start| comment[start + name.len()..].starts_with(char::is_whitespace))?;
        let (operand, _) = comment[start + name.len()..].split_once(']')?;
        Some((start..start + name.len() + operand.len() + 1, operand.trim()))
    }

    /// Whether an operand is this metric's, since two share a command.
    fn owns(self, operand: &str) -> bool {
        let is_mate = operand.trim_start_matches(['+', '-']).starts_with(MATE_MARKS);
        !matches!((self, is_mate), (Metric::Eval, true) | (Metric::Mate, false))
    }

    fn read(self, operand: &str) -> Option<i64> {
        // An evaluation may be followed by its depth.
        let (score, depth) = operand.split_once([',', '/']).unzip();
        let score = score.unwrap_or(operand).trim();
        let (sign, size) = match score.strip_prefix('-') {
            Some(size) => (-1, size),
            None => (1, score.strip_prefix('+').unwrap_or(score)),
        };
        let value = match self {
            Metric::Clock | Metric::Elapsed => read_time(operand.split(',').next()?)?,
            // ChessBase writes centipawns, and always a depth. Everyone else writes pawns.
            Metric::Eval if depth.is_some() && !size.contains('.') => sign * read_decimal(size, 0)?,
            Metric::Eval => sign * read_decimal(size, 2)?,
            Metric::Mate if size == score => size.strip_prefix(MATE_MARKS)?.parse().ok()?,
            Metric::Mate => sign * i64::from(size.strip_prefix(MATE_MARKS)?.parse::<u32>().ok()?),
        };
        self.allows(value).then_some(value)
    }

    fn allows(self, value: i64) -> bool {
        let is_time = matches!(self, Metric::Clock | Metric::Elapsed);
        (if is_time { 0 } else { -MAX_VALUE }..=MAX_VALUE).contains(&value)
    }

    fn write(self, out: &mut String, value: i64) -> fmt::Result {
        write!(out, "{} ", self.command())?;
        match self {
            Metric::Clock | Metric::Elapsed => {
                let (seconds, fraction) = (value / 1000, value % 1000);
                write!(out, "{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)?;
                if fraction > 0 {
                    write!(out, ".{fraction:03}")?;
                    out.truncate(out.trim_end_matches('0').len());
                }
            }
            Metric::Eval => {
                let sign = if value < 0 { "-" } else { "" };
                write!(out, "{sign}{}.{:02}", value.abs() / 100, value.abs() % 100)?;
            }
            Metric::Mate => write!(out, "#{value}")?,
        }
        out.write_char(']')
    }
}

/// `h:mm:ss`, `m:ss` or seconds, perhaps with a fraction, in milliseconds.
fn read_time(text: &str) -> Option<i64> {
    let mut parts = text.rsplit(':').map(str::trim);
    let mut total = read_decimal(parts.next()?, 3)?;
    for (unit, part) in [60_000, 3_600_000].into_iter().zip(&mut parts) {
        total = total.checked_add(part.parse::<u32>().ok()? as i64 * unit)?;
    }
    parts.next().is_none().then_some(total)
}

/// A number without a sign, multiplied by ten `places` times and rounded.
fn read_decimal(text: &str, places: usize) -> Option<i64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if whole.len() + fraction.len() == 0
        || !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let mut digits = whole.bytes().chain(fraction.bytes().chain([b'0'; 4]).take(places + 1));
    let tenfold = digits
        .try_fold(0i64, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    Some(tenfold.checked_add(5)? / 10)
}

impl Game {
    /// A metric from the comment at a point. One that is absent is [`Error::NotFound`], and one that
    /// cannot be read is [`Error::Syntax`].
    pub fn metric(&self, point: Point, metric: Metric) -> Result<i64> {
        let comment = try_format(self.comment(point)?)?;
        let found = metric.find(&comment).filter(|(_, operand)| metric.owns(operand));
        metric.read(found.ok_or(Error::NotFound)?.1).ok_or(Error::Syntax)
    }

    /// Puts a metric into the comment at a point, and leaves the rest of that as it is.
    pub fn set_metric(&mut self, point: Point, metric: Metric, value: i64) -> Result<()> {
        if !metric.allows(value) {
            return Err(Error::BadArgument);
        }
        let old = try_format(self.comment(point)?)?;
        let (before, gap, after) = match metric.find(&old) {
            Some((place, _)) => (&old[..place.start], "", &old[place.end..]),
            // At the front, no unfinished command of the comment's can swallow it.
            None => ("", " ", &*old),
        };
        let mut new = String::new();
        new.try_reserve(old.len() + 64)?;
        new.push_str(before);
        metric.write(&mut new, value).map_err(|_| Error::Internal)?;
        new.extend([gap, after]);
        self.set_comment(point, &new)
    }

    /// Takes a metric out of the comment at a point.
    pub fn remove_metric(&mut self, point: Point, metric: Metric) -> Result<()> {
        let mut comment = try_format(self.comment(point)?)?;
        let found = metric.find(&comment).filter(|(_, operand)| metric.owns(operand));
        let place = found.ok_or(Error::NotFound)?.0;
        let space = usize::from(comment[place.end..].starts_with(' '));
        comment.replace_range(place.start..place.end + space, "");
        self.set_comment(point, &comment)
    }
}
