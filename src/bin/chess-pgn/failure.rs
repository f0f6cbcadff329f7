//! Why a job ends early.

use std::fmt::Display;
use std::io::{self, ErrorKind};

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// Whoever reads the output has had enough.
    ClosedPipe,
    Other(String),
}

impl Failure {
    pub fn of(subject: impl Display, reason: impl Display) -> Failure {
        Failure::Other(format!("{subject}: {reason}"))
    }

    pub fn of_write(file: impl Display, error: io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::of(file, error),
        }
    }
}

impl From<chess::Error> for Failure {
    fn from(error: chess::Error) -> Failure {
        Failure::Other(error.to_string())
    }
}
