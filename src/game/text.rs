//! A game's position and moves as text.

use std::fmt::{self, Write};

use super::{Game, Mode};
use crate::board::cpu::with_narrow_cpu;
use crate::board::{Color, Move, Piece, Square};
use crate::error::{Error, Result};
use crate::notation::diagram::{self, DiagramStyle};
use crate::notation::{Epd, Excerpt, MoveError, Word, Words, fen, read_move, read_move_apart, san};
use crate::rules::{Position, Refusal};

/// So many moves' texts are gathered before they are written.
const SAN_BATCH: usize = 64;

impl Game {
    /// The position as FEN, which is X-FEN in Chess960. The en passant square is given only when
    /// the capture is legal.
    pub fn fen(&self) -> String {
        fen::write(&self.position).as_str().into()
    }

    /// The FEN of the position at ply 0.
    pub fn start_fen(&self) -> String {
        fen::write(&self.start()).as_str().into()
    }

    /// The position as an EPD record without operations.
    pub fn epd(&self) -> Epd {
        Epd::of(&self.position)
    }

    /// The board as nine lines of text, with `viewer` at the bottom. Two more give any pockets or counts
    /// of checks.
    pub fn diagram(&self, viewer: Color, style: DiagramStyle) -> impl fmt::Display {
        diagram::draw(&self.position, viewer, style)
    }

    /// The moves that lead to the current point, in SAN with a space between each two.
    pub fn history_san(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let (mut position, mut moves) = (self.start(), self.history().enumerate());
            while moves.len() > 0 {
                // A formatter takes a long text as fast as a short one.
                let text = Words::<{ Word::MAX * SAN_BATCH }>::of(|text| {
                    for (ply, mv) in moves.by_ref().take(SAN_BATCH) {
                        text.push(Word::of(*b" ").when(ply > 0) + san::play(&mut position, mv));
                    }
                });
                f.write_str(text.as_str())?;
            }
            Ok(())
        })
    }

    /// The same in UCI text.
    pub fn history_uci(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let mut moves = self.history().enumerate();
            moves.try_for_each(|(ply, mv)| write!(f, "{}{mv}", if ply == 0 { "" } else { " " }))
        })
    }

    /// The SAN of the move that was played at an earlier ply.
    pub fn san_at(&self, ply: usize) -> Result<String> {
        self.played_at(ply).map(|(position, mv)| san::standard(&position, mv).to_string())
    }

    /// A legal move in standard algebraic notation, such as `Nf3`.
    pub fn san(&self, mv: Move) -> Result<String> {
        Ok(self.write(mv, san::standard)?.to_string())
    }

    /// Moves that follow one another from the current point, in SAN with their numbers, such as
    /// `12... Nf6 13. e5`. As in a variation, they may be null and may go on past a draw by rule.
    pub fn numbered_san(&self, moves: &[Move]) -> Result<String> {
        let (mut position, mut text) = (self.position, String::new());
        for &mv in moves {
            let mv = position.validate_recorded(mv)?;
            let (number, san) = (position.move_number(), san::standard(&position, mv));
            text.try_reserve(32)?;
            let _ = match (position.turn(), text.is_empty()) {
                (Color::White, true) => write!(text, "{number}. {san}"),
                (Color::White, false) => write!(text, " {number}. {san}"),
                (Color::Black, true) => write!(text, "{number}... {san}"),
                (Color::Black, false) => write!(text, " {san}"),
            };
            position.replay(mv);
        }
        Ok(text)
    }

    /// A legal move in long algebraic notation, such as `Ng1-f3`.
    pub fn long_algebraic(&self, mv: Move) -> Result<String> {
        Ok(self.write(mv, san::long)?.to_string())
    }

    pub(crate) fn write(&self, mv: Move, notation: fn(&Position, Move) -> Word) -> Result<Word> {
        Ok(notation(&self.position, self.check_move(mv)?))
    }

    /// The one legal move that SAN, long algebraic or UCI text means.
    ///
    /// ```
    /// let game = chess::Game::new(chess::Rules::Standard);
    /// for text in ["Nf3", "nf3", "♘f3!?", "Ng1-f3", "g1f3"] {
    ///     assert_eq!(game.parse_move(text)?.to_string(), "g1f3");
    /// }
    /// # Ok::<(), chess::Error>(())
    /// ```
    pub fn parse_move(&self, text: impl AsRef<[u8]>) -> Result<Move> {
        self.require_in_progress()?;
        let read = with_narrow_cpu!(|cpu| read_move(cpu, &self.position, text.as_ref()));
        Ok(read.or_else(|error| self.pass_instead(error))?)
    }

    /// A study takes the text of a null move, which is an error anywhere else.
    #[cold]
    pub(super) fn pass_instead(&self, error: MoveError) -> Result<Move, MoveError> {
        match error {
            MoveError::Null if self.mode == Mode::Study => {
                self.check_move(Move::NULL).map_err(|why| MoveError::Refused(Move::NULL, why))
            }
            _ => Err(error),
        }
    }

    /// Plays the move that [`parse_move`](Self::parse_move) finds, and returns what it captures.
    pub fn play_text(&mut self, text: impl AsRef<[u8]>) -> Result<Option<Piece>> {
        self.play(self.parse_move(text)?)
    }

    /// A sentence on why a move is refused, or `None` if it is legal.
    pub fn explain(&self, mv: Move) -> Option<impl fmt::Display> {
        let reason = self.check_move(mv).err()?;
        Some(Refusal::of_move(&self.position, mv, reason))
    }

    /// A sentence on why a move's text is refused, or `None` if it means one legal move.
    pub fn explain_text<T: AsRef<[u8]>>(&self, text: T) -> Option<impl fmt::Display + use<'_, T>> {
        let text = text.as_ref();
        let explanation = match self.ending {
            Some(_) => None,
            None => Some(
                read_move_apart(&self.position, text)
                    .or_else(|error| self.pass_instead(error))
                    .err()?
                    .explain(&self.position, Excerpt::of(text)),
            ),
        };
        Some(fmt::from_fn(move |f| match &explanation {
            Some(explanation) => write!(f, "{explanation}"),
            None => write!(f, "{}", Refusal::of_move(&self.position, Move::NULL, Error::GameOver)),
        }))
    }

    /// A sentence on why a square's piece cannot be picked up, or `None` if it has a legal move.
    pub fn explain_square(&self, square: Square) -> Option<impl fmt::Display> {
        Some(Refusal::of_square(&self.position, square, self.check_square(square).err()?))
    }
}
