//! A game's annotations: comments, NAGs and variations.

mod edit;
mod metric;
mod point;
mod save;
mod table;
mod variations;
mod walk;

pub use metric::Metric;
pub use point::{Line, Point};
pub use table::{MAX_NESTING, Notes};
pub use walk::Step;
