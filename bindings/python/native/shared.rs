//! The classes of the package whose instances are numbers: the enums, and `Move`.

use std::sync::OnceLock;

use chess::ffi;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::arguments::integer;
use crate::provided::{Provided, WARN_OF_TRAP};

/// A class, and the one instance of each of its numbers. Making objects would cost more than the
/// chess does.
pub struct Shared {
    pub class: Provided,
    /// One more than the largest number, without its sign.
    count: usize,
    instances: OnceLock<Box<[OnceLock<Py<PyAny>>]>>,
}

impl Shared {
    pub const fn new(name: &'static str, count: usize) -> Shared {
        Shared { class: Provided::new(name), count, instances: OnceLock::new() }
    }

    /// The instance of a number that came from the library.
    #[inline]
    pub fn get<'py>(&self, py: Python<'py>, number: i32) -> PyResult<Bound<'py, PyAny>> {
        match self.instances.get().and_then(|all| all[number.unsigned_abs() as usize].get()) {
            Some(instance) => Ok(instance.bind(py).clone()),
            None => self.make(py, number),
        }
    }

    /// The same, where 0 stands for `None`.
    #[inline]
    pub fn get_any<'py>(&self, py: Python<'py>, number: i32) -> PyResult<Bound<'py, PyAny>> {
        if number == ffi::CHESS_NO_PIECE {
            Ok(py.None().into_bound(py))
        } else {
            self.get(py, number)
        }
    }

    /// No Python code runs while a cell is being set, so no `fork` finds one half set.
    #[cold]
    fn make<'py>(&self, py: Python<'py>, number: i32) -> PyResult<Bound<'py, PyAny>> {
        let class = self.class.get(py)?;
        let instance = if class.hasattr("__members__")? {
            class.call1((number,))?
        } else {
            py.get_type::<PyInt>().call_method1("__new__", (class, number))?
        };
        let all = self.instances.get_or_init(|| (0..self.count).map(|_| OnceLock::new()).collect());
        let cell = &all[number.unsigned_abs() as usize];
        Ok(cell.get_or_init(|| instance.clone().unbind()).bind(py).clone())
    }

    /// The number of an argument. A `bool` or a member of another enum gets a warning.
    #[inline]
    pub fn number(&self, object: &Bound<PyAny>) -> PyResult<i32> {
        if !self.class.is_class_of(object) && !object.is_exact_instance_of::<PyInt>() {
            WARN_OF_TRAP.get(object.py())?.call1((object, self.class.get(object.py())?))?;
        }
        integer(object)
    }
}
