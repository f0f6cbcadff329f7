//! The questions that are put to the search: a host's, and the short one that ends games.

use super::search::{Search, after, is_check};
use crate::board::PieceType::{King, Pawn};
use crate::board::cpu::MoveList;
use crate::board::{Color, Move, attacks};
use crate::error::{Error, Result};
use crate::rules::position::Position;

/// No search keeps more, whatever it is allowed.
const MAX_POSITIONS: u64 = 16_000_000;

/// The short search's budget, which keeps it to a few milliseconds.
const SHORT_STEPS: u64 = 20_000;

/// With more ways than this to place its pieces, a position outlasts that budget.
const MANY_PLACEMENTS: usize = 2500;

/// In an ordinary position, a line of play soon has so many in a row that neither capture, move a
/// pawn nor answer a check.
const QUIET_PLIES: usize = 4;
const MAX_TRIAL_PLIES: usize = 24;

impl Position {
    /// Whether a side can mate, or [`Error::Limit`].
    pub fn can_win(&self, winner: Color, max_positions: u64) -> Result<bool> {
        match self.helpmate(winner, max_positions) {
            Err(Error::Unsupported) => Ok(self.has_mating_material(winner)),
            found => Ok(found?.is_some()),
        }
    }

    pub fn helpmate(&self, winner: Color, max_positions: u64) -> Result<Option<Vec<Move>>> {
        if !self.rules.rule_set().proves_who_can_win {
            return Err(Error::Unsupported);
        }
        let max_positions = max_positions.min(MAX_POSITIONS) as usize;
        Search { winner, max_positions, steps: u64::MAX }.run(self)
    }

    /// Whether the short search proves that a side cannot mate.
    pub fn surely_cannot_win(&self, winner: Color) -> Result<bool> {
        if !self.rules.rule_set().proves_who_can_win {
            return Ok(!self.has_mating_material(winner));
        }
        let mut search = Search { winner, max_positions: usize::MAX, steps: SHORT_STEPS };
        // It would find a mate or give up, which come to the same.
        if self.after_trial().is_some_and(|it| it.is_roomy() && !search.is_hopeless(&it)) {
            return Ok(false);
        }
        match search.run(self) {
            Err(Error::Limit) => Ok(false),
            found => Ok(found?.is_none()),
        }
    }

    /// The same of both sides. Where memory runs out, nothing is proved.
    #[inline(never)]
    pub fn is_surely_dead(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.surely_cannot_win(color) == Ok(true))
    }

    /// The position at the end of one line of play, if that comes to a run of quiet moves.
    fn after_trial(&self) -> Option<Position> {
        let (mut position, mut slots, mut run) = (*self, MoveList::slots(), 0);
        for _ in 0..MAX_TRIAL_PLIES {
            let (board, moves) = (position.board(), position.legal_moves_apart(&mut slots));
            let quiet = moves
                .iter()
                .copied()
                .find(|&mv| !board.all(Pawn).contains(mv.from()) && board.at(mv.to()).is_none());
            run = if quiet.is_some() && !is_check(&position) { run + 1 } else { 0 };
            position = after(&position, quiet.or(moves.first().copied())?);
            if run == QUIET_PLIES {
                return Some(position);
            }
        }
        None
    }

    /// Whether the pieces can be placed in many ways, with no capture or pawn move.
    fn is_roomy(&self) -> bool {
        let (board, mut placements) = (self.board(), 1);
        (board.occupied() & !board.all(Pawn)).any(|square| {
            let Some(piece) = board.at(square) else { return false };
            let enemy = !piece.color();
            let (west, east) = attacks::pawn_sides(enemy, board.pieces(enemy, Pawn));
            let open = !(board.occupied() | (west | east).when(piece.is(King)));
            placements *= 1 + attacks::flood(&[piece.piece_type()], square.bit(), open).len();
            placements > MANY_PLACEMENTS
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::winnable::tests::at;

    #[test]
    fn a_trial_ends_after_its_first_run_of_quiet_moves() {
        for (text, quiet_plies) in [
            ("r3k3/8/8/8/8/8/P7/R3K3 w", Some(4)),
            ("7k/6Q1/8/8/8/8/8/K7 b", Some(4)),
            // The answer to a check is not part of the run.
            ("k7/8/8/8/8/8/8/R3K3 b", Some(5)),
            // Only a pawn can move, and then nothing.
            ("k7/P7/1P6/2P5/8/8/5q2/7K w", None),
        ] {
            let found = at(text).after_trial().map(|it| it.halfmove_clock());
            assert_eq!(found, quiet_plies, "{text}");
        }
    }

    #[test]
    fn a_position_is_roomy_if_its_pieces_are_not_shut_in() {
        assert!(at("4k3/8/8/8/8/8/8/4K3 w").is_roomy());
        assert!(!at("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w").is_roomy());
    }
}
