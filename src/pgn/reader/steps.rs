//! Taking a reader one step on, and bringing it the bytes that this needs.

use std::io::{self, ErrorKind};
use std::mem::{replace, take};

use super::{PgnReader, Supply};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::pgn::error::PgnError;
use crate::pgn::fault::Fault;
use crate::pgn::input::Input;
use crate::pgn::scanner::Event;
use crate::pgn::signature::{BINARY, Signature};
use crate::pgn::source::{Piece, Source};
use crate::platform::{Pipe, Waiter};

/// How far a reader gets without reading its file.
pub enum Attempt<T> {
    Done(T),
    /// Read this, give it back with [`PgnReader::refill`], and try again.
    Read(Source),
    /// Another call is doing that.
    Wait,
}

/// Reading in steps that never wait, for a caller that shares the reader between threads. Each
/// `try_` step gives [`Error::NeedInput`] when it has used up the bytes that have come.
impl PgnReader {
    /// Makes attempts at a step, and reads the file or waits for it between them.
    pub(in crate::pgn) fn complete<T>(
        &mut self,
        mut step: impl FnMut(&mut PgnReader) -> Result<T, PgnError>,
    ) -> Result<T, PgnError> {
        let mut waiter = Waiter::default();
        loop {
            let taken = step(self);
            let mut source = match self.attempt(taken)? {
                Attempt::Done(answer) => return Ok(answer),
                Attempt::Read(source) => source,
                Attempt::Wait => unreachable!("no other call has the reader"),
            };
            let read = source.read();
            if let Some(pipe) = self.refill(source, read)? {
                waiter.wait(Some(pipe)).map_err(|error| self.suspend(error))?;
            }
        }
    }

    /// What follows from the answer of a step.
    pub(crate) fn attempt<T>(&mut self, step: Result<T, PgnError>) -> Result<Attempt<T>, PgnError> {
        match step {
            Err(error) if error.error() != Error::NeedInput => Err(error),
            Err(_) if self.is_fed() => Err(self.suspend(Error::NeedInput)),
            Err(_) => Ok(match replace(&mut self.supply, Supply::Lent) {
                Supply::File(source) => Attempt::Read(source),
                _ => Attempt::Wait,
            }),
            Ok(answer) => Ok(Attempt::Done(answer)),
        }
    }

    /// Takes back the file with what its read gave. Returns a pipe that has nothing yet.
    pub(crate) fn refill(
        &mut self,
        source: Source,
        read: io::Result<Piece>,
    ) -> Result<Option<Pipe>, PgnError> {
        self.scanner.drop_what_is_read(&mut self.input);
        let result = match read {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(Some(source.pipe())),
            Err(error) if error.kind() == ErrorKind::Interrupted => {
                Err(self.suspend(Error::Interrupted))
            }
            Err(error) => Ok(self.fail(source.explain(error))),
            Ok(piece) => {
                self.is_in_member = piece == Piece::EndOfMember;
                let pushed = match piece {
                    Piece::Bytes(len) => self.input.push(source.block(len), false),
                    Piece::EndOfMember | Piece::End => self.input.push(&[], true),
                };
                Ok(pushed.err().and_then(|error| self.fail(error.into())))
            }
        };
        let last = self.compressed_bytes.as_ref().map_or(0, |bytes| bytes.end);
        if let Some(offset) = source.compressed_offset().filter(|&offset| offset > last) {
            self.compressed_bytes = Some(last..offset);
        }
        self.supply = Supply::File(source);
        result
    }

    /// Notes that a call goes back to the host unfinished, to be made again.
    pub(crate) fn suspend(&mut self, reason: Error) -> PgnError {
        self.is_suspended = true;
        reason.into()
    }

    pub(crate) fn try_next(&mut self) -> Result<Option<Game>, PgnError> {
        self.find_game(false)?.then(|| self.scanner.take_game()).transpose()
    }

    pub(crate) fn try_peek(&mut self) -> Result<bool, PgnError> {
        self.find_game(true)
    }

    /// `chosen` keeps the game's number from one attempt to the next, since another thread's call
    /// may pass that game in between.
    pub(crate) fn try_skip(&mut self, chosen: &mut Option<u64>) -> Result<bool, PgnError> {
        if chosen.is_none() && !(take(&mut self.is_suspended) && self.scanner.is_skipping()) {
            if !self.try_peek()? {
                return Ok(false);
            }
            self.scanner.skip();
        }
        let number = *chosen.get_or_insert(self.game_number() + 1);
        while self.game_number() < number && self.scan(false)? != Event::End {}
        Ok(true)
    }

    /// Scans to the end of the next game or of its tags, and returns whether there is such a game.
    fn find_game(&mut self, stop_after_tags: bool) -> Result<bool, PgnError> {
        loop {
            match self.scan(stop_after_tags)? {
                Event::Skipped => {}
                event => return Ok(event != Event::End),
            }
        }
    }

    fn scan(&mut self, stop_after_tags: bool) -> Result<Event, PgnError> {
        while !self.is_stopped {
            let event = match self.input.signature().ok_or(Error::NeedInput)? {
                Signature::Compressed(_) if self.has_range => {
                    return Err(self.stop(PgnError::without_place(Fault::CompressedRange)));
                }
                Signature::Compressed(format) => Err(format.refusal()),
                Signature::Foreign(what) => Err(what),
                Signature::Binary => Err(BINARY),
                _ => self.scanner.scan(&mut self.input, stop_after_tags),
            };
            match event {
                Err(what) if self.scanner.wants(0) => {
                    return Err(self.stop(PgnError::without_place(Fault::Foreign(what))));
                }
                Ok(Some(Event::End)) if take(&mut self.is_in_member) => {
                    self.scanner.leave(&self.input);
                    self.input = Input::new(self.input.chosen, None);
                }
                Err(_) | Ok(Some(Event::End)) => self.is_stopped = true,
                Ok(Some(event)) => return Ok(event),
                Ok(None) => {
                    self.scanner.drop_what_is_read(&mut self.input);
                    self.input.decode_more()?.then_some(()).ok_or(Error::NeedInput)?;
                }
            }
        }
        self.failure.take().map_or(Ok(Event::End), Err)
    }

    /// Keeps a read's error for the next step, which may have games to give first. There is no pipe
    /// to wait for.
    fn fail(&mut self, error: PgnError) -> Option<Pipe> {
        self.failure = Some(self.stop(error));
        None
    }

    fn stop(&mut self, error: PgnError) -> PgnError {
        self.is_stopped = true;
        error
    }
}
