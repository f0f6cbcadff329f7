//! A game's clocks. The library is told the time, in milliseconds on any clock of the host's.

mod control;
mod error;
mod face;
mod run;
mod save;
mod times;

pub use control::TimeControl;
pub use error::TimeControlError;
pub use face::GameClock;
