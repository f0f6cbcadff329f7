//! How a game's variations and annotations are stored and rearranged. No move is judged here.

mod graft;
mod lines;
mod lists;
mod marks;
mod paths;
mod point;
mod prune;
mod reorder;
mod store;

pub use lines::{Branch, Kind, MAX_NESTING};
pub use paths::Leg;
pub use point::{Line, Point};
pub use store::{LazyTree, Tree};
