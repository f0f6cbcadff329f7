//! The reader that hosts use.

mod chunks;
mod steps;

use std::fs;
use std::ops::Range;
use std::path::Path;

pub use chunks::{Chunk, Cutter};
use encoding_rs::Encoding;
pub use steps::Attempt;

use super::builder::Builder;
use super::error::PgnError;
use super::fault::Fault;
use super::filter::Comparison;
use super::input::Input;
use super::scanner::Scanner;
use super::settings::{Keep, Settings};
use super::source::{Extent, Source};
use crate::error::{Error, Result};
use crate::game::{Game, Tags};
use crate::platform::File;

/// Where a reader's bytes come from.
#[derive(Debug)]
enum Supply {
    Fed,
    File(Source),
    /// A call has taken the file, in order to read it with no lock held.
    Lent,
}

/// Reads games one after another, in memory that is bounded by the largest of them.
///
/// It iterates over each game or its error, and goes on after a bad game. Every move is validated,
/// and a game comes at its last move under [`DrawPolicy::OnClaim`](crate::DrawPolicy::OnClaim). A
/// reader that is fed gives [`Error::NeedInput`] whenever it needs more, or [`finish`](Self::finish).
/// One that waits for a pipe gives [`Error::Interrupted`] after a signal whose handler does not have
/// `SA_RESTART`. After either, the call can be made again.
///
/// ```
/// let mut reader = chess::PgnReader::new();
/// reader.feed(b"1. e4 e5 1-0\n1. d4 Ke7 *")?;
/// reader.finish()?;
/// assert_eq!(reader.next().unwrap()?.status(), chess::Status::WhiteWon);
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 7));
/// # Ok::<(), chess::Error>(())
/// ```
#[derive(Debug)]
pub struct PgnReader {
    input: Input,
    scanner: Scanner<Builder>,
    supply: Supply,
    /// The last call went back to the host unfinished, so a skip that is under way is the next
    /// skip's to finish. Otherwise that skip is another thread's.
    is_suspended: bool,
    /// Nothing more will be read, after a fault of the whole input or at the end of a range.
    is_stopped: bool,
    /// Why the file could not be read on, until that has been reported.
    failure: Option<PgnError>,
    /// The input is an archive's member, and the file goes on after it.
    is_in_member: bool,
    /// The file is open for a part of its bytes.
    has_range: bool,
    /// The bytes of a compressed file that were last read.
    compressed_bytes: Option<Range<u64>>,
}

impl Default for PgnReader {
    fn default() -> PgnReader {
        PgnReader::new()
    }
}

impl PgnReader {
    /// A reader of the bytes that it is fed.
    pub fn new() -> PgnReader {
        PgnReader {
            input: Input::default(),
            scanner: Scanner::new(Builder::new(), Settings::default(), 0, 0..u64::MAX),
            supply: Supply::Fed,
            is_suspended: false,
            is_stopped: false,
            failure: None,
            is_in_member: false,
            has_range: false,
            compressed_bytes: None,
        }
    }

    /// A reader of a file, which may be compressed with zstd, gzip, bzip2 or zip.
    pub fn open(path: impl AsRef<Path>) -> Result<PgnReader, PgnError> {
        PgnReader::open_range(path, 0..u64::MAX)
    }

    /// A reader of the games that start inside a range of a file's bytes. Adjacent ranges give each
    /// game exactly once, unless a comment holds a line that ends in a result and then a line of
    /// tags. Games and lines are numbered from the range's first game. A compressed file is refused
    /// at the first read.
    pub fn open_range(path: impl AsRef<Path>, bytes: Range<u64>) -> Result<PgnReader, PgnError> {
        let mut reader = PgnReader::new();
        reader.set_file(Extent::open(path.as_ref(), bytes)?)?;
        Ok(reader)
    }

    /// A reader of the rest of an open file, which may be compressed, and may be a pipe.
    pub fn from_file(file: fs::File) -> Result<PgnReader, PgnError> {
        let mut reader = PgnReader::new();
        reader.set_file(Extent::of(File::adopt(file), 0..u64::MAX)?)?;
        Ok(reader)
    }

    /// Makes it read a file in place of what it would have been fed. Its settings stay.
    pub(crate) fn set_file(&mut self, extent: Extent) -> Result<()> {
        self.require_unfed()?;
        self.has_range = !extent.is_whole();
        let Extent { source, offset, signature, bytes } = extent;
        self.input = Input::new(self.input.chosen, signature);
        let filters = self.scanner.filters.clone();
        self.scanner = Scanner::new(Builder::new(), self.scanner.settings, offset, bytes);
        self.scanner.filters = filters;
        self.supply = Supply::File(source);
        Ok(())
    }

    pub(crate) fn require_unfed(&self) -> Result<()> {
        if self.is_fed() && self.input.is_untouched() { Ok(()) } else { Err(Error::BadArgument) }
    }

    pub(super) fn require_all_input(&self) -> Result<()> {
        if self.is_fed() && !self.input.has_ended { Err(Error::NeedInput) } else { Ok(()) }
    }

    /// Adds bytes, which may be split anywhere.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<()> {
        if !self.is_fed() || self.input.has_ended {
            return Err(Error::BadArgument);
        }
        if self.is_stopped {
            return Ok(());
        }
        self.scanner.drop_what_is_read(&mut self.input);
        self.input.push(bytes, false)
    }

    /// Says that no more bytes will be fed.
    pub fn finish(&mut self) -> Result<()> {
        if self.is_fed() { self.input.push(&[], true) } else { Err(Error::BadArgument) }
    }

    /// Chooses what is kept of each game, from the next one that is started.
    pub fn set_keep(&mut self, keep: Keep) {
        self.scanner.settings.keep = keep;
    }

    /// Chooses the encoding by a WHATWG label such as `windows-1251`, from the next game that is
    /// started. A byte order mark at the start of the input overrides it.
    pub fn set_encoding(&mut self, label: &str) -> Result<()> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        self.input.chosen = Some(encoding.ok_or(Error::BadArgument)?);
        Ok(())
    }

    /// Chooses the five capital letters for K, Q, R, B and N, such as `KDTLS` for German, from the
    /// next game that is started.
    pub fn set_piece_letters(&mut self, letters: &str) -> Result<()> {
        self.scanner.settings.letters = letters.parse()?;
        Ok(())
    }

    /// Chooses whether what would be a [warning](Game::warnings) makes a game bad, from the next one
    /// that is started.
    pub fn set_strict(&mut self, is_strict: bool) {
        self.scanner.settings.is_strict = is_strict;
    }

    /// Chooses whether a game has the ending that its Termination tag names, such as
    /// [`Timeout`](crate::Ending::Timeout), from the next one that is started. Otherwise it has
    /// [`Recorded`](crate::Ending::Recorded).
    pub fn set_named_endings(&mut self, enabled: bool) {
        self.scanner.settings.reads_termination = enabled;
    }

    /// Passes over each later game unless a tag compares so with the values. Its moves are not played,
    /// and it keeps its number. `White|Black` is either tag. `docs/tables.md` says which tags are
    /// numbers or dates.
    ///
    /// ```
    /// use chess::{Comparison, PgnReader};
    ///
    /// let mut reader = PgnReader::new();
    /// reader.add_filter("WhiteElo", Comparison::AtLeast, &["2000"])?;
    /// reader.feed(b"[WhiteElo \"900\"] 1. f3 *\n[WhiteElo \"2100\"] 1. e4 *")?;
    /// reader.finish()?;
    /// assert_eq!(reader.next().unwrap()?.san_at(0)?, "e4");
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn add_filter(&mut self, tag: &str, comparison: Comparison, values: &[&str]) -> Result<()> {
        self.scanner.filters.add(tag, comparison, values)
    }

    /// The bad game whose error was the last thing read: its tags, and what came before the fault.
    /// It has no recorded result. After anything else this is [`Error::NotFound`].
    pub fn partial_game(&self) -> Result<Game> {
        let tags = self.scanner.refused_tags().ok_or(Error::NotFound)?;
        self.scanner.visitor.partial_game(tags.without_repeats()?)
    }

    /// Reads as far as the end of the next game's tags, and returns whether there is such a game.
    /// Whatever is wrong with the game is left for `next` to report.
    pub fn peek(&mut self) -> Result<bool, PgnError> {
        self.complete(PgnReader::try_peek)
    }

    /// A tag of the game that [`peek`](Self::peek) found.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.peeked_tags()?.get(name)
    }

    /// The names and values of those tags.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.peeked_tags().into_iter().flat_map(Tags::iter)
    }

    pub(crate) fn peeked_tags(&self) -> Option<&Tags> {
        self.scanner.peeked_tags()
    }

    /// Passes over the next game without playing its moves, and returns whether there was one.
    pub fn skip_game(&mut self) -> Result<bool, PgnError> {
        let mut chosen = None;
        self.complete(|reader| reader.try_skip(&mut chosen))
    }

    /// The number of the game that was last read, refused or skipped, from 1.
    pub fn game_number(&self) -> u64 {
        self.scanner.last_number
    }

    /// The bytes of the input that hold that game. Its end is also how far the reader has come.
    ///
    /// A game has no bytes of its own in a compressed file, so there these are the ones that were
    /// last read from the file.
    pub fn game_bytes(&self) -> Range<u64> {
        let own = self.scanner.last_start.offset..self.scanner.last_end;
        self.compressed_bytes.clone().unwrap_or(own)
    }

    /// The error of a game that was read, but could not be handed to the host.
    pub(crate) fn undelivered(&self, error: Error) -> PgnError {
        PgnError::without_place(Fault::Undelivered(error))
            .at(self.game_number(), self.scanner.last_start)
    }

    fn is_fed(&self) -> bool {
        matches!(self.supply, Supply::Fed)
    }
}

impl Iterator for PgnReader {
    type Item = Result<Game, PgnError>;

    fn next(&mut self) -> Option<Result<Game, PgnError>> {
        self.complete(PgnReader::try_next).transpose()
    }
}

impl PgnReader {
    /// Takes a text that must hold exactly one game, or as much of that as is to be read.
    pub(crate) fn read_only_game(&mut self, text: &[u8], is_whole: bool) -> Result<Game, PgnError> {
        self.input.push(text, is_whole)?;
        let game = self.next().ok_or(PgnError::without_place(Fault::NoGame))??;
        if self.peek()? { Err(self.scanner.fault_at_start(Fault::SecondGame)) } else { Ok(game) }
    }
}

impl Game {
    /// The one game in a PGN text.
    pub fn from_pgn(text: impl AsRef<[u8]>) -> Result<Game, PgnError> {
        PgnReader::new().read_only_game(text.as_ref(), true)
    }
}
