//! Negative results as exceptions. `_exceptions.py` chooses their classes.

use chess::ffi;
use pyo3::prelude::*;

use crate::abi;
use crate::provided::{ERROR, Provided, REFUSAL};

/// One of `CHESS_ERROR_*`.
#[derive(Clone, Copy, PartialEq)]
pub struct Code(pub i32);

#[inline]
pub fn check<N: Copy + Into<i64>>(result: N) -> Result<N, Code> {
    if result.into() < 0 { Err(Code(result.into() as i32)) } else { Ok(result) }
}

impl Code {
    pub fn kind(self) -> i32 {
        abi::error_kind(self.0)
    }

    /// Whether it says nothing about the arguments.
    pub fn is_fault(self) -> bool {
        matches!(self.kind(), ffi::CHESS_KIND_BAD_HANDLE | ffi::CHESS_KIND_FAILURE)
    }

    /// With no explanation, the exception has the code's message.
    pub fn error(self, explanation: &str) -> PyErr {
        self.exception(&ERROR, explanation)
    }

    /// The same, from a call that judges a move.
    pub fn refusal(self, explanation: &str) -> PyErr {
        self.exception(&REFUSAL, explanation)
    }

    #[cold]
    fn exception(self, make: &Provided, explanation: &str) -> PyErr {
        Python::attach(|py| raised(make.get(py).and_then(|make| make.call1((self.0, explanation)))))
    }
}

/// An exception that Python code has made, or the one that stopped it, as Ctrl-C can.
pub fn raised(exception: PyResult<Bound<PyAny>>) -> PyErr {
    exception.map_or_else(|error| error, PyErr::from_value)
}

impl From<Code> for PyErr {
    fn from(code: Code) -> PyErr {
        code.error("")
    }
}
