//! A game's annotations: comments, NAGs and variations.

mod arrows;
mod command;
mod comments;
mod common_metrics;
mod metric;
mod nodes;
mod points;
mod save;
mod variations;
mod walk;

pub use arrows::{Arrow, ArrowColor};
pub use command::command_at;
pub use metric::Metric;
pub use nodes::Node;
pub use walk::{Scope, Step};
