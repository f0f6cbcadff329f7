//! The package's values, from and to the numbers and bytes of the C ABI.

use std::ffi::CStr;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::abi;
use crate::arguments::Text;
use crate::errors::{Code, check, raised};
use crate::provided::{MOVE_FACTS, UNOPENED};
use crate::shared::Shared;
use crate::types::{MOVE, PIECE, SQUARE};

pub type Answer<'py> = PyResult<Bound<'py, PyAny>>;

/// A `Square`, its number or its name.
#[inline(always)]
pub fn square(object: &Bound<PyAny>) -> PyResult<i32> {
    if object.is_instance_of::<PyString>() { named_square(object) } else { SQUARE.number(object) }
}

fn named_square(object: &Bound<PyAny>) -> PyResult<i32> {
    let name: Text = object.extract()?;
    check(abi::square_parse(name.as_ref()))
        .map_err(|code| unreadable(object.py(), code, name.as_ref(), "a square"))
}

/// The error for a text that is not what a `noun` names.
#[cold]
pub fn unreadable(py: Python, code: Code, given: &CStr, noun: &str) -> PyErr {
    match text(py, given.to_bytes()) {
        Ok(given) => code.error(&format!("{given:?} is not {noun}.")),
        Err(error) => error,
    }
}

/// The error for a file, a folder or a program that cannot be used.
#[cold]
pub fn unopened(code: Code, path: &CStr) -> PyErr {
    let arguments = (code.0, path.to_bytes());
    Python::attach(|py| raised(UNOPENED.get(py).and_then(|make| make.call1(arguments))))
}

#[inline]
pub fn none(py: Python<'_>) -> Answer<'_> {
    Ok(py.None().into_bound(py))
}

#[inline]
pub fn plain<'py>(py: Python<'py>, value: impl IntoPyObject<'py>) -> Answer<'py> {
    value.into_bound_py_any(py)
}

#[inline]
pub fn text<'py>(py: Python<'py>, text: &[u8]) -> Answer<'py> {
    PyString::from_bytes(py, text).map(Bound::into_any)
}

#[inline]
pub fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> Answer<'py> {
    Ok(PyBytes::new(py, bytes).into_any())
}

#[inline]
pub fn each<'py>(
    py: Python<'py>,
    numbers: &[i32],
    convert: impl Fn(i32) -> Answer<'py>,
) -> Answer<'py> {
    /// PyO3 fills a list of a known length only from items that convert themselves.
    struct Item<'py>(Answer<'py>);

    impl<'py> IntoPyObject<'py> for Item<'py> {
        type Target = PyAny;
        type Output = Bound<'py, PyAny>;
        type Error = PyErr;

        #[inline]
        fn into_pyobject(self, _: Python<'py>) -> Answer<'py> {
            self.0
        }
    }

    PyList::new(py, numbers.iter().map(|&number| Item(convert(number)))).map(Bound::into_any)
}

pub fn words<'py>(py: Python<'py>, line: &[u8]) -> Answer<'py> {
    text(py, line)?.call_method0("split")
}

pub fn facts<'py>(py: Python<'py>, facts: &[i32]) -> Answer<'py> {
    MOVE_FACTS.get(py)?.call1((facts,))
}

pub fn pieces_by_square<'py>(py: Python<'py>, pairs: &[i32]) -> Answer<'py> {
    by_square(py, &PIECE, pairs.as_chunks().0.iter().map(|&[piece, square]| [square, piece]))
}

pub fn squares_by_square<'py>(py: Python<'py>, pairs: &[i32]) -> Answer<'py> {
    by_square(py, &SQUARE, pairs.as_chunks().0.iter().copied())
}

pub fn weights_by_move<'py>(py: Python<'py>, pairs: &[i32]) -> Answer<'py> {
    let dict = PyDict::new(py);
    for &[mv, weight] in pairs.as_chunks().0 {
        dict.set_item(MOVE.get(py, mv)?, weight)?;
    }
    Ok(dict.into_any())
}

fn by_square<'py>(
    py: Python<'py>,
    class: &Shared,
    items: impl Iterator<Item = [i32; 2]>,
) -> Answer<'py> {
    let dict = PyDict::new(py);
    for [square, value] in items {
        dict.set_item(SQUARE.get(py, square)?, class.get(py, value)?)?;
    }
    Ok(dict.into_any())
}
