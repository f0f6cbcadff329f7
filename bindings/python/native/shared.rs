//! The classes of the package whose instances are numbers: the enums, and `Move`.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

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
    /// By number, and then `None`.
    instances: OnceLock<Box<[OnceLock<Py<PyAny>>]>>,
}

impl Shared {
    pub const fn new(name: &'static str, count: usize) -> Shared {
        Shared { class: Provided::new(name), count, instances: OnceLock::new() }
    }

    /// The instance of a number that came from the library.
    #[inline(always)]
    pub fn get<'py>(&self, py: Python<'py>, number: i32) -> PyResult<Bound<'py, PyAny>> {
        self.at(py, number.unsigned_abs() as usize, number)
    }

    /// The same, where 0 stands for `None`. Whether a square is empty is too hard a branch to predict.
    #[inline(always)]
    pub fn get_any<'py>(&self, py: Python<'py>, number: i32) -> PyResult<Bound<'py, PyAny>> {
        self.at(py, select_unpredictable(number == 0, self.count, number as usize), number)
    }

    #[inline(always)]
    fn at<'py>(&self, py: Python<'py>, index: usize, number: i32) -> PyResult<Bound<'py, PyAny>> {
        match self.instances.get().and_then(|all| all[index].get()) {
            Some(instance) => Ok(instance.bind(py).clone()),
            None => self.make(py, index, number),
        }
    }

    /// No Python code runs while a cell is being set, so no `fork` finds one half set.
    #[cold]
    fn make<'py>(&self, py: Python<'py>, index: usize, number: i32) -> PyResult<Bound<'py, PyAny>> {
        let class = self.class.get(py)?;
        let instance = if index == self.count {
            py.None().into_bound(py)
        } else if class.hasattr("__members__")? {
            class.call1((number,))?
        } else {
            py.get_type::<PyInt>().call_method1("__new__", (class, number))?
        };
        let all =
            self.instances.get_or_init(|| (0..=self.count).map(|_| OnceLock::new()).collect());
        Ok(all[index].get_or_init(|| instance.clone().unbind()).bind(py).clone())
    }

    /// The number of an argument. A `bool` or a member of another enum gets a warning.
    #[inline(always)]
    pub fn number(&self, object: &Bound<PyAny>) -> PyResult<i32> {
        if !self.class.is_class_of(object) && !object.is_exact_instance_of::<PyInt>() {
            self.warn_of_trap(object)?;
        }
        integer(object)
    }

    #[cold]
    fn warn_of_trap(&self, object: &Bound<PyAny>) -> PyResult<()> {
        WARN_OF_TRAP.get(object.py())?.call1((object, self.class.get(object.py())?)).map(drop)
    }
}
