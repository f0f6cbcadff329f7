//! Forsyth-Edwards Notation, with X-FEN and Shredder-FEN castling for Chess960.

use arrayvec::ArrayVec;
use percent_encoding::percent_decode;

use super::common_fen::{CASTLING_LETTERS, read_common_fen};
use super::setup_error::{Field, Problem};
use super::text::{Excerpt, MAX_INPUT, is_blank, is_dash};
use super::word::{Pen, Word, Words};
use super::{SetupError, placement, variant_fen};
use crate::board::cpu::{Cpu, Portable, with_narrow_cpu};
use crate::board::{Bitboard, Board, Color, Move, PieceType, Square};
use crate::rules::{Position, Rules, Setup, Wing};

/// ASCII. The longest FEN that is written has 97 bytes, or with pockets and promoted marks 115.
pub type Fen = Words<128>;

pub fn read(rules: Rules, text: &[u8]) -> Result<Position, SetupError> {
    with_narrow_cpu!(|cpu| read_on(cpu, rules, text))
}

#[inline(always)]
fn read_on(cpu: impl Cpu, rules: Rules, text: &[u8]) -> Result<Position, SetupError> {
    let mut setup = Setup::new(Board::EMPTY);
    let is_common = rules.ask(|it| it.takes_short_cuts && !it.castles_from_any_file)
        && read_common_fen(cpu, text, &mut setup);
    if !is_common {
        return read_any(rules, text);
    }
    debug_assert_eq!(setup.validate(rules).ok(), read_any(rules, text).ok());
    Ok(setup.validate_inline(Rules::Standard)?)
}

#[inline(never)]
pub(super) fn read_any(rules: Rules, text: &[u8]) -> Result<Position, SetupError> {
    if text.len() > MAX_INPUT {
        return Err(Problem::TooLong.into());
    }
    read_spaced(rules, text).or_else(|_| read_from_link(rules, text))
}

#[cold]
fn read_from_link(rules: Rules, text: &[u8]) -> Result<Position, SetupError> {
    read_spaced(rules, &unlink(text))
}

/// A FEN without what links do to it: `%` escapes, `_` for a space, and a slash after the last rank.
fn unlink(text: &[u8]) -> ArrayVec<u8, MAX_INPUT> {
    let bytes = percent_decode(text).map(|byte| if byte == b'_' { b' ' } else { byte });
    let mut fen: ArrayVec<_, _> = bytes.take(MAX_INPUT).collect();
    let eighth_slash = memchr::memchr_iter(b'/', &fen).nth(7);
    if let Some(at) = eighth_slash.filter(|&at| fen.get(at + 1).is_none_or(u8::is_ascii_whitespace))
    {
        fen.remove(at);
    }
    fen
}

/// The pieces of a FEN under any rules, however they stand, and the side to move if it has one.
pub fn read_placement_and_turn(text: &str) -> Result<(Board, Option<Color>), SetupError> {
    if text.len() > MAX_INPUT {
        return Err(Problem::TooLong.into());
    }
    let (fen, mut setup) = (unlink(text.as_bytes()), Setup::new(Board::EMPTY));
    let text = str::from_utf8(&fen).map_err(|_| Problem::NotUtf8)?;
    let mut fields = text.split(is_blank).filter(|field| !field.is_empty());
    variant_fen::read_placement(fields.next().ok_or(Problem::Empty)?, &mut setup)?;
    let Some(turn) = fields.next() else { return Ok((setup.board, None)) };
    read_field(&mut setup, Rules::Standard, Field::Turn, turn)
        .ok_or_else(|| Problem::Field(Field::Turn, Excerpt::of(turn.as_bytes())))?;
    Ok((setup.board, Some(setup.turn)))
}

/// The letters in the castling field of a FEN that can be read, whether or not they give rights.
pub fn castling_letters(text: &str) -> ArrayVec<u8, 20> {
    let fen = unlink(text.as_bytes());
    let fields = str::from_utf8(&fen).unwrap_or_default().split(is_blank);
    let field = fields.filter(|field| !field.is_empty()).nth(2).unwrap_or_default();
    field.bytes().filter(u8::is_ascii_alphabetic).take(20).collect()
}

#[inline(always)]
fn read_spaced(rules: Rules, text: &[u8]) -> Result<Position, SetupError> {
    let text = str::from_utf8(text).map_err(|_| Problem::NotUtf8)?;
    let counts_checks = rules.ask(|it| it.checks_to_win > 0);
    // Bytes split several times faster than characters do.
    if text.bytes().fold(!counts_checks, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        return read_fields(rules, text.split_ascii_whitespace(), None);
    }
    let fields = text.split(is_blank).filter(|field| !field.is_empty()).enumerate();
    // A count of checks stands before the counters or after them.
    let (place, checks) =
        fields.clone().skip(1).find(|(_, it)| counts_checks && variant_fen::is_checks(it)).unzip();
    read_fields(rules, fields.filter(|&(at, _)| Some(at) != place).map(|(_, it)| it), checks)
}

#[inline]
fn read_fields<'a>(
    rules: Rules,
    mut fields: impl Iterator<Item = &'a str>,
    checks: Option<&str>,
) -> Result<Position, SetupError> {
    let mut setup = Setup::new(Board::EMPTY);
    let first = fields.next().ok_or(Problem::Empty)?;
    if rules.ask(|it| it.has_drops) {
        variant_fen::read_placement(first, &mut setup)?;
    } else {
        setup.board = placement::read(first)?;
    }
    let rest =
        [Field::Turn, Field::Castling, Field::EnPassant, Field::HalfmoveClock, Field::MoveNumber];
    for (field, text) in rest.into_iter().zip(&mut fields) {
        read_field(&mut setup, rules, field, text)
            .ok_or_else(|| Problem::Field(field, Excerpt::of(text.as_bytes())))?;
    }
    if let Some(extra) = fields.next() {
        return Err(Problem::ExtraField(Excerpt::of(extra.as_bytes())).into());
    }
    if let Some(text) = checks {
        setup.checks = variant_fen::read_checks(text, rules.rule_set().checks_to_win)?;
    }
    Ok(setup.validate(rules)?)
}

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn read_field(setup: &mut Setup, rules: Rules, field: Field, text: &str) -> Option<()> {
    let is_none = || text.strip_prefix(is_dash) == Some("");
    match (field, text.as_bytes()) {
        (Field::Turn, b"w") => setup.turn = Color::White,
        (Field::Turn, b"b") => setup.turn = Color::Black,
        (Field::Castling | Field::EnPassant, _) if is_none() => {}
        (Field::Castling, letters) => {
            for (at, &letter) in letters.iter().enumerate() {
                if letters[..at].contains(&letter) {
                    return None;
                }
                setup.castling |= castling_rook(&setup.board, rules, letter)?;
            }
        }
        (Field::EnPassant, &[file, rank]) => {
            setup.en_passant = Some(Square::from_name(file, rank)?)
        }
        (Field::HalfmoveClock, _) => setup.halfmove_clock = read_counter(text)?,
        (Field::MoveNumber, _) => setup.move_number = read_counter(text)?,
        _ => return None,
    }
    Some(())
}

/// The square that a castling letter names, or the empty set if the board has no such rook.
fn castling_rook(board: &Board, rules: Rules, letter: u8) -> Option<Bitboard> {
    let color = color_of(letter);
    let wing = match letter.to_ascii_lowercase() {
        b'k' => Wing::Kingside,
        b'q' => Wing::Queenside,
        file => return Square::from_name(file, b'1' + color.row(0)).map(Square::bit),
    };
    if !rules.rule_set().castles_from_any_file {
        return Some(wing.corner(color).bit());
    }
    Some(outermost_rook(board, color, wing).map_or(Bitboard::EMPTY, Square::bit))
}

/// The rook that K or Q means in X-FEN.
fn outermost_rook(board: &Board, color: Color, wing: Wing) -> Option<Square> {
    let king = (board.pieces(color, PieceType::King) & Bitboard::row(color.row(0))).lowest()?;
    let rooks = board.pieces(color, PieceType::Rook) & wing.beside(king);
    if wing == Wing::Kingside { rooks.highest() } else { rooks.lowest() }
}

fn read_counter(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&counter| counter <= Setup::MAX_COUNTER && !text.starts_with('+'))
}

fn color_of(letter: u8) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

pub fn write(position: &Position) -> Fen {
    write_with(position, position.legal_en_passant(Portable))
}

/// Keeps an en passant square whose capture is not legal, which the Polyglot key depends on.
pub fn write_exactly(position: &Position) -> Fen {
    write_with(position, position.en_passant())
}

fn write_with(position: &Position, en_passant: Option<Square>) -> Fen {
    if position.rules().ask(|it| it.has_drops) {
        return Fen::of(|fen| {
            variant_fen::write_placement(fen, position);
            write_state(fen, position, en_passant);
        });
    }
    with_narrow_cpu!(|cpu| Fen::of(
        #[inline(always)]
        |fen| {
            placement::write(cpu, fen, position.board());
            write_state(fen, position, en_passant);
        }
    ))
}

/// The fields after the first.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
fn write_state(fen: &mut Pen<'_>, position: &Position, en_passant: Option<Square>) {
    let space = Word::of(*b" ");
    fen.push(Word::of([b' ', b"wb"[position.turn() as usize], b' ']) + castling_field(position));
    fen.push(space + en_passant.map_or(Word::of(*b"-"), Word::square));
    fen.push(variant_fen::checks_field(position));
    // What is written can always be read again.
    for counter in [position.halfmove_clock(), position.move_number()] {
        fen.push(space + Word::number(counter.min(Setup::MAX_COUNTER)));
    }
}

#[inline(always)]
fn castling_field(position: &Position) -> Word {
    let right = |(letter, color, wing): (u8, Color, Wing)| {
        if position.rules().ask(|it| it.castles_from_any_file) {
            return right_on_any_file(position, letter, wing);
        }
        Word::of([letter]).when(position.castling().contains(wing.corner(color)))
    };
    let none = Word::of(*b"-").when(position.castling().is_empty());
    CASTLING_LETTERS.into_iter().fold(none, |field, letter| field + right(letter))
}

/// X-FEN names the file of a rook that is not the outermost.
#[inline(never)]
fn right_on_any_file(position: &Position, letter: u8, wing: Wing) -> Word {
    let color = color_of(letter);
    let Some(rook) = position.castling_on(color, wing).map(Move::to) else { return Word::EMPTY };
    let file = if color == Color::White { b'A' } else { b'a' } + rook.col();
    Word::of([if outermost_rook(position.board(), color, wing) == Some(rook) {
        letter
    } else {
        file
    }])
}
