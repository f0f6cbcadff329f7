//! Ronald de Man's Syzygy endgame tables.

mod cache;
mod checksum;
mod city_hash;
mod layout;
mod material;
mod numbering;
mod probe;
mod prospect;
mod shelf;
mod storage;
mod table;
mod values;
mod wdl;

use std::fmt;
use std::path::Path;

use checksum::MAX_CHECKED_BYTES;
use probe::Prober;
pub use prospect::Prospect;
pub use shelf::Additions;
use shelf::Shelf;
pub use wdl::Wdl;

use crate::board::Move;
use crate::board::cpu::MoveList;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::platform::Shared;
use crate::rules::Position;

/// A search has no time to compare the checksum of a longer file.
const CHECKED_IN_SEARCH: u64 = 1 << 20;

/// Syzygy endgame tables of up to seven pieces, for standard chess and Chess960. Clones share their
/// tables and their cache, and any number of threads may probe.
///
/// A position that has a castling right or needs a missing table is [`Error::NotFound`], and one that
/// needs a cut or damaged table is [`Error::Corrupt`].
#[derive(Clone)]
pub struct Tablebase(Shared<Shelf>);

impl Tablebase {
    /// One with no tables yet.
    pub fn new() -> Result<Tablebase> {
        Shared::new(Shelf::new()?).map(Tablebase)
    }

    /// One with the tables in a folder.
    pub fn open(folder: impl AsRef<Path>) -> Result<Tablebase> {
        let mut tablebase = Tablebase::new()?;
        tablebase.add_folder(folder).and(Ok(tablebase))
    }

    /// Adds the `.rtbw` and `.rtbz` files in a folder, which are read when they are needed. A folder
    /// that has none is [`Error::NotFound`].
    pub fn add_folder(&mut self, folder: impl AsRef<Path>) -> Result<()> {
        self.add(Additions::in_folder(folder.as_ref())?)
    }

    /// Adds a copy of one table, whose file has a name such as `KRvK.rtbw`.
    pub fn add_bytes(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.add(Additions::from_bytes(name, bytes)?)
    }

    pub(crate) fn add(&mut self, additions: Additions) -> Result<()> {
        self.0.make_mut(Shelf::try_clone)?.add(additions)
    }

    /// The most pieces that one of its tables has, kings included.
    pub fn max_pieces(&self) -> usize {
        self.0.max_pieces
    }

    /// The result for the side to move, if the half-move clock were 0: 2 for a win, 0 for a draw and
    /// -2 for a loss. It is 1 or -1 where the fifty-move rule turns those into a draw.
    pub fn wdl(&self, game: &Game) -> Result<i32> {
        self.wdl_of(game.position())
    }

    pub(crate) fn wdl_of(&self, position: &Position) -> Result<i32> {
        Ok(self.prober(position, MAX_CHECKED_BYTES)?.wdl(position)?.0 as i32)
    }

    /// The plies to a capture, a pawn's move or mate, with the sign of the [`wdl`](Self::wdl). It
    /// is past 100 where the fifty-move rule draws, and may be one less than the truth.
    pub fn dtz(&self, game: &Game) -> Result<i32> {
        self.dtz_of(game.position())
    }

    pub(crate) fn dtz_of(&self, position: &Position) -> Result<i32> {
        self.prober(position, MAX_CHECKED_BYTES)?.dtz(position)
    }

    /// The move that keeps the best result, given the game's half-move clock and repetitions. The
    /// winner hurries to zero the clock, and the loser puts that off.
    pub fn best_move(&self, game: &Game) -> Result<Move> {
        let (position, earlier) = Tablebase::subject(game)?;
        self.best_move_of(&position, &earlier)
    }

    /// A copy of all that a game's best move depends on.
    pub(crate) fn subject(game: &Game) -> Result<(Position, Vec<u64>)> {
        game.require_in_progress()?;
        Ok((*game.position(), game.recent_keys(usize::MAX)?))
    }

    pub(crate) fn best_move_of(&self, position: &Position, earlier: &[u64]) -> Result<Move> {
        let (prober, mut best) = (self.prober(position, MAX_CHECKED_BYTES)?, None);
        for &mut mv in position.legal_moves_apart(&mut MoveList::slots()) {
            let prospect = Prospect::of(&prober, position, earlier, mv)?;
            if best.is_none_or(|(_, best)| prospect > best) {
                best = Some((mv, prospect));
            }
        }
        best.map(|(mv, _)| mv).ok_or(Error::GameOver)
    }

    /// For a search: what a move at its root leads to. Without the keys of the earlier positions,
    /// only the WDL tables are used.
    pub(crate) fn prospect(
        &self,
        position: &Position,
        earlier: Option<&[u64]>,
        mv: Move,
    ) -> Result<Prospect> {
        let prober = self.prober(position, CHECKED_IN_SEARCH)?;
        match earlier {
            Some(earlier) => Prospect::of(&prober, position, earlier, mv),
            None => Prospect::without_dtz(&prober, position, mv),
        }
    }

    /// For a search: the result of a position in its tree.
    #[inline(never)]
    pub(crate) fn look_up(&self, position: &Position) -> Option<Wdl> {
        Some(self.prober(position, CHECKED_IN_SEARCH).ok()?.wdl(position).ok()?.0)
    }

    fn prober(&self, position: &Position, checked_bytes: u64) -> Result<Prober<'_>> {
        if !position.rules().rule_set().takes_short_cuts {
            return Err(Error::Unsupported);
        }
        let pieces = position.board().occupied().len();
        if pieces > self.max_pieces().max(2) || position.castling().has_any() {
            return Err(Error::NotFound);
        }
        Ok(Prober { shelf: &self.0, checked_bytes })
    }
}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase").field("max_pieces", &self.max_pieces()).finish_non_exhaustive()
    }
}
