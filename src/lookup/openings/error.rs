//! Why a list of opening names is refused.

use std::borrow::Cow;
use std::fmt;

use crate::error::Error;
use crate::platform::try_format;

/// Why a list of opening names cannot be read. It displays as the place and the reason.
#[derive(Clone, Debug)]
pub struct OpeningsError {
    error: Error,
    reason: Cow<'static, str>,
}

impl OpeningsError {
    /// With no memory for the reason, it has the error's own message.
    pub(super) fn new(error: Error, reason: fmt::Arguments) -> OpeningsError {
        try_format(reason).map_or(error.into(), |text| OpeningsError { error, reason: text.into() })
    }

    /// The kind of fault.
    pub fn error(&self) -> Error {
        self.error
    }
}

impl fmt::Display for OpeningsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for OpeningsError {}

impl From<Error> for OpeningsError {
    fn from(error: Error) -> OpeningsError {
        OpeningsError { error, reason: error.message().to_string_lossy() }
    }
}

impl From<OpeningsError> for Error {
    fn from(error: OpeningsError) -> Error {
        error.error
    }
}
