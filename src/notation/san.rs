//! Writing a legal move in standard and in long algebraic notation. The longest text is `e7xd8=Q+`.

use super::word::Word;
use crate::board::cpu::Portable;
use crate::board::{Bitboard, Move, Piece, PieceType, attacks};
use crate::rules::{Ending, KingExposure, Outcome, Position, Wing};

/// Such as `Nbd7`, `exd6`, `N@f3` or `O-O+`.
pub fn standard(position: &Position, mv: Move) -> Word {
    unmarked(position, mv, short_origin) + mark_before(position, mv)
}

/// The same, and plays the move, after which a check is sooner seen.
pub fn play(position: &mut Position, mv: Move) -> Word {
    let text = unmarked(position, mv, short_origin);
    position.replay(mv);
    if position.is_surely_unchecked(position.turn()) || mv == Move::NULL {
        text
    } else {
        text + mark(position)
    }
}

/// Such as `Nb8-d7`, `e5xd6` or `O-O+`.
pub fn long(position: &Position, mv: Move) -> Word {
    let origin = |_: &Position, mv: Move, _, captures| {
        Word::square(mv.from()) + Word::of([if captures { b'x' } else { b'-' }])
    };
    unmarked(position, mv, origin) + mark_before(position, mv)
}

/// The notations differ only in what stands between the piece's letter and the target. This gives that
/// for a move, its piece, and whether it captures.
type Origin = fn(&Position, Move, Piece, bool) -> Word;

#[inline(always)]
fn short_origin(position: &Position, mv: Move, piece: Piece, captures: bool) -> Word {
    let ([file, rank], from) = (mv.from().name().map(|byte| Word::of([byte])), mv.from());
    let (rivals, cross) = (rivals(position, piece, mv), Word::of(*b"x").when(captures));
    if rivals.is_empty() {
        return file.when(piece.is(PieceType::Pawn) & captures) + cross;
    }
    let file_is_shared = (rivals & Bitboard::col(from.col())).has_any();
    let rank_is_shared = (rivals & Bitboard::row(from.row())).has_any();
    file.when(!file_is_shared || rank_is_shared) + rank.when(file_is_shared) + cross
}

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn unmarked(position: &Position, mv: Move, origin: Origin) -> Word {
    if position.is_special(mv) || mv == Move::NULL {
        return special(position, mv, origin);
    }
    path(position, mv, position.board().occupied().contains(mv.to()), origin)
}

#[inline(never)]
fn special(position: &Position, mv: Move, origin: Origin) -> Word {
    if mv == Move::NULL {
        Word::of(*b"--")
    } else if let Some(piece_type) = mv.dropped() {
        mover(piece_type) + Word::of(*b"@") + Word::square(mv.to())
    } else if position.is_castling(mv) {
        Word::of(*b"O-O") + Word::of(*b"-O").when(Wing::of(mv) == Wing::Queenside)
    } else {
        let promotion = mv.promotion().map_or(Word::EMPTY, |it| Word::of([b'=', it.letter()]));
        path(position, mv, position.captured_by(mv).is_some(), origin) + promotion
    }
}

/// The text as far as the target.
#[inline(always)]
fn path(position: &Position, mv: Move, captures: bool, origin: Origin) -> Word {
    let piece = position.board().at(mv.from()).expect("a legal move starts at a piece");
    mover(piece.piece_type()) + origin(position, mv, piece, captures) + Word::square(mv.to())
}

#[inline(always)]
fn mover(piece_type: PieceType) -> Word {
    Word::of([piece_type.letter()]).when(piece_type != PieceType::Pawn)
}

/// The `+` or `#` of a move that is yet to be played.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn mark_before(position: &Position, mv: Move) -> Word {
    if mv == Move::NULL || position.is_surely_no_check(mv) {
        Word::EMPTY
    } else {
        mark(&position.after(mv))
    }
}

/// That of the move that has led to a position.
#[inline(never)]
fn mark(after: &Position) -> Word {
    let (is_check, rule_set) = (after.checkers(Portable).has_any(), after.rules().rule_set());
    // Otherwise no outcome that takes a look at the moves has a winner.
    let could_be_won = is_check || rule_set.stalemate_wins;
    let outcome = if could_be_won {
        after.outcome_given(Portable, KingExposure::UNKNOWN)
    } else {
        after.variant_outcome()
    };
    let is_marked = |outcome: Outcome| {
        outcome.ending == Ending::Checkmate
            || outcome.winner().is_some() && rule_set.marks_variant_wins
    };
    if outcome.is_some_and(is_marked) { Word::of(*b"#") } else { Word::of(*b"+").when(is_check) }
}

/// The other pieces of the mover's kind, unless that is a pawn, that can legally go to the same square.
#[inline(always)]
fn rivals(position: &Position, piece: Piece, mv: Move) -> Bitboard {
    #[inline(never)]
    fn legal(position: &Position, origins: Bitboard, mv: Move) -> Bitboard {
        origins
            .filter(|&from| position.validate(Portable, Move::new(from, mv.to())).is_ok())
            .collect()
    }
    let (board, to) = (position.board(), mv.to());
    let twins = board.pieces(piece.color(), piece.piece_type())
        & !(mv.from().bit() | board.all(PieceType::Pawn));
    let origins = twins & attacks::reach(piece, to, true);
    // Rooks often share a line that is blocked.
    let is_blocked = (attacks::between(origins.only(), to) & board.occupied()).has_any();
    let origins = origins ^ (origins & origins.only().bit()).when(is_blocked);
    if origins.is_empty() { origins } else { legal(position, origins, mv) }
}
