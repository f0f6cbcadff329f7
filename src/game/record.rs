//! Making a game from a record, whose moves are known to be legal and may be null.

use super::{DrawPolicy, Game, LazyTree, Line, PgnWarning, Tags, Warnings};
use crate::board::Move;
use crate::error::Result;
use crate::platform::Lazy;
use crate::rules::{Ending, Outcome, Position, Status};

impl Game {
    /// A game that only [`replay`](Self::replay) may change until it is settled.
    pub(crate) fn for_record(position: Position) -> Game {
        Game { policy: DrawPolicy::OnClaim, ..Game::unsettled(position) }
    }

    /// Notes that it starts from its rules' own array.
    pub(crate) fn note_usual_start(&mut self) {
        self.has_usual_start = true;
    }

    /// Adds a legal or null move, and leaves the status as it was.
    pub(crate) fn replay(&mut self, mv: Move) -> Result<()> {
        self.history.play(&mut self.position, mv)
    }

    /// [`replay`](Self::replay), sooner for an [ordinary](Position::is_ordinary) move.
    #[inline(always)]
    pub(crate) fn replay_ordinary(&mut self, mv: Move) -> Result<()> {
        debug_assert_eq!(self.ply(), self.last_ply());
        if self.history.room(&self.position) == 0 {
            return self.replay(mv);
        }
        let undo = self.position.play_ordinary(self.position.turn(), mv);
        self.history.append(undo);
        Ok(())
    }

    /// Settles the game. An ending on the board goes before the recorded one, unless the tags
    /// say that it `is_adjudicated`.
    pub(crate) fn with_record(
        mut self,
        tags: Lazy<Tags>,
        tree: LazyTree,
        recorded: Option<Outcome>,
        is_adjudicated: impl FnOnce(&Tags) -> bool,
    ) -> Game {
        (self.tags, self.tree) = (tags, tree);
        if let Some(tree) = self.tree.grown() {
            tree.disown_preface(Line::MAIN.at(self.history.len()));
        }
        self.settle();
        let Some(outcome) = recorded else { return self };
        if self.ending.is_none() || outcome.ending == Ending::Adjudication {
            self.declare(outcome);
        } else if outcome.status != self.status && is_adjudicated(&self.tags) {
            (self.declared, self.is_overruling) = (recorded, true);
            self.settle();
        }
        self
    }

    /// The [`ending`](Self::ending), but for a recorded draw whose last position is a draw by rule:
    /// then it is that rule, as in [`Ending::ThreefoldRepetition`].
    pub fn apparent_ending(&self) -> Option<Ending> {
        let is_unexplained = self.ending == Some(Ending::Recorded) && self.status == Status::Draw;
        let draws = is_unexplained.then(|| self.position.draws(&|| self.repetitions()));
        draws.and_then(|draws| draws.min_by_key(|draw| draw.rank())).or(self.ending)
    }

    pub(crate) fn with_warnings(mut self, warnings: Warnings) -> Game {
        self.warnings = warnings;
        self
    }

    pub(crate) fn take_warnings(&mut self) -> Warnings {
        std::mem::take(&mut self.warnings)
    }

    /// What was repaired when the game was read from PGN, up to the first 100. A save leaves
    /// them out.
    pub fn warnings(&self) -> &[PgnWarning] {
        &self.warnings
    }

    /// The position before the last move.
    pub(crate) fn previous(&self) -> Option<Position> {
        Some(self.history.position_at(&self.position, self.ply().checked_sub(1)?))
    }

    pub(crate) fn notes(&self) -> &LazyTree {
        &self.tree
    }
}
