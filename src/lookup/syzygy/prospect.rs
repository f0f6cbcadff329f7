//! What a move leads to, given the game's half-move clock and its repetitions.

use super::probe::Prober;
use super::wdl::Wdl;
use crate::board::Move;
use crate::board::cpu::Portable;
use crate::error::Result;
use crate::rules::Position;

/// The plies after which a draw can be claimed.
const FIFTY_MOVES: i32 = 100;

/// Of two, the greater is the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect {
    /// A win or a loss that the clock has no room for is cursed or blessed.
    pub wdl: Wdl,
    /// The negated DTZ, since a winner wants it small, and so does a loser, whose is negative.
    haste: i32,
    /// Whether the result stays even if the DTZ was rounded, or the players dawdle a little.
    pub has_time: bool,
}

impl Prospect {
    /// `earlier` has the repetition keys of the positions before this one.
    pub(super) fn of(
        prober: &Prober,
        position: &Position,
        earlier: &[u64],
        mv: Move,
    ) -> Result<Prospect> {
        let next = position.after(mv);
        if next.outcome(Portable).is_some_and(|outcome| outcome.winner().is_some()) {
            return Ok(Prospect { wdl: Wdl::Win, haste: 0, has_time: true });
        }
        let key = next.repetition_key(Portable);
        let is_third_time = earlier.iter().filter(|&&other| other == key).count() >= 2;
        let dtz = if is_third_time { 0 } else { prober.dtz_by(position, mv)? };
        let clock = next.halfmove_clock().saturating_sub(1).min(FIFTY_MOVES as u32) as i32;
        let to_spare = FIFTY_MOVES - clock - dtz.abs();
        let wdl = Wdl::ALL[(2 + dtz.signum() * if to_spare < 0 { 1 } else { 2 }) as usize];
        let needed = if dtz > 0 { 1 } else { dtz.abs() };
        Ok(Prospect { wdl, haste: -dtz, has_time: to_spare >= needed })
    }

    /// The same, as far as the WDL tables alone tell.
    pub(super) fn without_dtz(prober: &Prober, position: &Position, mv: Move) -> Result<Prospect> {
        Ok(Prospect { wdl: -prober.wdl(&position.after(mv))?.0, haste: 0, has_time: true })
    }

    /// A number that is greater for a better move, and the same for all that keep a result with time
    /// to spare, if there `is_leisure` for choosing among those.
    pub fn rank(self, is_leisure: bool) -> i32 {
        const STEP: i32 = 1 << 20;
        let haste = match self.wdl {
            Wdl::Win if self.has_time && is_leisure => 0,
            Wdl::Loss if self.has_time => 0,
            _ => self.haste,
        };
        self.wdl as i32 * STEP + haste
    }
}
