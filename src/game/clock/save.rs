//! The section of a saved game that holds its clocks.

use super::control::TimeControl;
use super::face::{GameClock, MAX_TIME, Phase, Turn};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::bytes::{Reader, Writer};
use crate::platform::try_push;

impl Game {
    pub(in crate::game) fn save_clock(&self, out: &mut Writer) -> Result<()> {
        let Some(clock) = &self.clock else { return Ok(()) };
        out.block(clock.text.as_bytes())?;
        out.number(clock.phase as usize)?;
        out.wide(clock.now)?;
        for &Turn { times: [white, black], spent, recorded } in &clock.turns {
            for number in [white, black, spent, recorded.unwrap_or(-1)] {
                out.wide(number)?;
            }
        }
        Ok(())
    }

    pub(in crate::game) fn restore_clock(&mut self, input: &mut Reader<'_>) -> Result<()> {
        let (text, control) = TimeControl::read(input.block()?)?;
        let mut clock = GameClock::new(text, control.ok_or(Error::Corrupt)?)?;
        (clock.phase, clock.now) = (input.one_of(&Phase::ALL)?, input.wide(i64::MIN..=i64::MAX)?);
        while !input.0.is_empty() {
            let ply = clock.turns.len();
            if ply > self.main_len() {
                return Err(Error::Corrupt);
            }
            let times = [input.wide(0..=MAX_TIME)?, input.wide(0..=MAX_TIME)?];
            // A side can spend its time and a delay.
            let spent = input.wide(0..=2 * MAX_TIME)?;
            let recorded = input.wide(-1..=if ply == 0 { -1 } else { MAX_TIME })?;
            let recorded = Some(recorded).filter(|&time| time >= 0);
            try_push(&mut clock.turns, Turn { times, spent, recorded })?;
        }
        self.clock = Some(clock);
        Ok(())
    }
}
