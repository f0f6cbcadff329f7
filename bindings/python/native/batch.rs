//! A batch's arrays as bytes, and the calls that say which of its games they refuse.

use bytemuck::pod_read_unaligned;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::abi;
use crate::arguments::{Int, Text, list};
use crate::buffer::{bulk, explanation, reserve};
use crate::errors::check;
use crate::handles::Batch;
use crate::types::Rules;

#[pymethods]
impl Batch {
    /// `first` is the number by which a refusal calls the first of them.
    // def _add_fens(self, rules: Rules, fens: Iterable[str], first: int) -> None
    fn _add_fens(
        &self,
        py: Python,
        rules: Rules,
        fens: &Bound<PyAny>,
        first: usize,
    ) -> PyResult<()> {
        let (fens, mut at) = (list(fens, |fen| fen.extract::<Text>())?, -1);
        let added = py.detach(|| abi::batch_add_fens(self.handle(), rules.0, &fens, &mut at));
        check(added).map(drop).map_err(|code| match usize::try_from(at) {
            Ok(at) => {
                let why = explanation(|out| abi::explain_fen(rules.0, fens[at].as_ref(), out));
                code.error(&format!("FEN {}: {why}", first + at))
            }
            Err(_) => code.into(),
        })
    }

    /// Takes 32-bit numbers, and returns the result and the game that is refused, or -1.
    // def _step(self, indices: bytes) -> tuple[int, int]
    fn _step(&self, py: Python, indices: &[u8]) -> PyResult<(i32, i32)> {
        let (mut numbers, mut at) = (Vec::new(), -1);
        reserve(&mut numbers, indices.len() / 4)?;
        numbers.extend(indices.chunks_exact(4).map(pod_read_unaligned::<i32>));
        Ok((py.detach(|| abi::batch_step(self.handle(), &numbers, &mut at)), at))
    }

    // def _planes(self, count: int) -> bytearray
    fn _planes<'py>(&self, py: Python<'py>, count: Int) -> PyResult<Bound<'py, PyByteArray>> {
        bulk(py, |out| abi::batch_planes(self.handle(), count.0, out))
    }

    // def _masks(self) -> bytearray
    fn _masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        bulk(py, |out| abi::batch_masks(self.handle(), out))
    }

    // def _statuses(self) -> bytearray
    fn _statuses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        bulk(py, |out| abi::batch_statuses(self.handle(), out))
    }

    // def _turns(self) -> bytearray
    fn _turns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        bulk(py, |out| abi::batch_turns(self.handle(), out))
    }
}
