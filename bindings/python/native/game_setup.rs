//! Setting a game up, and copying it.

use chess::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::abi;
use crate::arguments::{Text, bad_argument, list};
use crate::buffer::{ListBuffer, explanation};
use crate::errors::{Code, check, raised};
use crate::handles::Game;
use crate::provided::{PGN_ERROR, PGN_WARNINGS, TAGS};
use crate::types::{Color, PIECE, Rules};
use crate::values::{Answer, square};

#[pymethods]
impl Game {
    /// Starts a game from a FEN. X-FEN and Shredder-FEN are read too.
    // def from_fen(cls, fen: str, rules: Rules = Rules.STANDARD) -> Self
    #[classmethod]
    #[pyo3(signature = (fen, rules = Rules(0)), text_signature = "($cls, fen, rules=0)")]
    fn from_fen<'py>(class: &Bound<'py, PyType>, fen: Text, rules: Rules) -> Answer<'py> {
        let (rules, fen) = (rules.0, fen.as_ref());
        let created = abi::game_create_from_fen(rules, fen);
        set_up(class, created, |out| abi::explain_fen(rules, fen, out))
    }

    /// Starts afresh from a FEN, sooner than a new game would.
    ///
    /// The rules, the mode and the draw policy stay. A FEN that is refused changes nothing.
    // def load_fen(self, fen: str) -> None
    fn load_fen(&self, fen: Text) -> PyResult<()> {
        let (game, fen) = (self.handle(), fen.as_ref());
        let why = || explanation(|out| abi::explain_fen(abi::game_rules(game), fen, out));
        check(abi::game_load_fen(game, fen)).map(drop).map_err(|code| code.error(&why()))
    }

    /// Starts a game from 64 pieces or piece codes, a1 first. White moves first.
    // def from_board(cls, cells: Iterable[Piece | str | None], rules: Rules = Rules.STANDARD) -> Self
    #[classmethod]
    #[pyo3(signature = (cells, rules = Rules(0)), text_signature = "($cls, cells, rules=0)")]
    fn from_board<'py>(
        class: &Bound<'py, PyType>,
        cells: &Bound<PyAny>,
        rules: Rules,
    ) -> Answer<'py> {
        let codes = list(cells, |cell| match cell.cast::<PyString>() {
            Ok(code) => Text::of_str(code),
            Err(_) => Text::new(abi::piece_code(any_piece(cell)?).to_bytes(), "text"),
        })?;
        let codes: &[Text; 64] = codes
            .as_array()
            .ok_or_else(|| bad_argument(&format!("A board has 64 cells, not {}.", codes.len())))?;
        let created = abi::game_create_from_board(rules.0, codes);
        set_up(class, created, |out| abi::explain_board(rules.0, codes, out))
    }

    /// The one game in a PGN text, at its last move. A `PgnReader` takes many.
    ///
    /// A bad game raises `PgnError`, and a text with no game or with several `InputError`.
    // def from_pgn(cls, pgn: str) -> Self
    #[classmethod]
    fn from_pgn<'py>(class: &Bound<'py, PyType>, pgn: Text) -> Answer<'py> {
        let (py, pgn) = (class.py(), pgn.as_ref());
        let code = match check(py.detach(|| abi::game_create_from_pgn(pgn))) {
            Ok(handle) => return Game::adopt(class, handle),
            Err(code) if code.is_fault() => return Err(code.into()),
            Err(code) => code,
        };
        let mut place = ListBuffer::new();
        let particulars = py.detach(|| {
            let whole = explanation(|out| abi::explain_pgn(pgn, out));
            let reason = explanation(|out| abi::explain_pgn_reason(pgn, out));
            let place = place.fill(|out| abi::explain_pgn_place(pgn, out)).unwrap_or_default();
            (code.0, whole, reason, place)
        });
        Err(raised(PGN_ERROR.get(py)?.call1(particulars)))
    }

    /// Gives the game clocks, and its TimeControl tag: "180+2", "40/5400+30:1800+30", "1/86400" and
    /// so on. It can be changed until the clock is started.
    // def set_time_control(self, control: str) -> None
    fn set_time_control(&self, control: Text) -> PyResult<()> {
        let control = control.as_ref();
        check(abi::game_set_time_control(self.handle(), control))
            .map(drop)
            .map_err(|code| code.error(&explanation(|out| abi::explain_time_control(control, out))))
    }

    /// A new game from the present position, with pieces placed or removed and `color` to move.
    ///
    /// It keeps the rules, the draw policy, the move number and the castling rights that can stay.
    // def edit(self, changes: Mapping[Square, Piece | None] | Mapping[str, Piece | None], color: Color) -> Self
    fn edit<'py>(this: &Bound<'py, Self>, changes: &Bound<PyAny>, color: Color) -> Answer<'py> {
        let pairs = list(&changes.call_method0("items")?, |change| {
            let (place, piece): (Bound<PyAny>, Bound<PyAny>) = change.extract()?;
            Ok([any_piece(&piece)?, square(&place)?])
        })?;
        let (game, pairs) = (this.get().handle(), pairs.as_flattened());
        let created = abi::game_edit(game, pairs, color.0);
        set_up(&this.get_type(), created, |out| abi::game_explain_edit(game, pairs, color.0, out))
    }

    /// A live view of its PGN tags. The players' names are "White" and "Black".
    // def tags(self) -> Tags
    #[getter]
    fn tags<'py>(this: &Bound<'py, Self>) -> Answer<'py> {
        TAGS.get(this.py())?.call1((this,))
    }

    /// What was repaired when the game was read from PGN.
    // def warnings(self) -> list[PgnWarning]
    #[getter]
    fn warnings<'py>(this: &Bound<'py, Self>) -> Answer<'py> {
        PGN_WARNINGS.get(this.py())?.call1((this,))
    }

    // def __copy__(self) -> Self
    fn __copy__<'py>(this: &Bound<'py, Self>) -> Answer<'py> {
        this.call_method0("clone")
    }

    // def __deepcopy__(self, memo: object) -> Self
    fn __deepcopy__<'py>(this: &Bound<'py, Self>, memo: &Bound<PyAny>) -> Answer<'py> {
        let _ = memo;
        this.call_method0("clone")
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyAny>,))> {
        Ok((this.get_type().getattr("restore")?, (this.call_method0("save")?,)))
    }

    fn __repr__(this: &Bound<Self>) -> PyResult<String> {
        let name = this.get_type().name()?;
        if this.get().handle() == 0 {
            return Ok(format!("<{name} closed>"));
        }
        Ok(format!("<{name} {} {:?}>", this.getattr("rules")?, this.call_method0("fen")?))
    }
}

fn any_piece(object: &Bound<PyAny>) -> PyResult<i32> {
    if object.is_none() { Ok(ffi::CHESS_NO_PIECE) } else { PIECE.number(object) }
}

#[inline]
fn set_up<'py>(
    class: &Bound<'py, PyType>,
    created: i64,
    explain: impl FnMut(&mut [u8]) -> i32,
) -> Answer<'py> {
    Game::adopt(class, check(created).map_err(|code: Code| code.error(&explanation(explain)))?)
}
