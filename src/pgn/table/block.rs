//! The rows that come of one chunk's games.

use std::ops::Range;

use super::cells::{Cells, Run};
use super::column::{Column, GameColumn, Rows};
use super::values;
use crate::error::Result;
use crate::game::Game;
use crate::pgn::parallel::{Origin, Sink};
use crate::platform::{Shared, try_push};

pub struct Block {
    rows: Rows,
    columns: Shared<Vec<Column>>,
    /// By column. One that is of the game has a cell for each game, and not for each of its rows.
    cells: Vec<Cells>,
    games: Vec<Extent>,
    /// The rows that it makes room for at once, so as not to copy them when it grows.
    pub expected_rows: usize,
}

/// A game's share of a block.
struct Extent {
    rows: Range<usize>,
    /// The bytes that each of its rows repeats.
    width: usize,
}

impl Sink for Block {
    fn fresh(&self) -> Block {
        Block { expected_rows: self.expected_rows, ..Block::new(self.rows, self.columns.clone()) }
    }

    fn take(&mut self, game: Game, origin: Origin) -> Result<()> {
        let count = if self.rows == Rows::Games { 1 } else { game.ply() };
        if count == 0 {
            return Ok(());
        }
        if self.cells.is_empty() {
            self.cells.try_reserve_exact(self.columns.len())?;
            self.cells.extend(self.columns.iter().map(|column| Cells::new(column.column_type())));
        }
        let (index, mut width) = (self.games.len(), 0);
        let room = if index == 0 { count.max(self.expected_rows) } else { count };
        for (column, cells) in self.columns.iter().zip(&mut self.cells) {
            let is_of_game = matches!(column, Column::Game(_));
            cells.reserve(if is_of_game { 1 } else { room })?;
            values::add(cells, column, self.rows, &game, &origin)?;
            width += if is_of_game { cells.run(index..index + 1).bytes.len() } else { 0 };
        }
        let rows = self.len()..self.len() + count;
        try_push(&mut self.games, Extent { rows, width })
    }

    fn renumber(&mut self, games: u64, _: u64) {
        for (column, cells) in self.columns.iter().zip(&mut self.cells) {
            if let Column::Game(GameColumn::Number) = column {
                cells.numbers.iter_mut().for_each(|number| *number += games as i64);
            }
        }
    }
}

impl Block {
    pub fn new(rows: Rows, columns: Shared<Vec<Column>>) -> Block {
        Block { rows, columns, cells: Vec::new(), games: Vec::new(), expected_rows: 0 }
    }

    pub fn len(&self) -> usize {
        self.games.last().map_or(0, |game| game.rows.end)
    }

    /// For each game that has some of the rows: its index, how many it has, and the bytes that each
    /// of them repeats.
    pub fn games(&self, rows: Range<usize>) -> impl Iterator<Item = (usize, usize, usize)> + Clone {
        let first = self.games.partition_point(|game| game.rows.end <= rows.start);
        let games = self.games.iter().enumerate().skip(first);
        games.take_while(move |(_, game)| game.rows.start < rows.end).map(move |(index, game)| {
            (index, game.rows.end.min(rows.end) - game.rows.start.max(rows.start), game.width)
        })
    }

    /// Gives a column's cells for some rows.
    pub fn runs(&self, column: usize, rows: Range<usize>, take: &mut dyn FnMut(Run, usize)) {
        let cells = &self.cells[column];
        if self.rows == Rows::Games || !matches!(self.columns[column], Column::Game(_)) {
            return take(cells.run(rows), 1);
        }
        for (index, count, _) in self.games(rows) {
            take(cells.run(index..index + 1), count);
        }
    }
}
