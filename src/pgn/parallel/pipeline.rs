//! Handing chunks to threads, and taking their results back in order.

use std::collections::VecDeque;
use std::ops::Range;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::pgn::error::PgnError;
use crate::pgn::reader::{Chunk, Cutter, PgnReader};
use crate::platform::{Pool, Ticket, try_push};

const MAX_THREADS: usize = 256;
/// The chunks that are cut ahead for each thread, so that it has work while the host has its own.
const AHEAD: usize = 4;

pub fn check_threads(count: usize) -> Result<usize> {
    match count {
        0 => Err(Error::BadArgument),
        1..=MAX_THREADS => Ok(count),
        _ => Err(Error::Limit),
    }
}

/// Where a game is in the input.
#[derive(Clone, Debug)]
pub struct Origin {
    pub number: u64,
    pub bytes: Range<u64>,
}

/// Makes something of one chunk's good games.
pub trait Sink: Sized + Send + 'static {
    /// Another for the same job, which has no games yet.
    fn fresh(&self) -> Self;

    fn take(&mut self, game: Game, origin: Origin) -> Result<()>;

    /// Adds to the numbers of the games and lines that it was given.
    fn renumber(&mut self, games: u64, lines: u64);
}

/// What has come of a chunk.
pub struct Part<S> {
    pub sink: S,
    pub bad_games: Vec<(PgnError, Origin)>,
    /// The last game so far, whether it was good, bad or filtered out.
    pub last: Origin,
    /// The input has ended here, perhaps with an error of its own.
    end: Option<Result<(), PgnError>>,
}

type Job<S> = (PgnReader, Chunk, S);

pub struct Pipeline<S> {
    /// Each chunk gets a fresh one like it.
    pub model: S,
    cutter: Cutter,
    /// It has read the last chunk that was handed out. Its numbers leave out so many games and lines.
    lead: PgnReader,
    games_before: u64,
    lines_before: u64,
    last: Origin,
    threads: usize,
    pool: Pool<Job<S>, (PgnReader, Part<S>)>,
    jobs_given: usize,
    queue: VecDeque<(Chunk, Option<Ticket>)>,
    /// No more is cut.
    is_draining: bool,
    /// Why the input ends early. It is for the host to take after the last part.
    pub failure: Option<PgnError>,
}

impl<S: Sink> Pipeline<S> {
    /// One for a reader that has read nothing yet, whose settings are taken now.
    pub fn new(reader: &PgnReader, threads: usize, model: S) -> Result<Pipeline<S>> {
        let ((cutter, lead), mut queue) = (Cutter::of(reader)?, VecDeque::new());
        queue.try_reserve(AHEAD * check_threads(threads)?)?;
        let work = |(mut reader, chunk, sink): Job<S>| {
            let part = read(&mut reader, &chunk, sink);
            (reader, part)
        };
        Ok(Pipeline {
            model,
            cutter,
            last: origin(&lead),
            lead,
            games_before: 0,
            lines_before: 0,
            threads,
            pool: Pool::new(threads, work),
            jobs_given: 0,
            queue,
            is_draining: false,
            failure: None,
        })
    }

    /// The next part, or `None` at the end. Its only error is [`Error::NeedInput`].
    pub fn try_next(&mut self, reader: &mut PgnReader) -> Result<Option<Part<S>>> {
        let ahead = if self.threads == 1 { 1 } else { AHEAD * self.threads };
        while !self.is_draining && self.queue.len() < ahead {
            match self.cutter.try_next(reader) {
                Ok(Some(chunk)) => self.enqueue(chunk),
                Err(error) if error.error() == Error::NeedInput => return Err(Error::NeedInput),
                end => (self.is_draining, self.failure) = (true, end.err()),
            }
        }
        let Some((chunk, ticket)) = self.queue.pop_front() else { return Ok(None) };
        let mut part = self.finish(&chunk, ticket);
        if let Some(end) = part.end.take() {
            (self.is_draining, self.failure) = (true, end.err());
            self.queue.clear();
        }
        Ok(Some(part))
    }

    fn enqueue(&mut self, chunk: Chunk) {
        let reader = (self.threads > 1).then(|| chunk.own_reader(&self.lead)).flatten();
        let ticket = reader.and_then(|reader| {
            self.jobs_given += 1;
            self.pool.give(self.jobs_given - 1, (reader, chunk.clone(), self.model.fresh()))
        });
        self.queue.push_back((chunk, ticket));
    }

    fn finish(&mut self, chunk: &Chunk, ticket: Option<Ticket>) -> Part<S> {
        let guess = ticket.and_then(|ticket| self.pool.redeem(ticket));
        let mut part = match guess.and_then(|it| Some((it, self.lead.lines_at_handover()?))) {
            Some(((reader, part), lines)) => {
                self.games_before += self.lead.game_number();
                self.lines_before += lines;
                self.lead = reader;
                part
            }
            None => read(&mut self.lead, chunk, self.model.fresh()),
        };
        let (games, lines) = (self.games_before, self.lines_before);
        part.sink.renumber(games, lines);
        for (error, origin) in &mut part.bad_games {
            error.renumber(games, lines);
            origin.number += games;
        }
        if part.last.number > 0 {
            self.last = Origin { number: games + part.last.number, bytes: part.last.bytes };
        }
        Part { last: self.last.clone(), ..part }
    }
}

fn read<S: Sink>(reader: &mut PgnReader, chunk: &Chunk, mut sink: S) -> Part<S> {
    let mut bad_games = Vec::new();
    let mut read_all = || -> Result<(), PgnError> {
        chunk.feed(reader)?;
        while let Some(game) = reader.next() {
            match game {
                Ok(game) => sink.take(game, origin(reader))?,
                Err(error) if error.line() == 0 => return Err(error),
                Err(error) => try_push(&mut bad_games, (error, origin(reader)))?,
            }
        }
        Ok(())
    };
    let wants_more = |end: &Result<(), PgnError>| {
        end.as_ref().is_err_and(|error| error.error() == Error::NeedInput)
    };
    let end = Some(read_all()).filter(|end| !wants_more(end));
    Part { sink, bad_games, last: origin(reader), end }
}

fn origin(reader: &PgnReader) -> Origin {
    Origin { number: reader.game_number(), bytes: reader.game_bytes() }
}
