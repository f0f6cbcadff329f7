//! What the clocks show at each ply of the main line, so that a take-back restores the times.

use super::control::TimeControl;
use crate::board::Color;
use crate::error::Result;
use crate::platform::{TryBox, try_clone_vec, try_format};

/// No clock shows more. It is the most that a comment's `%clk` may.
pub const MAX_TIME: i64 = 1_000_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Moves cost and earn nothing.
    Unstarted,
    Running,
    Paused,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Unstarted, Phase::Running, Phase::Paused];
}

/// The clocks at one ply.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// Each side's time, before `spent` is charged.
    pub times: [i64; 2],
    /// How long the side to move has thought. It is 0 again once that side has moved.
    pub spent: i64,
    /// The mover's time after the move that led here, if the clock saw that move.
    pub recorded: Option<i64>,
}

/// A method takes a ply of the main line, and the side that is to move there.
#[derive(Clone, Debug)]
pub struct GameClock {
    /// The control as it was spelt.
    pub(super) text: String,
    pub(super) control: TimeControl,
    pub(super) phase: Phase,
    /// The last time that it was told while running.
    pub(super) now: i64,
    /// By ply, and never past the main line's end. Where they end sooner, the times stay the same.
    pub(super) turns: Vec<Turn>,
}

impl GameClock {
    pub fn new(text: &str, control: TimeControl) -> Result<TryBox<GameClock>> {
        let (text, turns) = (try_format(text)?, Vec::new());
        TryBox::new(GameClock { text, control, phase: Phase::Unstarted, now: 0, turns })
    }

    pub fn try_clone(&self) -> Result<TryBox<GameClock>> {
        let (text, turns) = (try_format(&self.text)?, try_clone_vec(&self.turns)?);
        TryBox::new(GameClock { text, turns, control: self.control.clone(), ..*self })
    }

    pub(super) fn turn(&self, ply: usize) -> Turn {
        self.turns.get(ply).copied().unwrap_or_else(|| {
            let times = self.turns.last().map_or(self.control.starting_times(), |it| it.times);
            Turn { times, spent: 0, recorded: None }
        })
    }

    pub(super) fn turn_mut(&mut self, ply: usize) -> Result<&mut Turn> {
        self.reserve(ply)?;
        self.turns.resize(self.turns.len().max(ply + 1), self.turn(ply));
        Ok(&mut self.turns[ply])
    }

    /// After this, [pressing](Self::press) cannot fail until the game is at a ply.
    pub fn reserve(&mut self, ply: usize) -> Result<()> {
        Ok(self.turns.try_reserve((ply + 1).saturating_sub(self.turns.len()))?)
    }

    /// What has gone from a side's time during this turn.
    pub(super) fn charge(&self, ply: usize, mover: Color, color: Color) -> i64 {
        let Turn { times, spent, .. } = self.turn(ply);
        let charge = if color == mover { spent - self.control.wait(mover, ply / 2) } else { 0 };
        charge.clamp(0, times[color as usize])
    }

    pub(super) fn time_left(&self, ply: usize, mover: Color, color: Color) -> i64 {
        self.turn(ply).times[color as usize] - self.charge(ply, mover, color)
    }

    /// How much longer the mover can think, any delay included.
    pub(super) fn time_to_flag(&self, ply: usize, mover: Color) -> i64 {
        let Turn { times, spent, .. } = self.turn(ply);
        (times[mover as usize] + self.control.wait(mover, ply / 2) - spent).max(0)
    }

    /// Ends the turn at a ply with a move.
    pub fn press(&mut self, ply: usize, mover: Color) -> Result<()> {
        self.reserve(ply + 1)?;
        let left = self.time_left(ply, mover, mover);
        let turn = self.turn_mut(ply)?;
        let (mut times, spent) = (turn.times, std::mem::take(&mut turn.spent));
        if self.phase != Phase::Unstarted {
            let after = self.control.after_move(mover, ply / 2, left, spent);
            times[mover as usize] = after.min(MAX_TIME);
        }
        self.drop_after(ply);
        self.turns.push(Turn { times, spent: 0, recorded: Some(times[mover as usize]) });
        Ok(())
    }

    pub fn drop_after(&mut self, ply: usize) {
        self.turns.truncate(ply + 1);
    }
}
