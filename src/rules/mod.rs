//! The rule sets, a position, its legal moves, the reasons why the others are not, and how it ends.

mod castling;
mod ending;
mod explain;
mod flaw;
mod generate;
mod invariants;
mod legality;
mod names;
mod outcome;
mod perft;
mod pins;
mod play;
mod position;
mod reach;
mod replies;
mod rule_set;
mod setup;
mod short_cuts;
mod sink;
mod start;
#[cfg(test)]
pub mod tests;
mod undo;
mod variants;
mod winnable;

pub use castling::{Castling, Wing};
pub use ending::{Ending, Outcome, Status};
pub use explain::Refusal;
pub use flaw::Flaw;
pub use position::Position;
pub use setup::Setup;
pub use short_cuts::KingExposure;
pub use undo::Undo;
pub use variants::Rules;
