//! A short cut for the SAN that nearly all of a record's moves are written in.
//!
//! What kind of move comes next cannot be predicted, so this uses tables and masks where
//! [`read_move`] has branches. It takes the portable path on every processor:
//! that path's small tables stay in the cache while a file streams through it, and PEXT's do not.

use super::move_text::read_move;
use crate::board::cpu::{Cpu, Portable};
use crate::board::{Bitboard, Move, Piece, PieceType, Square, attacks};
use crate::rules::{KingExposure, Position};

/// The piece that moves, by the text's first character.
static MOVER: [PieceType; 256] = {
    let mut table = [PieceType::Pawn; 256];
    let mut letter = b'A';
    while letter <= b'Z' {
        if let Some(piece_type) = PieceType::from_letter(letter) {
            table[letter as usize] = piece_type;
        }
        letter += 1;
    }
    table
};

/// The squares of a file's letter or a rank's digit.
static NAMED: [Bitboard; 256] = {
    let mut table = [Bitboard::EMPTY; 256];
    let mut line = 0;
    while line < 8 {
        table[(b'a' + line) as usize] = Bitboard::col(line);
        table[(b'1' + line) as usize] = Bitboard::row(line);
        line += 1;
    }
    table
};

/// The move that [`read_move`] finds for a text such as `e4`, `exd5` or `Nbxd7+`.
/// `None` says nothing about the text: it is the answer for any move that is not
/// [ordinary](Position::is_ordinary).
#[inline(always)]
pub fn read_common_san(position: &Position, text: &[u8]) -> Option<Move> {
    let (&first, &last) = text.first().zip(text.last())?;
    let target = text.len().checked_sub(2 + usize::from((last == b'+') | (last == b'#')))?;
    let to = Square::from_name(text[target], text[target + 1])?;
    let piece_type = MOVER[usize::from(first)];
    let is_pawn = piece_type == PieceType::Pawn;
    let captures = text[target.saturating_sub(1)] == b'x';
    // The characters that say where the piece comes from.
    let hints = target - usize::from(!is_pawn) - usize::from(captures);
    if (hints > 1) | is_pawn & ((hints != usize::from(captures)) | (first < b'a')) {
        return None;
    }
    let named = NAMED[usize::from(text[usize::from(!is_pawn)])] | Bitboard::ALL.when(hints == 0);

    let (us, board) = (position.turn(), position.board());
    let (step, occupied) = (is_pawn & !captures, board.occupied());
    let shape = attacks::reach(Piece::new(!us, piece_type), to, true).when(!step)
        | Bitboard::col(to.col()).when(step);
    let mut origins = board.pieces(us, piece_type) & named & shape;
    // One piece's path is checked below. Few moves need to find which of several has a clear one.
    if origins.has_several() {
        origins &= Portable.bishop_attacks(to, occupied)
            | Portable.rook_attacks(to, occupied)
            | attacks::knight(to);
    }
    if origins.is_empty() || origins.has_several() {
        return None;
    }
    let mv = Move::new(origins.only(), to);
    let found = position.is_ordinary(KingExposure::UNKNOWN, mv).then_some(mv);
    debug_assert!(found.is_none() || found == read_move(Portable, position, text).ok(), "{mv}");
    found
}

/// The same for `O-O` and `O-O-O`, where that is the king's move of two squares.
#[inline(always)]
pub fn read_common_castling(position: &Position, text: &[u8]) -> Option<Move> {
    let col = match text {
        b"O-O" => 6,
        b"O-O-O" => 2,
        _ => return None,
    };
    let row = position.turn().row(0);
    let mv = Move::new(Square::at(row, 4), Square::at(row, col));
    let found = position.is_plain_castling(mv).then_some(mv);
    debug_assert!(found.is_none() || found == read_move(Portable, position, text).ok(), "{mv}");
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::cpu::MoveList;
    use crate::notation::san;
    use crate::rules::Rules;

    #[test]
    fn the_short_cut_takes_most_fide_moves_and_never_disagrees_with_the_full_reader() {
        let mut random = fastrand::Rng::with_seed(15);
        let (mut moves, mut taken) = (0, 0);
        for rules in Rules::ALL.repeat(40) {
            let mut position = match rules {
                Rules::Chess960 => Position::chess960(random.u32(..960)).unwrap(),
                _ => Position::start(rules),
            };
            for _ in 0..150 {
                let legal = position.legal_moves(Portable, &mut MoveList::slots()).to_vec();
                let is_taken = |text: &[u8]| {
                    let found =
                        read_common_san(&position, text).or(read_common_castling(&position, text));
                    let wanted = found.and_then(|_| read_move(Portable, &position, text).ok());
                    assert_eq!(found, wanted, "{}", text.escape_ascii());
                    found.is_some()
                };
                is_taken(b"O-O");
                is_taken(b"O-O-O");
                for &mv in &legal {
                    let mut text = san::standard(&position, mv).as_bytes().to_vec();
                    moves += usize::from(rules.rule_set().takes_short_cuts);
                    taken += usize::from(is_taken(&text));
                    for _ in 0..3 {
                        let at = random.usize(..=text.len());
                        let old = at..text.len().min(at + random.usize(..2));
                        let new = random.choice(*b"abcdefgh12345678xxxPNBRQKOn+#=-");
                        text.splice(old, new.filter(|_| random.u8(..3) > 0));
                        is_taken(&text);
                    }
                }
                let Some(mv) = random.choice(legal) else { break };
                position.play(mv);
            }
        }
        assert!(taken > moves / 10 * 9, "{taken} of {moves}");
    }
}
