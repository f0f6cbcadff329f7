//! The times that the clock keeps beside the main line's moves.

use super::face::Phase;
use crate::error::Result;
use crate::game::{Game, Line, Metric, Point};

impl Game {
    /// The mover's time after the move that leads to a point. A clock that was never started has none.
    pub(in crate::game) fn recorded_time(&self, point: Point) -> Option<i64> {
        let clock = self.clock.as_ref().filter(|clock| clock.phase != Phase::Unstarted)?;
        clock.turn(point.ply).recorded.filter(|_| point.line == Line::MAIN)
    }

    /// Replaces or removes such a time, and tells whether the point had one.
    pub(in crate::game) fn replace_time(&mut self, point: Point, time: Option<i64>) -> bool {
        let has_time = self.recorded_time(point).is_some();
        if let Some(clock) = self.clock.as_mut().filter(|_| has_time) {
            clock.turns[point.ply].recorded = time;
            self.revise();
        }
        has_time
    }

    /// Forgets the times of the main line's moves after a ply.
    pub(in crate::game) fn drop_times_after(&mut self, ply: usize) {
        if let Some(clock) = &mut self.clock {
            clock.drop_after(ply);
        }
    }

    /// If the clock has timed moves after a ply, a copy of the game that has those times as `%clk`
    /// in its comments instead, where they go wherever their moves do.
    pub(crate) fn with_times_in_comments(&self, after: usize) -> Result<Option<Game>> {
        let Some(clock) = self.clock.as_ref().filter(|it| it.turns.len() > after + 1) else {
            return Ok(None);
        };
        let mut game = self.try_clone()?;
        game.drop_times_after(after);
        for ply in after + 1..clock.turns.len().min(self.horizon() + 1) {
            if let Some(time) = self.recorded_time(Line::MAIN.at(ply)) {
                game.set_metric(Line::MAIN.at(ply), Metric::Clock, time)?;
            }
        }
        Ok(Some(game))
    }
}
