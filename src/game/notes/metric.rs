//! The numbers that comments hold as commands, such as `[%clk 0:04:58.7]`.

use std::fmt::{self, Write};
use std::ops::Range;

use super::command::{Command, commands};
use super::common_metrics::{self, Score};
use crate::error::{Error, Result};
use crate::game::{Game, Kind, Point};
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
    /// `%eval`, after an advantage or a mate: the plies that were searched for it.
    Depth = 4,
}

/// More than 30,000 years in milliseconds, and far from overflow.
const MAX_VALUE: i64 = 1_000_000_000_000_000;

/// What stands before a number of moves to mate, on either side of its sign.
const MATE_MARKS: [char; 2] = ['#', 'M'];

/// What parts an evaluation from its depth.
const DEPTH_MARKS: [char; 2] = [',', '/'];

impl Metric {
    /// Every metric, by number.
    pub(crate) const ALL: [Metric; 5] =
        [Metric::Clock, Metric::Elapsed, Metric::Eval, Metric::Mate, Metric::Depth];

    pub(crate) fn command(self) -> &'static str {
        match self {
            Metric::Clock => "clk",
            Metric::Elapsed => "emt",
            Metric::Eval | Metric::Mate | Metric::Depth => "eval",
        }
    }

    /// This metric's first command in the parts of a comment, and the part that has it. One that is
    /// only a name is passed over.
    fn find(self, parts: &[String; 2]) -> Option<(usize, Command<'_>)> {
        let all = (0..).zip(parts).flat_map(|(at, part)| commands(part).map(move |it| (at, it)));
        let mut own = all.filter(|(_, it)| it.name == self.command() && !it.operand.is_empty());
        own.next().map(|(at, it)| (at, Command { operand: it.operand.trim(), ..it }))
    }

    /// Whether an operand is this metric's, since three share a command.
    fn owns(self, operand: &str) -> bool {
        match self {
            Metric::Clock | Metric::Elapsed => true,
            Metric::Eval | Metric::Mate => self == Metric::of_score(operand),
            Metric::Depth => operand.contains(DEPTH_MARKS),
        }
    }

    fn of_score(operand: &str) -> Metric {
        let is_mate = operand.trim_start_matches(['+', '-']).starts_with(MATE_MARKS);
        if is_mate { Metric::Mate } else { Metric::Eval }
    }

    fn read(self, operand: &str) -> Option<i64> {
        // An evaluation may be followed by its depth.
        let (score, depth) = operand.split_once(DEPTH_MARKS).unzip();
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
            Metric::Depth => depth?.split(DEPTH_MARKS).next()?.trim().parse().ok()?,
        };
        self.allows(value).then_some(value)
    }

    fn allows(self, value: i64) -> bool {
        let is_signed = matches!(self, Metric::Eval | Metric::Mate);
        (if is_signed { -MAX_VALUE } else { 0 }..=MAX_VALUE).contains(&value)
    }

    fn write(self, out: &mut String, value: i64) -> fmt::Result {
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
            Metric::Depth => write!(out, ",{value}")?,
        }
        Ok(())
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

/// A command that holds some metrics, one after another.
fn write_command(metrics: &[(Metric, i64)]) -> Result<String> {
    let mut out = String::new();
    out.try_reserve(64)?;
    out.extend(["[%", metrics[0].0.command(), " "]);
    let written = metrics.iter().try_for_each(|&(metric, value)| metric.write(&mut out, value));
    out.push(']');
    written.and(Ok(out)).or(Err(Error::Internal))
}

/// The advantage or the mate in an evaluation. It is written anew when its depth changes, since a
/// whole number means pawns without a depth, and centipawns with one.
fn read_score(operand: &str) -> Result<(Metric, i64)> {
    let metric = Metric::of_score(operand);
    Ok((metric, metric.read(operand).ok_or(Error::Syntax)?))
}

impl Game {
    /// A metric from the comment at a point. One that is absent is [`Error::NotFound`], and one that
    /// cannot be read is [`Error::Syntax`]. For a move that the game's own clock has timed,
    /// [`Metric::Clock`] is a number beside the comment, here and in the next two methods.
    pub fn metric(&self, point: Point, metric: Metric) -> Result<i64> {
        self.require_point(point)?;
        if let Some(time) = self.recorded_time(point).filter(|_| metric == Metric::Clock) {
            return Ok(time);
        }
        self.metric_in_comment(point, metric)
    }

    /// The same at a point that exists, without regard to the game's own clock.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(crate) fn metric_in_comment(&self, point: Point, metric: Metric) -> Result<i64> {
        let Some(common) = self.common_metric(point, metric) else {
            return self.any_metric(point, metric);
        };
        let common = common.ok_or(Error::NotFound);
        debug_assert!([common, Err(Error::OutOfMemory)].contains(&self.any_metric(point, metric)));
        common
    }

    /// A short cut for a point that has no comment, or one of the usual kind.
    #[inline(always)]
    fn common_metric(&self, point: Point, metric: Metric) -> Option<Option<i64>> {
        let mut texts = self.tree.texts(point, Kind::Comment);
        let (clock, score) = texts.next().map_or(Some((None, None)), common_metrics::read)?;
        let is_all = texts.next().is_none() && !self.tree.has(point, Kind::Preface);
        is_all.then_some(match (metric, score) {
            (Metric::Clock, _) => clock,
            (Metric::Eval, Some(Score::Centipawns(value))) => Some(value),
            (Metric::Mate, Some(Score::Mate(value))) => Some(value),
            _ => None,
        })
    }

    #[inline(never)]
    fn any_metric(&self, point: Point, metric: Metric) -> Result<i64> {
        let parts = self.parts(point)?;
        let found = metric.find(&parts).filter(|(_, command)| metric.owns(command.operand));
        metric.read(found.ok_or(Error::NotFound)?.1.operand).ok_or(Error::Syntax)
    }

    /// Puts a metric into the comment at a point, and leaves the rest of that as it is. A new
    /// evaluation has no depth, and a depth without an evaluation is [`Error::NotFound`].
    pub fn set_metric(&mut self, point: Point, metric: Metric, value: i64) -> Result<()> {
        if !metric.allows(value) {
            return Err(Error::BadArgument);
        }
        let parts = self.parts(point)?;
        if metric == Metric::Clock && self.replace_time(point, Some(value)) {
            return Ok(());
        }
        let found = metric.find(&parts);
        let new = match (metric, &found) {
            (Metric::Depth, None) => Err(Error::NotFound),
            (Metric::Depth, Some((_, old))) => {
                write_command(&[read_score(old.operand)?, (metric, value)])
            }
            _ => write_command(&[(metric, value)]),
        }?;
        match found {
            Some((part, old)) => self.splice(point, &parts, part, old.place, &new),
            // At the front, no unfinished command of the comment's can swallow it.
            None => self.splice(point, &parts, 0, 0..0, &try_format(format_args!("{new} "))?),
        }
    }

    /// Takes a metric out of the comment at a point.
    pub fn remove_metric(&mut self, point: Point, metric: Metric) -> Result<()> {
        let parts = self.parts(point)?;
        if metric == Metric::Clock && self.replace_time(point, None) {
            return Ok(());
        }
        let found = metric.find(&parts).filter(|(_, command)| metric.owns(command.operand));
        let (part, Command { place, operand, .. }) = found.ok_or(Error::NotFound)?;
        if metric == Metric::Depth {
            return self.splice(
                point,
                &parts,
                part,
                place,
                &write_command(&[read_score(operand)?])?,
            );
        }
        let space = usize::from(parts[part][place.end..].starts_with(' '));
        self.splice(point, &parts, part, place.start..place.end + space, "")
    }

    /// Replaces a place in one of the parts of the comment at a point.
    fn splice(
        &mut self,
        point: Point,
        parts: &[String; 2],
        part: usize,
        place: Range<usize>,
        new: &str,
    ) -> Result<()> {
        let (before, after) = (&parts[part][..place.start], &parts[part][place.end..]);
        let text = try_format(format_args!("{before}{new}{after}"))?;
        self.set_kinds(point, &mut [(Kind::COMMENTS[part], &text)])
    }
}
