//! A game: a position with its history, draws and endings.

mod arbiter;
mod batch;
mod bytes;
mod checkpoints;
mod checksum;
mod clock;
mod declare;
mod describe;
mod draw_policy;
mod finish;
mod history;
mod merge;
mod move_lists;
mod moves;
mod navigate;
mod notes;
mod pattern;
mod picture;
mod record;
mod rehearse;
mod repetitions;
mod requests;
mod restore;
mod save;
mod settle;
mod setup;
mod squares;
mod study;
mod tag_table;
mod tags;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod variants;
mod warning;
mod winnable;

pub use batch::{Batch, MAX_BATCH, Refusal};
pub use checkpoints::MAX_PLIES;
use clock::GameClock;
pub use clock::{TimeControl, TimeControlError};
pub use describe::MoveFacts;
pub use draw_policy::DrawPolicy;
pub use finish::{Finish, recorded_status};
use history::History;
pub use notes::{Arrow, ArrowColor, Metric, Node, Scope, Step, command_at};
pub use pattern::Pattern;
pub use picture::SvgOptions;
pub use rehearse::{Given, Start};
pub use study::Mode;
pub use tag_table::{MAX_RECORD, Tags, is_tag_name_byte};
pub use tree::{Kind, LazyTree, Line, MAX_NESTING, Point};
pub use warning::{PgnWarning, Warnings};

use crate::board::{Color, Move};
use crate::error::{Error, Result};
use crate::notation::PackedPosition;
use crate::platform::{Lazy, TryBox};
use crate::rules::{Ending, KingExposure, Outcome, Position, Rules, Status};

/// A tree of moves and a current point in it. Every query describes the way to that point, and a
/// method that fails leaves the game as it was. Its [`Mode`] says what a move does to the tree.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    history: History,
    tags: Lazy<Tags>,
    tree: LazyTree,
    warnings: Warnings,
    mode: Mode,
    clock: Option<TryBox<GameClock>>,
    /// It is 0 until they are counted.
    revision: u64,
    /// So many more moves need only be ordinary to be [routine](Self::count_routine_plies). Any other
    /// change makes it 0.
    routine_plies: u8,
    has_termination_tag: bool,
    /// It is known to have started from its rules' own array, so that need not be worked out.
    has_usual_start: bool,
    policy: DrawPolicy,
    offer: Option<Color>,
    /// An ending that applies at the end of the main line.
    declared: Option<Outcome>,
    /// Whether that goes before any other, as the result of an adjudicated record does.
    is_overruling: bool,
    /// What [`settle`](Self::settle) found after the last change.
    ending: Option<Ending>,
    status: Status,
    exposure: KingExposure,
}

impl Game {
    /// It is of use only once it is [settled](Self::settle), unless no game can be over there.
    #[inline(always)]
    pub(crate) fn unsettled(position: Position) -> Game {
        Game {
            position,
            history: History::default(),
            tags: Lazy::default(),
            tree: LazyTree::default(),
            mode: Mode::Play,
            clock: None,
            revision: 0,
            routine_plies: 0,
            has_termination_tag: false,
            has_usual_start: false,
            warnings: Lazy::default(),
            policy: DrawPolicy::Fide,
            offer: None,
            declared: None,
            is_overruling: false,
            ending: None,
            status: Status::InProgress,
            exposure: KingExposure::UNKNOWN,
        }
    }

    /// Like `clone`, but a failed allocation is an error.
    pub(crate) fn try_clone(&self) -> Result<Game> {
        Ok(Game {
            history: self.history.try_clone()?,
            tags: self.tags.try_clone_with(Tags::try_clone)?,
            tree: self.tree.try_clone()?,
            clock: self.clock.as_ref().map(|clock| clock.try_clone()).transpose()?,
            warnings: self.warnings.try_clone_with(|all| PgnWarning::try_clone_all(all))?,
            ..*self
        })
    }

    #[inline]
    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// Who has won, if anybody has.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Why the game is over, if it is.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whose turn it is, unless the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Color> {
        self.ending.is_none().then_some(self.position.turn())
    }

    /// The side to move, even when the game is over.
    pub fn side_to_move(&self) -> Color {
        self.position.turn()
    }

    /// The side to move at a ply on the way to the current point.
    fn mover_at(&self, ply: usize) -> Color {
        if (self.ply() - ply).is_multiple_of(2) {
            self.side_to_move()
        } else {
            !self.side_to_move()
        }
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The draws that end the game by themselves.
    pub fn draw_policy(&self) -> DrawPolicy {
        self.policy
    }

    /// The number of the move to come, as in FEN.
    pub fn move_number(&self) -> u32 {
        self.position.move_number()
    }

    /// The plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.position.halfmove_clock()
    }

    /// The position's key in the Polyglot opening book format. Pockets, promoted pieces and checks
    /// that have been given change it.
    pub fn hash(&self) -> u64 {
        self.position.polyglot_key()
    }

    /// The position as a small value.
    pub fn packed_position(&self) -> PackedPosition {
        PackedPosition::of(&self.position)
    }

    /// The position at ply 0.
    pub(crate) fn start(&self) -> Position {
        let worked_out = || self.history.position_at(&self.position, 0);
        debug_assert!(!self.has_usual_start || worked_out() == Position::start(self.rules()));
        if self.has_usual_start { Position::start(self.rules()) } else { worked_out() }
    }

    /// How many times the present position has stood, at least 1.
    pub fn repetitions(&self) -> u32 {
        self.history.times_stood(&self.position, &self.position)
    }

    /// The repetition keys of the last positions that could come again, oldest first.
    pub(crate) fn recent_keys(&self, most: usize) -> Result<Vec<u64>> {
        let (run, mut keys) = (self.history.run(&self.position), Vec::new());
        keys.try_reserve_exact(run.len().min(most))?;
        keys.extend(run.keys().skip(1).take(most));
        keys.reverse();
        Ok(keys)
    }

    /// An earlier position, and the moves that lead from there to this one. None of them is null.
    pub(crate) fn recent_moves(&self, most: usize) -> Result<(Position, Vec<Move>)> {
        let count = self.history().rev().take(most).take_while(|&mv| mv != Move::NULL).count();
        let mut moves = Vec::new();
        moves.try_reserve_exact(count)?;
        moves.extend(self.history().skip(self.ply() - count));
        Ok((self.history.position_at(&self.position, self.ply() - count), moves))
    }

    /// Chooses the draws that end the game by themselves. That may end or reopen it at once.
    pub fn set_draw_policy(&mut self, policy: DrawPolicy) {
        self.policy = policy;
        self.settle();
        self.revise();
    }

    /// The number of ways to play `depth` plies, at most 15. Draws are ignored.
    pub fn perft(&self, depth: u32) -> Result<u64> {
        self.position.perft(depth)
    }

    #[inline]
    pub(crate) fn require_in_progress(&self) -> Result<()> {
        if self.ending.is_none() { Ok(()) } else { Err(Error::GameOver) }
    }

    /// Every change to a game calls this, once it can no longer fail.
    #[inline(always)]
    fn revise(&mut self) {
        self.revision += u64::from(self.revision > 0);
        self.routine_plies = 0;
    }
}
