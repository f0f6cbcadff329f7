//! The readers that hosts hold, and reading a file without holding a handle's lock.

use super::answer::{Answer, answer, guard, wide_answer};
use super::input;
use super::registry::{Registry, Resident};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::pgn::{Attempt, Extent, PgnError, PgnReader, Table};
use crate::platform::{Pipe, TryBox, Waiter};

/// WebAssembly has no room for them.
pub const HAS_TABLES: bool = cfg!(not(target_arch = "wasm32"));

pub static READERS: Registry<Reader> = Registry::new();

pub struct Reader {
    pub games: PgnReader,
    /// What the last call that read was refused for.
    pub error: Option<PgnError>,
    /// What it reads in place of games, once the host has asked for that.
    pub table: Option<TryBox<Table>>,
    pub threads: usize,
}

impl Resident for Reader {
    const KIND: u64 = 2;
}

impl Reader {
    pub fn create(make: impl FnOnce() -> Result<PgnReader>) -> i64 {
        READERS.create(|| make().map(Reader::of))
    }

    fn of(games: PgnReader) -> Reader {
        Reader { games, error: None, table: None, threads: 1 }
    }

    /// Changes a setting, unless rows are being read with the old ones.
    pub fn set<A: Answer>(handle: i64, change: impl FnOnce(&mut Reader) -> Result<A>) -> i32 {
        READERS.with(handle, |reader| reader.require_no_rows().and_then(|()| change(reader)))
    }

    fn require_no_rows(&self) -> Result<()> {
        let has_started = self.table.as_ref().is_some_and(|table| table.has_started());
        if has_started { Err(Error::BadArgument) } else { Ok(()) }
    }

    /// Its games, unless it gives them as rows.
    pub fn single_games(&mut self) -> Result<&mut PgnReader> {
        self.require_no_rows().map(|()| &mut self.games)
    }

    pub fn table(&self) -> Result<&Table> {
        self.table.as_deref().filter(|_| HAS_TABLES).ok_or(Error::BadArgument)
    }

    pub fn table_mut(&mut self) -> Result<&mut Table> {
        self.table.as_deref_mut().filter(|_| HAS_TABLES).ok_or(Error::BadArgument)
    }

    pub fn try_read_rows(&mut self, max_rows: i32) -> Result<bool, PgnError> {
        let table = self.table.as_mut().filter(|_| HAS_TABLES).ok_or(Error::BadArgument)?;
        table.try_read(&mut self.games, self.threads, input::index(max_rows)?)
    }

    pub fn number(handle: i64, get: impl FnOnce(&Reader) -> u64) -> i64 {
        wide_answer(|| READERS.visit(handle, |reader| Ok(get(reader) as i64)))
    }

    /// The name and the value of one of the tags that were peeked at.
    pub fn tag_at(&self, index: usize) -> Result<(&str, &str)> {
        self.games.peeked_tags().and_then(|tags| tags.at(index)).ok_or(Error::NotFound)
    }

    fn attempt<T>(
        &mut self,
        step: impl FnOnce(&mut Reader) -> Result<T, PgnError>,
    ) -> Result<Attempt<T>> {
        let taken = step(self);
        let attempt = self.games.attempt(taken).map_err(|error| self.refuse(error))?;
        if let Attempt::Done(_) = attempt {
            self.error = None;
        }
        Ok(attempt)
    }

    fn refuse(&mut self, error: PgnError) -> Error {
        let code = error.error();
        self.error = Some(error).filter(|_| code != Error::NeedInput);
        code
    }
}

/// Gives a reader a file, which is opened with no lock held.
pub fn set_file(handle: i64, open: impl FnOnce() -> Result<Extent, PgnError>) -> i32 {
    answer(|| {
        READERS.visit(handle, |reader| reader.single_games()?.require_unfed())?;
        let extent = open();
        READERS.visit(handle, |reader| {
            reader.error = None;
            let extent = extent.map_err(|error| reader.refuse(error))?;
            reader.single_games()?.set_file(extent)
        })
    })
}

#[derive(Clone, Copy)]
enum Progress<T> {
    Done(T),
    Stalled(Option<Pipe>),
}

/// Takes a step with a reader, and waits for its file if that needs more.
///
/// A thread may be cancelled in [`Waiter::wait`]. So this is not called inside the panic barrier,
/// and neither it nor its caller holds a value that has to be dropped.
pub fn read<T: Copy>(
    handle: i64,
    mut step: impl FnMut(&mut Reader) -> Result<T, PgnError>,
) -> Result<T> {
    let mut waiter = Waiter::default();
    loop {
        match guard(|| advance(handle, &mut step)).flatten()? {
            Progress::Done(answer) => return Ok(answer),
            Progress::Stalled(pipe) => {
                if let Err(reason) = waiter.wait(pipe) {
                    return READERS.visit(handle, |reader| {
                        let error = reader.games.suspend(reason);
                        Err(reader.refuse(error))
                    });
                }
            }
        }
    }
}

/// Goes on for as long as the file has bytes. If the reader is freed during a read, the file is
/// closed here.
fn advance<T>(
    handle: i64,
    mut step: impl FnMut(&mut Reader) -> Result<T, PgnError>,
) -> Result<Progress<T>> {
    loop {
        let mut source = match READERS.visit(handle, |reader| reader.attempt(&mut step))? {
            Attempt::Done(answer) => return Ok(Progress::Done(answer)),
            Attempt::Read(source) => source,
            Attempt::Wait => return Ok(Progress::Stalled(None)),
        };
        let read = source.read();
        let empty_pipe = READERS.visit(handle, |reader| {
            reader.games.refill(source, read).map_err(|error| reader.refuse(error))
        })?;
        if empty_pipe.is_some() {
            return Ok(Progress::Stalled(empty_pipe));
        }
    }
}

/// The next game's handle, or 0 at the end. `register` returns a handle or an error code.
pub fn deliver(games: &mut PgnReader, register: impl FnOnce(Game) -> i64) -> Result<i64, PgnError> {
    match games.try_next()?.map_or(0, register) {
        code @ ..0 => {
            Err(games.undelivered(Error::from_code(code as i32).unwrap_or(Error::Internal)))
        }
        handle => Ok(handle),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Reader {
        fn next(&mut self, register: impl FnOnce(Game) -> i64) -> Result<i64> {
            match self.attempt(|reader| deliver(&mut reader.games, register))? {
                Attempt::Done(handle) => Ok(handle),
                _ => unreachable!("there is no file"),
            }
        }
    }

    #[test]
    fn a_game_that_gets_no_handle_is_reported_with_its_place() {
        let mut reader = Reader::of(PgnReader::new());
        reader.games.feed(b"e4 *\n d4 d5 *\nc4 c5 g3 *").unwrap();
        reader.games.finish().unwrap();
        let plies = |game: Game| game.ply() as i64;
        assert_eq!(reader.next(plies), Ok(1));

        assert_eq!(reader.next(|_| Error::Limit.code().into()), Err(Error::Limit));
        let message = reader.error.as_ref().unwrap().to_string();
        assert!(message.starts_with("game 2, line 2, column 2: The game is good"), "{message}");
        assert_eq!(reader.games.game_bytes(), 6..13);

        assert_eq!((reader.next(plies), reader.next(plies)), (Ok(3), Ok(0)));
        assert!(reader.error.is_none());
    }
}
