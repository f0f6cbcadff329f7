//! Metrics, and the moves of variations.

use chess::ffi::{self, CHESS_END_OF_LINE};
use pyo3::prelude::*;

use crate::abi;
use crate::arguments::Int;
use crate::buffer::explanation;
use crate::errors::{Code, check};
use crate::handles::Game;
use crate::moves::{Given, Moves};
use crate::types::Metric;

#[pymethods]
impl Game {
    /// A number from the comment at a ply, or `None`. An unreadable one raises `InputError`.
    // def metric(self, ply: int, metric: Metric, *, line: int = 0) -> int | None
    #[pyo3(signature = (ply, metric, *, line = Int(0)), text_signature = "($self, ply, metric, *, line=0)")]
    fn metric(&self, ply: Int, metric: Metric, line: Int) -> PyResult<Option<i64>> {
        let mut value = 0;
        let result = abi::game_metric(self.handle(), line.0, ply.0, metric.0, &mut value);
        Ok(self.found_at(line, ply, result)?.then_some(value))
    }

    /// Takes a number out of the comment at a ply. Was it there?
    // def remove_metric(self, ply: int, metric: Metric, *, line: int = 0) -> bool
    #[pyo3(signature = (ply, metric, *, line = Int(0)), text_signature = "($self, ply, metric, *, line=0)")]
    fn remove_metric(&self, ply: Int, metric: Metric, line: Int) -> PyResult<bool> {
        let result = abi::game_remove_metric(self.handle(), line.0, ply.0, metric.0);
        Ok(self.found_at(line, ply, result)?)
    }

    /// Adds a line that replaces the move played at a ply, and returns its number.
    ///
    /// It has at least one move, and one text may hold them all. A refused move raises `MoveError`.
    // def add_variation(self, ply: int, moves: Iterable[Move | str], *, line: int = 0) -> int
    #[pyo3(signature = (ply, moves, *, line = Int(0)), text_signature = "($self, ply, moves, *, line=0)")]
    fn add_variation(&self, ply: Int, moves: Moves, line: Int) -> PyResult<i32> {
        let add = |numbers: &[i32]| abi::game_add_variation(self.handle(), line.0, ply.0, numbers);
        if ply.0 == CHESS_END_OF_LINE {
            return Err(Code(ffi::CHESS_ERROR_BAD_ARGUMENT).into());
        }
        self.vary(line.0, ply.0, moves, add)
    }

    /// Adds a move to the end of a variation. A refused move raises `MoveError`.
    // def extend_variation(self, line: int, move: Move | str) -> None
    fn extend_variation(&self, line: Int, r#move: &Bound<PyAny>) -> PyResult<()> {
        let extend =
            |numbers: &[i32]| abi::game_extend_variation(self.handle(), line.0, numbers[0]);
        self.vary(line.0, CHESS_END_OF_LINE, Moves(vec![Given::of(r#move)?]), extend).map(drop)
    }
}

impl Game {
    /// One code stands for a missing metric and for a missing ply, and only the second raises.
    fn found_at(&self, line: Int, ply: Int, result: i32) -> Result<bool, Code> {
        if result == ffi::CHESS_ERROR_NOT_FOUND {
            return check(abi::game_nags(self.handle(), line.0, ply.0, &mut [])).and(Ok(false));
        }
        check(result).and(Ok(true))
    }

    /// Gives a variation some moves that start at a line and a ply.
    fn vary(
        &self,
        line: i32,
        ply: i32,
        moves: Moves,
        give: impl Fn(&[i32]) -> i32,
    ) -> PyResult<i32> {
        let game = self.handle();
        let numbers = moves.resolve(game, line, ply)?;
        let numbers = numbers.map_err(|refused| exception(refused.code, &refused.explanation))?;
        check(give(&numbers)).map_err(|code| {
            exception(
                code,
                &explanation(|out| abi::game_explain_moves(game, line, ply, &numbers, out)),
            )
        })
    }
}

fn exception(code: Code, explanation: &str) -> PyErr {
    match code.kind() {
        ffi::CHESS_KIND_REFUSED_MOVE | ffi::CHESS_KIND_GAME_OVER | ffi::CHESS_KIND_BAD_TEXT => {
            code.refusal(explanation)
        }
        _ => code.into(),
    }
}
