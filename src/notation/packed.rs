//! A position as a few bytes. `docs/save-format.md` describes them.

use arrayvec::ArrayVec;

use crate::board::cpu::Portable;
use crate::board::{Bitboard, Board, Color, Piece, PieceType, Pockets, Square};
use crate::error::{Error, Result};
use crate::rules::{Position, Rules, Setup};

/// In place of a piece's type, for a rook that may castle.
const CASTLING_ROOK: u8 = 7;
const TYPE_BITS: u8 = 7;
/// In place of the en passant square.
const NO_SQUARE: u8 = 0;

/// A position as a small value, for sets, maps and storing. Two are equal just when their rules,
/// pieces, turn, castling rights, legal en passant captures, pockets, promoted marks and counts of
/// checks are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedPosition(ArrayVec<u8, 64>);

impl PackedPosition {
    /// Its bytes, which are the same on every platform and in every later version.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn of(position: &Position) -> PackedPosition {
        let board = position.board();
        let en_passant =
            position.legal_en_passant(Portable).map_or(NO_SQUARE, |at| at.index() as u8);
        let mut bytes = ArrayVec::new();
        bytes.extend([position.rules() as u8, en_passant << 1 | position.turn() as u8]);
        bytes.extend(board.occupied().0.to_le_bytes());
        let mut codes = board.occupied().map(|square| {
            let number = Piece::number_of(board.at(square)) as u8;
            if position.castling().contains(square) { number | CASTLING_ROOK } else { number }
        });
        while let Some(low) = codes.next() {
            bytes.push(low | codes.next().unwrap_or(0) << 4);
        }
        if position.rules().rule_set().has_drops {
            bytes.extend(board.promoted().0.to_le_bytes());
            bytes.extend(held_pieces().map(|piece| position.pockets().count(piece) as u8));
        }
        bytes.extend(Color::ALL.into_iter().filter_map(|color| position.remaining_checks(color)));
        PackedPosition(bytes)
    }

    /// The position that has exactly these bytes.
    pub(crate) fn unpack(bytes: &[u8]) -> Result<Position> {
        let (&[rules, state], rest) = bytes.split_first_chunk().ok_or(Error::Corrupt)?;
        let (&occupied, codes) = rest.split_first_chunk().ok_or(Error::Corrupt)?;
        let rules = Rules::from_number(rules.into()).ok_or(Error::Unsupported)?;
        let mut setup = Setup::new(Board::EMPTY);
        setup.turn = Color::ALL[usize::from(state & 1)];
        setup.en_passant = Square::from_index((state >> 1).into());
        let occupied = Bitboard(u64::from_le_bytes(occupied));
        let (codes, extras) =
            codes.split_at_checked(occupied.len().div_ceil(2)).ok_or(Error::Corrupt)?;
        let codes = codes.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        for (square, mut code) in occupied.zip(codes) {
            if code & TYPE_BITS == CASTLING_ROOK {
                setup.castling |= square.bit();
                code = code & !TYPE_BITS | PieceType::Rook as u8;
            }
            setup.board.put(square, Piece::from_number(code.into()).ok_or(Error::Corrupt)?);
        }
        unpack_extras(&mut setup, rules, extras).ok_or(Error::Corrupt)?;
        let position = setup.validate(rules).ok();
        position.filter(|position| PackedPosition::of(position).0 == *bytes).ok_or(Error::Corrupt)
    }
}

/// White's queen to Black's pawn.
fn held_pieces() -> impl Iterator<Item = Piece> {
    Color::ALL.into_iter().flat_map(|color| Pockets::TYPES.map(|kind| Piece::new(color, kind)))
}

/// What is missing, left over or out of range here shows when the position is packed again.
fn unpack_extras(setup: &mut Setup, rules: Rules, bytes: &[u8]) -> Option<()> {
    if rules.rule_set().has_drops {
        let (&promoted, counts) = bytes.split_first_chunk()?;
        setup.board.set_promoted(Bitboard(u64::from_le_bytes(promoted)) & setup.board.occupied());
        for (piece, &count) in held_pieces().zip(counts) {
            (0..Pockets::MOST.min(count.into())).for_each(|_| setup.pockets.add(piece));
        }
    } else if let Some(remaining) = bytes.first_chunk::<2>() {
        setup.checks = remaining.map(|count| rules.rule_set().checks_to_win.saturating_sub(count));
    }
    Some(())
}
