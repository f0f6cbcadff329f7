//! What the variants add to a FEN: pockets, promoted marks and counts of checks.

use arrayvec::ArrayString;

use super::placement;
use super::setup_error::Problem;
use super::text::{Excerpt, MAX_INPUT};
use super::word::{Pen, Word, Words};
use crate::board::cpu::Portable;
use crate::board::{Bitboard, Color, Piece, PieceType, Pockets, Square};
use crate::rules::{Position, Setup};

/// Reads a first field that may have `~` after a promoted piece, and pockets in brackets or as a
/// ninth rank.
#[inline(never)]
pub fn read_placement(text: &str, setup: &mut Setup) -> Result<(), Problem> {
    let (ranks, pockets) = match (text.split_once('['), text.match_indices('/').nth(7)) {
        (Some((ranks, rest)), _) => (ranks, rest.strip_suffix(']').ok_or(Problem::OpenPockets)?),
        (None, Some((slash, _))) => (&text[..slash], &text[slash + 1..]),
        (None, None) => (text, ""),
    };
    let mut unmarked = ArrayString::<MAX_INPUT>::new();
    ranks.split('~').for_each(|part| unmarked.push_str(part));
    setup.board = placement::read(&unmarked)?;
    setup.board.set_promoted(read_marks(ranks)?);
    if pockets != "-" {
        setup.pockets = read_pockets(pockets)?;
    }
    Ok(())
}

/// The marks among ranks that are otherwise right.
fn read_marks(ranks: &str) -> Result<Bitboard, Problem> {
    let (mut marks, mut squares, mut last_piece) = (Bitboard::EMPTY, 0, None);
    for byte in ranks.bytes() {
        let previous = last_piece.take();
        match byte {
            b'~' => marks |= previous.map(Square::bit).ok_or(Problem::StrayMark)?,
            b'/' => {}
            b'1'..=b'8' => squares += u32::from(byte - b'0'),
            _ => (last_piece, squares) = (Some(Square::from_low_bits(squares ^ 56)), squares + 1),
        }
    }
    Ok(marks)
}

fn read_pockets(text: &str) -> Result<Pockets, Problem> {
    let mut pockets = Pockets::EMPTY;
    for letter in text.bytes() {
        let piece = Piece::from_letter(letter).filter(|piece| !piece.is(PieceType::King));
        let piece = piece.ok_or_else(|| Problem::Pockets(Excerpt::of(text.as_bytes())))?;
        // The rules refuse far fewer.
        if pockets.count(piece) < Pockets::MOST {
            pockets.add(piece);
        }
    }
    Ok(pockets)
}

/// Writes a first field with the marks and the pockets.
#[inline(never)]
pub fn write_placement(fen: &mut Pen<'_>, position: &Position) {
    let board = position.board();
    let mut pieces = (0..8).rev().flat_map(|row| board.occupied() & Bitboard::row(row));
    for &byte in Words::<80>::of(|ranks| placement::write(Portable, ranks, board)).as_bytes() {
        let is_promoted = byte.is_ascii_alphabetic()
            && pieces.next().is_some_and(|at| board.promoted().contains(at));
        fen.push(Word::of([byte]) + Word::of(*b"~").when(is_promoted));
    }
    fen.push(Word::of(*b"["));
    position.pockets().all().for_each(|piece| fen.push(Word::of([piece.letter()])));
    fen.push(Word::of(*b"]"));
}

/// Whether a word is meant as a count of checks, under rules that have one.
pub fn is_checks(word: &str) -> bool {
    word.contains('+') && word.starts_with(|first: char| first == '+' || first.is_ascii_digit())
}

/// The checks that each side has given: from those that remain, as in `1+3`, or as Lichess writes
/// the same, `+2+0`.
pub fn read_checks(text: &str, to_win: u8) -> Result<[u8; 2], Problem> {
    let count = |digit: u8| digit.checked_sub(b'0').filter(|&count| count <= to_win);
    let given = match *text.as_bytes() {
        [white, b'+', black] => [white, black].map(|digit| Some(to_win - count(digit)?)),
        [b'+', white, b'+', black] => [white, black].map(count),
        _ => [None; 2],
    };
    let given = given[0].zip(given[1]).map(Into::into);
    given.ok_or_else(|| Problem::Checks(Excerpt::of(text.as_bytes())))
}

/// The checks that remain as a further field, under rules that count them.
#[inline]
pub fn checks_field(position: &Position) -> Word {
    if position.rules().ask(|it| it.checks_to_win > 0)
        && let [Some(white), Some(black)] = Color::ALL.map(|color| position.remaining_checks(color))
    {
        return Word::of([b' ', b'0' + white, b'+', b'0' + black]);
    }
    Word::EMPTY
}
