//! The names and ECO codes of openings.

mod error;
mod list;

use std::fmt;
use std::path::Path;

pub use error::OpeningsError;
use list::{Entry, key};
pub use list::{List, MAX_OPENINGS_BYTES};

use crate::board::zobrist::KeyMap;
use crate::error::Result;
use crate::game::Game;

/// Names for positions, so that a transposition finds its name.
///
/// ```
/// use chess::{Game, Openings};
///
/// let mut openings = Openings::new();
/// openings.add_bytes(b"eco\tname\tpgn\nC40\tKing's Knight Opening\t1. e4 e5 2. Nf3")?;
/// let found = openings.find(&Game::from_pgn("1. Nf3 e5 2. e4 a6 *")?).unwrap();
/// assert_eq!((found.eco(), found.name(), found.ply()), ("C40", "King's Knight Opening", 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Openings(KeyMap<Entry>);

/// A named position that a game has been in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening<'a> {
    eco: &'a str,
    name: &'a str,
    ply: usize,
}

impl<'a> Opening<'a> {
    /// Its code, such as `C60`.
    pub fn eco(&self) -> &'a str {
        self.eco
    }

    /// Its name, such as `Ruy Lopez: Cozio Defense`.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The ply at which the game stood there.
    pub fn ply(&self) -> usize {
        self.ply
    }
}

impl Openings {
    /// One with no names yet.
    pub fn new() -> Openings {
        Openings::default()
    }

    /// One with the names that [`add_file`](Self::add_file) reads.
    pub fn open(path: impl AsRef<Path>) -> Result<Openings, OpeningsError> {
        let mut openings = Openings::new();
        openings.add_file(path).and(Ok(openings))
    }

    /// Adds the names in a file of up to 64 MiB, or in a folder's `a.tsv` to `e.tsv`. A position
    /// keeps the first name that it was given, and a list with a fault adds nothing.
    ///
    /// A list is a table with tabs between columns named `eco`, `name` and `pgn`, or else PGN with
    /// the tags ECO, Opening, Variation and SubVariation.
    pub fn add_file(&mut self, path: impl AsRef<Path>) -> Result<(), OpeningsError> {
        Ok(self.add(List::open(path.as_ref())?)?)
    }

    /// The same, from a file's bytes.
    pub fn add_bytes(&mut self, bytes: &[u8]) -> Result<(), OpeningsError> {
        Ok(self.add(List::from_bytes(bytes)?)?)
    }

    pub(crate) fn add(&mut self, list: List) -> Result<()> {
        self.0.try_reserve(list.0.len())?;
        for entry in list.0 {
            self.0.entry(entry.key).or_insert(entry);
        }
        Ok(())
    }

    /// The last position that has a name, on the way to a game's current point.
    pub fn find(&self, game: &Game) -> Option<Opening<'_>> {
        let (mut position, mut moves, mut found) = (game.start(), game.history(), None);
        for ply in 0.. {
            if let Some(Entry { eco, name, .. }) = self.0.get(&key(&position)) {
                found = Some(Opening { eco, name, ply });
            }
            let Some(mv) = moves.next() else { break };
            position.replay(mv);
        }
        found
    }
}

impl fmt::Debug for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Openings").field("len", &self.0.len()).finish()
    }
}
