//! The values of one column.

use std::fmt::{self, Write};
use std::ops::Range;

use super::column::ColumnType;
use crate::error::{Error, Result};

const BOARD: usize = 64;

/// Adding a cell needs the room that [`reserve`](Self::reserve) makes.
pub struct Cells {
    column_type: ColumnType,
    /// Each cell's number, or the length of its bytes. It is 0 for one without a value.
    pub numbers: Vec<i64>,
    /// 1 for each cell that has a value.
    presence: Vec<u8>,
    bytes: Vec<u8>,
    /// Where each text ends.
    ends: Vec<u32>,
}

/// Some cells that follow one another.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub numbers: &'a [i64],
    pub presence: &'a [u8],
    pub bytes: &'a [u8],
}

impl Cells {
    pub fn new(column_type: ColumnType) -> Cells {
        let (numbers, presence, bytes, ends) = Default::default();
        Cells { column_type, numbers, presence, bytes, ends }
    }

    pub fn reserve(&mut self, more: usize) -> Result<()> {
        self.numbers.try_reserve(more)?;
        self.presence.try_reserve(more)?;
        Ok(match self.column_type {
            ColumnType::Text => self.ends.try_reserve(more),
            ColumnType::Board => self.bytes.try_reserve(more * BOARD),
            _ => Ok(()),
        }?)
    }

    #[inline(always)]
    pub fn add_number(&mut self, number: Option<i64>) {
        self.numbers.push(number.unwrap_or(0));
        self.presence.push(number.is_some().into());
    }

    pub fn add_numbers(&mut self, numbers: impl Iterator<Item = i64>) {
        self.numbers.extend(numbers);
        self.presence.resize(self.numbers.len(), 1);
    }

    pub fn add_missing_numbers(&mut self, count: usize) {
        self.numbers.resize(self.numbers.len() + count, 0);
        self.presence.resize(self.numbers.len(), 0);
    }

    #[inline(always)]
    pub fn add_board(&mut self, pieces: &[u8; BOARD]) {
        self.bytes.extend_from_slice(pieces);
        self.add_number(Some(BOARD as i64));
    }

    /// Adds a text that is given as UTF-8.
    pub fn add_bytes(&mut self, bytes: Option<&[u8]>) -> Result<()> {
        let start = self.bytes.len();
        self.append(bytes.unwrap_or_default())?;
        self.end_text(start, bytes.is_some())
    }

    pub fn add_text(&mut self, text: &dyn fmt::Display) -> Result<()> {
        let start = self.bytes.len();
        write!(self, "{text}").or(Err(Error::OutOfMemory))?;
        self.end_text(start, true)
    }

    pub fn run(&self, cells: Range<usize>) -> Run<'_> {
        let start_of = |cell: usize| match self.column_type {
            ColumnType::Board => cell * BOARD,
            _ => self.ends.get(cell.wrapping_sub(1)).map_or(0, |&end| end as usize),
        };
        Run {
            bytes: &self.bytes[start_of(cells.start)..start_of(cells.end)],
            numbers: &self.numbers[cells.clone()],
            presence: &self.presence[cells],
        }
    }

    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.bytes.try_reserve(bytes.len())?;
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn end_text(&mut self, start: usize, has_value: bool) -> Result<()> {
        self.ends.push(self.bytes.len().try_into().or(Err(Error::Limit))?);
        self.add_number(has_value.then_some((self.bytes.len() - start) as i64));
        Ok(())
    }
}

impl Write for Cells {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.append(text.as_bytes()).or(Err(fmt::Error))
    }
}
