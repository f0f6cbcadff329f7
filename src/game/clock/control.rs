//! A time control: its spelling as PGN's TimeControl tag, and what a move costs and earns under it.

use arrayvec::ArrayVec;

use super::error::{Flaw, TimeControlError};
use crate::board::Color;
use crate::notation::{MAX_INPUT, is_blank};

const MAX_STAGES: usize = 8;

/// Each number of a control, in moves or seconds, is below this.
const MAX_NUMBER: i64 = 1_000_000_000;

/// What a side gets with each move, in milliseconds.
#[derive(Clone, Copy, Debug)]
enum Bonus {
    /// It is added after the move.
    Increment(i64),
    /// The clock waits so long before it runs.
    SimpleDelay(i64),
    /// The clock runs at once, and up to so much is given back after the move.
    BronsteinDelay(i64),
}

#[derive(Clone, Copy, Debug)]
struct Stage {
    /// Without a count it lasts to the end. A last stage that has one is repeated.
    moves: Option<usize>,
    time: i64,
    bonus: Bonus,
}

/// White's stages and Black's. A side's `made` is the number of moves that it has made in the game.
#[derive(Clone, Debug)]
pub struct TimeControl([ArrayVec<Stage, MAX_STAGES>; 2]);

impl TimeControl {
    /// The text as a tag has it, and its control. `-` and `?` have none.
    pub fn read(bytes: &[u8]) -> Result<(&str, Option<TimeControl>), TimeControlError> {
        if bytes.len() > MAX_INPUT {
            return Err(Flaw::TooLarge.of(bytes));
        }
        let text =
            str::from_utf8(bytes).or(Err(Flaw::NotAControl.of(bytes)))?.trim_matches(is_blank);
        if matches!(text, "-" | "?") {
            return Ok((text, None));
        }
        let (white, black) = text.split_once('|').unwrap_or((text, text));
        let whole = |error: Fault<'_>| match error {
            (Flaw::NotAControl, _) => Flaw::NotAControl.of(text.as_bytes()),
            (flaw, part) => flaw.of(part.as_bytes()),
        };
        let sides = [read_stages(white).map_err(whole)?, read_stages(black).map_err(whole)?];
        Ok((text, Some(TimeControl(sides))))
    }

    pub fn starting_times(&self) -> [i64; 2] {
        self.0.each_ref().map(|stages| stages[0].time)
    }

    /// How long a side may think about its next move before its time goes down.
    pub fn wait(&self, color: Color, made: usize) -> i64 {
        match self.stage(color, made).0.bonus {
            Bonus::SimpleDelay(delay) => delay,
            Bonus::Increment(_) | Bonus::BronsteinDelay(_) => 0,
        }
    }

    /// A side's time after a move, given what it had left on making it and how long it thought.
    pub fn after_move(&self, color: Color, made: usize, left: i64, spent: i64) -> i64 {
        let (stage, next) = self.stage(color, made);
        let bonus = match stage.bonus {
            Bonus::Increment(increment) => increment,
            Bonus::SimpleDelay(_) => 0,
            Bonus::BronsteinDelay(delay) => delay.min(spent),
        };
        // As servers mean "1/86400": a day for each move, and nothing is saved up.
        let is_per_move = matches!(self.0[color as usize][..], [Stage { moves: Some(1), .. }]);
        (if is_per_move { 0 } else { left }) + bonus + next.map_or(0, |next| next.time)
    }

    /// The stage of a side's next move, and the one that starts after that move, if one does.
    fn stage(&self, color: Color, mut made: usize) -> (Stage, Option<Stage>) {
        let (stages, mut at) = (&self.0[color as usize], 0);
        loop {
            let (stage, next) = (stages[at], (at + 1).min(stages.len() - 1));
            let Some(moves) = stage.moves else { return (stage, None) };
            if made < moves || next == at {
                return (stage, (made + 1).is_multiple_of(moves).then(|| stages[next]));
            }
            (made, at) = (made - moves, next);
        }
    }
}

/// What is wrong, and with which part.
type Fault<'a> = (Flaw, &'a str);

fn read_stages(text: &str) -> Result<ArrayVec<Stage, MAX_STAGES>, Fault<'_>> {
    let mut stages = ArrayVec::new();
    for part in text.split(':') {
        stages.try_push(read_stage(part)?).or(Err((Flaw::TooLarge, text)))?;
    }
    let is_empty = |stage: &Stage| stage.time == 0 && bonus_size(stage.bonus) == 0;
    if stages.iter().rev().skip(1).any(|stage| stage.moves.is_none()) {
        Err((Flaw::NeverEnds, text))
    } else if is_empty(&stages[0]) {
        Err((Flaw::NoTime, text))
    } else {
        Ok(stages)
    }
}

fn bonus_size(bonus: Bonus) -> i64 {
    let (Bonus::Increment(size) | Bonus::SimpleDelay(size) | Bonus::BronsteinDelay(size)) = bonus;
    size
}

fn read_stage(text: &str) -> Result<Stage, Fault<'_>> {
    if let Some(seconds) = text.strip_prefix('*') {
        return read_seconds(seconds).and(Err((Flaw::Sandclock, text)));
    }
    let (moves, rest) = text.split_once('/').map_or((None, text), |(it, rest)| (Some(it), rest));
    let moves = moves.map(read_whole).transpose()?.map(|moves| moves as usize);
    let (time, bonus) = rest.split_once('+').unwrap_or((rest, "0"));
    let bonus = match (bonus.strip_suffix('d'), bonus.strip_suffix('b')) {
        (Some(size), _) => Bonus::SimpleDelay(read_seconds(size)?),
        (_, Some(size)) => Bonus::BronsteinDelay(read_seconds(size)?),
        _ => Bonus::Increment(read_seconds(bonus)?),
    };
    let stage = Stage { moves, time: read_seconds(time)?, bonus };
    if moves == Some(0) { Err((Flaw::NoMoves, text)) } else { Ok(stage) }
}

/// In milliseconds.
fn read_seconds(text: &str) -> Result<i64, Fault<'_>> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let (whole, digits) = (read_whole(whole)?, require_digits(fraction)?.trim_end_matches('0'));
    if digits.len() > 3 {
        return Err((Flaw::TooFine, text));
    }
    let places = digits.bytes().zip([100, 10, 1]);
    Ok(whole * 1000 + places.map(|(digit, worth)| i64::from(digit - b'0') * worth).sum::<i64>())
}

fn read_whole(text: &str) -> Result<i64, Fault<'_>> {
    let number = require_digits(text)?.parse().ok();
    number.filter(|&number| number < MAX_NUMBER).ok_or((Flaw::TooLarge, text))
}

fn require_digits(text: &str) -> Result<&str, Fault<'_>> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { Ok(text) } else { Err((Flaw::NotAControl, text)) }
}
