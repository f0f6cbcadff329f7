//! What perfect play leads to.

use std::ops::Neg;

/// For the side to move, if the half-move clock is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wdl {
    Loss = -2,
    /// A loss that the fifty-move rule makes a draw.
    BlessedLoss = -1,
    Draw = 0,
    /// A win that it does.
    CursedWin = 1,
    Win = 2,
}

impl Wdl {
    pub const ALL: [Wdl; 5] = [Wdl::Loss, Wdl::BlessedLoss, Wdl::Draw, Wdl::CursedWin, Wdl::Win];

    /// The DTZ of a position whose best move zeroes the clock.
    pub fn dtz_at_once(self) -> i32 {
        [-1, -101, 0, 101, 1][(self as i32 + 2) as usize]
    }
}

impl Neg for Wdl {
    type Output = Wdl;

    fn neg(self) -> Wdl {
        Wdl::ALL[(2 - self as i32) as usize]
    }
}
