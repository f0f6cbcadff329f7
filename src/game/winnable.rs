//! Who can still win.

use super::Game;
use crate::board::{Color, Move};
use crate::error::Result;

impl Game {
    /// Whether a side has the pieces to mate, if the other helps. Where they stand is not examined.
    /// Under king-capture rules the answer is always yes.
    pub fn has_mating_material(&self, color: Color) -> bool {
        self.position.has_mating_material(color)
    }

    /// Whether any series of legal moves lets a side mate (FIDE 5.2.2, 6.9), or
    /// [`Error::Limit`](crate::Error::Limit) if `max_nodes` positions do not decide it. It is never
    /// wrong, and ignores move counts, repetitions and declared results. Under rules other than
    /// FIDE's and Chess960 it judges material.
    ///
    /// ```
    /// use chess::{Color, Game, Rules};
    ///
    /// let game = Game::from_fen(Rules::Standard, "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w")?;
    /// assert_eq!(game.can_win(Color::White, 1_000_000), Ok(false));
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn can_win(&self, color: Color, max_nodes: u64) -> Result<bool> {
        self.position.can_win(color, max_nodes)
    }

    /// The proof that a side [can win](Self::can_win): moves that end in its mate, and seldom the
    /// fewest. Rules under which that judges material are
    /// [`Error::Unsupported`](crate::Error::Unsupported).
    pub fn helpmate(&self, color: Color, max_nodes: u64) -> Result<Option<Vec<Move>>> {
        self.position.helpmate(color, max_nodes)
    }
}
