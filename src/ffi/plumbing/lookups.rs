//! The books, opening names and tablebases that hosts hold.

use super::registry::{Registry, Resident};
use crate::error::Result;
use crate::lookup::{Book, OpeningList, Openings, OpeningsError, Tablebase};

pub static BOOKS: Registry<Book> = Registry::new();
pub static OPENINGS: Registry<Names> = Registry::new();
pub static TABLEBASES: Registry<Tablebase> = Registry::new();

impl Resident for Book {
    const KIND: u64 = 5;
}

impl Resident for Names {
    const KIND: u64 = 6;
}

impl Resident for Tablebase {
    const KIND: u64 = 7;
}

#[derive(Default)]
pub struct Names {
    pub openings: Openings,
    /// Why the last list was refused, if it was.
    pub error: Option<OpeningsError>,
}

/// Adds a list, which is read while the handle is free.
pub fn add_names(
    openings: i64,
    read: impl FnOnce() -> Result<OpeningList, OpeningsError>,
) -> Result<()> {
    OPENINGS.summary(openings)?;
    let list = read();
    OPENINGS.visit(openings, |names| {
        names.error = list.and_then(|list| Ok(names.openings.add(list)?)).err();
        names.error.as_ref().map_or(Ok(()), |error| Err(error.error()))
    })
}

/// A share of an object's data, for long work that must leave its handle free.
pub fn share<T: Resident + Clone>(registry: &Registry<T>, handle: i64) -> Result<T> {
    registry.visit(handle, |object| Ok(object.clone()))
}
