//! `libchess._native`: the C ABI as Python's classes and functions. It knows no chess.
//!
//! `abi`, `types` and `calls` are generated. The modules after them have the methods that do
//! more than pass values through, each with a `// def` line from which its stub is made.

// A module imports only from those above it.
#[allow(unsafe_code)]
#[rustfmt::skip]
mod abi;

mod provided;

mod errors;

mod buffer;

mod arguments;

mod shared;

#[rustfmt::skip]
mod types;

mod values;

mod moves;

mod handles;

#[rustfmt::skip]
mod calls;

mod batch;
mod columns;
mod game_moves;
mod game_notes;
mod game_picture;
mod game_requests;
mod game_setup;
mod game_tree;
mod player;

use pyo3::prelude::*;

/// Hands the extension one of the package's classes or functions, which it knows by its name.
#[pyfunction]
fn provide<'py>(item: Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let classes = types::ALL.iter().map(|shared| &shared.class);
    provided::take(&item, classes).map(|()| item)
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(provide, module)?)?;
    calls::add_to(module)
}
