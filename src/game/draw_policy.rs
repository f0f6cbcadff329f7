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
}

impl DrawPolicy {
    /// Every policy, by number.
    pub(crate) const ALL: [DrawPolicy; 3] =
        [DrawPolicy::Fide, DrawPolicy::Early, DrawPolicy::OnClaim];

    /// Whether a draw by rule needs no claim.
    pub(super) fn is_automatic(self, draw: Ending) -> bool {
        match self {
            DrawPolicy::Fide => !matches!(draw, Ending::ThreefoldRepetition | Ending::FiftyMoves),
            DrawPolicy::Early => true,
            DrawPolicy::OnClaim => false,
        }
    }

    /// How often a position must come back before that ends the game.
    #[inline]
    pub(super) fn returns_to_draw(self) -> u32 {
        match self {
            DrawPolicy::Fide => 4,
            DrawPolicy::Early => 2,
            DrawPolicy::OnClaim => u16::MAX.into(),
        }
    }
}
