//! The batches that hosts hold.

use super::output::ListOut;
use super::registry::{Registry, Resident};
use crate::error::Result;
use crate::game::{Batch, Refusal};

pub static BATCHES: Registry<Batch> = Registry::new();

impl Resident for Batch {
    const KIND: u64 = 8;
}

/// Tells the host which game an error is of, if it is of one.
pub fn blame(result: Result<(), Refusal>, refused: ListOut<i32>) -> Result<()> {
    result.or_else(|(index, error)| refused.put(index.into_iter()).and(Err(error)))
}
