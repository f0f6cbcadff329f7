//! Writing a legal move in standard and in long algebraic notation.

use arrayvec::ArrayString;

use crate::board::cpu::Portable;
use crate::board::{Bitboard, Move, PieceType, Square, attacks};
use crate::rules::{Ending, Outcome, Position, Wing};

/// The longest is `e7xd8=Q+`.
pub type MoveText = ArrayString<8>;

/// Such as `Nbd7`, `exd6`, `N@f3` or `O-O+`.
pub fn standard(position: &Position, mv: Move) -> MoveText {
    write(position, mv, |text, piece_type, captures| {
        let [file, rank] = mv.from().name().map(char::from);
        if piece_type != PieceType::Pawn {
            let rivals = rivals(position, mv);
            let file_is_shared = (rivals & Bitboard::col(mv.from().col())).has_any();
            let rank_is_shared = (rivals & Bitboard::row(mv.from().row())).has_any();
            if rivals.has_any() && (!file_is_shared || rank_is_shared) {
                text.push(file);
            }
            if file_is_shared {
                text.push(rank);
            }
        } else if captures {
            text.push(file);
        }
        if captures {
            text.push('x');
        }
    })
}

/// Such as `Nb8-d7`, `e5xd6` or `O-O+`.
pub fn long(position: &Position, mv: Move) -> MoveText {
    write(position, mv, |text, _, captures| {
        push_square(text, mv.from());
        text.push(if captures { 'x' } else { '-' });
    })
}

/// The notations differ only in `origin`: what stands between the piece's letter and the target.
fn write(
    position: &Position,
    mv: Move,
    origin: impl Fn(&mut MoveText, PieceType, bool),
) -> MoveText {
    let mut text = MoveText::new();
    if mv == Move::NULL {
        text.push_str("--");
        return text;
    }
    if let Some(piece_type) = mv.dropped() {
        if piece_type != PieceType::Pawn {
            text.push(piece_type.letter().into());
        }
        text.push('@');
        push_square(&mut text, mv.to());
    } else if position.is_castling(mv) {
        text.push_str(if Wing::of(mv) == Wing::Kingside { "O-O" } else { "O-O-O" });
    } else {
        let piece = position.board().at(mv.from()).expect("a legal move starts at a piece");
        if !piece.is(PieceType::Pawn) {
            text.push(piece.piece_type().letter().into());
        }
        origin(&mut text, piece.piece_type(), position.captured_by(mv).is_some());
        push_square(&mut text, mv.to());
        if let Some(promotion) = mv.promotion() {
            text.push('=');
            text.push(promotion.letter().into());
        }
    }
    if position.is_surely_no_check(mv) {
        return text;
    }
    let after = position.after(mv);
    let is_check = after.checkers(Portable).has_any();
    // Otherwise no outcome that takes a look at the moves has a winner.
    let could_be_won = is_check || position.rules().ask(|it| it.stalemate_wins);
    let outcome = if could_be_won { after.outcome(Portable) } else { after.variant_outcome() };
    let is_marked = |outcome: Outcome| {
        outcome.ending == Ending::Checkmate
            || outcome.winner().is_some() && position.rules().rule_set().marks_variant_wins
    };
    if outcome.is_some_and(is_marked) {
        text.push('#');
    } else if is_check {
        text.push('+');
    }
    text
}

#[inline]
fn push_square(text: &mut MoveText, square: Square) {
    square.name().into_iter().for_each(|byte| text.push(byte.into()));
}

/// The other pieces of the mover's kind that can legally go to the same square.
fn rivals(position: &Position, mv: Move) -> Bitboard {
    let Some(piece) = position.board().at(mv.from()) else { return Bitboard::EMPTY };
    let twins = position.board().pieces(piece.color(), piece.piece_type()) & !mv.from().bit();
    (twins & attacks::reach(piece, mv.to(), true))
        .filter(|&from| position.validate(Portable, Move::new(from, mv.to())).is_ok())
        .collect()
}
