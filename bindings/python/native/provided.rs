//! What the package's Python code provides to the extension, which thus imports none of it.

use std::sync::OnceLock;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;

pub static ERROR: Provided = Provided::new("error");
pub static REFUSAL: Provided = Provided::new("refusal");
pub static UNOPENED: Provided = Provided::new("unopened");
pub static PGN_ERROR: Provided = Provided::new("pgn_error");
pub static WARN_OF_TRAP: Provided = Provided::new("warn_of_trap");
pub static MOVE_FACTS: Provided = Provided::new("move_facts");
pub static PGN_WARNINGS: Provided = Provided::new("pgn_warnings");
pub static NODES: Provided = Provided::new("nodes");
pub static READ_ARROWS: Provided = Provided::new("read_arrows");
pub static WRITE_ARROWS: Provided = Provided::new("write_arrows");
pub static DRAW_SVG: Provided = Provided::new("draw_svg");
pub static TAGS: Provided = Provided::new("Tags");

/// A class or a function.
pub struct Provided {
    name: &'static str,
    item: OnceLock<Py<PyAny>>,
}

impl Provided {
    pub const fn new(name: &'static str) -> Provided {
        Provided { name, item: OnceLock::new() }
    }

    pub fn get<'py>(&self, py: Python<'py>) -> PyResult<&Bound<'py, PyAny>> {
        let missing = || PyImportError::new_err(format!("{} has not been provided", self.name));
        self.item.get().map(|item| item.bind(py)).ok_or_else(missing)
    }

    /// Whether it is exactly an object's class.
    #[inline]
    pub fn is_class_of(&self, object: &Bound<PyAny>) -> bool {
        self.item.get().is_some_and(|class| class.as_ptr() == object.get_type_ptr().cast())
    }
}

/// Keeps an item as the one of its name: among the statics above, or some others.
pub fn take(item: &Bound<PyAny>, others: impl Iterator<Item = &'static Provided>) -> PyResult<()> {
    let name = item.getattr("__name__")?.to_string();
    let mut all = others.chain([
        &ERROR,
        &REFUSAL,
        &UNOPENED,
        &PGN_ERROR,
        &PGN_WARNINGS,
        &WARN_OF_TRAP,
        &MOVE_FACTS,
        &NODES,
        &READ_ARROWS,
        &WRITE_ARROWS,
        &DRAW_SVG,
        &TAGS,
    ]);
    let unknown = || PyImportError::new_err(format!("the extension has no use for {name}"));
    let provided = all.find(|each| each.name == name).ok_or_else(unknown)?;
    provided.item.get_or_init(|| item.clone().unbind());
    Ok(())
}
