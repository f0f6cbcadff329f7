//! A dense numbering of moves, for a network's output. It needs no position, so it can be turned back.

use super::{Bitboard, Color, Move, Piece, PieceType, Square, attacks};

/// The pairs of squares that are a queen's or a knight's move apart.
const PAIRS: usize = 1792;
/// A pawn's steps onto a last rank: 22 for each side.
const LAST_STEPS: usize = 44;
/// Those of each promotion, from the knight to the king, come after the pairs.
const FIRST_DROP: usize = PAIRS + 5 * LAST_STEPS;

/// The number of pairs that start on the squares before each one.
static PAIRS_BEFORE: [u16; 64] = {
    let (mut table, mut from) = ([0; 64], 1);
    while from < 64 {
        table[from] =
            table[from - 1] + targets(Square::from_low_bits(from as u32 - 1)).len() as u16;
        from += 1;
    }
    table
};

const fn targets(from: Square) -> Bitboard {
    let queen = attacks::reach(Piece::new(Color::White, PieceType::Queen), from, true);
    Bitboard(queen.0 | attacks::reach(Piece::new(Color::White, PieceType::Knight), from, true).0)
}

fn last_steps() -> impl Iterator<Item = Move> {
    [(1, 0), (6, 7)].into_iter().flat_map(|(row, last_row)| {
        (1..23).map(move |step| {
            let (from, to) = (step / 3, step / 3 + step % 3 - 1);
            Move::new(Square::at(row, from), Square::at(last_row, to))
        })
    })
}

impl Move {
    /// Every [`index`](Self::index) is below this.
    pub const INDEX_COUNT: usize = FIRST_DROP + 5 * 64;

    /// The move's number, which `docs/training.md` defines. Every move that is legal somewhere has one.
    pub fn index(self) -> Option<usize> {
        let (from, to) = (self.from(), self.to());
        match (self.well_formed().ok()?.promotion(), self.dropped()) {
            (_, Some(dropped)) => Some(FIRST_DROP + (dropped as usize - 1) * 64 + to.index()),
            (Some(promotion), _) => {
                let step = last_steps().position(|step| step == Move::new(from, to))?;
                Some(PAIRS + (promotion as usize - 2) * LAST_STEPS + step)
            }
            _ => targets(from).contains(to).then(|| {
                let earlier = targets(from) & Bitboard(to.bit().0 - 1);
                usize::from(PAIRS_BEFORE[from.index()]) + earlier.len()
            }),
        }
    }

    /// The move that has an [`index`](Self::index).
    pub fn from_index(index: usize) -> Option<Move> {
        let piece_type = |number: usize| PieceType::from_number(number as u32);
        match index {
            0..PAIRS => {
                let from = PAIRS_BEFORE.partition_point(|&before| usize::from(before) <= index) - 1;
                let (rest, from) =
                    (index - usize::from(PAIRS_BEFORE[from]), Square::from_index(from)?);
                Some(Move::new(from, targets(from).nth(rest)?))
            }
            PAIRS..FIRST_DROP => {
                let (promotion, step) =
                    ((index - PAIRS) / LAST_STEPS, (index - PAIRS) % LAST_STEPS);
                Some(last_steps().nth(step)?.promoting_to(piece_type(promotion + 2)?))
            }
            FIRST_DROP..Move::INDEX_COUNT => {
                let (dropped, to) = ((index - FIRST_DROP) / 64, (index - FIRST_DROP) % 64);
                Some(Move::dropping(piece_type(dropped + 1)?, Square::from_index(to)?))
            }
            _ => None,
        }
    }
}
