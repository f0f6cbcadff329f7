//! A table's columns, as the bytes that `tables.py` makes arrays of.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::abi;
use crate::buffer::bulk;
use crate::handles::Reader;

#[pymethods]
impl Reader {
    // def _column_numbers(self, column: int) -> bytearray
    fn _column_numbers<'py>(
        &self,
        py: Python<'py>,
        column: i32,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        bulk(py, |out| abi::reader_column_numbers(self.handle(), column, out))
    }

    // def _column_bytes(self, column: int) -> bytearray
    fn _column_bytes<'py>(
        &self,
        py: Python<'py>,
        column: i32,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        bulk(py, |out| abi::reader_column_bytes(self.handle(), column, out))
    }

    // def _column_presence(self, column: int) -> bytearray
    fn _column_presence<'py>(
        &self,
        py: Python<'py>,
        column: i32,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        bulk(py, |out| abi::reader_column_presence(self.handle(), column, out))
    }
}
