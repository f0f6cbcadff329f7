//! Finding the one legal move that a text means.

use std::fmt;

use super::move_syntax::{MoveSyntax, Ordinary};
use super::text::{Excerpt, MAX_INPUT};
use crate::board::cpu::{Cpu, Portable, apart};
use crate::board::{Bitboard, Color, Move, Piece, PieceType, Square, attacks};
use crate::error::Error;
use crate::rules::{Position, Refusal, Wing};

/// Why a text gives no legal move.
#[derive(Clone, Copy, Debug)]
pub enum MoveError {
    TooLong,
    Syntax,
    NoDrops,
    Null,
    NoRight(Wing),
    NoPiece { piece_type: PieceType, to: Square, is_narrowed: bool },
    OtherPiece { piece_type: PieceType, from: Square },
    Ambiguous(Move, Move),
    Refused(Move, Error),
}

/// Reads SAN, long algebraic or UCI, as people write them.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn read_move(cpu: impl Cpu, position: &Position, text: &[u8]) -> Result<Move, MoveError> {
    if text.len() > MAX_INPUT {
        return Err(MoveError::TooLong);
    }
    let written = match MoveSyntax::read(text).ok_or(MoveError::Syntax)? {
        MoveSyntax::Null => return Err(MoveError::Null),
        MoveSyntax::Castling(wing) => {
            return validate(
                cpu,
                position,
                position.castling_on(position.turn(), wing).ok_or(MoveError::NoRight(wing))?,
            );
        }
        MoveSyntax::Drop(piece_type, to) => return read_drop(position, piece_type, to),
        MoveSyntax::Ordinary(written) => written,
    };
    if let (Some(row), Some(col)) = (written.from_row, written.from_col) {
        return with_both_squares(cpu, position, &written, Square::at(row, col));
    }
    let found = by_target(cpu, position, &written);
    let is_in_doubt = found.is_err() || written.is_in_capitals;
    if is_in_doubt && written.piece_type.is_none() && written.from_col == Some(1) {
        return or_bishop(cpu, position, written, found);
    }
    found
}

/// [`read_move`], compiled once for the callers that are in no hurry.
#[inline(never)]
pub fn read_move_apart(position: &Position, text: &[u8]) -> Result<Move, MoveError> {
    read_move(Portable, position, text)
}

#[inline(always)]
fn validate(cpu: impl Cpu, position: &Position, mv: Move) -> Result<Move, MoveError> {
    position.validate(cpu, mv).map_err(|reason| MoveError::Refused(mv, reason))
}

#[inline(never)]
fn read_drop(position: &Position, piece_type: PieceType, to: Square) -> Result<Move, MoveError> {
    if !position.rules().rule_set().has_drops {
        return Err(MoveError::NoDrops);
    }
    validate(Portable, position, Move::dropping(piece_type, to))
}

impl Ordinary {
    #[inline]
    fn starting_at(&self, from: Square) -> Move {
        let mv = Move::new(from, self.to);
        self.promotion.map_or(mv, |piece_type| mv.promoting_to(piece_type))
    }
}

fn with_both_squares(
    cpu: impl Cpu,
    position: &Position,
    written: &Ordinary,
    from: Square,
) -> Result<Move, MoveError> {
    match (written.piece_type, position.board().at(from)) {
        (Some(piece_type), Some(piece)) if !piece.is(piece_type) => {
            Err(MoveError::OtherPiece { piece_type, from })
        }
        _ => {
            // `e4e4n` would have the bits of a drop, but does not say one.
            let mv =
                if from == written.to { Move::new(from, from) } else { written.starting_at(from) };
            apart!(cpu, validate(cpu, position, mv))
        }
    }
}

/// Looks back from the target for the pieces of the right kind whose way of moving fits.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn by_target(cpu: impl Cpu, position: &Position, written: &Ordinary) -> Result<Move, MoveError> {
    let (us, to) = (position.turn(), written.to);
    let piece_type = written.piece_type.unwrap_or(PieceType::Pawn);
    let origins = match piece_type {
        PieceType::Pawn => pawn_origins(position, written),
        _ => attacks::reach(Piece::new(us, piece_type), to, true),
    };
    let named = written.from_col.map_or(Bitboard::ALL, Bitboard::col)
        & written.from_row.map_or(Bitboard::ALL, Bitboard::row);

    let mut best = Err(MoveError::NoPiece { piece_type, to, is_narrowed: named != Bitboard::ALL });
    for from in origins & named & position.board().pieces(us, piece_type) {
        let mv = written.starting_at(from);
        // With one square given, a king's step onto its rook does not mean castling.
        if position.board().side(us).contains(to) {
            return Err(MoveError::Refused(mv, Error::OwnPiece));
        }
        best = match (best, validate(cpu, position, mv)) {
            (Ok(first), Ok(second)) => return Err(MoveError::Ambiguous(first, second)),
            (Ok(mv), _) | (_, Ok(mv)) => Ok(mv),
            (Err(first), Err(second)) => Err(first.or_nearer(second)),
        };
    }
    best
}

/// `d5` is a step and `xd5` a capture. With a file, as in `ed5`, the file decides.
#[inline(always)]
fn pawn_origins(position: &Position, written: &Ordinary) -> Bitboard {
    let (us, to) = (position.turn(), written.to);
    if written.from_col.map_or(written.says_capture, |col| col != to.col()) {
        return attacks::pawn(!us, to);
    }
    let behind = attacks::reach(Piece::new(!us, PieceType::Pawn), to, false) & attacks::king(to);
    let is_hordes = position.rules().ask(|it| it.has_horde) && (us, to.row()) == (Color::White, 2);
    behind | behind.offset(-us.forward()).when(to.row() == us.row(3) || is_hordes)
}

/// Tries a leading `b` as the bishop too, when it has failed as the pawn or is one of all capitals.
#[cold]
fn or_bishop(
    cpu: impl Cpu,
    position: &Position,
    written: Ordinary,
    as_pawn: Result<Move, MoveError>,
) -> Result<Move, MoveError> {
    let bishop = Ordinary { piece_type: Some(PieceType::Bishop), from_col: None, ..written };
    match (as_pawn, by_target(cpu, position, &bishop)) {
        (Err(error), _) if error.error() == Error::PromotionRequired && !written.is_in_capitals => {
            Err(error)
        }
        (Ok(pawn), Ok(bishop)) if written.says_capture => Err(MoveError::Ambiguous(pawn, bishop)),
        (_, found @ (Ok(_) | Err(MoveError::Ambiguous(..)))) | (found @ Ok(_), _) => found,
        (Err(as_pawn), Err(as_bishop)) => Err(as_pawn.or_nearer(as_bishop)),
    }
}

impl MoveError {
    pub fn error(self) -> Error {
        match self {
            MoveError::TooLong => Error::Limit,
            MoveError::Syntax | MoveError::NoDrops => Error::Syntax,
            MoveError::NoRight(_) => Error::NoCastlingRight,
            MoveError::Null | MoveError::NoPiece { .. } | MoveError::OtherPiece { .. } => {
                Error::NoSuchMove
            }
            MoveError::Ambiguous(..) => Error::AmbiguousMove,
            MoveError::Refused(_, reason) => reason,
        }
    }

    /// Of two failed readings, the one that came nearer to being legal.
    #[inline]
    fn or_nearer(self, other: MoveError) -> MoveError {
        match (self, other) {
            (MoveError::Refused(_, ours), MoveError::Refused(_, theirs))
                if ours.code() <= theirs.code() =>
            {
                self
            }
            (_, MoveError::Refused(..)) => other,
            _ => self,
        }
    }

    /// [`explain`](Self::explain), always starting with the text.
    pub fn quoting(self, position: &Position, text: Excerpt) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if !matches!(self, MoveError::Syntax | MoveError::Ambiguous(..)) {
                write!(f, "{text}: ")?;
            }
            write!(f, "{}", self.explain(position, text))
        })
    }

    /// A sentence on what is wrong with the text that was read in this position.
    pub fn explain(self, position: &Position, text: Excerpt) -> impl fmt::Display {
        let us = position.turn();
        fmt::from_fn(move |f| match self {
            MoveError::TooLong => write!(f, "The move's text is longer than {MAX_INPUT} bytes."),
            MoveError::Syntax => {
                let drop = if position.rules().rule_set().has_drops { " N@f3," } else { "" };
                write!(f, "{text} is not a move such as e4, Nf3,{drop} O-O, e8=Q or g1f3.")
            }
            MoveError::NoDrops => f.write_str("There are no drops under these rules."),
            MoveError::Null => f.write_str("A null move cannot be played."),
            MoveError::NoRight(_) if !position.rules().rule_set().has_castling => {
                f.write_str("There is no castling under these rules.")
            }
            MoveError::NoRight(wing) => write!(f, "{us} has no right to castle {wing}."),
            MoveError::NoPiece { piece_type, to, is_narrowed } => {
                let place =
                    if is_narrowed { format_args!(" that fits {text}") } else { format_args!("") };
                write!(f, "{us} has no {piece_type}{place} that can move to {to}.")
            }
            MoveError::OtherPiece { piece_type, from } => {
                write!(f, "The piece on {from} is not a {piece_type}.")
            }
            MoveError::Ambiguous(first, second) => {
                let (one, other, to) = (first.from(), second.from(), first.to());
                let [kind, other_kind] = [one, other].map(|from| {
                    position.board().at(from).map_or(PieceType::Pawn, Piece::piece_type)
                });
                write!(f, "{text} is ambiguous: ")?;
                if kind == other_kind {
                    write!(f, "the {kind}s on {one} and {other}")?;
                } else {
                    write!(f, "the {kind} on {one} and the {other_kind} on {other}")?;
                }
                write!(f, " can both move to {to}.")
            }
            MoveError::Refused(mv, reason) => {
                write!(f, "{}", Refusal::of_move(position, mv, reason))
            }
        })
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Error {
        error.error()
    }
}
