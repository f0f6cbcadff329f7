//! Results, and the ways in which a game ends.

use crate::board::Color;

/// A game's result so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Status {
    InProgress = 0,
    WhiteWon = 1,
    BlackWon = 2,
    Draw = 3,
}

impl Status {
    /// Every status, by number.
    pub(crate) const ALL: [Status; 4] =
        [Status::InProgress, Status::WhiteWon, Status::BlackWon, Status::Draw];
}

/// Why a game is over. Where several apply, the first of these counts: an adjudication, an ending
/// on the board, an abort, an automatic draw, one that must be claimed, and any other declared
/// ending. The numbers, and so [`Ord`], are no ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is in check and has no legal move.
    Checkmate = 1,
    /// A king was taken, under king-capture rules.
    KingCaptured = 2,
    /// The side to move is not in check and has no legal move.
    Stalemate = 3,
    /// Neither side has the pieces to mate.
    InsufficientMaterial = 4,
    /// The same position has stood five times.
    FivefoldRepetition = 5,
    /// Each side has made 75 moves without a capture or a pawn move.
    SeventyFiveMoves = 6,
    /// The same position has stood three times.
    ThreefoldRepetition = 7,
    /// Each side has made 50 moves without a capture or a pawn move.
    FiftyMoves = 8,
    /// The players agreed to a draw.
    Agreement = 9,
    /// A player resigned.
    Resignation = 10,
    /// A player ran out of time.
    Timeout = 11,
    /// A record gives the result but not its cause.
    Recorded = 12,
    /// No series of legal moves leads to mate, under [`DrawPolicy::Exact`](crate::DrawPolicy::Exact).
    DeadPosition = 13,
    /// An arbiter decided the result.
    Adjudication = 14,
    /// The game was called off, and has no winner.
    Aborted = 15,
    /// A variant's own way to end, such as an exploded king or a third check.
    Variant = 16,
}

impl Ending {
    /// Every ending. Of those that apply, the first here is the game's.
    const PRECEDENCE: &[Ending] = &[
        Ending::Adjudication,
        // The board allows no further move.
        Ending::Variant,
        Ending::Checkmate,
        Ending::KingCaptured,
        Ending::Stalemate,
        // It meets those only in a study that has played on, whose PGN must read back the same.
        Ending::Aborted,
        // Draws that need no claim.
        Ending::InsufficientMaterial,
        Ending::DeadPosition,
        Ending::FivefoldRepetition,
        Ending::SeventyFiveMoves,
        // Draws that can be claimed.
        Ending::ThreefoldRepetition,
        Ending::FiftyMoves,
        // What can be declared of a game that would go on.
        Ending::Agreement,
        Ending::Resignation,
        Ending::Timeout,
        Ending::Recorded,
    ];

    /// Its name in the C interface, without the prefix and in lower case: `fifty_moves`.
    pub const fn name(self) -> &'static str {
        match self {
            Ending::Checkmate => "checkmate",
            Ending::KingCaptured => "king_captured",
            Ending::Stalemate => "stalemate",
            Ending::InsufficientMaterial => "insufficient_material",
            Ending::FivefoldRepetition => "fivefold_repetition",
            Ending::SeventyFiveMoves => "seventy_five_moves",
            Ending::ThreefoldRepetition => "threefold_repetition",
            Ending::FiftyMoves => "fifty_moves",
            Ending::Agreement => "agreement",
            Ending::Resignation => "resignation",
            Ending::Timeout => "timeout",
            Ending::Recorded => "recorded",
            Ending::DeadPosition => "dead_position",
            Ending::Adjudication => "adjudication",
            Ending::Aborted => "aborted",
            Ending::Variant => "variant",
        }
    }

    /// Every ending. Of those that apply, the first is the game's.
    pub fn all() -> impl Iterator<Item = Ending> + Clone {
        Ending::PRECEDENCE.iter().copied()
    }

    pub(crate) fn from_number(number: usize) -> Option<Ending> {
        Ending::all().find(|&ending| ending as usize == number)
    }

    /// The lower goes first.
    pub(crate) fn rank(self) -> usize {
        Ending::PRECEDENCE.iter().take_while(|&&ending| ending != self).count()
    }
}

/// How a game ended, and for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub status: Status,
}

impl Outcome {
    pub fn win(winner: Color, ending: Ending) -> Outcome {
        Outcome { ending, status: [Status::WhiteWon, Status::BlackWon][winner as usize] }
    }

    pub fn draw(ending: Ending) -> Outcome {
        Outcome { ending, status: Status::Draw }
    }

    /// Whether it is one that a host or a record can declare of some position.
    pub fn can_be_declared(self) -> bool {
        use Ending::*;
        match self.ending {
            Variant | Checkmate | KingCaptured | Stalemate | DeadPosition => false,
            Resignation | Timeout | Recorded | Adjudication => self.status != Status::InProgress,
            _ => self.status == Status::Draw,
        }
    }

    pub fn winner(self) -> Option<Color> {
        match self.status {
            Status::WhiteWon => Some(Color::White),
            Status::BlackWon => Some(Color::Black),
            Status::InProgress | Status::Draw => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_ending_is_ranked_by_its_place_in_the_precedence() {
        for (place, &ending) in Ending::PRECEDENCE.iter().enumerate() {
            assert_eq!(
                (ending.rank(), Ending::from_number(ending as usize)),
                (place, Some(ending))
            );
        }
    }
}
