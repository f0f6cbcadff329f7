//! The history heuristics: which moves tend to be good, and where the evaluation errs.

use crate::board::PieceType::Pawn;
use crate::board::{Bitboard, Color, Move, Piece};
use crate::error::Result;
use crate::platform::try_filled;
use crate::rules::Position;

/// A piece and the square that it went to, in ten bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceTo(u16);

impl PieceTo {
    /// A null move, or one from before the search.
    pub const NONE: PieceTo = PieceTo(0);

    #[inline]
    pub fn of(position: &Position, mv: Move) -> PieceTo {
        // A drop counts as White's piece of its type.
        let piece = position.board().at(mv.from());
        let piece = piece.map_or(usize::from(mv.bits() >> 12), Piece::number);
        PieceTo((piece << 6 | mv.to().index()) as u16)
    }
}

/// Numbers that drift towards their recent bonuses, and stay within `LIMIT`.
struct HistoryTable(Vec<i16>);

impl HistoryTable {
    const LIMIT: i32 = 16_384;

    /// A player that may have fewer counters than it wants lets the indices wrap around.
    fn new(wanted: usize, most: usize) -> Result<HistoryTable> {
        try_filled(wanted.min(most).next_power_of_two(), 0).map(HistoryTable)
    }

    #[inline]
    fn get(&self, index: usize) -> i32 {
        self.0[index & (self.0.len() - 1)].into()
    }

    #[inline]
    fn update(&mut self, index: usize, bonus: i32) {
        let index = index & (self.0.len() - 1);
        let value = i32::from(self.0[index]);
        self.0[index] = (value + bonus - value * bonus.abs() / HistoryTable::LIMIT) as i16;
    }
}

pub struct History {
    /// By side and squares, and whether the move leaves or enters an attack.
    butterfly: HistoryTable,
    /// By an earlier move's piece and target, and this one's.
    continuation: HistoryTable,
    /// By the victim, the piece and the target.
    capture: HistoryTable,
    /// By side to move and a hash of some of the pieces.
    corrections: HistoryTable,
}

/// What a quiet move's score depends on.
#[derive(Clone, Copy)]
pub struct QuietContext {
    /// The last move, and the one before it.
    pub earlier: [PieceTo; 2],
    /// The squares that the opponent attacks.
    pub attacked: Bitboard,
}

impl History {
    /// No table has more than `most` counters.
    pub fn new(most: usize) -> Result<History> {
        Ok(History {
            butterfly: HistoryTable::new(1 << 15, most)?,
            continuation: HistoryTable::new(1 << 20, most)?,
            capture: HistoryTable::new(1 << 13, most)?,
            corrections: HistoryTable::new(1 << 16, most)?,
        })
    }

    pub fn clear(&mut self) {
        for table in
            [&mut self.butterfly, &mut self.continuation, &mut self.capture, &mut self.corrections]
        {
            table.0.fill(0);
        }
    }

    #[inline(always)]
    pub fn quiet_score(&self, position: &Position, context: &QuietContext, mv: Move) -> i32 {
        let [own, first, second] = quiet_indices(position, context, mv);
        self.butterfly.get(own) + self.continuation.get(first) + self.continuation.get(second)
    }

    #[inline]
    pub fn update_quiet(
        &mut self,
        position: &Position,
        context: &QuietContext,
        mv: Move,
        bonus: i32,
    ) {
        let [own, first, second] = quiet_indices(position, context, mv);
        self.butterfly.update(own, bonus);
        self.continuation.update(first, bonus);
        self.continuation.update(second, bonus);
    }

    #[inline]
    pub fn capture_score(&self, position: &Position, mv: Move) -> i32 {
        self.capture.get(capture_index(position, mv))
    }

    #[inline]
    pub fn update_capture(&mut self, position: &Position, mv: Move, bonus: i32) {
        self.capture.update(capture_index(position, mv), bonus);
    }

    /// By how much searches of like positions have beaten their evaluation.
    #[inline]
    pub fn correction(&self, position: &Position) -> i32 {
        correction_indices(position)
            .into_iter()
            .map(|index| self.corrections.get(index))
            .sum::<i32>()
            / 320
    }

    #[inline]
    pub fn update_correction(&mut self, position: &Position, error: i32, depth: i32) {
        for index in correction_indices(position) {
            self.corrections.update(index, (error * depth * 2).clamp(-4000, 4000));
        }
    }
}

#[inline]
fn quiet_indices(position: &Position, context: &QuietContext, mv: Move) -> [usize; 3] {
    let [leaves_attack, enters_attack] =
        [mv.from(), mv.to()].map(|at| usize::from(context.attacked.contains(at)));
    let own = usize::from(mv.bits() & 0xfff) | (position.turn() as usize) << 12;
    let piece_to = usize::from(PieceTo::of(position, mv).0);
    let [first, second] = context.earlier.map(|earlier| usize::from(earlier.0) << 10 | piece_to);
    [own | leaves_attack << 13 | enters_attack << 14, first, second]
}

#[inline]
fn capture_index(position: &Position, mv: Move) -> usize {
    let victim = Piece::number_of(position.board().at(mv.to())) & 7;
    victim << 10 | usize::from(PieceTo::of(position, mv).0)
}

/// The pawns, White's other pieces, and Black's.
#[inline]
fn correction_indices(position: &Position) -> [usize; 3] {
    let (board, pawns) = (position.board(), position.board().all(Pawn));
    let [white, black] = Color::ALL.map(|side| board.side(side) & !pawns);
    [pawns, white, !black].map(|set| {
        let hash = (set.0 ^ set.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 49;
        (hash as usize) << 1 | position.turn() as usize
    })
}
