//! Looking for a position, or for a balance of material, among those that a game has reached.

use super::Game;
use crate::board::{Board, Color, Piece, PieceType};
use crate::error::{Error, Result};
use crate::notation::{SetupError, fen};
use crate::rules::Position;

/// What to look for in a game.
///
/// ```
/// use chess::{Game, Pattern};
///
/// let game = Game::from_pgn("1. e4 d5 2. exd5 Qxd5 *")?;
/// let pattern = Pattern::position("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR")?;
/// assert_eq!(game.find(&pattern), Some(1));
/// assert_eq!(game.find(&Pattern::material("KRvK")?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern(Wanted);

#[derive(Clone, Debug)]
enum Wanted {
    Placement(Board, Option<Color>),
    /// By side, and by the number of a piece's type.
    Material([[usize; 7]; 2]),
}

impl Pattern {
    /// The pieces of a FEN, under any rules, and its side to move if it has one. The other fields do
    /// not count.
    pub fn position(fen: &str) -> Result<Pattern, SetupError> {
        fen::read_placement_and_turn(fen)
            .map(|(board, turn)| Pattern(Wanted::Placement(board, turn)))
    }

    /// Just these pieces on the board, with either side as the first: `KRPvKR`.
    pub fn material(text: &str) -> Result<Pattern> {
        let (first, second) = text.trim().split_once(['v', 'V']).ok_or(Error::Syntax)?;
        let mut counts = [[0; 7]; 2];
        for (counts, letters) in counts.iter_mut().zip([first, second]) {
            for letter in letters.trim().bytes() {
                counts[PieceType::from_letter(letter).ok_or(Error::Syntax)? as usize] += 1;
            }
        }
        Ok(Pattern(Wanted::Material(counts)))
    }

    #[inline]
    fn matches(&self, position: &Position) -> bool {
        let board = position.board();
        match &self.0 {
            Wanted::Placement(wanted, turn) => {
                board.key() == wanted.key()
                    && board.numbers() == wanted.numbers()
                    && turn.is_none_or(|turn| turn == position.turn())
            }
            Wanted::Material(wanted) => {
                board.occupied().len() == wanted.as_flattened().iter().sum()
                    && [*wanted, [wanted[1], wanted[0]]].contains(&material(board))
            }
        }
    }
}

fn material(board: &Board) -> [[usize; 7]; 2] {
    let mut counts = [[0; 7]; 2];
    let count = |piece: Piece| counts[piece.color() as usize][piece.piece_type() as usize] += 1;
    board.occupied().filter_map(|square| board.at(square)).for_each(count);
    counts
}

impl Game {
    /// The first ply on the way to the current point whose position matches.
    pub fn find(&self, pattern: &Pattern) -> Option<usize> {
        let (mut position, mut moves) = (self.start(), self.history());
        for ply in 0.. {
            if pattern.matches(&position) {
                return Some(ply);
            }
            position.replay(moves.next()?);
        }
        None
    }
}
