//! A move as a `Move` or as text, and why a game refuses it.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::abi;
use crate::arguments::{Text, argument, list};
use crate::buffer::{ByteBuffer, MoveBuffer, explanation, reserve};
use crate::errors::{Code, check};
use crate::types::MOVE;

/// A `Move`, or its text.
pub enum Given {
    Move(i32),
    Text(Text),
}

impl Given {
    #[inline(always)]
    pub fn of(object: &Bound<PyAny>) -> PyResult<Given> {
        match object.cast::<PyString>() {
            Ok(text) => Text::of_str(text).map(Given::Text),
            Err(_) => MOVE.number(object).map(Given::Move),
        }
    }

    fn into_text(self) -> PyResult<Text> {
        match self {
            Given::Text(text) => Ok(text),
            Given::Move(number) => {
                Text::new(ByteBuffer::new().fill(|out| abi::move_uci(number, out))?, "text")
            }
        }
    }
}

/// The move that a `Move` or a text is in a game's position.
#[inline(always)]
pub fn resolve(game: i64, object: &Bound<PyAny>) -> PyResult<i32> {
    match object.cast::<PyString>() {
        Ok(text) => parse(game, text),
        Err(_) => MOVE.number(object),
    }
}

pub fn parse(game: i64, text: &Bound<PyString>) -> PyResult<i32> {
    let text = Text::of_str(text)?;
    check(abi::game_parse_move(game, text.as_ref())).map_err(|code| text_refusal(game, &text, code))
}

/// The move is explained only if it is the cause, which it is not of a stale ply.
#[cold]
pub fn move_refusal(game: i64, number: i32, code: Code) -> PyErr {
    if abi::game_check_move(game, number) != code.0 {
        return code.refusal("");
    }
    code.refusal(&explanation(|out| abi::game_explain(game, number, out)))
}

#[cold]
pub fn text_refusal(game: i64, text: &Text, code: Code) -> PyErr {
    code.refusal(&explanation(|out| abi::game_explain_text(game, text.as_ref(), out)))
}

/// Moves that follow one another. One `str` holds them with spaces between.
pub struct Moves(pub Vec<Given>);

argument!(Moves, |object| match object.cast::<PyString>() {
    Ok(text) => list(&text.call_method0("split")?, Given::of).map(Moves),
    Err(_) => list(object, Given::of).map(Moves),
});

/// Why a list of moves is refused.
pub struct Refused {
    pub code: Code,
    /// Of the move that is refused, or -1.
    pub index: i32,
    pub explanation: String,
}

impl Moves {
    /// The moves that they are from a line and a ply.
    pub fn resolve(self, game: i64, line: i32, ply: i32) -> PyResult<Result<Vec<i32>, Refused>> {
        let mut numbers = Vec::new();
        reserve(&mut numbers, self.0.len())?;
        numbers.extend(self.0.iter().map_while(|given| match given {
            Given::Move(number) => Some(*number),
            Given::Text(_) => None,
        }));
        if numbers.len() == self.0.len() {
            return Ok(Ok(numbers));
        }
        let mut texts = Vec::new();
        reserve(&mut texts, self.0.len())?;
        for given in self.0 {
            texts.push(given.into_text()?);
        }
        let (mut buffer, mut index) = (MoveBuffer::new(), -1);
        Ok(
            match buffer.fill(|out| abi::game_parse_moves(game, line, ply, &texts, &mut index, out))
            {
                Ok(parsed) => {
                    parsed.clone_into(&mut numbers);
                    Ok(numbers)
                }
                Err(code) => {
                    let explanation =
                        explanation(|out| abi::game_explain_texts(game, line, ply, &texts, out));
                    Err(Refused { code, index, explanation })
                }
            },
        )
    }
}
