//! A game as an image.

use chess::ffi;
use pyo3::prelude::*;

use crate::arguments::Int;
use crate::handles::Game;
use crate::provided::DRAW_SVG;
use crate::types::Color;
use crate::values::Answer;

#[pymethods]
impl Game {
    /// The board as an SVG image, `size` pixels wide, or with 0 as wide as whatever holds it.
    /// `annotations` are the arrows of the comment at the current point, and `squares` are marked.
    // def svg(self, orientation: Color = Color.WHITE, *, size: int = 400, coordinates: bool = True,
    //     last_move: bool = True, check: bool = True, pockets: bool = True,
    //     annotations: bool = True, arrows: Iterable[Arrow | Move] | None = None,
    //     squares: Iterable[int | str] | None = None) -> str
    #[pyo3(
        signature = (
            orientation = Color(0), *, size = Int(400), coordinates = true, last_move = true,
            check = true, pockets = true, annotations = true, arrows = None, squares = None
        ),
        text_signature = "($self, orientation=0, *, size=400, coordinates=True, last_move=True, \
            check=True, pockets=True, annotations=True, arrows=None, squares=None)"
    )]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn svg<'py>(
        this: &Bound<'py, Self>,
        orientation: Color,
        size: Int,
        coordinates: bool,
        last_move: bool,
        check: bool,
        pockets: bool,
        annotations: bool,
        arrows: Option<&Bound<'py, PyAny>>,
        squares: Option<&Bound<'py, PyAny>>,
    ) -> Answer<'py> {
        let parts = i32::from(coordinates) * ffi::CHESS_SVG_COORDINATES
            + i32::from(last_move) * ffi::CHESS_SVG_LAST_MOVE
            + i32::from(check) * ffi::CHESS_SVG_CHECK
            + i32::from(pockets) * ffi::CHESS_SVG_POCKETS
            + i32::from(annotations) * ffi::CHESS_SVG_ANNOTATIONS;
        DRAW_SVG.get(this.py())?.call1((this, orientation.0, size.0, parts, arrows, squares))
    }

    /// What a notebook shows.
    // def _repr_svg_(self) -> str | None
    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
        (this.get().handle() != 0).then(|| this.call_method0("svg")).transpose()
    }
}
