//! A short cut for the FEN that programs write: six fields with one space between each two, counters
//! of up to four digits, and the classical castling rights in their order. The fields' lengths cannot be
//! predicted, so they are found without branches.

use super::placement;
use crate::board::cpu::Cpu;
use crate::board::{Board, Color, Square};
use crate::rules::{Setup, Wing};

/// In the order in which they are written.
pub const CASTLING_LETTERS: [(u8, Color, Wing); 4] = [
    (b'K', Color::White, Wing::Kingside),
    (b'Q', Color::White, Wing::Queenside),
    (b'k', Color::Black, Wing::Kingside),
    (b'q', Color::Black, Wing::Queenside),
];

/// No such FEN is longer.
const LONGEST: usize = 91;

/// A text with zeros after it, so that reading may pass its end.
type Padded = [u8; 128];

/// Fills a new set-up as the general reader would, and returns true. False says nothing about the text.
#[inline(always)]
pub fn read_common_fen(cpu: impl Cpu, text: &[u8], setup: &mut Setup) -> bool {
    if text.len() > LONGEST {
        return false;
    }
    let mut padded = [0; 128];
    padded[..text.len()].copy_from_slice(text);
    let end = read_placement(cpu, &padded, &mut setup.board)
        .and_then(
            #[inline(always)]
            |at| read_rights(&padded, at, setup),
        )
        .and_then(
            #[inline(always)]
            |at| read_counter(&padded, at, &mut setup.halfmove_clock),
        )
        .and_then(
            #[inline(always)]
            |at| read_counter(&padded, at, &mut setup.move_number),
        );
    end == Some(text.len())
}

/// Each of these returns the index after what it has read.
#[inline(always)]
fn read_placement(cpu: impl Cpu, text: &Padded, board: &mut Board) -> Option<usize> {
    if let Some((numbers, space)) = cpu.read_ranks(text.first_chunk()?) {
        board.set_numbers(cpu, &numbers);
        return Some(space);
    }
    memchr::memchr(b' ', text).filter(|&space| placement::fill(&text[..space], board))
}

/// The side to move, castling and en passant.
#[inline(always)]
fn read_rights(text: &Padded, at: usize, setup: &mut Setup) -> Option<usize> {
    let (&[_, turn, gap], rest) = text.get(at..)?.split_first_chunk()?;
    setup.turn = if turn == b'w' { Color::White } else { Color::Black };
    let (bytes, mut len) = (u64::from_le_bytes(*rest.first_chunk()?), 0);
    let byte = |at: usize| (bytes >> (8 * at)) as u8;
    for (letter, color, wing) in CASTLING_LETTERS {
        setup.castling |= wing.corner(color).bit().when(byte(len) == letter);
        len += usize::from(byte(len) == letter);
    }
    len += usize::from(byte(0) == b'-');
    if !(((turn == b'w') | (turn == b'b')) & (gap == b' ') & (len > 0) & (byte(len) == b' ')) {
        return None;
    }
    if byte(len + 1) != b'-' {
        setup.en_passant = Some(Square::from_name(byte(len + 1), byte(len + 2))?);
        len += 1;
    }
    Some(at + 3 + len + 2)
}

/// A space and its digits, which are worked on side by side in one number.
#[inline(always)]
fn read_counter(text: &Padded, at: usize, counter: &mut u32) -> Option<usize> {
    let &[b' ', ref bytes @ ..] = text.get(at..)?.first_chunk::<5>()? else { return None };
    let digits = u32::from_le_bytes(*bytes) ^ 0x3030_3030;
    // Adding 0x76 sets the top bit of a byte that is above 9.
    let len = ((digits.wrapping_add(0x7676_7676) | digits) & 0x8080_8080).trailing_zeros() / 8;
    let digits = digits.checked_shl(32 - 8 * len)?;
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    *counter = (pairs & 0xff) * 100 + (pairs >> 16);
    Some(at + 1 + len as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Piece;
    use crate::board::cpu::{Path, with_cpu};
    use crate::notation::fen;
    use crate::notation::word::Words;
    use crate::rules::Rules;
    use crate::rules::tests::for_random_plies;

    /// How many paths' short cuts take a text.
    fn takers(text: &[u8]) -> usize {
        let takes = |&path: &Path| {
            let mut setup = Setup::new(Board::EMPTY);
            let is_taken = with_cpu!(path, |cpu| read_common_fen(cpu, text, &mut setup));
            if is_taken {
                let got = setup.validate(Rules::Standard).map_err(Into::into);
                assert_eq!(
                    got,
                    fen::read_any(Rules::Standard, text),
                    "{} on {path:?}",
                    text.escape_ascii()
                );
            }
            is_taken
        };
        Path::available().filter(takes).count()
    }

    /// The first field, written square by square.
    fn spelled_out(board: &Board) -> String {
        let letter =
            |row, col| board.at(Square::at(row, col)).map_or('1', |piece| piece.letter().into());
        let ranks: Vec<String> =
            (0..8).rev().map(|row| (0..8).map(|col| letter(row, col)).collect()).collect();
        (2..=8)
            .rev()
            .fold(ranks.join("/"), |text, run| text.replace(&"1".repeat(run), &run.to_string()))
    }

    #[test]
    fn the_short_cut_takes_what_is_written_and_never_disagrees_with_the_full_reader() {
        let mut random = fastrand::Rng::with_seed(21);
        for_random_plies(|position, _| {
            if position.rules() != Rules::Standard {
                return;
            }
            let written = fen::write_exactly(position);
            assert_eq!(takers(written.as_bytes()), Path::available().count());
            for _ in 0..10 {
                let mut text = written.as_bytes().to_vec();
                for _ in 0..random.usize(1..4) {
                    let at = random.usize(..=text.len());
                    let old = at..text.len().min(at + random.usize(..2));
                    let likely = random.choice(*b"KQRBNPkqrbnp0123456789// -wbaeh").unwrap();
                    let new = if random.u8(..5) == 0 { random.u8(..) } else { likely };
                    text.splice(old, Some(new).filter(|_| random.u8(..4) > 0));
                }
                takers(&text);
            }
        });
    }

    #[test]
    fn no_byte_in_any_place_misleads_the_short_cut() {
        for text in [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3 9090 1234",
            "rnbqkbnr/pppppppp/p1p1p1p1/1p1p1p1p/P1P1P1P1/1P1P1P1P/PPPPPPPP/RNBQKBNR w Kq - 0 1",
            "k7/8/8/8/8/8/8/7K w - - 0 0",
        ] {
            assert_eq!(takers(text.as_bytes()), Path::available().count());
            for (at, byte) in (0..text.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let (before, after) = text.as_bytes().split_at(at);
                for after in [after, &after[1..], &[]] {
                    takers(&[before, &[byte], after].concat());
                }
            }
        }
    }

    #[test]
    fn every_path_writes_the_pieces_as_a_loop_does_and_reads_them_back() {
        let mut random = fastrand::Rng::with_seed(22);
        for round in 0..20_000 {
            let mut board = Board::EMPTY;
            for square in Square::all() {
                let number = random.u32(..16 + round % 100) * u32::from(round > 0);
                board.put_any(square, Piece::from_number(number));
            }
            let (wanted, mut padded) = (spelled_out(&board), [b' '; 128]);
            padded[..wanted.len()].copy_from_slice(wanted.as_bytes());
            for path in Path::available() {
                let mut read = Board::EMPTY;
                with_cpu!(path, |cpu| {
                    let written = Words::<80>::of(|pen| placement::write(cpu, pen, &board));
                    assert_eq!(written.as_str(), wanted, "{path:?}");
                    assert_eq!(read_placement(cpu, &padded, &mut read), Some(wanted.len()));
                });
                assert_eq!(read, board, "{path:?}");
            }
        }
    }
}
