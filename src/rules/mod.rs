//! The rule sets, a position, its legal moves, the reasons why the others are not, and how it ends.

mod castling;
mod ending;
mod explain;
mod generate;
mod invariants;
mod legality;
mod outcome;
mod perft;
mod pins;
mod play;
mod position;
mod reach;
mod rule_set;
mod setup;
mod short_cuts;
mod start;
#[cfg(test)]
mod tests;
mod variants;
mod winnable;

pub use castling::{Castling, Wing};
pub use ending::{Ending, Outcome, Status};
pub use explain::Refusal;
pub use play::Undo;
pub use position::Position;
pub use setup::{Flaw, Setup};
pub use short_cuts::KingExposure;
pub use variants::Rules;
