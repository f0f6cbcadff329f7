//! Opening books in the Polyglot format.

mod entries;
mod polyglot;

use std::fmt;
use std::path::Path;

use entries::Entries;
pub use entries::MAX_BOOK_BYTES;
use polyglot::{ENTRY_BYTES, Entry};

use crate::board::{Color, Move, zobrist};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::platform::{DataFile, Shared};
use crate::rules::{Position, Status};

/// An opening book in the Polyglot format, held in memory. Clones share that until one is changed.
///
/// ```
/// use chess::{Book, Game, Rules};
///
/// let mut book = Book::new()?;
/// book.add_game(&Game::from_pgn("1. e4 e5 2. Nf3 1-0")?, 20)?;
/// let book = Book::from_bytes(&book.save()?)?;
/// assert_eq!(book.moves(&Game::new(Rules::Standard))?, [("e2e4".parse()?, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Book(Shared<Entries>);

impl Book {
    /// An empty book, to add games to.
    pub fn new() -> Result<Book> {
        Shared::new(Entries::default()).map(Book)
    }

    /// The book in a file of up to 1 GiB. One that is cut inside an entry, or whose keys are out of
    /// order, is [`Error::Corrupt`].
    pub fn open(path: impl AsRef<Path>) -> Result<Book> {
        let file = DataFile::open(path.as_ref())?;
        if file.len() > MAX_BOOK_BYTES as u64 {
            return Err(Error::Limit);
        }
        let (mut entries, mut buffer) = (Entries::default(), [0; 1024 * ENTRY_BYTES]);
        for offset in (0..file.len()).step_by(buffer.len()) {
            let len = buffer.len().min((file.len() - offset) as usize);
            file.read_at(&mut buffer[..len], offset)?;
            entries.load(&buffer[..len])?;
        }
        Shared::new(entries).map(Book)
    }

    /// The same, from a file's bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Book> {
        if bytes.len() > MAX_BOOK_BYTES {
            return Err(Error::Limit);
        }
        let mut entries = Entries::default();
        entries.load(bytes)?;
        Shared::new(entries).map(Book)
    }

    /// The legal moves that it has for a game's position, with their weights, heaviest first. A move
    /// of weight 0 is left out.
    pub fn moves(&self, game: &Game) -> Result<Vec<(Move, u32)>> {
        self.0.moves(game.position())
    }

    /// One of those, with a chance in proportion to its weight. The same seed gives the same move in
    /// the same position.
    pub fn choose(&self, game: &Game, seed: u64) -> Result<Option<Move>> {
        self.choose_among(game.position(), &[], seed)
    }

    /// The same among some candidates, unless there are none.
    pub(crate) fn choose_among(
        &self,
        position: &Position,
        candidates: &[Move],
        seed: u64,
    ) -> Result<Option<Move>> {
        let mut moves = self.0.moves(position)?;
        moves.retain(|(mv, _)| candidates.is_empty() || candidates.contains(mv));
        let total: u64 = moves.iter().map(|&(_, weight)| u64::from(weight)).sum();
        let (ticket, mut sum) = (zobrist::mix(seed ^ position.polyglot_key()) % total.max(1), 0);
        Ok(moves.into_iter().find_map(|(mv, weight)| {
            sum += u64::from(weight);
            (sum > ticket).then_some(mv)
        }))
    }

    /// Adds up to `max_plies` of the moves of a game's main line. Each gains a weight of 2 if its
    /// side won, none if it lost, and otherwise 1.
    pub fn add_game(&mut self, game: &Game, max_plies: usize) -> Result<()> {
        let weights = match game.result()? {
            Status::WhiteWon => [2, 0],
            Status::BlackWon => [0, 2],
            Status::Draw | Status::InProgress => [1, 1],
        };
        let entries = self.0.make_mut(Entries::try_clone)?;
        entries.reserve(game.horizon().min(max_plies))?;
        let mut position = game.start();
        for mv in game.main_moves().take(max_plies) {
            let weight = weights[usize::from(position.turn() == Color::Black)];
            if weight > 0 && mv != Move::NULL {
                entries.add(&position, mv, weight);
            }
            position.replay(mv);
        }
        Ok(())
    }

    /// Drops each move whose weight is less than `min_weight`.
    pub fn prune(&mut self, min_weight: u32) -> Result<()> {
        self.0 = Shared::new(self.0.merged(min_weight)?.into())?;
        Ok(())
    }

    /// The bytes of its file. Where a weight is past 65,535, its position's are scaled down.
    pub fn save(&self) -> Result<Vec<u8>> {
        let (entries, mut bytes) = (self.0.merged(1)?, Vec::new());
        bytes.try_reserve_exact(entries.len() * ENTRY_BYTES)?;
        for position in entries.chunk_by(|one, other| one.key == other.key) {
            let (most, heaviest) = (u64::from(u16::MAX), u64::from(position[0].weight));
            for &entry in position {
                let weight = (u64::from(entry.weight) * most).div_ceil(heaviest.max(most));
                bytes.extend(Entry { weight: weight as u32, ..entry }.to_bytes());
            }
        }
        Ok(bytes)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").finish_non_exhaustive()
    }
}
