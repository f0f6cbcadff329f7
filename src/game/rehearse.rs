//! Reading and judging a list of moves, without keeping any of them.

use std::fmt;

use super::{Game, Line, Point};
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::{Error, ErrorKind, Result};
use crate::notation::{Excerpt, MoveError, read_move_apart};
use crate::platform::try_push;
use crate::rules::Position;

/// Where the first move of a list would be played.
#[derive(Clone, Copy)]
pub enum Start {
    /// In a new variation.
    At(Point),
    /// After a variation's last move, or for the main line at the current point.
    EndOf(Line),
}

/// A move as the host gives it.
#[derive(Clone, Copy)]
pub enum Given<'a> {
    Move(Move),
    Text(&'a [u8]),
}

/// The first move of a list that is refused. It displays as a sentence on why.
pub struct Refused {
    pub index: usize,
    pub error: MoveError,
    position: Position,
    text: Excerpt,
}

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.error.explain(&self.position, self.text))
    }
}

/// What the moves are tried on.
enum Stage<'a> {
    /// It may end by a draw, and has null moves only as a study.
    Game(&'a mut Game),
    Variation(Position),
}

impl Stage<'_> {
    fn position(&self) -> &Position {
        match self {
            Stage::Game(game) => &game.position,
            Stage::Variation(position) => position,
        }
    }

    fn read(&self, text: &[u8]) -> Result<Move, MoveError> {
        let is_over = match self {
            Stage::Game(game) => game.ending.is_some(),
            Stage::Variation(position) => position.outcome(Portable).is_some(),
        };
        match (read_move_apart(self.position(), text), self) {
            _ if is_over => Err(MoveError::Refused(Move::NULL, Error::GameOver)),
            (Err(MoveError::Null), Stage::Variation(_)) => Ok(Move::NULL),
            (Err(error), Stage::Game(game)) => game.pass_instead(error),
            (read, _) => read,
        }
    }

    /// Returns the move as it would be recorded. The outer error is no verdict on it.
    fn play(&mut self, mv: Move) -> Result<Result<Move, MoveError>> {
        let played = match self {
            Stage::Game(game) => game.check_move(mv).and_then(|mv| game.try_out(mv).and(Ok(mv))),
            Stage::Variation(position) => {
                position.validate_recorded(mv).inspect(|&mv| _ = position.replay(mv))
            }
        };
        match played {
            Err(why) if matches!(why.kind(), ErrorKind::RefusedMove | ErrorKind::GameOver) => {
                Ok(Err(MoveError::Refused(mv, why)))
            }
            played => played.map(Ok),
        }
    }

    fn play_all<'a>(
        &mut self,
        moves: impl Iterator<Item = Result<Given<'a>>>,
    ) -> Result<Result<Vec<Move>, Refused>> {
        let mut played = Vec::new();
        for given in moves {
            let (read, text) = match given? {
                Given::Move(mv) => (Ok(mv), &[][..]),
                Given::Text(text) => (self.read(text), text),
            };
            match read.map_or_else(|error| Ok(Err(error)), |mv| self.play(mv))? {
                Ok(mv) => try_push(&mut played, mv)?,
                Err(error) => {
                    let (position, text) = (*self.position(), Excerpt::of(text));
                    return Ok(Err(Refused { index: played.len(), error, position, text }));
                }
            }
        }
        Ok(Ok(played))
    }
}

impl Game {
    /// The moves as they would be recorded, or the first that would be refused. The outer error is
    /// no verdict on a move. The game is left as it was.
    pub(crate) fn rehearse<'a>(
        &mut self,
        start: Start,
        moves: impl Iterator<Item = Result<Given<'a>>>,
    ) -> Result<Result<Vec<Move>, Refused>> {
        let point = match start {
            Start::EndOf(Line::MAIN) => {
                let mark = self.mark()?;
                let verdict = Stage::Game(self).play_all(moves);
                self.return_to(mark);
                return verdict;
            }
            Start::EndOf(line) => self.require_variation(line)?.end(),
            Start::At(point) => self.require_point(point)?,
        };
        Stage::Variation(self.position_at(point)?).play_all(moves)
    }
}
