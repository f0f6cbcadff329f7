//! Which positions a search for a helpmate tries first. Nothing here can make an answer wrong.
//!
//! Both sides work towards the mate: the winner gets a rook or a queen and takes what could defend,
//! or else the loser's king goes to a corner with a piece to block it. The weights were fitted to
//! keep searches short.

use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen};
use crate::board::cpu::Portable;
use crate::board::{Bitboard, Board, Color, Move, Piece, Square, attacks};
use crate::error::Result;
use crate::platform::try_filled;
use crate::rules::position::Position;

const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

pub struct Guide {
    winner: Color,
    /// By a hash of each idea, how often it has come up.
    counts: Vec<u16>,
}

impl Guide {
    pub fn new(winner: Color) -> Result<Guide> {
        Ok(Guide { winner, counts: try_filled(1 << 16, 0)? })
    }

    /// The lowest goes first. Many positions are equally near a mate, so one is put off when its
    /// move has often brought the same piece to the same square: at that distance, or with the
    /// kings where they are.
    pub fn priority(&mut self, position: &Position, mv: Move) -> u32 {
        let distance = distance_to_mate(position, self.winner);
        let arrival =
            (Piece::number_of(position.board().at(mv.to())) * 64 + mv.to().index()) as u32;
        let [white, black] = Color::ALL.map(|color| position.king(color).index() as u32);
        let at_distance = self.staleness(distance << 11 | arrival);
        let with_kings = self.staleness((white * 64 + black) << 11 | 1 << 10 | arrival);
        2 * distance + 3 * at_distance + with_kings
    }

    /// Counts an idea, and returns the logarithm of its count.
    fn staleness(&mut self, idea: u32) -> u32 {
        let count = &mut self.counts[(idea.wrapping_mul(0x9e37_79b9) >> 16) as usize];
        *count = count.saturating_add(1);
        count.ilog2()
    }
}

fn distance_to_mate(position: &Position, winner: Color) -> u32 {
    let (board, king) = (position.board(), position.king(!winner));
    let attacked = board.attacked(Portable, winner, board.occupied() ^ king.bit());
    let flights = attacks::king(king) & !(attacked | board.side(!winner));
    let defenders = board.side(!winner) & !(board.all(King) | board.all(Pawn));
    let to_edge = [king.row(), king.col(), 7 - king.row(), 7 - king.col()].into_iter().min();
    let to_strip = 2 * u32::from(to_edge.unwrap_or(0)) + 4 * count(defenders);
    let heavy = board.side(winner) & board.straight_sliders();
    let plan = if heavy.has_any() {
        to_strip + nearest(heavy, king)
    } else if let Some(steps) = steps_to_promote(board, winner) {
        to_strip + 8 + 2 * steps
    } else {
        20 + distance_to_corner_mate(board, winner, king, defenders)
    };
    plan + count(flights) + 2 * nearest(board.pieces(winner, King), king)
}

/// For a winner that has only knights and bishops.
fn distance_to_corner_mate(board: &Board, winner: Color, king: Square, defenders: Bitboard) -> u32 {
    let (knights, bishops) = (board.pieces(winner, Knight), board.pieces(winner, Bishop));
    let checkable = shades_of(bishops) | Bitboard::ALL.when(knights.has_any());
    // Any other piece beside the king could answer the check.
    let blockers = defenders
        & match knights.has_any() {
            true => !board.all(Queen),
            false => board.all(Knight) | board.all(Bishop) & !checkable,
        };
    // The squares that a blocker must fill are not of the corner's shade.
    let is_colorbound = (blockers & !board.all(Bishop)).is_empty();
    let unfit = shades_of(blockers).when(is_colorbound && shades_of(blockers) != Bitboard::ALL);
    let to_block = match blockers {
        Bitboard::EMPTY => 8 + 3 * steps_to_promote(board, !winner).unwrap_or(8),
        _ => nearest(blockers, king),
    };
    let to_clear = count(defenders) + 3 * count(defenders & !blockers);
    let to_check: u32 = knights.map(|knight| nearest(knight.bit(), king)).sum();
    5 * nearest(CORNERS & checkable & !unfit, king) + to_check + to_block + to_clear
}

/// Every square that is of the shade of one of these.
fn shades_of(squares: Bitboard) -> Bitboard {
    let with_any = |shade: Bitboard| shade.when((squares & shade).has_any());
    with_any(Bitboard::LIGHT) | with_any(!Bitboard::LIGHT)
}

/// For a side's best pawn. Each pawn in its way counts as two steps.
fn steps_to_promote(board: &Board, color: Color) -> Option<u32> {
    let steps = board.pieces(color, Pawn).map(|pawn| {
        let way = attacks::between(pawn, Square::at(color.row(7), pawn.col()));
        1 + count(way) + 2 * count(way & board.all(Pawn))
    });
    steps.min()
}

/// In a king's steps, and 0 if there is none.
fn nearest(squares: Bitboard, to: Square) -> u32 {
    let steps = squares.map(|it| it.row().abs_diff(to.row()).max(it.col().abs_diff(to.col())));
    steps.min().unwrap_or(0).into()
}

fn count(squares: Bitboard) -> u32 {
    squares.len() as u32
}
