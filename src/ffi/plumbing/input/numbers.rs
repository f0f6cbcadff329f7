//! The values that the host's numbers stand for.

use std::time::Duration;

use crate::board::{Color, Move, Piece, PieceType, Square};
use crate::error::{Error, Result};
use crate::game::{Arrow, ArrowColor, DrawPolicy, Line, Metric, Mode, Point, Scope};
use crate::notation::diagram::DiagramStyle;
use crate::pgn::{Comparison, Detail, Keep, Rows};
use crate::platform::try_push;
use crate::player::Score;
use crate::rules::{Ending, Rules, Status, Wing};

/// The entry of `all` that a constant names.
fn one_of<T: Copy>(all: &[T], number: i32) -> Result<T> {
    usize::try_from(number).ok().and_then(|at| all.get(at)).copied().ok_or(Error::BadArgument)
}

pub fn rules(number: i32) -> Result<Rules> {
    Rules::from_number(index(number)?).ok_or(Error::BadArgument)
}

pub fn draw_policy(number: i32) -> Result<DrawPolicy> {
    one_of(&DrawPolicy::ALL, number)
}

pub fn color(number: i32) -> Result<Color> {
    one_of(&Color::ALL, number)
}

pub fn status(number: i32) -> Result<Status> {
    one_of(&Status::ALL, number)
}

pub fn wing(number: i32) -> Result<Wing> {
    one_of(&Wing::ALL, number)
}

pub fn ending(number: i32) -> Result<Ending> {
    Ending::from_number(index(number)?).ok_or(Error::BadArgument)
}

pub fn diagram_style(number: i32) -> Result<DiagramStyle> {
    one_of(&DiagramStyle::ALL, number)
}

pub fn metric(number: i32) -> Result<Metric> {
    one_of(&Metric::ALL, number)
}

pub fn keep(number: i32) -> Result<Keep> {
    one_of(&Keep::ALL, number)
}

pub fn comparison(number: i32) -> Result<Comparison> {
    one_of(&Comparison::ALL, number)
}

pub fn rows(number: i32) -> Result<Rows> {
    one_of(&Rows::ALL, number)
}

pub fn mode(number: i32) -> Result<Mode> {
    one_of(&Mode::ALL, number)
}

pub fn scope(number: i32) -> Result<Scope> {
    one_of(&Scope::ALL, number)
}

pub fn detail(number: i32) -> Result<Detail> {
    one_of(&Detail::ALL, number)
}

pub fn score(kind: i32, value: i32) -> Result<Score> {
    one_of(&[Score::Centipawns(value), Score::Mate(value)], kind)
}

pub fn arrows(numbers: &[i32]) -> Result<Vec<Arrow>> {
    let ((triples, []), mut arrows) = (numbers.as_chunks(), Vec::new()) else {
        return Err(Error::BadArgument);
    };
    for &[color, from, to] in triples {
        let color = one_of(&ArrowColor::ALL, color)?;
        try_push(&mut arrows, Arrow { color, from: square(from)?, to: square(to)? })?;
    }
    Ok(arrows)
}

pub fn flag(number: i32) -> Result<bool> {
    one_of(&[false, true], number)
}

pub fn line(number: i32) -> Result<Line> {
    count(number).map(Line)
}

pub fn point(line_number: i32, ply: i32) -> Result<Point> {
    Ok(line(line_number)?.at(index(ply)?))
}

pub fn offset(number: i64) -> Result<u64> {
    number.try_into().map_err(|_| Error::BadArgument)
}

pub fn duration(milliseconds: i32) -> Result<Duration> {
    Ok(Duration::from_millis(count(milliseconds)?.into()))
}

pub fn piece_type(number: i32) -> Result<PieceType> {
    PieceType::from_number(number as u32).ok_or(Error::BadArgument)
}

pub fn piece(number: i32) -> Result<Piece> {
    Piece::from_number(number as u32).ok_or(Error::BadArgument)
}

/// A piece, or none for 0.
pub fn any_piece(number: i32) -> Result<Option<Piece>> {
    (number != 0).then(|| piece(number)).transpose()
}

pub fn index(number: i32) -> Result<usize> {
    count(number).map(|count| count as usize)
}

pub fn count(number: i32) -> Result<u32> {
    number.try_into().map_err(|_| Error::BadArgument)
}

#[inline]
pub fn square(number: i32) -> Result<Square> {
    usize::try_from(number).ok().and_then(Square::from_index).ok_or(Error::OffBoard)
}

#[inline]
pub fn square_at(row: i32, col: i32) -> Result<Square> {
    let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else { return Err(Error::OffBoard) };
    Square::new(row, col).ok_or(Error::OffBoard)
}

#[inline]
pub fn mv(number: i32) -> Result<Move> {
    Move::from_number(number as u32).ok_or(Error::BadArgument)
}

/// A move, or none for 0.
pub fn any_move(number: i32) -> Result<Option<Move>> {
    (number != 0).then(|| mv(number)).transpose()
}
