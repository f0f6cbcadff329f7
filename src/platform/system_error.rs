//! The system's reason for a failed call.

use std::{fmt, io};

use super::system;

/// It displays in the system's own words, and unlike an [`io::Error`] does so without allocating.
#[derive(Clone, Copy, Debug)]
pub struct SystemError {
    kind: io::ErrorKind,
    code: Option<i32>,
}

impl SystemError {
    pub fn of(error: &io::Error) -> SystemError {
        SystemError { kind: error.kind(), code: error.raw_os_error() }
    }
}

impl fmt::Display for SystemError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = [0; 200];
        let words = self.code.and_then(|code| system::describe_error(code, &mut buffer));
        match words.and_then(|words| str::from_utf8(words).ok()) {
            Some(words) => f.write_str(words.trim_end().trim_end_matches('.')),
            None => write!(f, "{}", self.kind),
        }
    }
}
