//! Handing out a table's rows, as many at a time as the host asks for.

use std::collections::VecDeque;
use std::mem::take;
use std::ops::Range;

use super::block::Block;
use super::cells::Run;
use super::column::{Column, ColumnType, Rows};
use crate::error::{Error, Result};
use crate::pgn::error::PgnError;
use crate::pgn::parallel::{Origin, Part, Pipeline};
use crate::pgn::reader::PgnReader;
use crate::pgn::settings::Keep;
use crate::platform::{Shared, try_push};

const MAX_COLUMNS: usize = 256;
const MAX_ROWS: usize = 1 << 22;
/// A batch ends early when the texts of its games, such as tags, come to this in all its rows.
const MAX_REPEATED_BYTES: usize = 64 << 20;
/// It also ends after so many chunks, so that a host hears from a filter that few games pass.
const MAX_CHUNKS: usize = 256;

pub struct Table {
    rows: Rows,
    columns: Shared<Vec<Column>>,
    /// It starts at the first read.
    pipeline: Option<Pipeline<Block>>,
    blocks: VecDeque<Block>,
    /// The rows at the front of the first block that are done with.
    dropped: usize,
    /// The rows after those, and the bytes that they repeat.
    waiting: Size,
    /// Those of them that are the present batch.
    batch: Size,
    chunks_read: usize,
    bad_games: VecDeque<(PgnError, Origin)>,
    last: Option<Origin>,
}

#[derive(Clone, Copy, Default)]
struct Size {
    rows: usize,
    bytes: usize,
}

impl Table {
    pub fn new(rows: Rows) -> Result<Table> {
        Ok(Table {
            rows,
            columns: Shared::new(Vec::new())?,
            pipeline: None,
            blocks: VecDeque::new(),
            dropped: 0,
            waiting: Size::default(),
            batch: Size::default(),
            chunks_read: 0,
            bad_games: VecDeque::new(),
            last: None,
        })
    }

    /// Returns its index. Reading has not started, so nothing shares the columns.
    pub fn add_column(&mut self, name: &str) -> Result<usize> {
        let columns = self.columns.make_mut(|_| Err(Error::BadArgument))?;
        if columns.len() == MAX_COLUMNS {
            return Err(Error::Limit);
        }
        try_push(columns, Column::named(self.rows, name)?).map(|()| columns.len() - 1)
    }

    pub fn has_started(&self) -> bool {
        self.pipeline.is_some()
    }

    pub fn column_type(&self, column: usize) -> Result<ColumnType> {
        self.columns.get(column).map(Column::column_type).ok_or(Error::NotFound)
    }

    /// The rows of the present batch.
    pub fn len(&self) -> usize {
        self.batch.rows
    }

    /// Gives one of its columns' cells, each run with the number of times that it comes.
    pub fn runs(&self, column: usize, take: &mut dyn FnMut(Run, usize)) {
        self.spans(self.batch.rows).for_each(|(block, rows)| block.runs(column, rows, take));
    }

    /// A step towards the next batch, which may be empty. It returns whether there is one. A bad
    /// game's error comes no later than the rows after it, and that of the whole input comes last.
    pub fn try_read(
        &mut self,
        reader: &mut PgnReader,
        threads: usize,
        max_rows: usize,
    ) -> Result<bool, PgnError> {
        match max_rows {
            0 => return Err(Error::BadArgument.into()),
            1..=MAX_ROWS => self.drop_batch(),
            _ => return Err(Error::Limit.into()),
        }
        loop {
            if let Some((error, origin)) = self.bad_games.pop_front() {
                reader.answer_for(origin.number, origin.bytes);
                return Err(error);
            } else if let Some(last) = self.last.take() {
                reader.answer_for(last.number, last.bytes);
            }
            let Size { rows, bytes } = self.waiting;
            if rows >= max_rows || bytes >= MAX_REPEATED_BYTES || self.chunks_read == MAX_CHUNKS {
                break;
            }
            self.blocks.try_reserve(1).map_err(Error::from)?;
            let pipeline = self.start(reader, threads)?;
            match pipeline.try_next(reader)? {
                Some(part) => {
                    pipeline.model.expected_rows = part.sink.len() + part.sink.len() / 8;
                    self.add(part);
                }
                None if rows > 0 => break,
                None => return pipeline.failure.take().map_or(Ok(false), Err),
            }
        }
        (self.batch, self.chunks_read) = (self.fit(max_rows), 0);
        Ok(true)
    }

    fn start(&mut self, reader: &mut PgnReader, threads: usize) -> Result<&mut Pipeline<Block>> {
        match &mut self.pipeline {
            Some(pipeline) => Ok(pipeline),
            none => {
                reader.require_unread()?;
                let needs_comments = self.columns.iter().any(Column::needs_comments);
                reader.set_keep(if needs_comments { Keep::MainLine } else { Keep::Moves });
                reader.set_named_endings(true);
                let model = Block::new(self.rows, self.columns.clone());
                Ok(none.insert(Pipeline::new(reader, threads, model)?))
            }
        }
    }

    fn add(&mut self, part: Part<Block>) {
        (self.bad_games, self.last) = (part.bad_games.into(), Some(part.last));
        self.chunks_read += 1;
        for (_, count, width) in part.sink.games(0..part.sink.len()) {
            self.waiting.rows += count;
            self.waiting.bytes = self.waiting.bytes.saturating_add(count.saturating_mul(width));
        }
        self.blocks.extend(Some(part.sink).filter(|block| block.len() > 0));
    }

    /// The size of the largest batch that the waiting rows allow.
    fn fit(&self, max_rows: usize) -> Size {
        let mut size = Size::default();
        for (_, count, width) in self.spans(max_rows).flat_map(|(block, rows)| block.games(rows)) {
            let room = MAX_REPEATED_BYTES.saturating_sub(size.bytes).div_ceil(width.max(1));
            size.rows += count.min(room);
            size.bytes += count.min(room) * width;
            if room <= count {
                break;
            }
        }
        size
    }

    /// The first waiting rows, block by block.
    fn spans(&self, mut count: usize) -> impl Iterator<Item = (&Block, Range<usize>)> {
        let mut start = self.dropped;
        self.blocks.iter().map_while(move |block| {
            let rows = start..block.len().min(start + count);
            (start, count) = (0, count - rows.len());
            (!rows.is_empty()).then_some((block, rows))
        })
    }

    fn drop_batch(&mut self) {
        let batch = take(&mut self.batch);
        self.waiting.rows -= batch.rows;
        self.waiting.bytes = self.waiting.bytes.saturating_sub(batch.bytes);
        self.dropped += batch.rows;
        while let Some(block) = self.blocks.pop_front_if(|block| block.len() <= self.dropped) {
            self.dropped -= block.len();
        }
    }
}
