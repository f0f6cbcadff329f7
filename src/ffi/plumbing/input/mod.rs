//! Checking what the host passes in.

mod numbers;
mod pointers;

pub use numbers::*;
pub use pointers::*;
