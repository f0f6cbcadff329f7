//! Which draws end a game by themselves.

use crate::rules::Ending;

/// Which draws end a game by themselves. It has no effect under king-capture rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawPolicy {
    /// Stalemate, insufficient material, fivefold repetition and 75 moves.
    #[default]
    Fide = 0,
    /// Those, threefold repetition and 50 moves, as on many servers.
    Early = 1,
    /// Only stalemate: for analysis, and for records that play on.
    OnClaim = 2,
    /// As [`Fide`](Self::Fide), and a position that is proved dead ends the game too (FIDE 5.2.2).
    Exact = 3,
}

impl DrawPolicy {
    /// Every policy, by number.
    pub(crate) const ALL: [DrawPolicy; 4] =
        [DrawPolicy::Fide, DrawPolicy::Early, DrawPolicy::OnClaim, DrawPolicy::Exact];

    /// Whether a draw by rule needs no claim.
    pub(super) fn is_automatic(self, draw: Ending) -> bool {
        match self {
            DrawPolicy::Fide | DrawPolicy::Exact => {
                !matches!(draw, Ending::ThreefoldRepetition | Ending::FiftyMoves)
            }
            DrawPolicy::Early => true,
            DrawPolicy::OnClaim => false,
        }
    }

    /// How often a position must come back before that ends the game. Any position may be dead, so
    /// none is too soon to look at under `Exact`.
    #[inline]
    pub(super) fn returns_to_draw(self) -> u32 {
        match self {
            DrawPolicy::Fide => 4,
            DrawPolicy::Early => 2,
            DrawPolicy::OnClaim => u16::MAX.into(),
            DrawPolicy::Exact => 0,
        }
    }
}
