// Generated from include/chess.h by bindings/generate.py; do not edit it.

//! The methods and functions that only pass values through.

use chess::ffi;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::arguments::*;
use crate::buffer::*;
use crate::errors::{Code, check};
use crate::handles::*;
use crate::moves::{move_refusal, resolve};
use crate::values::{self, Answer};
use crate::{abi, types};

#[pymethods]
impl Game {
    /// Starts a game under a Rules, from the classical array or a variant's own.
    #[pyo3(signature = (rules = types::Rules(0)))]
    fn __init__(&self, rules: types::Rules) -> PyResult<()> {
        let rules = rules.0;
        self.own(check(abi::game_create(rules))?);
        Ok(())
    }

    /// Returns a Status. It never waits for another call.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_status(handle)) {
            Ok(answer) => types::STATUS.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns `Color.WHITE` or `Color.BLACK`, or `None` once the game is over. It never waits for
    /// another call.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_turn(handle)) {
            Ok(answer) => types::COLOR.get(py, answer),
            Err(Code(ffi::CHESS_ERROR_GAME_OVER)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Starts a Chess960 game from the array with a number from 0 to 959. The classical one is 518.
    #[classmethod]
    fn chess960<'py>(class: &Bound<'py, PyType>, number: Int) -> Answer<'py> {
        let number = number.0;
        match check(abi::game_create_chess960(number)) {
            Ok(answer) => Game::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Starts a game from the bytes that `position` lists, under their rules and at move 1. Any
    /// other bytes are `ErrorCode.CORRUPT`, or `ErrorCode.UNSUPPORTED` for a newer rule set.
    #[classmethod]
    fn from_position<'py>(class: &Bound<'py, PyType>, position: Bytes) -> Answer<'py> {
        let position = position.0.as_bytes();
        match check(abi::game_create_from_position(position)) {
            Ok(answer) => Game::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a legal move as the history would record it, or fails with why it is refused. It
    /// plays nothing.
    fn check_move<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        match check(abi::game_check_move(handle, r#move)) {
            Ok(answer) => types::MOVE.get(py, answer),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Returns the legal moves, in no promised order. There are none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| abi::game_legal_moves(handle, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the legal moves of the piece on a square. There are none if it cannot be picked up.
    fn legal_moves_from<'py>(&self, py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| abi::game_legal_moves_from(handle, square, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a sentence on why a square's piece cannot be picked up. It is "" if it has a legal
    /// move.
    fn explain_square<'py>(&self, py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_explain_square(handle, square, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Counts the ways to play `depth` plies, from 0 to 15, on one thread and with no hash table.
    /// Draws and declared endings are ignored; a line stops at a captured king or a variant's own
    /// ending. It works on a copy, so the game stays usable.
    fn perft<'py>(&self, py: Python<'py>, depth: Int) -> Answer<'py> {
        let handle = self.handle();
        let depth = depth.0;
        match check(py.detach(|| abi::game_perft(handle, depth))) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a legal move in standard algebraic notation, such as "Nf3", or fails with why it is
    /// refused.
    fn san<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_san(handle, r#move, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Returns a legal move in long algebraic notation, such as "Ng1-f3", or fails with why it is
    /// refused.
    fn long_algebraic<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_long_algebraic(handle, r#move, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Returns the position as FEN, which is X-FEN in Chess960. The en passant square is given only
    /// when the capture is legal.
    fn fen<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_fen(handle, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the current ply: the number of moves that lead to it.
    #[getter]
    fn ply<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_ply(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the ply that redoing every move leads to.
    #[getter]
    fn last_ply<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_last_ply(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the moves that lead to the current point.
    fn history<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| abi::game_history(handle, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the moves so far in SAN, where a null move is "--".
    fn history_san<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = RecordBuffer::new();
        match buffer.fill(|out| py.detach(|| abi::game_history_san(handle, out))) {
            Ok(answer) => values::words(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the SAN of the move that was played at an earlier ply, or fails with
    /// `ErrorCode.NOT_FOUND`.
    fn san_at<'py>(&self, py: Python<'py>, ply: Int) -> Answer<'py> {
        let handle = self.handle();
        let ply = ply.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_san_at(handle, ply, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the pieces of one colour that have been captured or have exploded, in the order in
    /// which they fell. In crazyhouse a piece may fall any number of times.
    fn captured<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_captured(handle, color, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::PIECE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Takes back the last move and returns it, or fails with `ErrorCode.NOT_FOUND` if there is
    /// none.
    fn undo<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_undo(handle)) {
            Ok(answer) => types::MOVE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Plays again the move that was last taken back and returns it, or fails with
    /// `ErrorCode.NOT_FOUND` if there is none.
    fn redo<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_redo(handle)) {
            Ok(answer) => types::MOVE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Undoes or redoes moves until the game is at a ply. One past the last is
    /// `ErrorCode.NOT_FOUND`.
    fn go_to<'py>(&self, py: Python<'py>, ply: Int) -> Answer<'py> {
        let handle = self.handle();
        let ply = ply.0;
        match check(abi::game_go_to(handle, ply)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a new game that is the same in every way, including what can be redone.
    fn clone<'py>(this: &Bound<'py, Self>) -> Answer<'py> {
        let (class, handle) = (&this.get_type(), this.get().handle());
        match check(abi::game_clone(handle)) {
            Ok(answer) => Game::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a clone that has gone to a ply. The later moves can be redone in it.
    fn clone_at<'py>(this: &Bound<'py, Self>, ply: Int) -> Answer<'py> {
        let (class, handle) = (&this.get_type(), this.get().handle());
        let ply = ply.0;
        match check(abi::game_clone_at(handle, ply)) {
            Ok(answer) => Game::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the facts of a legal move without playing it, or fails with why it is refused.
    fn describe_move<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_describe_move(handle, r#move, out)) {
            Ok(answer) => values::facts(py, answer),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Would a legal move capture, en passant included? Any other move gives why it is refused.
    fn is_capture<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        match check(abi::game_is_capture(handle, r#move)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Would a legal move capture en passant? Any other move gives why it is refused.
    fn is_en_passant<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        match check(abi::game_is_en_passant(handle, r#move)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Would a legal move castle? Any other move gives why it is refused.
    fn is_castling<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        match check(abi::game_is_castling(handle, r#move)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Would a legal move give check, mate included? Any other move gives why it is refused.
    fn gives_check<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        match check(abi::game_gives_check(handle, r#move)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Returns the facts of the move that was played at an earlier ply, or fails with
    /// `ErrorCode.NOT_FOUND`.
    fn describe_at<'py>(&self, py: Python<'py>, ply: Int) -> Answer<'py> {
        let handle = self.handle();
        let ply = ply.0;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_describe_at(handle, ply, out)) {
            Ok(answer) => values::facts(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the piece on a square, or `None`.
    fn piece_at<'py>(&self, py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        match check(abi::game_piece_at(handle, square)) {
            Ok(answer) => types::PIECE.get_any(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the colour of the piece on a square, or `None`.
    fn color_at<'py>(&self, py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        match check(abi::game_color_at(handle, square)) {
            Ok(answer) => types::COLOR.get(py, answer),
            Err(Code(ffi::CHESS_ERROR_EMPTY_SQUARE)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the piece, or `None`, on each of the 64 squares.
    fn board<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_board(handle, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::PIECE.get_any(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a side's pieces, by square.
    fn pieces<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_pieces(handle, color, out)) {
            Ok(answer) => values::pieces_by_square(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the
    /// highest.
    fn bitboard<'py>(
        &self,
        py: Python<'py>,
        color: &Bound<PyAny>,
        piece_type: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let piece_type = types::PIECE_TYPE.number(piece_type)?;
        let mut answer = 0;
        match check(abi::game_bitboard(handle, color, piece_type, &mut answer)).map(|_| answer) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the square of a side's king, or `None` unless it has exactly one.
    fn king_square<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_king_square(handle, color)) {
            Ok(answer) => types::SQUARE.get(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Does a side have the right to castle on a wing? Castling need not be legal now.
    fn has_castling_right<'py>(
        &self,
        py: Python<'py>,
        color: &Bound<PyAny>,
        wing: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let wing = types::WING.number(wing)?;
        match check(abi::game_has_castling_right(handle, color, wing)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the square of the rook with which a side has the right to castle on a wing, or
    /// `None` if it has no such right.
    fn castling_rook<'py>(
        &self,
        py: Python<'py>,
        color: &Bound<PyAny>,
        wing: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let wing = types::WING.number(wing)?;
        match check(abi::game_castling_rook(handle, color, wing)) {
            Ok(answer) => types::SQUARE.get(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the square to which a pawn can legally capture en passant, or `None`.
    #[getter]
    fn en_passant_square<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_en_passant_square(handle)) {
            Ok(answer) => types::SQUARE.get(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the board as nine lines, with `color` at the bottom, in a DiagramStyle. Two more
    /// give any pockets or counts of checks.
    #[pyo3(signature = (color = types::Color(0), style = types::DiagramStyle(0)))]
    #[pyo3(text_signature = "($self, color=0, style=0)")]
    fn diagram<'py>(
        &self,
        py: Python<'py>,
        color: types::Color,
        style: types::DiagramStyle,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = color.0;
        let style = style.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_diagram(handle, color, style, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Is the side to move in check? There is no check in antichess, or under king-capture rules.
    fn is_check<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_is_check(handle)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the squares of the pieces that give check.
    fn checkers<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_checkers(handle, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::SQUARE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the squares of a side's pieces that attack or guard a square, pinned or not.
    fn attackers<'py>(
        &self,
        py: Python<'py>,
        square: &Bound<PyAny>,
        color: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        let color = types::COLOR.number(color)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_attackers(handle, square, color, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::SQUARE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns, for each of a side's pinned pieces, the square of its pinner.
    fn pins<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_pins(handle, color, out)) {
            Ok(answer) => values::squares_by_square(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the squares that the piece on a square could step to or capture on, with no regard
    /// to the turn, check, castling or en passant. Fails with `ErrorCode.EMPTY_SQUARE` if there is
    /// no piece. For what can be played now, use `legal_moves_from`.
    fn targets<'py>(&self, py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_targets(handle, square, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::SQUARE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the same for a piece that is imagined on a square, in place of whatever stands
    /// there.
    fn targets_of<'py>(
        &self,
        py: Python<'py>,
        piece: &Bound<PyAny>,
        square: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let piece = types::PIECE.number(piece)?;
        let square = values::square(square)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_targets_of(handle, piece, square, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::SQUARE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Does a piece stand strictly between two squares? None does if they share no line.
    fn is_path_blocked<'py>(
        &self,
        py: Python<'py>,
        from_square: &Bound<PyAny>,
        to_square: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let from_square = values::square(from_square)?;
        let to_square = values::square(to_square)?;
        match check(abi::game_is_path_blocked(handle, from_square, to_square)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the position's key in the Polyglot opening book format. As that format says, an en
    /// passant square counts when a pawn attacks it, even if the capture is not legal. Pockets,
    /// promoted pieces and checks that have been given change the key.
    fn hash<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut answer = 0;
        match check(abi::game_hash(handle, &mut answer)).map(|_| answer) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the position as a few bytes, for sets, maps and storing. Two positions have the same
    /// bytes just when their rules, pieces, turn, castling rights and legal en passant captures are
    /// the same, and any pockets, promoted marks and counts of checks. The bytes are the same on
    /// every platform and in every later version.
    fn position<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_position(handle, out)) {
            Ok(answer) => values::bytes(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Counts the pieces of a type in a side's pocket. Under rules without drops there are none.
    fn pocket<'py>(
        &self,
        py: Python<'py>,
        color: &Bound<PyAny>,
        piece_type: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let piece_type = types::PIECE_TYPE.number(piece_type)?;
        match check(abi::game_pocket(handle, color, piece_type)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Does a square hold a piece that would go to a pocket as a pawn, since it was one?
    fn is_promoted<'py>(&self, py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        match check(abi::game_is_promoted(handle, square)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the legal drops of a type of piece. `legal_moves` has them too.
    fn legal_drops<'py>(&self, py: Python<'py>, piece_type: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let piece_type = types::PIECE_TYPE.number(piece_type)?;
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| abi::game_legal_drops(handle, piece_type, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the piece that a legal move would put in the mover's pocket, or `None`. Any other
    /// move gives why it is refused.
    fn pocketed<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        match check(abi::game_pocketed(handle, r#move)) {
            Ok(answer) => types::PIECE.get_any(py, answer),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Returns the piece that the move at an earlier ply put in the mover's pocket, or `None`. A
    /// ply without a move is `ErrorCode.NOT_FOUND`.
    fn pocketed_at<'py>(&self, py: Python<'py>, ply: Int) -> Answer<'py> {
        let handle = self.handle();
        let ply = ply.0;
        match check(abi::game_pocketed_at(handle, ply)) {
            Ok(answer) => types::PIECE.get_any(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns how many more checks a side must give to win, or `None` under rules that do not
    /// count them.
    fn remaining_checks<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_remaining_checks(handle, color)) {
            Ok(answer) => values::plain(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the pieces that a legal move would explode, by square.
    fn explosion<'py>(&self, py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let r#move = resolve(handle, r#move)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_explosion(handle, r#move, out)) {
            Ok(answer) => values::pieces_by_square(py, answer),
            Err(error) => Err(move_refusal(handle, r#move, error)),
        }
    }

    /// Returns what the move that was played at an earlier ply exploded, or fails with
    /// `ErrorCode.NOT_FOUND`.
    fn explosion_at<'py>(&self, py: Python<'py>, ply: Int) -> Answer<'py> {
        let handle = self.handle();
        let ply = ply.0;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_explosion_at(handle, ply, out)) {
            Ok(answer) => values::pieces_by_square(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the game's Rules.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_rules(handle)) {
            Ok(answer) => types::RULES.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the FEN of the position at ply 0.
    fn start_fen<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_start_fen(handle, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the side to move, even when the game is over.
    #[getter]
    fn side_to_move<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_side_to_move(handle)) {
            Ok(answer) => types::COLOR.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of the move to come, as in FEN: it starts at 1, and rises after Black
    /// moves.
    #[getter]
    fn move_number<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_move_number(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of plies since the last capture or pawn move.
    #[getter]
    fn halfmove_clock<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_halfmove_clock(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns why the game is over, as an Ending. Their numbers are no ranking. Of those that
    /// apply it is the first of: an adjudication; a variant's own, checkmate, a captured king,
    /// stalemate; an abort; insufficient material, a dead position, fivefold repetition, 75 moves;
    /// threefold repetition, 50 moves; and then any other declared ending.
    #[getter]
    fn ending<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_ending(handle)) {
            Ok(answer) => types::ENDING.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns how many times the present position has stood, at least 1. Positions are the same
    /// when the pieces, the turn, the castling rights and the legal en passant captures are, and
    /// any pockets, promoted marks and counts of checks.
    #[getter]
    fn repetitions<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_repetitions(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses a DrawPolicy, which may end or reopen the game at once. It has no effect under
    /// king-capture rules.
    #[setter]
    fn set_draw_policy(&self, policy: &Bound<PyAny>) -> PyResult<()> {
        let handle = self.handle();
        let policy = types::POLICY.number(policy)?;
        Ok(check(abi::game_set_draw_policy(handle, policy)).map(drop)?)
    }

    /// Returns the game's DrawPolicy.
    #[getter]
    fn draw_policy<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_draw_policy(handle)) {
            Ok(answer) => types::POLICY.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Ends the game as a loss for `color`, or as a draw if a short search proves that its opponent
    /// cannot win (FIDE 5.1.2).
    fn resign<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_resign(handle, color)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Reports that `color` has run out of time, for a host that keeps its own clocks. That loses,
    /// or draws where a resignation would (FIDE 6.9).
    fn flag_fall<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_flag_fall(handle, color)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Offers a draw for `color`, at any time. The offer lapses when the opponent moves, and when
    /// the current point is moved. If the opponent's offer stands, this accepts it.
    fn offer_draw<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_offer_draw(handle, color)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Accepts, for `color`, its opponent's offer. Fails with `ErrorCode.NOT_FOUND` if there is
    /// none, and `ErrorCode.TOO_EARLY` before move number 2, since each side must have moved (FIDE
    /// 5.2.3).
    fn accept_draw<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_accept_draw(handle, color)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Declines, for `color`, its opponent's offer. Fails with `ErrorCode.NOT_FOUND` if there is
    /// none.
    fn decline_draw<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_decline_draw(handle, color)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the colour whose offer stands, or `None`.
    #[getter]
    fn draw_offer<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_draw_offer(handle)) {
            Ok(answer) => types::COLOR.get(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Ends the game with any finished Status, also over a mate or an earlier result.
    fn adjudicate<'py>(&self, py: Python<'py>, status: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let status = types::STATUS.number(status)?;
        match check(abi::game_adjudicate(handle, status)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Calls off a game that is in progress. It then has `Status.DRAW` with `Ending.ABORTED`, and
    /// in PGN the result "*".
    fn abort<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_abort(handle)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Removes a result that was declared or recorded, and nothing else: a mate stays, and so does
    /// an empty clock. A game without such a result is `ErrorCode.NOT_FOUND`.
    fn reopen<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_reopen(handle)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Does a side have the pieces to mate, if the other helps? It judges material only, not where
    /// the pieces stand. Under king-capture rules the answer is always yes.
    fn has_mating_material<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_has_mating_material(handle, color)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Does any series of legal moves let a side mate (FIDE 5.2.2, 6.9)? The answer is never wrong:
    /// it is `ErrorCode.LIMIT` if the search cannot tell. Under rules other than FIDE's and
    /// Chess960 it judges material.
    fn can_win<'py>(&self, py: Python<'py>, color: &Bound<PyAny>, max_nodes: Int64) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let max_nodes = max_nodes.0;
        match check(py.detach(|| abi::game_can_win(handle, color, max_nodes))) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the proof that a side can win: moves that end in its mate, and seldom the fewest.
    /// Returns `None` if it cannot. Rules under which `can_win` judges material are
    /// `ErrorCode.UNSUPPORTED`.
    fn helpmate<'py>(
        &self,
        py: Python<'py>,
        color: &Bound<PyAny>,
        max_nodes: Int64,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let max_nodes = max_nodes.0;
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| py.detach(|| abi::game_helpmate(handle, color, max_nodes, out))) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Starts the clock of the side to move, or resumes it after a pause. Until it is first
    /// started, moves cost and earn nothing. A clock that is running is left as it is.
    fn start_clock<'py>(&self, py: Python<'py>, now: Int64) -> Answer<'py> {
        let handle = self.handle();
        let now = now.0;
        match check(abi::game_start_clock(handle, now)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Tells the game the time, and returns its status. A flag falls here, as in `flag_fall`, when
    /// the time of the side to move reaches zero. An earlier time than the last is ignored, and so
    /// is any time in a game without clocks.
    fn set_time<'py>(&self, py: Python<'py>, now: Int64) -> Answer<'py> {
        let handle = self.handle();
        let now = now.0;
        match check(abi::game_set_time(handle, now)) {
            Ok(answer) => types::STATUS.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Does as `set_time` does, and then stops a running clock until it is started again.
    fn pause_clock<'py>(&self, py: Python<'py>, now: Int64) -> Answer<'py> {
        let handle = self.handle();
        let now = now.0;
        match check(abi::game_pause_clock(handle, now)) {
            Ok(answer) => types::STATUS.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a side's milliseconds as of the last `set_time`, or `None`. They do not go down
    /// during a simple delay.
    fn time_left<'py>(&self, py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        match check(abi::game_time_left(handle, color)) {
            Ok(answer) => values::plain(py, answer),
            Err(Code(ffi::CHESS_ERROR_NO_CLOCK)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the time at which the flag of the side to move will fall, for the host's timer.
    /// Returns `None` unless a clock is running.
    fn deadline<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut answer = 0;
        match check(abi::game_deadline(handle, &mut answer)).map(|_| answer) {
            Ok(answer) => values::plain(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Adds to a side's time, up to 10^15 in all. A negative number takes time away, down to zero.
    fn add_time<'py>(
        &self,
        py: Python<'py>,
        color: &Bound<PyAny>,
        milliseconds: Int64,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let milliseconds = milliseconds.0;
        match check(abi::game_add_time(handle, color, milliseconds)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Starts to count the game's revisions, from 1, unless it does so already.
    fn track_revisions<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_track_revisions(handle)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a number that every change raises, and that clones and saves keep, or `None` if
    /// revisions are not counted. The passing of time is no change, but a flag fall is.
    #[getter]
    fn revision<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_revision(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns where a client should let the piece on a square be premoved: wherever it could go on
    /// an empty board, with a pawn's captures, and each castling that the king has the right to,
    /// which in Chess960 is onto its rook. That holds every move that the piece can have after the
    /// opponent's.
    fn premove_targets<'py>(&self, py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let square = values::square(square)?;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_premove_targets(handle, square, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::SQUARE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a tag's value, or `None`.
    fn _tag<'py>(&self, py: Python<'py>, name: Text) -> Answer<'py> {
        let handle = self.handle();
        let name = name.as_ref();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_tag(handle, name, out)) {
            Ok(answer) => values::text(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Adds or replaces a tag. A bad name, or a value with a control character or invalid UTF-8, is
    /// `ErrorCode.BAD_ARGUMENT`.
    fn _set_tag<'py>(&self, py: Python<'py>, name: Text, value: Text) -> Answer<'py> {
        let handle = self.handle();
        let name = name.as_ref();
        let value = value.as_ref();
        match check(abi::game_set_tag(handle, name, value)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Removes a tag, or fails with `ErrorCode.NOT_FOUND`.
    fn _remove_tag<'py>(&self, py: Python<'py>, name: Text) -> Answer<'py> {
        let handle = self.handle();
        let name = name.as_ref();
        match check(abi::game_remove_tag(handle, name)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of tags.
    #[getter]
    fn _tag_count<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_tag_count(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the name of a tag, counting from 0 in the order in which they were first set, or
    /// fails with `ErrorCode.NOT_FOUND`.
    fn _tag_name<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_tag_name(handle, index, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the comment at a ply, or "" if there is none. Several in a row are joined by spaces,
    /// and so is one that stands before the next move.
    #[pyo3(signature = (ply, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, *, line=0)")]
    fn comment<'py>(&self, py: Python<'py>, ply: Int, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_comment(handle, line, ply, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Replaces the whole comment at a ply, metrics included, with any UTF-8 text. White space
    /// around it is dropped, and "" removes it.
    #[pyo3(signature = (ply, text, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, text, *, line=0)")]
    fn set_comment<'py>(&self, py: Python<'py>, ply: Int, text: Text, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let text = text.as_ref();
        match check(abi::game_set_comment(handle, line, ply, text)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on.
    #[pyo3(signature = (ply, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, *, line=0)")]
    fn nags<'py>(&self, py: Python<'py>, ply: Int, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_nags(handle, line, ply, out)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Replaces the NAGs at a ply with numbers from 0 to 255.
    #[pyo3(signature = (ply, nags, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, nags, *, line=0)")]
    fn set_nags<'py>(
        &self,
        py: Python<'py>,
        ply: Int,
        nags: &Bound<PyAny>,
        line: Int,
    ) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let nags = &list(nags, |item| integer(item))?;
        match check(abi::game_set_nags(handle, line, ply, nags)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the numbers of the variations that replace the move played at a ply. A variation
    /// keeps its number until it is removed, also in clones and saves, and no later one gets that
    /// number.
    #[pyo3(signature = (ply, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, *, line=0)")]
    fn variations<'py>(&self, py: Python<'py>, ply: Int, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_variations(handle, line, ply, out)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a variation's own moves.
    fn variation_moves<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| abi::game_variation_moves(handle, line, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the line that a variation leaves.
    fn variation_parent<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        match check(abi::game_variation_parent(handle, line)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the ply at which a variation leaves its parent: that at which its first move is
    /// played.
    fn variation_ply<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        match check(abi::game_variation_ply(handle, line)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Moves a variation by some places among its siblings: -1 is up, and 1 is down. A place past
    /// the first or the last is `ErrorCode.NOT_FOUND`.
    fn shift_variation<'py>(&self, py: Python<'py>, line: Int, places: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let places = places.0;
        match check(abi::game_shift_variation(handle, line, places)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Removes a variation, with its annotations and its own variations. If the current point is in
    /// it, the game goes back to where it began.
    fn remove_variation<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        match check(abi::game_remove_variation(handle, line)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a new game of the moves that lead to the end of a variation, for its positions and
    /// its SAN. It has `DrawPolicy.ON_CLAIM`, and no tags or annotations.
    fn follow_variation<'py>(this: &Bound<'py, Self>, line: Int) -> Answer<'py> {
        let (class, handle) = (&this.get_type(), this.get().handle());
        let line = line.0;
        match check(abi::game_follow_variation(handle, line)) {
            Ok(answer) => Game::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the comment after the move that leads to a ply, without its commands.
    #[pyo3(signature = (ply, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, *, line=0)")]
    fn prose<'py>(&self, py: Python<'py>, ply: Int, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_prose(handle, line, ply, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Replaces the prose after the move that leads to a ply, and keeps the commands. A text that
    /// holds a command is `ErrorCode.BAD_ARGUMENT`.
    #[pyo3(signature = (ply, text, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, text, *, line=0)")]
    fn set_prose<'py>(&self, py: Python<'py>, ply: Int, text: Text, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let text = text.as_ref();
        match check(abi::game_set_prose(handle, line, ply, text)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the comment before the move that is played at a ply, without its commands. PGN can
    /// tell it from one after the last move only where a variation stands between the two.
    #[pyo3(signature = (ply, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, *, line=0)")]
    fn prose_before<'py>(&self, py: Python<'py>, ply: Int, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_prose_before(handle, line, ply, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Replaces the prose before the move that is played at a ply, as `set_prose` does.
    #[pyo3(signature = (ply, text, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, text, *, line=0)")]
    fn set_prose_before<'py>(
        &self,
        py: Python<'py>,
        ply: Int,
        text: Text,
        line: Int,
    ) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let text = text.as_ref();
        match check(abi::game_set_prose_before(handle, line, ply, text)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the operand of the first command with a name, such as "clk", in the comment at a
    /// ply, or `None`.
    #[pyo3(signature = (ply, name, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, name, *, line=0)")]
    fn command<'py>(&self, py: Python<'py>, ply: Int, name: Text, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let name = name.as_ref();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_command(handle, line, ply, name, out)) {
            Ok(answer) => values::text(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Puts a command into the comment at a ply, in place of any with its name. A name is ASCII
    /// letters, digits, "_" and "-", and an operand has no brackets outside quotes.
    #[pyo3(signature = (ply, name, operand, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, name, operand, *, line=0)")]
    fn set_command<'py>(
        &self,
        py: Python<'py>,
        ply: Int,
        name: Text,
        operand: Text,
        line: Int,
    ) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let name = name.as_ref();
        let operand = operand.as_ref();
        match check(abi::game_set_command(handle, line, ply, name, operand)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Takes every command with a name out of the comment at a ply. Was there one?
    #[pyo3(signature = (ply, name, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, name, *, line=0)")]
    fn remove_command<'py>(&self, py: Python<'py>, ply: Int, name: Text, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let name = name.as_ref();
        match check(abi::game_remove_command(handle, line, ply, name)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is not
    /// negative, and no value is beyond 10^15. A new evaluation has no depth, and a depth without
    /// an evaluation is `ErrorCode.NOT_FOUND`.
    #[pyo3(signature = (ply, metric, value, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, metric, value, *, line=0)")]
    fn set_metric<'py>(
        &self,
        py: Python<'py>,
        ply: Int,
        metric: &Bound<PyAny>,
        value: Int64,
        line: Int,
    ) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let metric = types::METRIC.number(metric)?;
        let value = value.0;
        match check(abi::game_set_metric(handle, line, ply, metric, value)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the arrows (`%cal`) and marked squares (`%csl`) in the comment at a ply. Each is
    /// three numbers: an ArrowColor, the square at its tail, and the square at its head, which for
    /// a marked square is the same. One that cannot be read is `ErrorCode.SYNTAX`.
    #[pyo3(signature = (ply, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, *, line=0)")]
    fn _arrows<'py>(&self, py: Python<'py>, ply: Int, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_arrows(handle, line, ply, out)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Replaces the arrows and marked squares at a ply, given as `_arrows` lists them, and leaves
    /// the rest of the comment. The marked squares are written first.
    #[pyo3(signature = (ply, triples, *, line = Int(0)))]
    #[pyo3(text_signature = "($self, ply, triples, *, line=0)")]
    fn _set_arrows<'py>(
        &self,
        py: Python<'py>,
        ply: Int,
        triples: &Bound<PyAny>,
        line: Int,
    ) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        let triples = &list(triples, |item| integer(item))?;
        match check(abi::game_set_arrows(handle, line, ply, triples)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses a Mode. Going back to play mode moves the current point to where its way left the
    /// main line.
    #[setter]
    fn set_mode(&self, mode: &Bound<PyAny>) -> PyResult<()> {
        let handle = self.handle();
        let mode = types::MODE.number(mode)?;
        Ok(check(abi::game_set_mode(handle, mode)).map(drop)?)
    }

    /// Returns the game's Mode.
    #[getter]
    fn mode<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_mode(handle)) {
            Ok(answer) => types::MODE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the line that holds the move that led to the current point. At the start it is the
    /// main line.
    #[getter]
    fn line<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_line(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Goes to a ply of any line of a study, from where redo follows that line. In play mode the
    /// line must be the main line.
    fn go_to_line<'py>(&self, py: Python<'py>, line: Int, ply: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let ply = ply.0;
        match check(abi::game_go_to_line(handle, line, ply)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Drops every move that follows the current point, on any line, with its annotations. In play
    /// mode a result that was declared after those moves goes too.
    fn truncate<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_truncate(handle)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Makes a study's variation the continuation of the line that it left. The old continuation
    /// becomes the first variation there, under the promoted one's number. Annotations go with
    /// their moves, and the current point stays on its move.
    fn promote_variation<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        match check(abi::game_promote_variation(handle, line)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Promotes a study's variations until the main line leads to the end of a line.
    fn make_main_line<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        match check(abi::game_make_main_line(handle, line)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Adds another game's moves and annotations to a study: all that its PGN has, but for its tags
    /// and its result. Common moves are shared, and new ones go where playing them would put them.
    /// A comment or a NAG follows those that its move has, unless it repeats one of their first 64.
    /// A game with other rules, or from another position, is `ErrorCode.WRONG_START`.
    fn merge<'py>(&self, py: Python<'py>, other: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let other = other.get().handle();
        match check(abi::game_merge(handle, other)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the status that the game's record has, as a Status. In play mode that is its status,
    /// and for a study the status that play mode would have at the end of the main line.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_result(handle)) {
            Ok(answer) => types::STATUS.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the numbers of the nodes of a line's own moves, or of CHESS_WHOLE_TREE.
    fn _nodes<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::game_nodes(handle, line, out)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the same moves in SAN, with a space between each two.
    fn _nodes_san<'py>(&self, py: Python<'py>, line: Int) -> Answer<'py> {
        let handle = self.handle();
        let line = line.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_nodes_san(handle, line, out)) {
            Ok(answer) => values::words(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of the game's warnings, at most 100.
    #[getter]
    fn _warning_count<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::game_warning_count(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the text that a warning is about and what is wrong with it, counting from 0, or
    /// fails with `ErrorCode.NOT_FOUND`.
    fn _warning_reason<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_warning_reason(handle, index, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a warning's line in the input, from 1.
    fn _warning_line<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        match check(abi::game_warning_line(handle, index)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a warning's column, in characters from 1.
    fn _warning_column<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        match check(abi::game_warning_column(handle, index)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the game in PGN's export format, with every tag and annotation: a study whole, and
    /// any other game up to its current point. It ends in a blank line, so games can be joined. The
    /// tags Result, Variant, FEN, SetUp, PlyCount, TimeControl and Termination are made to agree
    /// with the game. In a comment that has a closing brace, braces become parentheses, and in a
    /// tag's name any of `+#=:-` becomes `_`.
    fn pgn<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = RecordBuffer::new();
        match buffer.fill(|out| py.detach(|| abi::game_pgn(handle, out))) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns PGN as `pgn` does, with the moves that a Scope chooses, and as much about each as a
    /// Detail says.
    #[pyo3(signature = (scope = types::Scope(0), detail = types::Detail(0)))]
    #[pyo3(text_signature = "($self, scope=0, detail=0)")]
    fn export_pgn<'py>(
        &self,
        py: Python<'py>,
        scope: types::Scope,
        detail: types::Detail,
    ) -> Answer<'py> {
        let handle = self.handle();
        let scope = scope.0;
        let detail = detail.0;
        let mut buffer = RecordBuffer::new();
        match buffer.fill(|out| py.detach(|| abi::game_export_pgn(handle, scope, detail, out))) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so has
    /// one that was adjudicated or aborted, or that ended in a dead position.
    fn set_writes_termination<'py>(&self, py: Python<'py>, enabled: bool) -> Answer<'py> {
        let handle = self.handle();
        let enabled = i32::from(enabled);
        match check(abi::game_set_writes_termination(handle, enabled)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the board as an SVG image with `color` at the bottom. It is `size` pixels wide, or
    /// with 0 fills whatever holds it. `parts` is a sum of CHESS_SVG_*. Any `triples` are more
    /// arrows and marked squares, given as `_arrows` lists them.
    fn _svg<'py>(
        &self,
        py: Python<'py>,
        color: &Bound<PyAny>,
        size: Int,
        parts: Int,
        triples: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let color = types::COLOR.number(color)?;
        let size = size.0;
        let parts = parts.0;
        let triples = &list(triples, |item| integer(item))?;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_svg(handle, color, size, parts, triples, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Starts a game from a record's position, with the counters of its hmvc and fmvn.
    #[classmethod]
    fn _from_epd<'py>(class: &Bound<'py, PyType>, rules: &Bound<PyAny>, epd: Text) -> Answer<'py> {
        let rules = types::RULES.number(rules)?;
        let epd = epd.as_ref();
        match check(abi::game_create_from_epd(rules, epd)) {
            Ok(answer) => Game::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the game's position as an EPD record without operations.
    fn epd<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_epd(handle, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the bytes of the whole game: its rules, policy, mode, start, moves, current point,
    /// what can be redone, offer, ending, clocks, revision, tags and annotations. They are the same
    /// on every platform, and every later version of the library restores them.
    fn save<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = RecordBuffer::new();
        match buffer.fill(|out| py.detach(|| abi::game_save(handle, out))) {
            Ok(answer) => values::bytes(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a new game from saved bytes, with every move validated. Cut or damaged bytes are
    /// `ErrorCode.CORRUPT`, and a newer format, rule set or section is `ErrorCode.UNSUPPORTED`.
    #[classmethod]
    fn restore<'py>(class: &Bound<'py, PyType>, data: Bytes) -> Answer<'py> {
        let py = class.py();
        let data = data.0.as_bytes();
        match check(py.detach(|| abi::game_restore(data))) {
            Ok(answer) => Game::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns moves that follow one another from the current point, in SAN with their numbers,
    /// such as "12... Nf6 13. e5".
    fn numbered_san<'py>(&self, py: Python<'py>, moves: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let moves = &list(moves, |item| types::MOVE.number(item))?;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::game_numbered_san(handle, moves, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }
}

#[pymethods]
impl Reader {
    /// Returns a reader of the bytes that the host feeds it.
    fn __init__(&self) -> PyResult<()> {
        self.own(check(abi::reader_create())?);
        Ok(())
    }

    /// Makes a reader from `__init__`, which has not been fed, read a file as one from `open_range`
    /// does. An `end` of INT64_MAX is the end of any file. After `ErrorCode.IO`, `_error` and
    /// `_system_error` give the reason.
    fn _set_file<'py>(&self, py: Python<'py>, path: Path, start: Int64, end: Int64) -> Answer<'py> {
        let handle = self.handle();
        let path = path.0.as_ref();
        let start = start.0;
        let end = end.0;
        match check(py.detach(|| abi::reader_set_file(handle, path, start, end))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Copies bytes into a reader; they may be split anywhere. Feeding a reader of a file, or one
    /// that is finished, is `ErrorCode.BAD_ARGUMENT`.
    fn _feed<'py>(&self, py: Python<'py>, data: Bytes) -> Answer<'py> {
        let handle = self.handle();
        let data = data.0.as_bytes();
        match check(py.detach(|| abi::reader_feed(handle, data))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Says that no more bytes will be fed.
    fn _finish<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_finish(handle)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses a Keep for the games that have not been started yet.
    fn set_keep<'py>(&self, py: Python<'py>, keep: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let keep = types::KEEP.number(keep)?;
        match check(abi::reader_set_keep(handle, keep)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses the encoding of the games that have not been started yet, by a WHATWG label such as
    /// "windows-1251". A byte order mark at the start of the input overrides it. An unknown label
    /// is `ErrorCode.BAD_ARGUMENT`.
    fn _set_encoding<'py>(&self, py: Python<'py>, label: Text) -> Answer<'py> {
        let handle = self.handle();
        let label = label.as_ref();
        match check(abi::reader_set_encoding(handle, label)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses what stands for K, Q, R, B and N in the games that have not been started yet:
    /// "KDTLS" for German. Anything but five different capital letters is `ErrorCode.BAD_ARGUMENT`.
    fn set_piece_letters<'py>(&self, py: Python<'py>, letters: Text) -> Answer<'py> {
        let handle = self.handle();
        let letters = letters.as_ref();
        match check(abi::reader_set_piece_letters(handle, letters)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses whether what would be a warning is an error, for the games that have not been
    /// started yet. By default it is not.
    fn set_strict<'py>(&self, py: Python<'py>, strict: bool) -> Answer<'py> {
        let handle = self.handle();
        let strict = i32::from(strict);
        match check(abi::reader_set_strict(handle, strict)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses whether a game has the ending that its Termination tag names, such as
    /// `Ending.TIMEOUT`, for the games that have not been started yet. By default it has
    /// `Ending.RECORDED`.
    fn set_named_endings<'py>(&self, py: Python<'py>, enabled: bool) -> Answer<'py> {
        let handle = self.handle();
        let enabled = i32::from(enabled);
        match check(abi::reader_set_named_endings(handle, enabled)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the next game, which the host frees; 0 at the end; or a bad game's error, after
    /// which reading goes on. `ErrorCode.IO`, `ErrorCode.CORRUPT` for a compressed file that is cut
    /// or damaged, and `ErrorCode.UNSUPPORTED` for an input that is not text, are given once, and 0
    /// from then on. A game for which there is no handle or memory left is reported as a bad one
    /// is, with its number and its bytes.
    fn _next<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(py.detach(|| abi::reader_next(handle))) {
            Ok(answer) => Game::adopt(&py.get_type::<Game>(), answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a new game that holds what was read of the bad game that was just reported: its
    /// tags, and the moves and annotations before the fault. After anything else it is
    /// `ErrorCode.NOT_FOUND`.
    fn partial_game<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_partial_game(handle)) {
            Ok(answer) => Game::adopt(&py.get_type::<Game>(), answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Reads as far as the end of the next game's tags. Is there such a game? Whatever is wrong
    /// with it is left for `_next` to report.
    fn _peek<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(py.detach(|| abi::reader_peek(handle))) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Passes over the next game without playing its moves. Was there one?
    fn _skip<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(py.detach(|| abi::reader_skip(handle))) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a tag of the game that `_peek` found, or `None`.
    fn _tag<'py>(&self, py: Python<'py>, name: Text) -> Answer<'py> {
        let handle = self.handle();
        let name = name.as_ref();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::reader_tag(handle, name, out)) {
            Ok(answer) => values::text(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of that game's tags.
    #[getter]
    fn _tag_count<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_tag_count(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the name of one of that game's tags, counting from 0, or fails with
    /// `ErrorCode.NOT_FOUND`.
    fn _tag_name<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::reader_tag_name(handle, index, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the value of one of that game's tags, counting as `_tag_name` does.
    fn _tag_value<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::reader_tag_value(handle, index, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns what was wrong in the last call of set_file, next, peek, skip or read_rows, or "" if
    /// nothing was: game 3, line 212, column 9: "Nd5": The knight on c3 is pinned by the bishop on
    /// b4.
    fn _error<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::reader_error(handle, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns that error without its place: the offending text and the reason.
    fn _error_reason<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::reader_error_reason(handle, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns that error's line, from 1. It is 0 for no error, or one of the whole input.
    #[getter]
    fn _error_line<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_error_line(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns that error's column, in characters from 1. It is 0 when the line is.
    #[getter]
    fn _error_column<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_error_column(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the system's own number for that error: `errno`, or on Windows that of
    /// `GetLastError`. It is 0 if the system did not cause it.
    #[getter]
    fn _system_error<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_system_error(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of the game that was last read, refused or skipped, from 1.
    #[getter]
    fn game_number<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_game_number(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the offset in the input of that game's first byte.
    #[getter]
    fn game_start<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_game_start(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the offset after that game's last byte, which is also how far the reader has come. A
    /// game of more than 16 MiB is refused before its end is found, and this is then where it was
    /// cut. In a compressed file, the start and the end are those of the bytes that were last read
    /// from the file.
    #[getter]
    fn game_end<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_game_end(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Adds a filter for the games that have not been started yet. A `tag` such as "White|Black" is
    /// either of them. A date may be just a year or a month, as in "2024-03", and a game whose own
    /// is partly unknown passes only if it must. A name or a value that does not fit is
    /// `ErrorCode.BAD_ARGUMENT`.
    fn _add_filter<'py>(
        &self,
        py: Python<'py>,
        tag: Text,
        comparison: &Bound<PyAny>,
        values: &Bound<PyAny>,
    ) -> Answer<'py> {
        let handle = self.handle();
        let tag = tag.as_ref();
        let comparison = types::COMPARISON.number(comparison)?;
        let values = &list(values, |item| item.extract::<Text>())?;
        match check(abi::reader_add_filter(handle, tag, comparison, values)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Begins a table that has no columns yet. A reader that has begun to read games is
    /// `ErrorCode.BAD_ARGUMENT`.
    fn _set_rows<'py>(&self, py: Python<'py>, rows: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let rows = types::ROWS.number(rows)?;
        match check(abi::reader_set_rows(handle, rows)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Adds one of up to 256 columns, and returns its index. A name that its rows do not have is
    /// `ErrorCode.BAD_ARGUMENT`.
    fn _add_column<'py>(&self, py: Python<'py>, name: Text) -> Answer<'py> {
        let handle = self.handle();
        let name = name.as_ref();
        match check(abi::reader_add_column(handle, name)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses how many threads make rows, from 1 to 256. The rows and their order do not depend on
    /// it. With 1, the default, the caller's own thread does the work.
    fn _set_threads<'py>(&self, py: Python<'py>, count: Int) -> Answer<'py> {
        let handle = self.handle();
        let count = count.0;
        match check(abi::reader_set_threads(handle, count)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Reads the next batch, of up to `max_rows` rows and at most 4,194,304. Was there one? It may
    /// be short, or even empty: it ends after 64 MiB of input, and at 64 MiB of tags. Errors are as
    /// for `_next`. A bad game has no rows, and is reported before any that follow it.
    fn _read_rows<'py>(&self, py: Python<'py>, max_rows: Int) -> Answer<'py> {
        let handle = self.handle();
        let max_rows = max_rows.0;
        match check(py.detach(|| abi::reader_read_rows(handle, max_rows))) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of rows in that batch.
    #[getter]
    fn _row_count<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::reader_row_count(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a ColumnType for a column, or fails with `ErrorCode.NOT_FOUND`.
    fn _column_type<'py>(&self, py: Python<'py>, column: Int) -> Answer<'py> {
        let handle = self.handle();
        let column = column.0;
        match check(abi::reader_column_type(handle, column)) {
            Ok(answer) => types::COLUMN_TYPE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }
}

#[pymethods]
impl Batch {
    /// Returns a batch that has no games yet.
    fn __init__(&self) -> PyResult<()> {
        self.own(check(abi::batch_create())?);
        Ok(())
    }

    /// Adds `count` copies of a game as far as its current point, without its tags, clocks or
    /// annotations.
    fn _add_game<'py>(&self, py: Python<'py>, game: &Bound<Game>, count: Int) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let count = count.0;
        match check(abi::batch_add_game(handle, game, count)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses a DrawPolicy for every game that it has now. Positions from records need
    /// `DrawPolicy.ON_CLAIM`, since a game that is drawn has no legal moves.
    fn set_draw_policy<'py>(&self, py: Python<'py>, policy: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let policy = types::POLICY.number(policy)?;
        match check(abi::batch_set_draw_policy(handle, policy)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of its games.
    #[getter]
    fn _size<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::batch_size(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a copy of one of its games, counting from 0.
    fn _game<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        match check(abi::batch_game(handle, index)) {
            Ok(answer) => Game::adopt(&py.get_type::<Game>(), answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Takes each game that is over back to where it was when it was added, and counts those.
    fn restart_finished<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::batch_restart_finished(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }
}

#[pymethods]
impl Book {
    /// Returns the book in a file. One that is cut inside an entry, or whose keys are out of order,
    /// is `ErrorCode.CORRUPT`.
    #[classmethod]
    fn open<'py>(class: &Bound<'py, PyType>, path: Path) -> Answer<'py> {
        let py = class.py();
        let path = path.0.as_ref();
        match check(py.detach(|| abi::book_open(path))) {
            Ok(answer) => Book::adopt(class, answer),
            Err(error) => Err(values::unopened(error, path)),
        }
    }

    /// Returns the book in a file's bytes.
    #[classmethod]
    fn from_bytes<'py>(class: &Bound<'py, PyType>, data: Bytes) -> Answer<'py> {
        let py = class.py();
        let data = data.0.as_bytes();
        match check(py.detach(|| abi::book_create_from_bytes(data))) {
            Ok(answer) => Book::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns an empty book, to add games to.
    fn __init__(&self) -> PyResult<()> {
        self.own(check(abi::book_create())?);
        Ok(())
    }

    /// Returns the weight of each of a position's moves, heaviest first.
    fn moves<'py>(&self, py: Python<'py>, game: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::book_moves(handle, game, out)) {
            Ok(answer) => values::weights_by_move(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns one of a book's moves, with a chance in proportion to its weight, or `None`. The
    /// same seed gives the same move in the same position.
    fn choose<'py>(&self, py: Python<'py>, game: &Bound<Game>, seed: Int64) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let seed = seed.0;
        match check(abi::book_choose(handle, game, seed)) {
            Ok(answer) => types::MOVE.get(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Adds up to `max_plies` of the moves of a game's main line. Each gains a weight of 2 if its
    /// side won, none if it lost, and otherwise 1.
    fn add_game<'py>(&self, py: Python<'py>, game: &Bound<Game>, max_plies: Int) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let max_plies = max_plies.0;
        match check(abi::book_add_game(handle, game, max_plies)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Drops each move whose weight is less than `min_weight`.
    fn prune<'py>(&self, py: Python<'py>, min_weight: Int) -> Answer<'py> {
        let handle = self.handle();
        let min_weight = min_weight.0;
        match check(py.detach(|| abi::book_prune(handle, min_weight))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the bytes of a book's file. Where a weight is past 65,535, its position's are scaled
    /// down.
    fn save<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = RecordBuffer::new();
        match buffer.fill(|out| py.detach(|| abi::book_save(handle, out))) {
            Ok(answer) => values::bytes(py, answer),
            Err(error) => Err(error.into()),
        }
    }
}

#[pymethods]
impl Openings {
    /// Returns an empty set of names, to add lists to.
    fn __init__(&self) -> PyResult<()> {
        self.own(check(abi::openings_create())?);
        Ok(())
    }

    /// Adds the list in a file of up to 64 MiB, or in a folder's a.tsv to e.tsv. A list is a table
    /// with tabs between columns named eco, name and pgn, as Lichess's are, or else PGN with the
    /// tags ECO, Opening and Variation. A position keeps its first name, and a list with a fault
    /// adds nothing.
    fn _add_file<'py>(&self, py: Python<'py>, path: Path) -> Answer<'py> {
        let handle = self.handle();
        let path = path.0.as_ref();
        match check(py.detach(|| abi::openings_add_file(handle, path))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Adds the list in a file's bytes.
    fn _add_bytes<'py>(&self, py: Python<'py>, data: Bytes) -> Answer<'py> {
        let handle = self.handle();
        let data = data.0.as_bytes();
        match check(py.detach(|| abi::openings_add_bytes(handle, data))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns where and why the last list was refused. It is "" if it was not.
    fn _error<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::openings_error(handle, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the name of a game's opening, such as "Ruy Lopez: Cozio Defense", or `None`.
    fn name<'py>(&self, py: Python<'py>, game: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::openings_name(handle, game, out)) {
            Ok(answer) => values::text(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the ECO code of a game's opening, such as "C60", or `None`.
    fn eco<'py>(&self, py: Python<'py>, game: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::openings_eco(handle, game, out)) {
            Ok(answer) => values::text(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the ply at which a game stood in the position that names it, or `None`.
    fn ply<'py>(&self, py: Python<'py>, game: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        match check(abi::openings_ply(handle, game)) {
            Ok(answer) => values::plain(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }
}

#[pymethods]
impl Tablebase {
    /// Returns the .rtbw and .rtbz tables in a folder. A folder that has none is
    /// `ErrorCode.NOT_FOUND`.
    #[classmethod]
    fn open<'py>(class: &Bound<'py, PyType>, folder: Path) -> Answer<'py> {
        let py = class.py();
        let folder = folder.0.as_ref();
        match check(py.detach(|| abi::tablebase_open(folder))) {
            Ok(answer) => Tablebase::adopt(class, answer),
            Err(error) => Err(values::unopened(error, folder)),
        }
    }

    /// Returns a tablebase that has no tables yet.
    fn __init__(&self) -> PyResult<()> {
        self.own(check(abi::tablebase_create())?);
        Ok(())
    }

    /// Adds the tables in a folder.
    fn add_folder<'py>(&self, py: Python<'py>, folder: Path) -> Answer<'py> {
        let handle = self.handle();
        let folder = folder.0.as_ref();
        match check(py.detach(|| abi::tablebase_add_folder(handle, folder))) {
            Ok(_) => values::none(py),
            Err(error) => Err(values::unopened(error, folder)),
        }
    }

    /// Adds a copy of one table, whose file has a name such as "KRvK.rtbw".
    fn add_bytes<'py>(&self, py: Python<'py>, name: Text, data: Bytes) -> Answer<'py> {
        let handle = self.handle();
        let name = name.as_ref();
        let data = data.0.as_bytes();
        match check(py.detach(|| abi::tablebase_add_bytes(handle, name, data))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the most pieces that one of its tables has, kings included.
    #[getter]
    fn max_pieces<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::tablebase_max_pieces(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the result for the side to move, if the half-move clock were 0. It is 2 for a win, 0
    /// for a draw and -2 for a loss, and 1 or -1 where the fifty-move rule turns those into a draw.
    fn wdl<'py>(&self, py: Python<'py>, game: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let mut answer = 0;
        match check(py.detach(|| abi::tablebase_wdl(handle, game, &mut answer))).map(|_| answer) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the plies to a capture, a pawn's move or mate, with the sign of the result. It is
    /// past 100 where the fifty-move rule draws, and may be one less than the truth.
    fn dtz<'py>(&self, py: Python<'py>, game: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let mut answer = 0;
        match check(py.detach(|| abi::tablebase_dtz(handle, game, &mut answer))).map(|_| answer) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the move that keeps the best result, given the game's half-move clock and
    /// repetitions. The winner hurries to reset that clock, and the loser puts it off.
    fn best_move<'py>(&self, py: Python<'py>, game: &Bound<Game>) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        match check(py.detach(|| abi::tablebase_best_move(handle, game))) {
            Ok(answer) => types::MOVE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }
}

#[pymethods]
impl Player {
    /// Returns a player of a level from 1 to 10.
    fn __init__<'py>(&self, py: Python<'py>, level: Int) -> PyResult<()> {
        let level = level.0;
        self.own(check(py.detach(|| abi::player_create(level)))?);
        Ok(())
    }

    /// Returns a player of a rating from 600 to 2800. The scale is that of Stockfish 15.1's
    /// UCI_Elo, and not FIDE's or a website's. It counts nodes and not time, so it is as strong on
    /// any machine that is given the time to finish.
    #[classmethod]
    fn rated<'py>(class: &Bound<'py, PyType>, rating: Int) -> Answer<'py> {
        let rating = rating.0;
        match check(abi::player_create_rated(rating)) {
            Ok(answer) => Player::adopt(class, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the player's level. That of a rated player or an outside engine is 0.
    #[getter]
    fn level<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::player_level(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the rating that the player was made with, or `None`.
    #[getter]
    fn rating<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::player_rating(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the name that an outside engine gives itself, or else the library's name and
    /// version.
    fn name<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::player_name(handle, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Chooses a move within a time, and does not play it. With 0 milliseconds, only the player's
    /// own limits or `stop` end the search.
    fn _choose<'py>(&self, py: Python<'py>, game: &Bound<Game>, milliseconds: Int) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let milliseconds = milliseconds.0;
        match check(py.detach(|| abi::player_choose(handle, game, milliseconds))) {
            Ok(answer) => types::MOVE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Makes a running search return its best move so far. Was there one?
    fn stop<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::player_stop(handle)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Limits later searches to a depth in plies, besides the level's own limit. 0 takes it away.
    fn set_max_depth<'py>(&self, py: Python<'py>, plies: Int) -> Answer<'py> {
        let handle = self.handle();
        let plies = plies.0;
        match check(abi::player_set_max_depth(handle, plies)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Limits later searches to a number of nodes, besides the level's own limit. 0 takes it away.
    fn set_max_nodes<'py>(&self, py: Python<'py>, nodes: Int64) -> Answer<'py> {
        let handle = self.handle();
        let nodes = nodes.0;
        match check(abi::player_set_max_nodes(handle, nodes)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Gives the next search, and only that one, a clock of which it spends a fitting share. The
    /// times are in milliseconds. `moves_to_go` is the number of moves until more time is given, or
    /// 0.
    fn _set_clock<'py>(
        &self,
        py: Python<'py>,
        remaining: Int,
        increment: Int,
        moves_to_go: Int,
    ) -> Answer<'py> {
        let handle = self.handle();
        let remaining = remaining.0;
        let increment = increment.0;
        let moves_to_go = moves_to_go.0;
        match check(abi::player_set_clock(handle, remaining, increment, moves_to_go)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Replaces the transposition table with an empty one of 1 to 32,768 MiB. It starts at 16 MiB
    /// on level 10, and far less below. During a search this is `ErrorCode.BUSY`.
    fn set_table_size<'py>(&self, py: Python<'py>, mebibytes: Int) -> Answer<'py> {
        let handle = self.handle();
        let mebibytes = mebibytes.0;
        match check(py.detach(|| abi::player_set_table_size(handle, mebibytes))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Lets later searches use 1 to 256 threads. It is 1 at first. A level below 10, a rated
    /// player, and a search that has both a seed and a node limit keep to one. Where there are no
    /// threads, more is `ErrorCode.UNSUPPORTED`. During a search this is `ErrorCode.BUSY`.
    fn set_threads<'py>(&self, py: Python<'py>, count: Int) -> Answer<'py> {
        let handle = self.handle();
        let count = count.0;
        match check(py.detach(|| abi::player_set_threads(handle, count))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Gives later searches a book as it is now, whose moves they play at once and without a score.
    /// A review and a search for several lines do not use it. An empty book takes it away.
    fn set_book<'py>(&self, py: Python<'py>, book: &Bound<Book>) -> Answer<'py> {
        let handle = self.handle();
        let book = book.get().handle();
        match check(abi::player_set_book(handle, book)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Gives later searches the tables that a tablebase has now. A win that they give scores 20,000
    /// centipawns until its mate is in sight. An empty tablebase takes them away. An outside engine
    /// has its own option, so for one this is `ErrorCode.UNSUPPORTED`.
    fn set_tablebase<'py>(&self, py: Python<'py>, tables: &Bound<Tablebase>) -> Answer<'py> {
        let handle = self.handle();
        let tables = tables.get().handle();
        match check(abi::player_set_tablebase(handle, tables)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Forgets earlier searches, as for a new game. During a search this is `ErrorCode.BUSY`.
    fn clear<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(py.detach(|| abi::player_clear(handle))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Forgets earlier searches and fixes the player's chance, which otherwise differs for each
    /// player. With a node limit too, and no time limit, its choice then depends on nothing but the
    /// game and the settings, on any platform. During a search this is `ErrorCode.BUSY`.
    fn set_seed<'py>(&self, py: Python<'py>, seed: Int64) -> Answer<'py> {
        let handle = self.handle();
        let seed = seed.0;
        match check(py.detach(|| abi::player_set_seed(handle, seed))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the depth in plies that the running search, or else the last one, has completed.
    #[getter]
    fn depth<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::player_depth(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of positions that it has visited.
    #[getter]
    fn nodes<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::player_nodes(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns its best move and the play that it expects to follow.
    fn best_line<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| abi::player_best_line(handle, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Starts the search that `_choose` would run, and returns at once. From then on it counts as
    /// running. Where there are no threads this is `ErrorCode.UNSUPPORTED`, and where the system
    /// refuses one `ErrorCode.OUT_OF_MEMORY`.
    fn _start<'py>(&self, py: Python<'py>, game: &Bound<Game>, milliseconds: Int) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let milliseconds = milliseconds.0;
        match check(abi::player_start(handle, game, milliseconds)) {
            Ok(answer) => Search::adopt(&py.get_type::<Search>(), answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Makes later searches find the best lines for 1 to 512 first moves, or for as many as are
    /// legal. An outside engine without the option MultiPV gives `ErrorCode.UNSUPPORTED` for more
    /// than one.
    fn set_lines<'py>(&self, py: Python<'py>, count: Int) -> Answer<'py> {
        let handle = self.handle();
        let count = count.0;
        match check(abi::player_set_lines(handle, count)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Lets the next search, and only that one, choose among these moves. That search fails if one
    /// of them is illegal. An empty list allows every move.
    fn set_candidates<'py>(&self, py: Python<'py>, moves: &Bound<PyAny>) -> Answer<'py> {
        let handle = self.handle();
        let moves = &list(moves, |item| types::MOVE.number(item))?;
        match check(abi::player_set_candidates(handle, moves)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns a line's moves.
    fn line<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = MoveBuffer::new();
        match buffer.fill(|out| abi::player_line(handle, index, out)) {
            Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns every line at one moment, which the calls above cannot during a search. Each has
    /// five numbers and then its moves. They are its depth, its score's kind or fails with
    /// `ErrorCode.NOT_FOUND`, the value for the side to move, the value for White, and the count of
    /// its moves.
    fn _lines<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        let mut buffer = ListBuffer::new();
        match buffer.fill(|out| abi::player_lines(handle, out)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Reviews only the moves that are played from the ply `start` to before the ply `end`, and
    /// returns their number. Ranges that follow one another cost no more searches than one review,
    /// so a host with one thread can show progress between them.
    fn _review_range<'py>(
        &self,
        py: Python<'py>,
        game: &Bound<Game>,
        start: Int,
        end: Int,
        milliseconds: Int,
    ) -> Answer<'py> {
        let handle = self.handle();
        let game = game.get().handle();
        let start = start.0;
        let end = end.0;
        let milliseconds = milliseconds.0;
        match check(py.detach(|| abi::player_review_range(handle, game, start, end, milliseconds))) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns how much of the running review, or else the last one, is done, in thousandths.
    #[getter]
    fn review_progress<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::player_review_progress(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Starts an engine with up to 256 arguments on its command line.
    #[classmethod]
    fn _open_uci_with_arguments<'py>(
        class: &Bound<'py, PyType>,
        path: Path,
        arguments: &Bound<PyAny>,
    ) -> Answer<'py> {
        let py = class.py();
        let path = path.0.as_ref();
        let arguments = &list(arguments, |item| item.extract::<Text>())?;
        match check(py.detach(|| abi::player_open_uci_with_arguments(path, arguments))) {
            Ok(answer) => Player::adopt(class, answer),
            Err(error) => Err(values::unopened(error, path)),
        }
    }

    /// Sets an engine's option, whose name may be in any case, and waits until the engine is ready.
    /// An unknown name is `ErrorCode.NOT_FOUND`. A value that the option does not take, or that has
    /// a control character, is `ErrorCode.BAD_ARGUMENT`. So is any value for UCI_Chess960 or
    /// UCI_Variant, which follow the game.
    fn _set_option<'py>(&self, py: Python<'py>, name: Text, value: Text) -> Answer<'py> {
        let handle = self.handle();
        let name = name.as_ref();
        let value = value.as_ref();
        match check(py.detach(|| abi::player_set_option(handle, name, value))) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Sets how long an engine may be late with an answer before it counts as hung. It is 5 seconds
    /// at first.
    fn _set_timeout<'py>(&self, py: Python<'py>, milliseconds: Int) -> Answer<'py> {
        let handle = self.handle();
        let milliseconds = milliseconds.0;
        match check(abi::player_set_timeout(handle, milliseconds)) {
            Ok(_) => values::none(py),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the number of an engine's options.
    #[getter]
    fn _option_count<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::player_option_count(handle)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns an option's name.
    fn _option_name<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::player_option_name(handle, index, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns what an option takes, as an OptionType.
    fn _option_type<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        match check(abi::player_option_type(handle, index)) {
            Ok(answer) => types::OPTION_TYPE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the value that an option last got, or else its default.
    fn _option_value<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::player_option_value(handle, index, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the least and the greatest number that a spin option takes. Any other option has
    /// none.
    fn _option_range<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = Buffer::<i64, 64>::new();
        match buffer.fill(|out| abi::player_option_range(handle, index, out)) {
            Ok(answer) => values::plain(py, answer),
            Err(error) => Err(error.into()),
        }
    }

    /// Returns the choices of a combo option, with a line feed after each.
    fn _option_choices<'py>(&self, py: Python<'py>, index: Int) -> Answer<'py> {
        let handle = self.handle();
        let index = index.0;
        let mut buffer = ByteBuffer::new();
        match buffer.fill(|out| abi::player_option_choices(handle, index, out)) {
            Ok(answer) => values::text(py, answer),
            Err(error) => Err(error.into()),
        }
    }
}

#[pymethods]
impl Search {
    /// Makes a search end with its best move so far, and does not wait. Was it still running?
    fn stop<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(abi::search_stop(handle)) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Waits for a search to end, but no longer than a time, which may be 0. Has it ended?
    fn wait<'py>(&self, py: Python<'py>, milliseconds: Int) -> Answer<'py> {
        let handle = self.handle();
        let milliseconds = milliseconds.0;
        match check(py.detach(|| abi::search_wait(handle, milliseconds))) {
            Ok(answer) => values::plain(py, answer != 0),
            Err(error) => Err(error.into()),
        }
    }

    /// Waits for a search to end, and returns its move. If its player was freed first, that is
    /// `ErrorCode.BAD_HANDLE`.
    fn result<'py>(&self, py: Python<'py>) -> Answer<'py> {
        let handle = self.handle();
        match check(py.detach(|| abi::search_result(handle))) {
            Ok(answer) => types::MOVE.get(py, answer),
            Err(error) => Err(error.into()),
        }
    }
}

/// Returns what sort of error a result is, as an ErrorKind. A negative number that is no code is
/// `ErrorKind.FAILURE`.
#[pyfunction]
fn error_kind<'py>(py: Python<'py>, error: &Bound<PyAny>) -> Answer<'py> {
    let error = types::ERROR.number(error)?;
    match check(abi::error_kind(error)) {
        Ok(answer) => types::KIND.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns an error's name, such as "CHESS_ERROR_SYNTAX". It is "CHESS_OK" for zero or more, and
/// "CHESS_ERROR_UNKNOWN" for a negative number that is no code.
#[pyfunction]
fn error_name<'py>(py: Python<'py>, error: &Bound<PyAny>) -> Answer<'py> {
    let error = types::ERROR.number(error)?;
    values::text(py, abi::error_name(error).to_bytes())
}

/// Returns what an error means, as a short English phrase.
#[pyfunction]
fn error_message<'py>(py: Python<'py>, error: &Bound<PyAny>) -> Answer<'py> {
    let error = types::ERROR.number(error)?;
    values::text(py, abi::error_message(error).to_bytes())
}

/// Returns the other colour.
#[pyfunction]
fn color_other<'py>(py: Python<'py>, color: &Bound<PyAny>) -> Answer<'py> {
    let color = types::COLOR.number(color)?;
    match check(abi::color_other(color)) {
        Ok(answer) => types::COLOR.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the piece of a colour and a type.
#[pyfunction]
fn piece_pack<'py>(
    py: Python<'py>,
    color: &Bound<PyAny>,
    piece_type: &Bound<PyAny>,
) -> Answer<'py> {
    let color = types::COLOR.number(color)?;
    let piece_type = types::PIECE_TYPE.number(piece_type)?;
    match check(abi::piece_pack(color, piece_type)) {
        Ok(answer) => types::PIECE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a piece's colour.
#[pyfunction]
fn piece_color<'py>(py: Python<'py>, piece: &Bound<PyAny>) -> Answer<'py> {
    let piece = types::PIECE.number(piece)?;
    match check(abi::piece_color(piece)) {
        Ok(answer) => types::COLOR.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a piece's type.
#[pyfunction]
fn piece_type<'py>(py: Python<'py>, piece: &Bound<PyAny>) -> Answer<'py> {
    let piece = types::PIECE.number(piece)?;
    match check(abi::piece_type(piece)) {
        Ok(answer) => types::PIECE_TYPE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a piece's code, such as "WK" or "BP": the colour, then K, Q, R, B, H (the horse, or
/// knight) or P. It is "" for `None` and "invalid" for any other number, errors included.
#[pyfunction]
fn piece_code<'py>(py: Python<'py>, piece: &Bound<PyAny>) -> Answer<'py> {
    let piece = types::PIECE.number(piece)?;
    values::text(py, abi::piece_code(piece).to_bytes())
}

/// Returns the piece with a code, `None` for "", or fails with `ErrorCode.SYNTAX`. N for the knight
/// and lower case are read too.
#[pyfunction]
fn piece_parse<'py>(py: Python<'py>, code: Text) -> Answer<'py> {
    let code = code.as_ref();
    match check(abi::piece_parse(code)) {
        Ok(answer) => types::PIECE.get_any(py, answer),
        Err(error) => Err(values::unreadable(py, error, code, "a piece code")),
    }
}

/// Returns the move from one square to another. `promotion` is 0, or a type from `PieceType.KNIGHT`
/// to `PieceType.QUEEN`. The variants have `move_pack_drop` and `move_pack_king_promotion`.
#[pyfunction]
fn move_pack<'py>(
    py: Python<'py>,
    from_square: &Bound<PyAny>,
    to_square: &Bound<PyAny>,
    promotion: &Bound<PyAny>,
) -> Answer<'py> {
    let from_square = values::square(from_square)?;
    let to_square = values::square(to_square)?;
    let promotion = types::PIECE_TYPE.number(promotion)?;
    match check(abi::move_pack(from_square, to_square, promotion)) {
        Ok(answer) => types::MOVE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the square that a move leaves.
#[pyfunction]
fn move_from<'py>(py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
    let r#move = types::MOVE.number(r#move)?;
    match check(abi::move_from(r#move)) {
        Ok(answer) => types::SQUARE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the square that a move goes to.
#[pyfunction]
fn move_to<'py>(py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
    let r#move = types::MOVE.number(r#move)?;
    match check(abi::move_to(r#move)) {
        Ok(answer) => types::SQUARE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the type that a move promotes to, or 0. A drop has its piece's type in this place.
#[pyfunction]
fn move_promotion<'py>(py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
    let r#move = types::MOVE.number(r#move)?;
    match check(abi::move_promotion(r#move)) {
        Ok(answer) => types::PIECE_TYPE.get_any(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a move as UCI text, such as "e2e4", "e7e8q" or "N@f3". The null move is "0000".
#[pyfunction]
fn move_uci<'py>(py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
    let r#move = types::MOVE.number(r#move)?;
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::move_uci(r#move, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the move that UCI text such as "e2e4", "e7e8q", "N@f3" or "0000" spells, in either case,
/// or fails with `ErrorCode.SYNTAX`. It needs no game, so the move need not be legal.
#[pyfunction]
fn move_from_uci<'py>(py: Python<'py>, uci: Text) -> Answer<'py> {
    let uci = uci.as_ref();
    match check(abi::move_from_uci(uci)) {
        Ok(answer) => types::MOVE.get(py, answer),
        Err(error) => Err(values::unreadable(py, error, uci, "a move in UCI text")),
    }
}

/// Returns the name that PGN's Variant tag has for a rule set, such as "Three-check".
#[pyfunction]
fn rules_pgn_name<'py>(py: Python<'py>, rules: &Bound<PyAny>) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::rules_pgn_name(rules, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
/// "threeCheck" or "3check". Any other name is `ErrorCode.UNSUPPORTED`.
#[pyfunction]
fn rules_parse<'py>(py: Python<'py>, name: Text) -> Answer<'py> {
    let name = name.as_ref();
    match check(abi::rules_parse(name)) {
        Ok(answer) => types::RULES.get(py, answer),
        Err(error) => Err(values::unreadable(py, error, name, "a known rule set")),
    }
}

/// Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
/// crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN that
/// none of these can read fails as it does under standard rules.
#[pyfunction]
fn rules_of_fen<'py>(py: Python<'py>, fen: Text) -> Answer<'py> {
    let fen = fen.as_ref();
    match check(abi::rules_of_fen(fen)) {
        Ok(answer) => types::RULES.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the move that drops a type of piece, from `PieceType.PAWN` to `PieceType.QUEEN`, on a
/// square.
#[pyfunction]
fn move_pack_drop<'py>(
    py: Python<'py>,
    piece_type: &Bound<PyAny>,
    square: &Bound<PyAny>,
) -> Answer<'py> {
    let piece_type = types::PIECE_TYPE.number(piece_type)?;
    let square = values::square(square)?;
    match check(abi::move_pack_drop(piece_type, square)) {
        Ok(answer) => types::MOVE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the move from one square to another that promotes to a king, as in antichess.
#[pyfunction]
fn move_pack_king_promotion<'py>(
    py: Python<'py>,
    from_square: &Bound<PyAny>,
    to_square: &Bound<PyAny>,
) -> Answer<'py> {
    let from_square = values::square(from_square)?;
    let to_square = values::square(to_square)?;
    match check(abi::move_pack_king_promotion(from_square, to_square)) {
        Ok(answer) => types::MOVE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the type of the piece that a move drops, or 0.
#[pyfunction]
fn move_dropped<'py>(py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
    let r#move = types::MOVE.number(r#move)?;
    match check(abi::move_dropped(r#move)) {
        Ok(answer) => types::PIECE_TYPE.get_any(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a sentence on why a time control is refused. It is "" for a good one.
#[pyfunction]
fn explain_time_control<'py>(py: Python<'py>, control: Text) -> Answer<'py> {
    let control = control.as_ref();
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::explain_time_control(control, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a move's index for a network, or `None` if it is legal in no position.
#[pyfunction]
fn move_index<'py>(py: Python<'py>, r#move: &Bound<PyAny>) -> Answer<'py> {
    let r#move = types::MOVE.number(r#move)?;
    match check(abi::move_index(r#move)) {
        Ok(answer) => values::plain(py, answer),
        Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
        Err(error) => Err(error.into()),
    }
}

/// Returns the move that has an index.
#[pyfunction]
fn move_from_index<'py>(py: Python<'py>, index: Int) -> Answer<'py> {
    let index = index.0;
    match check(abi::move_from_index(index)) {
        Ok(answer) => types::MOVE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a sentence on why a record is refused, naming the field or the opcode. It is "" for a
/// good record.
#[pyfunction]
fn explain_epd<'py>(py: Python<'py>, rules: &Bound<PyAny>, epd: Text) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let epd = epd.as_ref();
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::explain_epd(rules, epd, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a record in the standard form: its operations sorted, and their moves in SAN.
#[pyfunction]
fn epd_normalize<'py>(py: Python<'py>, rules: &Bound<PyAny>, epd: Text) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let epd = epd.as_ref();
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::epd_normalize(rules, epd, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns one of a record's opcodes, counting from 0, or `None`.
#[pyfunction]
fn epd_opcode<'py>(py: Python<'py>, rules: &Bound<PyAny>, epd: Text, index: Int) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let epd = epd.as_ref();
    let index = index.0;
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::epd_opcode(rules, epd, index, out)) {
        Ok(answer) => values::text(py, answer),
        Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
        Err(error) => Err(error.into()),
    }
}

/// Returns an operation's operands, or `None`. One string comes without its quotes and escapes.
#[pyfunction]
fn epd_operand<'py>(py: Python<'py>, rules: &Bound<PyAny>, epd: Text, opcode: Text) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let epd = epd.as_ref();
    let opcode = opcode.as_ref();
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::epd_operand(rules, epd, opcode, out)) {
        Ok(answer) => values::text(py, answer),
        Err(Code(ffi::CHESS_ERROR_NOT_FOUND)) => values::none(py),
        Err(error) => Err(error.into()),
    }
}

/// Returns an operation's moves. Those of pv and sv follow one another. An operation that the
/// record lacks has none.
#[pyfunction]
fn epd_moves<'py>(py: Python<'py>, rules: &Bound<PyAny>, epd: Text, opcode: Text) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let epd = epd.as_ref();
    let opcode = opcode.as_ref();
    let mut buffer = MoveBuffer::new();
    match buffer.fill(|out| abi::epd_moves(rules, epd, opcode, out)) {
        Ok(answer) => values::each(py, answer, |answer| types::MOVE.get(py, answer)),
        Err(error) => Err(error.into()),
    }
}

/// Returns a record in the standard form, with one operation added or replaced. Moves may be in any
/// notation, with spaces between them. Other text is quoted as one string, unless it is a number or
/// "" and the opcode does not call for a string.
#[pyfunction]
fn epd_with_operand<'py>(
    py: Python<'py>,
    rules: &Bound<PyAny>,
    epd: Text,
    opcode: Text,
    operand: Text,
) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let epd = epd.as_ref();
    let opcode = opcode.as_ref();
    let operand = operand.as_ref();
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::epd_with_operand(rules, epd, opcode, operand, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a sentence on why that is refused. It is "" for a good record and operation.
#[pyfunction]
fn explain_epd_operand<'py>(
    py: Python<'py>,
    rules: &Bound<PyAny>,
    epd: Text,
    opcode: Text,
    operand: Text,
) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let epd = epd.as_ref();
    let opcode = opcode.as_ref();
    let operand = operand.as_ref();
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::explain_epd_operand(rules, epd, opcode, operand, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a score as one number, which is greater for a better score. It is the centipawns, up to
/// 50,000, or else 100,000 less the moves to mate, with the score's sign.
#[pyfunction]
fn score_number<'py>(py: Python<'py>, score_kind: &Bound<PyAny>, value: Int) -> Answer<'py> {
    let score_kind = types::SCORE_KIND.number(score_kind)?;
    let value = value.0;
    let mut answer = 0;
    match check(abi::score_number(score_kind, value, &mut answer)).map(|_| answer) {
        Ok(answer) => values::plain(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the points that a side with this score can expect, in thousandths. The curve is the one
/// that Lichess fitted to its players' games.
#[pyfunction]
fn score_expectation<'py>(py: Python<'py>, score_kind: &Bound<PyAny>, value: Int) -> Answer<'py> {
    let score_kind = types::SCORE_KIND.number(score_kind)?;
    let value = value.0;
    match check(abi::score_expectation(score_kind, value)) {
        Ok(answer) => values::plain(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the square at a row and a column.
#[pyfunction]
fn square_at<'py>(py: Python<'py>, row: Int, col: Int) -> Answer<'py> {
    let row = row.0;
    let col = col.0;
    match check(abi::square_at(row, col)) {
        Ok(answer) => types::SQUARE.get(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Are a row and a column both on the board?
#[pyfunction]
fn is_on_board<'py>(py: Python<'py>, row: Int, col: Int) -> Answer<'py> {
    let row = row.0;
    let col = col.0;
    match check(abi::is_on_board(row, col)) {
        Ok(answer) => values::plain(py, answer != 0),
        Err(error) => Err(error.into()),
    }
}

/// Returns a square's row: 0 for rank 1.
#[pyfunction]
fn square_row<'py>(py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
    let square = values::square(square)?;
    match check(abi::square_row(square)) {
        Ok(answer) => values::plain(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns a square's column: 0 for the a-file.
#[pyfunction]
fn square_col<'py>(py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
    let square = values::square(square)?;
    match check(abi::square_col(square)) {
        Ok(answer) => values::plain(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the square with a name such as "e4" or "E4", or fails with `ErrorCode.SYNTAX`.
#[pyfunction]
fn square_parse<'py>(py: Python<'py>, name: Text) -> Answer<'py> {
    let name = name.as_ref();
    match check(abi::square_parse(name)) {
        Ok(answer) => types::SQUARE.get(py, answer),
        Err(error) => Err(values::unreadable(py, error, name, "a square")),
    }
}

/// Returns a square's name, such as "e4".
#[pyfunction]
fn square_name<'py>(py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
    let square = values::square(square)?;
    let mut buffer = ByteBuffer::new();
    match buffer.fill(|out| abi::square_name(square, out)) {
        Ok(answer) => values::text(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Is a square light, as h1 is?
#[pyfunction]
fn square_is_light<'py>(py: Python<'py>, square: &Bound<PyAny>) -> Answer<'py> {
    let square = values::square(square)?;
    match check(abi::square_is_light(square)) {
        Ok(answer) => values::plain(py, answer != 0),
        Err(error) => Err(error.into()),
    }
}

/// Are two squares on one rank?
#[pyfunction]
fn squares_share_rank<'py>(
    py: Python<'py>,
    first: &Bound<PyAny>,
    second: &Bound<PyAny>,
) -> Answer<'py> {
    let first = values::square(first)?;
    let second = values::square(second)?;
    match check(abi::squares_share_rank(first, second)) {
        Ok(answer) => values::plain(py, answer != 0),
        Err(error) => Err(error.into()),
    }
}

/// Are two squares on one file?
#[pyfunction]
fn squares_share_file<'py>(
    py: Python<'py>,
    first: &Bound<PyAny>,
    second: &Bound<PyAny>,
) -> Answer<'py> {
    let first = values::square(first)?;
    let second = values::square(second)?;
    match check(abi::squares_share_file(first, second)) {
        Ok(answer) => values::plain(py, answer != 0),
        Err(error) => Err(error.into()),
    }
}

/// Are two squares on one diagonal? A square shares each of its lines with itself.
#[pyfunction]
fn squares_share_diagonal<'py>(
    py: Python<'py>,
    first: &Bound<PyAny>,
    second: &Bound<PyAny>,
) -> Answer<'py> {
    let first = values::square(first)?;
    let second = values::square(second)?;
    match check(abi::squares_share_diagonal(first, second)) {
        Ok(answer) => values::plain(py, answer != 0),
        Err(error) => Err(error.into()),
    }
}

/// Returns the squares strictly between two squares, starting next to `from`. There are at most 6,
/// and none if the two share no line.
#[pyfunction]
fn squares_between<'py>(
    py: Python<'py>,
    from_square: &Bound<PyAny>,
    to_square: &Bound<PyAny>,
) -> Answer<'py> {
    let from_square = values::square(from_square)?;
    let to_square = values::square(to_square)?;
    let mut buffer = ListBuffer::new();
    match buffer.fill(|out| abi::squares_between(from_square, to_square, out)) {
        Ok(answer) => values::each(py, answer, |answer| types::SQUARE.get(py, answer)),
        Err(error) => Err(error.into()),
    }
}

/// Does a piece ever move from one square to the other under these rules, castling aside? A pawn's
/// steps and captures all count.
#[pyfunction]
fn piece_fits_shape<'py>(
    py: Python<'py>,
    rules: &Bound<PyAny>,
    piece: &Bound<PyAny>,
    from_square: &Bound<PyAny>,
    to_square: &Bound<PyAny>,
) -> Answer<'py> {
    let rules = types::RULES.number(rules)?;
    let piece = types::PIECE.number(piece)?;
    let from_square = values::square(from_square)?;
    let to_square = values::square(to_square)?;
    match check(abi::piece_fits_shape(rules, piece, from_square, to_square)) {
        Ok(answer) => values::plain(py, answer != 0),
        Err(error) => Err(error.into()),
    }
}

/// Returns the library's version, such as "1.1.0".
#[pyfunction]
fn version<'py>(py: Python<'py>) -> Answer<'py> {
    values::text(py, abi::version().to_bytes())
}

/// Returns the number of handles that have not been freed, so that a host's tests can find leaks.
#[pyfunction]
fn live_handles<'py>(py: Python<'py>) -> Answer<'py> {
    match check(abi::live_handles()) {
        Ok(answer) => values::plain(py, answer),
        Err(error) => Err(error.into()),
    }
}

/// Returns the instructions in use: "portable", "bmi2" or "avx512". The fastest path that the
/// processor has is chosen on first use, unless the environment variable LIBCHESS_CPU names another
/// that it has. Every path gives the same answers.
#[pyfunction]
fn cpu_path<'py>(py: Python<'py>) -> Answer<'py> {
    values::text(py, abi::cpu_path().to_bytes())
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Game>()?;
    module.add_class::<Reader>()?;
    module.add_class::<Batch>()?;
    module.add_class::<Book>()?;
    module.add_class::<Openings>()?;
    module.add_class::<Tablebase>()?;
    module.add_class::<Player>()?;
    module.add_class::<Search>()?;
    module.add_function(wrap_pyfunction!(error_kind, module)?)?;
    module.add_function(wrap_pyfunction!(error_name, module)?)?;
    module.add_function(wrap_pyfunction!(error_message, module)?)?;
    module.add_function(wrap_pyfunction!(color_other, module)?)?;
    module.add_function(wrap_pyfunction!(piece_pack, module)?)?;
    module.add_function(wrap_pyfunction!(piece_color, module)?)?;
    module.add_function(wrap_pyfunction!(piece_type, module)?)?;
    module.add_function(wrap_pyfunction!(piece_code, module)?)?;
    module.add_function(wrap_pyfunction!(piece_parse, module)?)?;
    module.add_function(wrap_pyfunction!(move_pack, module)?)?;
    module.add_function(wrap_pyfunction!(move_from, module)?)?;
    module.add_function(wrap_pyfunction!(move_to, module)?)?;
    module.add_function(wrap_pyfunction!(move_promotion, module)?)?;
    module.add_function(wrap_pyfunction!(move_uci, module)?)?;
    module.add_function(wrap_pyfunction!(move_from_uci, module)?)?;
    module.add_function(wrap_pyfunction!(rules_pgn_name, module)?)?;
    module.add_function(wrap_pyfunction!(rules_parse, module)?)?;
    module.add_function(wrap_pyfunction!(rules_of_fen, module)?)?;
    module.add_function(wrap_pyfunction!(move_pack_drop, module)?)?;
    module.add_function(wrap_pyfunction!(move_pack_king_promotion, module)?)?;
    module.add_function(wrap_pyfunction!(move_dropped, module)?)?;
    module.add_function(wrap_pyfunction!(explain_time_control, module)?)?;
    module.add_function(wrap_pyfunction!(move_index, module)?)?;
    module.add_function(wrap_pyfunction!(move_from_index, module)?)?;
    module.add_function(wrap_pyfunction!(explain_epd, module)?)?;
    module.add_function(wrap_pyfunction!(epd_normalize, module)?)?;
    module.add_function(wrap_pyfunction!(epd_opcode, module)?)?;
    module.add_function(wrap_pyfunction!(epd_operand, module)?)?;
    module.add_function(wrap_pyfunction!(epd_moves, module)?)?;
    module.add_function(wrap_pyfunction!(epd_with_operand, module)?)?;
    module.add_function(wrap_pyfunction!(explain_epd_operand, module)?)?;
    module.add_function(wrap_pyfunction!(score_number, module)?)?;
    module.add_function(wrap_pyfunction!(score_expectation, module)?)?;
    module.add_function(wrap_pyfunction!(square_at, module)?)?;
    module.add_function(wrap_pyfunction!(is_on_board, module)?)?;
    module.add_function(wrap_pyfunction!(square_row, module)?)?;
    module.add_function(wrap_pyfunction!(square_col, module)?)?;
    module.add_function(wrap_pyfunction!(square_parse, module)?)?;
    module.add_function(wrap_pyfunction!(square_name, module)?)?;
    module.add_function(wrap_pyfunction!(square_is_light, module)?)?;
    module.add_function(wrap_pyfunction!(squares_share_rank, module)?)?;
    module.add_function(wrap_pyfunction!(squares_share_file, module)?)?;
    module.add_function(wrap_pyfunction!(squares_share_diagonal, module)?)?;
    module.add_function(wrap_pyfunction!(squares_between, module)?)?;
    module.add_function(wrap_pyfunction!(piece_fits_shape, module)?)?;
    module.add_function(wrap_pyfunction!(version, module)?)?;
    module.add_function(wrap_pyfunction!(live_handles, module)?)?;
    module.add_function(wrap_pyfunction!(cpu_path, module)?)?;
    Ok(())
}
