//! What a server's clients ask for: moves that may be stale or out of turn, and claims.

use chess::ffi;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::abi;
use crate::arguments::{Int, Int64};
use crate::buffer::ListBuffer;
use crate::errors::{Code, check};
use crate::handles::Game;
use crate::moves::{move_refusal, resolve};
use crate::types::{Color, ENDING, Ending, PIECE};
use crate::values::{Answer, each};

#[pymethods]
impl Game {
    /// Plays only if the game is at `ply`, so that a stale or repeated request cannot land.
    // def play_at(self, ply: int, move: Move | str) -> Piece | None
    fn play_at<'py>(&self, py: Python<'py>, ply: Int, r#move: &Bound<PyAny>) -> Answer<'py> {
        let game = self.handle();
        // A text means what it does only at that ply.
        if r#move.is_instance_of::<PyString>() && check(abi::game_ply(game))? != ply.0 {
            return Err(Code(ffi::CHESS_ERROR_WRONG_PLY).refusal(""));
        }
        let number = resolve(game, r#move)?;
        let captured = check(abi::game_play_at(game, ply.0, number));
        PIECE.get_any(py, captured.map_err(|code| move_refusal(game, number, code))?)
    }

    /// Plays only if it is `color`'s turn.
    // def play_as(self, color: Color, move: Move | str) -> Piece | None
    fn play_as<'py>(&self, py: Python<'py>, color: Color, r#move: &Bound<PyAny>) -> Answer<'py> {
        let game = self.handle();
        let number = resolve_as(game, color.0, r#move)?;
        let captured = check(abi::game_play_as(game, color.0, number));
        PIECE.get_any(py, captured.map_err(|code| move_refusal(game, number, code))?)
    }

    /// Plays only if it is `color`'s turn and the game is at `revision`, so that a stale request
    /// cannot land even after a take-back.
    // def play_at_revision(self, revision: int, color: Color, move: Move | str) -> Piece | None
    fn play_at_revision<'py>(
        &self,
        py: Python<'py>,
        revision: Int64,
        color: Color,
        r#move: &Bound<PyAny>,
    ) -> Answer<'py> {
        let game = self.handle();
        if check(abi::game_revision(game)).is_ok_and(|current| current != revision.0) {
            return Err(Code(ffi::CHESS_ERROR_WRONG_REVISION).refusal(""));
        }
        let number = resolve_as(game, color.0, r#move)?;
        let captured = check(abi::game_play_at_revision(game, revision.0, color.0, number));
        PIECE.get_any(py, captured.map_err(|code| move_refusal(game, number, code))?)
    }

    /// The draws that the side to move can claim: now, or with a move that it intends.
    // def claimable_draws(self, move: Move | str | None = None) -> list[Ending]
    #[pyo3(signature = (r#move = None))]
    fn claimable_draws<'py>(&self, py: Python<'py>, r#move: Option<&Bound<PyAny>>) -> Answer<'py> {
        let claim = Claim::new(self.handle(), r#move)?;
        match ListBuffer::new()
            .fill(|out| abi::game_claimable_draws(claim.game, claim.number(), out))
        {
            Ok(endings) => each(py, endings, |ending| ENDING.get(py, ending)),
            Err(code) => Err(claim.error(code)),
        }
    }

    /// Plays the intended move, if any, and draws the game. A wrong claim plays nothing.
    // def claim_draw(self, ending: Ending, move: Move | str | None = None) -> None
    #[pyo3(signature = (ending, r#move = None))]
    fn claim_draw(&self, ending: Ending, r#move: Option<&Bound<PyAny>>) -> PyResult<()> {
        let claim = Claim::new(self.handle(), r#move)?;
        let result = abi::game_claim_draw(claim.game, ending.0, claim.number());
        check(result).map(drop).map_err(|code| claim.error(code))
    }

    /// Claims a draw for `color`, whose turn it must be, and returns whether the claim is right.
    ///
    /// A wrong one is an offer of a draw, and its intended move is played, unless that offer meets
    /// the opponent's.
    // def claim_or_offer_draw(self, color: Color, ending: Ending, move: Move | str | None = None) -> bool
    #[pyo3(signature = (color, ending, r#move = None))]
    fn claim_or_offer_draw(
        &self,
        color: Color,
        ending: Ending,
        r#move: Option<&Bound<PyAny>>,
    ) -> PyResult<bool> {
        let game = self.handle();
        let intended = r#move.map(|given| resolve_as(game, color.0, given)).transpose()?;
        let claim = Claim { game, intended };
        let result = abi::game_claim_or_offer_draw(game, color.0, ending.0, claim.number());
        check(result).map(|is_right| is_right == 1).map_err(|code| claim.error(code))
    }
}

/// A text is read as a move of the side to move, so another side's is refused first.
fn resolve_as(game: i64, color: i32, given: &Bound<PyAny>) -> PyResult<i32> {
    if check(abi::game_turn(game)).is_ok_and(|turn| turn != color) {
        return Err(Code(ffi::CHESS_ERROR_WRONG_TURN).refusal(""));
    }
    resolve(game, given)
}

struct Claim {
    game: i64,
    intended: Option<i32>,
}

impl Claim {
    fn new(game: i64, intended: Option<&Bound<PyAny>>) -> PyResult<Claim> {
        Ok(Claim { game, intended: intended.map(|given| resolve(game, given)).transpose()? })
    }

    fn number(&self) -> i32 {
        self.intended.unwrap_or(ffi::CHESS_NO_MOVE)
    }

    fn error(&self, code: Code) -> PyErr {
        match (self.intended, code.kind()) {
            (None, _) | (_, ffi::CHESS_KIND_REFUSED_DRAW | ffi::CHESS_KIND_BAD_ARGUMENT) => {
                code.into()
            }
            (Some(number), _) => move_refusal(self.game, number, code),
        }
    }
}
