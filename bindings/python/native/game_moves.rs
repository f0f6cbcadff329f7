//! Playing and checking moves.

use chess::ffi::{CHESS_END_OF_LINE, CHESS_MAIN_LINE};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::abi;
use crate::arguments::{Int, Text};
use crate::buffer::{ByteBuffer, explanation};
use crate::errors::check;
use crate::handles::Game;
use crate::moves::{Given, Moves, Refused, move_refusal, parse, text_refusal};
use crate::types::{MOVE, PIECE};
use crate::values::{self, Answer, text};

#[pymethods]
impl Game {
    /// Plays a `Move`, or a text such as "Nf3", "Ng1-f3" or "g1f3".
    ///
    /// Returns the captured piece, if any. A refused move raises `MoveError`.
    // def play(self, move: Move | str) -> Piece | None
    fn play<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let game = self.handle();
        let captured = if let Ok(text) = r#move.cast::<PyString>() {
            let text = Text::of_str(text)?;
            check(abi::game_play_text(game, text.as_ref()))
                .map_err(|code| text_refusal(game, &text, code))?
        } else {
            let number = MOVE.number(r#move)?;
            check(abi::game_play(game, number)).map_err(|code| move_refusal(game, number, code))?
        };
        PIECE.get_any(py, captured)
    }

    /// Plays as `play` does, by coordinates. A pawn that promotes becomes a queen.
    ///
    /// Row 0 is White's back rank, and column 0 the a-file.
    // def move(self, from_row: int, from_col: int, to_row: int, to_col: int) -> Piece | None
    fn r#move<'py>(
        &self,
        py: Python<'py>,
        from_row: Int,
        from_col: Int,
        to_row: Int,
        to_col: Int,
    ) -> Answer<'py> {
        let game = self.handle();
        let result = abi::game_move(game, from_row.0, from_col.0, to_row.0, to_col.0);
        let captured = check(result).map_err(|code| {
            let (from, to) =
                (abi::square_at(from_row.0, from_col.0), abi::square_at(to_row.0, to_col.0));
            move_refusal(game, abi::move_pack(from, to, 0), code)
        });
        PIECE.get_any(py, captured?)
    }

    /// Plays all of the moves, or none: then `MoveError.index` says which one is refused.
    ///
    /// One text may hold them all, as in "e4 e5 Nf3".
    // def play_moves(self, moves: Iterable[Move | str]) -> None
    fn play_moves(&self, py: Python, moves: Moves) -> PyResult<()> {
        let (game, line, ply) = (self.handle(), CHESS_MAIN_LINE, CHESS_END_OF_LINE);
        let played = moves.resolve(game, line, ply)?.and_then(|numbers| {
            let mut index = -1;
            check(abi::game_play_moves(game, &numbers, &mut index)).map_err(|code| {
                let explanation =
                    explanation(|out| abi::game_explain_moves(game, line, ply, &numbers, out));
                Refused { code, index, explanation }
            })
        });
        match played {
            Ok(_) => Ok(()),
            Err(Refused { code, index, .. }) if index < 0 || code.is_fault() => Err(code.into()),
            Err(Refused { code, index, explanation }) => {
                let refusal = code.refusal(&explanation);
                refusal.value(py).setattr("index", index).and(Err(refusal))
            }
        }
    }

    /// The one legal move that SAN, long algebraic or UCI text means. It plays nothing.
    // def parse_move(self, text: str) -> Move
    fn parse_move<'py>(&self, py: Python<'py>, text: &Bound<PyString>) -> Answer<'py> {
        MOVE.get(py, parse(self.handle(), text)?)
    }

    /// Can the move be played now?
    // def is_legal(self, move: Move | str) -> bool
    fn is_legal(&self, r#move: &Bound<PyAny>) -> PyResult<bool> {
        match check(match Given::of(r#move)? {
            Given::Move(number) => abi::game_check_move(self.handle(), number),
            Given::Text(text) => abi::game_parse_move(self.handle(), text.as_ref()),
        }) {
            Err(code) if code.is_fault() => Err(code.into()),
            verdict => Ok(verdict.is_ok()),
        }
    }

    /// A sentence on why a move is refused, or "" for a legal one.
    // def explain(self, move: Move | str) -> str
    fn explain<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let given = Given::of(r#move)?;
        let explain = |out: &mut [u8]| match &given {
            Given::Move(number) => abi::game_explain(self.handle(), *number, out),
            Given::Text(text) => abi::game_explain_text(self.handle(), text.as_ref(), out),
        };
        text(py, ByteBuffer::new().fill(explain)?)
    }

    /// How many legal moves a square's piece has, or `MoveError` if it cannot be picked up.
    // def check_square(self, square: int | str) -> int
    fn check_square(&self, square: &Bound<PyAny>) -> PyResult<i32> {
        let (game, square) = (self.handle(), values::square(square)?);
        // One that is off the board is bad input, and no refusal.
        check(abi::square_row(square))?;
        check(abi::game_check_square(game, square)).map_err(|code| {
            code.refusal(&explanation(|out| abi::game_explain_square(game, square, out)))
        })
    }
}
