//! Many games that are stepped together, and shown to a network together.

use super::{DrawPolicy, Game, Mode};
use crate::board::Move;
use crate::board::cpu::MoveList;
use crate::error::{Error, Result};
use crate::notation::planes::plane;

/// So the masks of all of them have fewer than 2^31 bytes.
pub const MAX_BATCH: usize = 500_000;

/// In place of a move's index, it passes a game by.
const NO_INDEX: i32 = -1;

/// An error of one game's, with its index. A method that fails changes no game.
pub type Refusal = (Option<usize>, Error);

#[derive(Default)]
pub struct Batch {
    games: Vec<Game>,
    /// The ply at which each was added.
    starts: Vec<usize>,
}

impl Batch {
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Adds all of some games, or none.
    pub fn add(
        &mut self,
        count: usize,
        games: &mut dyn Iterator<Item = Result<Game>>,
    ) -> Result<(), Refusal> {
        let len = self.games.len();
        if count > MAX_BATCH - len {
            return Err((None, Error::Limit));
        }
        let reserved = self.games.try_reserve(count).and(self.starts.try_reserve(count));
        reserved.map_err(|error| (None, error.into()))?;
        let added = games.take(count).enumerate().try_for_each(|(index, game)| {
            game.map(|game| self.games.push(game)).map_err(|error| (Some(index), error))
        });
        added.inspect_err(|_| self.games.truncate(len))?;
        self.starts.extend(self.games[len..].iter().map(Game::ply));
        Ok(())
    }

    pub fn set_draw_policy(&mut self, policy: DrawPolicy) {
        self.games.iter_mut().for_each(|game| game.set_draw_policy(policy));
    }

    /// Plays a move in each game that is not over, by its index.
    pub fn step(&mut self, indices: &[i32]) -> Result<(), Refusal> {
        if indices.len() != self.games.len() {
            return Err((None, Error::BadArgument));
        }
        let chosen = |game: &Game, index: i32| {
            let mv = || Move::from_index(index as usize).ok_or(Error::BadArgument);
            (index != NO_INDEX && game.ending.is_none()).then(mv).transpose()
        };
        for (at, (game, &index)) in self.games.iter_mut().zip(indices).enumerate() {
            chosen(game, index)
                .and_then(|mv| mv.map_or(Ok(()), |mv| game.prepare_move(mv)))
                .map_err(|error| (Some(at), error))?;
        }
        for (at, (game, &index)) in self.games.iter_mut().zip(indices).enumerate() {
            if let Ok(Some(mv)) = chosen(game, index) {
                game.play(mv).map_err(|error| (Some(at), error))?;
            }
        }
        Ok(())
    }

    /// Takes each game that is over back to where it was when it was added, and counts those.
    pub fn restart_finished(&mut self) -> Result<usize> {
        let games = self.games.iter_mut().zip(&self.starts);
        games.filter(|(game, _)| game.ending.is_some()).try_fold(0, |count, (game, &start)| {
            game.go_to(start)?;
            game.history.drop_redo();
            Ok(count + 1)
        })
    }

    /// Gives the first planes of each game in turn.
    pub fn planes(&self, count: usize, take: &mut dyn FnMut(&[u8])) {
        for game in &self.games {
            (0..count).for_each(|at| take(&plane(&game.position, at, &|| game.repetitions() - 1)));
        }
    }

    /// Gives each game's mask in turn: by index, 1 for a legal move.
    pub fn masks(&self, take: &mut dyn FnMut(&[u8])) {
        for game in &self.games {
            let (mut mask, mut slots) = ([0; Move::INDEX_COUNT], MoveList::slots());
            let indices = game.legal_moves_in(&mut slots).iter().filter_map(|mv| mv.index());
            indices.for_each(|index| mask[index] = 1);
            take(&mask);
        }
    }
}

impl Game {
    /// A copy of the way to the current point, with the draw policy and any result there.
    pub(crate) fn bare_copy(&self) -> Result<Game> {
        let is_at_end = self.mode == Mode::Play && self.ply() == self.history.len();
        let mut game = Game {
            history: self.history.try_clone()?,
            declared: self.declared.filter(|_| is_at_end),
            is_overruling: self.is_overruling,
            ..Game::unsettled(self.position)
        };
        game.history.drop_redo();
        game.set_draw_policy(self.policy);
        Ok(game)
    }

    /// After this the move cannot fail, in a game that has no clock or tree.
    fn prepare_move(&mut self, mv: Move) -> Result<()> {
        let mv = self.check_move(mv)?;
        self.history.prepare(&self.position, mv)
    }
}
