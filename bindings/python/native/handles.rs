//! The classes that own a handle.
//!
//! None needs a lock, or a test for being closed: the library refuses a freed handle, and never
//! issues it again.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use pyo3::{PyTypeInfo, intern};

use crate::abi;
use crate::values::Answer;

macro_rules! handle_class {
    ($(#[doc = $doc:literal])* $class:ident in $module:literal, $signature:literal, $free:path) => {
        $(#[doc = $doc])*
        #[pyclass(module = $module, frozen, subclass, dict, weakref)]
        pub struct $class(AtomicI64);

        impl $class {
            /// It is 0 once the object is closed.
            #[inline]
            pub fn handle(&self) -> i64 {
                self.0.load(Relaxed)
            }

            /// Takes a handle in place of the one that it had.
            pub fn own(&self, handle: i64) {
                $free(self.0.swap(handle, Relaxed));
            }

            /// An instance of this class or of a subclass, whose `__init__` is not run.
            #[allow(dead_code, reason = "some kinds are made only by `__init__`")]
            #[inline]
            pub fn adopt<'py>(class: &Bound<'py, PyType>, handle: i64) -> Answer<'py> {
                let (py, owner) = (class.py(), $class(handle.into()));
                if class.is($class::type_object(py)) {
                    return Bound::new(py, owner).map(Bound::into_any);
                }
                let instance = class.call_method1(intern!(py, "__new__"), (class,))?;
                instance.cast::<$class>()?.get().own(owner.0.swap(0, Relaxed));
                Ok(instance)
            }
        }

        impl Drop for $class {
            fn drop(&mut self) {
                $free(*self.0.get_mut());
            }
        }

        #[pymethods]
        impl $class {
            /// The arguments are for `__init__`, which a subclass may give any others.
            #[new]
            #[pyo3(signature = (*_args, **_kwargs), text_signature = $signature)]
            fn new(_args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) -> $class {
                $class(0.into())
            }

            /// Has `close` been called?
            // def closed(self) -> bool
            #[getter]
            fn closed(&self) -> bool {
                self.handle() == 0
            }

            /// Frees the native memory now. Closing again is harmless.
            // def close(self) -> None
            fn close(&self) {
                self.own(0);
            }

            // def __enter__(self) -> Self
            fn __enter__(this: Py<Self>) -> Py<Self> {
                this
            }

            // def __exit__(self, *exception: object) -> None
            #[pyo3(signature = (*exception))]
            fn __exit__(this: &Bound<Self>, exception: &Bound<PyTuple>) -> PyResult<()> {
                let _ = exception;
                this.call_method0(intern!(this.py(), "close")).map(drop)
            }
        }
    };
}

handle_class! {
    /// A line of moves and a current point on it. Every query describes the game up to that point.
    ///
    /// Any thread may use it. It is freed by `close`, by a `with` block, or when it is collected.
    Game in "libchess", "(rules=0)", abi::game_free
}

handle_class!(Reader in "libchess._native", "()", abi::reader_free);
handle_class!(Player in "libchess._native", "(level)", abi::player_free);
handle_class!(Search in "libchess._native", "()", abi::search_free);
handle_class!(Batch in "libchess._native", "()", abi::batch_free);
handle_class!(Openings in "libchess._native", "()", abi::openings_free);

handle_class! {
    /// An opening book in the Polyglot format, held in memory. `Book()` is an empty one.
    Book in "libchess", "()", abi::book_free
}

handle_class! {
    /// Syzygy endgame tables, which threads may probe at once. `Tablebase()` has none yet.
    ///
    /// A position that has a castling right or needs a missing table raises `NotFoundError`, and one
    /// that needs a damaged table `InputError`.
    Tablebase in "libchess", "()", abi::tablebase_free
}
