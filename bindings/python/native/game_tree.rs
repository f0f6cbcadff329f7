//! A game's nodes and arrows, which the package's Python code makes from the ABI's numbers.

use chess::ffi::{CHESS_MAIN_LINE, CHESS_WHOLE_TREE};
use pyo3::prelude::*;

use crate::arguments::Int;
use crate::handles::Game;
use crate::provided::{NODES, READ_ARROWS, WRITE_ARROWS};
use crate::values::Answer;

#[pymethods]
impl Game {
    /// The main line's moves. In play mode they stop at the current point.
    // def main_line(self) -> list[Node]
    fn main_line<'py>(this: &Bound<'py, Self>) -> Answer<'py> {
        Game::nodes(this, Int(CHESS_MAIN_LINE))
    }

    /// The main line's moves with those of every variation, in the order of PGN.
    // def tree(self) -> list[Node]
    fn tree<'py>(this: &Bound<'py, Self>) -> Answer<'py> {
        Game::nodes(this, Int(CHESS_WHOLE_TREE))
    }

    /// One line's own moves.
    // def nodes(self, line: int) -> list[Node]
    fn nodes<'py>(this: &Bound<'py, Self>, line: Int) -> Answer<'py> {
        NODES.get(this.py())?.call1((this, line.0))
    }

    /// The arrows and marked squares in the comment at a ply. An unreadable one raises `InputError`.
    // def arrows(self, ply: int, *, line: int = 0) -> list[Arrow]
    #[pyo3(signature = (ply, *, line = Int(0)), text_signature = "($self, ply, *, line=0)")]
    fn arrows<'py>(this: &Bound<'py, Self>, ply: Int, line: Int) -> Answer<'py> {
        READ_ARROWS.get(this.py())?.call1((this, line.0, ply.0))
    }

    /// Replaces the arrows and marked squares at a ply, and leaves the rest of the comment.
    // def set_arrows(self, ply: int, arrows: Iterable[Arrow], *, line: int = 0) -> None
    #[pyo3(signature = (ply, arrows, *, line = Int(0)), text_signature = "($self, ply, arrows, *, line=0)")]
    fn set_arrows<'py>(
        this: &Bound<'py, Self>,
        ply: Int,
        arrows: &Bound<'py, PyAny>,
        line: Int,
    ) -> Answer<'py> {
        WRITE_ARROWS.get(this.py())?.call1((this, line.0, ply.0, arrows))
    }
}
