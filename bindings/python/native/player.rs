//! A player's score, which comes as two numbers.

use chess::ffi;
use pyo3::prelude::*;

use crate::abi;
use crate::errors::{Code, check};
use crate::handles::Player;
use crate::types::SCORE_KIND;

#[pymethods]
impl Player {
    // def _score(self) -> tuple[ScoreKind, int] | None
    fn _score<'py>(&self, py: Python<'py>) -> PyResult<Option<(Bound<'py, PyAny>, i32)>> {
        let mut value = 0;
        match check(abi::player_score(self.handle(), &mut value)) {
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => Ok(None),
            kind => Ok(Some((SCORE_KIND.get(py, kind?)?, value))),
        }
    }
}
