//! Setting, running and reading a game's clocks.

use super::control::TimeControl;
use super::error::TimeControlError;
use super::face::{GameClock, MAX_TIME, Phase};
use crate::board::Color;
use crate::error::{Error, Result};
use crate::game::{Game, Line, Mode};
use crate::rules::{Ending, Status};

impl Game {
    /// Gives the game clocks, and its TimeControl tag. A control is spelt as that tag is, in
    /// seconds: `600`, `180+2`, `40/5400+30:1800+30`, or `1/86400` for a day for each move. `300+5d`
    /// is a simple delay, `300+5b` Bronstein's, and `300|240` gives White and Black a control each.
    /// `-` and `?` mean no clocks. It can be changed until the clock is started.
    ///
    /// ```
    /// use chess::{Color, Game, Rules, Status};
    ///
    /// let mut game = Game::new(Rules::Standard);
    /// game.set_time_control("180+2")?;
    /// game.start_clock(0)?;
    /// game.set_time(5_000)?;
    /// game.play_text("e4")?;
    /// assert_eq!(game.time_left(Color::White), Some(177_000));
    /// assert_eq!(game.deadline(), Some(185_000));
    /// assert_eq!(game.set_time(185_000)?, Status::WhiteWon);
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn set_time_control(&mut self, control: impl AsRef<[u8]>) -> Result<(), TimeControlError> {
        let (text, control) = TimeControl::read(control.as_ref())?;
        if self.clock.as_ref().is_some_and(|clock| clock.phase != Phase::Unstarted) {
            return Err(Error::ClockStarted.into());
        }
        let clock = control.map(|control| GameClock::new(text, control)).transpose()?;
        self.set_tag("TimeControl", text)?;
        self.clock = clock;
        Ok(())
    }

    /// Starts the clock of the side to move, or resumes it after a pause. Until it is first started,
    /// moves cost and earn nothing. A clock that is running is left as it is.
    pub fn start_clock(&mut self, now: i64) -> Result<()> {
        let clock = self.clock.as_mut().ok_or(Error::NoClock)?;
        if clock.phase != Phase::Running {
            (clock.phase, clock.now) = (Phase::Running, now);
            self.revise();
        }
        Ok(())
    }

    /// [Sets the time](Self::set_time), and stops a running clock until it is started again.
    pub fn pause_clock(&mut self, now: i64) -> Result<Status> {
        self.set_time(now)?;
        let clock = self.clock.as_mut().ok_or(Error::NoClock)?;
        if clock.phase == Phase::Running {
            clock.phase = Phase::Paused;
            self.revise();
        }
        Ok(self.status)
    }

    /// Tells the game the time, at which any move is then charged, and returns the status. A flag
    /// falls here, when the time of the side to move reaches zero. An earlier time than the last is
    /// ignored. The clock stands still in a study, and while the game is over.
    pub fn set_time(&mut self, now: i64) -> Result<Status> {
        let (ply, mover, to_flag) = (self.ply(), self.side_to_move(), self.time_to_flag());
        let Some(last) = self.running_clock().map(|clock| clock.now).filter(|&last| last <= now)
        else {
            return Ok(self.status);
        };
        let passed = now.saturating_sub(last);
        let has_fallen = to_flag.is_some_and(|to_flag| to_flag <= passed);
        let loss = has_fallen.then(|| self.loss(mover, Ending::Timeout)).transpose()?;
        let clock = self.clock.as_mut().ok_or(Error::Internal)?;
        if let Some(to_flag) = to_flag {
            clock.turn_mut(ply)?.spent += passed.min(to_flag);
        }
        clock.now = now;
        if let Some(loss) = loss {
            self.declare(loss);
        }
        Ok(self.status)
    }

    /// A side's milliseconds as of the last [`set_time`](Self::set_time), if the game has clocks.
    /// A take-back restores both sides' times to what they were when that turn began.
    pub fn time_left(&self, color: Color) -> Option<i64> {
        let (ply, mover) = self.timed_turn();
        Some(self.clock.as_ref()?.time_left(ply, mover, color))
    }

    /// The time at which the flag of the side to move will fall, if its clock is running.
    pub fn deadline(&self) -> Option<i64> {
        Some(self.running_clock()?.now.saturating_add(self.time_to_flag()?))
    }

    /// Adds milliseconds to a side's time. A negative number takes them away, down to zero.
    pub fn add_time(&mut self, color: Color, milliseconds: i64) -> Result<()> {
        let (ply, mover) = self.timed_turn();
        let clock = self.clock.as_mut().ok_or(Error::NoClock)?;
        let time = clock.turn(ply).times[color as usize].saturating_add(milliseconds);
        if time > MAX_TIME {
            return Err(Error::Limit);
        }
        clock.turn_mut(ply)?.times[color as usize] = time.max(clock.charge(ply, mover, color));
        self.revise();
        Ok(())
    }

    /// The control's text, if the game has clocks.
    pub(crate) fn time_control(&self) -> Option<&str> {
        self.clock.as_ref().map(|clock| &*clock.text)
    }

    fn running_clock(&self) -> Option<&GameClock> {
        self.clock.as_deref().filter(|clock| clock.phase == Phase::Running)
    }

    /// How much longer the side to move can think, unless time costs it nothing.
    fn time_to_flag(&self) -> Option<i64> {
        let mover = self.turn().filter(|_| self.mode == Mode::Play)?;
        Some(self.running_clock()?.time_to_flag(self.ply(), mover))
    }

    /// The last ply of the main line on the way to the current point, and the side to move there.
    fn timed_turn(&self) -> (usize, Color) {
        let ply = match self.mode {
            Mode::Play => self.ply(),
            Mode::Study => self.tree.fork(self.point(), Line::MAIN.at(self.main_len())),
        };
        (ply, self.mover_at(ply))
    }
}
