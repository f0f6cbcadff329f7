//! Python's numbers, texts, bytes and iterables as the C ABI takes them.

use std::ffi::CStr;

use chess::ffi;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyMemoryView, PyString};
use pyo3::{PyErr, intern};

use crate::buffer::reserve;
use crate::errors::Code;

/// Implements PyO3's conversion of an argument by an expression of the object.
macro_rules! argument {
    ($type:ty, |$object:ident| $convert:expr) => {
        impl<'py> pyo3::FromPyObject<'_, 'py> for $type {
            type Error = pyo3::PyErr;

            #[inline(always)]
            fn extract(object: pyo3::Borrowed<'_, 'py, pyo3::PyAny>) -> pyo3::PyResult<Self> {
                let $object: &pyo3::Bound<'py, pyo3::PyAny> = &object;
                $convert
            }
        }
    };
}
pub(crate) use argument;

pub struct Int(pub i32);
argument!(Int, |object| integer(object).map(Int));

pub struct Int64(pub i64);
argument!(Int64, |object| integer(object).map(Int64));

#[inline(always)]
pub fn integer<N: TryFrom<i64>>(object: &Bound<PyAny>) -> PyResult<N> {
    let number = object.extract::<i64>().or_else(|error| odd_integer(object, error))?;
    N::try_from(number).map_err(|_| too_large(object))
}

#[cold]
fn odd_integer(object: &Bound<PyAny>, error: PyErr) -> PyResult<i64> {
    if error.is_instance_of::<PyOverflowError>(object.py()) {
        return Err(too_large(object));
    }
    // Such as numpy's bool, which has no `__index__`.
    match object.getattr_opt(intern!(object.py(), "__int__"))? {
        Some(to_int) if !object.is_instance_of::<PyFloat>() => to_int.call0()?.extract(),
        _ => Err(error),
    }
}

#[cold]
fn too_large(object: &Bound<PyAny>) -> PyErr {
    PyOverflowError::new_err(format!("integer {object} does not fit its C type"))
}

/// A C string. What one cannot hold is refused.
pub struct Text(Vec<u8>);
argument!(Text, |object| Text::of_str(object.cast()?));

/// The same from a path in any of its forms.
pub struct Path(pub Text);
argument!(Path, |object| {
    let bytes = object.py().import("os")?.call_method1("fsencode", (object,))?;
    Text::new(bytes.cast::<PyBytes>()?.as_bytes(), "path").map(Path)
});

impl Text {
    #[inline(never)]
    pub fn of_str(text: &Bound<PyString>) -> PyResult<Text> {
        let refuse = |_| bad_argument("The text contains a lone surrogate.");
        Text::new(text.to_str().map_err(refuse)?.as_bytes(), "text")
    }

    #[inline]
    pub fn new(bytes: &[u8], what: &str) -> PyResult<Text> {
        if bytes.contains(&0) {
            return Err(bad_argument(&format!("The {what} contains a NUL character.")));
        }
        let mut copy = Vec::new();
        reserve(&mut copy, bytes.len() + 1)?;
        copy.extend(bytes);
        copy.push(0);
        Ok(Text(copy))
    }
}

impl AsRef<CStr> for Text {
    #[inline]
    fn as_ref(&self) -> &CStr {
        CStr::from_bytes_until_nul(&self.0).expect("it ends in a NUL")
    }
}

/// Anything with the buffer protocol. One that another thread could change is copied.
pub struct Bytes<'py>(pub Bound<'py, PyBytes>);
argument!(Bytes<'py>, |object| match object.cast::<PyBytes>() {
    Ok(bytes) => Ok(Bytes(bytes.clone())),
    Err(_) => Ok(Bytes(PyMemoryView::from(object)?.call_method0("tobytes")?.cast_into()?)),
});

/// Converts each item of an iterable.
pub fn list<'py, T>(
    iterable: &Bound<'py, PyAny>,
    convert: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    for item in iterable.try_iter()? {
        reserve(&mut items, 1)?;
        items.push(convert(&item?)?);
    }
    Ok(items)
}

pub fn bad_argument(explanation: &str) -> PyErr {
    Code(ffi::CHESS_ERROR_BAD_ARGUMENT).error(explanation)
}
