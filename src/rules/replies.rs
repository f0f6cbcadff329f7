//! A short cut for perft's last two plies in standard chess, where nearly all of its time goes.
//!
//! The generator reads only a board's sets. So a move is made on those alone, by code that is compiled
//! for its kind of piece, and its replies are counted there.

use super::position::Position;
use super::sink::Sink;
use super::variants::Rules;
use crate::board::PieceType::{self, King, Pawn};
use crate::board::cpu::{Cpu, MoveList, MoveSlots, Portable};
use crate::board::{Bitboard, Move, Square, attacks};

pub struct Replies<'a, 'b> {
    position: &'a Position,
    count: usize,
    /// The rare moves, among them all that change more than two squares or allow en passant.
    declined: MoveList<'b>,
}

impl<'a, 'b> Replies<'a, 'b> {
    /// The replies to most of the legal moves, and the other moves.
    #[inline(always)]
    pub fn count(
        cpu: impl Cpu,
        position: &'a Position,
        slots: &'b mut MoveSlots,
    ) -> (usize, &'b [Move]) {
        let mut replies = Replies { position, count: 0, declined: MoveList::new(slots) };
        position.generate(cpu, Rules::Standard, &mut replies);
        (replies.count, replies.declined.into_slice())
    }

    /// A captured rook's right needs no care, since the generator asks only for those of rooks.
    #[inline(always)]
    fn add(&mut self, cpu: impl Cpu, piece_type: PieceType, from: Square, to: Square) {
        let (position, us) = (self.position, self.position.turn);
        let board = position.board.sets_after(us, piece_type, from, to);
        let count = Position { board, turn: !us, en_passant: None, ..*position }.count_moves(cpu);
        debug_assert_eq!(
            count,
            count_in_full(position, Move::new(from, to)),
            "{from}{to} in {position:?}"
        );
        self.count += count;
    }
}

#[inline(never)]
fn count_in_full(position: &Position, mv: Move) -> usize {
    position.after(mv).count_moves(Portable)
}

impl Sink for Replies<'_, '_> {
    const IS_FOR_PERFT: bool = true;

    #[inline(always)]
    fn piece<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        piece_type: PieceType,
        from: Square,
        to: Bitboard,
    ) {
        let castlings = (to & !attacks::king(from)).when(piece_type == King);
        self.declined.push_from::<0>(cpu, from, castlings);
        for to in to ^ castlings {
            self.add(cpu, piece_type, from, to);
        }
    }

    #[inline(always)]
    fn from<const USUAL: usize>(&mut self, cpu: impl Cpu, from: Square, to: Bitboard) {
        self.declined.push_from::<0>(cpu, from, to);
    }

    #[inline(always)]
    fn steps<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        step: i32,
        to: Bitboard,
        promotion: Option<PieceType>,
    ) {
        let (us, pawns) =
            (self.position.turn, self.position.board.pieces(!self.position.turn, Pawn));
        let beside_pawns = (pawns.offset(-1) | pawns.offset(1)).when(step == 2 * us.forward());
        let declined = if promotion.is_some() { to } else { to & beside_pawns };
        self.declined.push_steps::<0>(cpu, step, declined, promotion);
        for to in to ^ declined {
            self.add(cpu, Pawn, to.offset(-step), to);
        }
    }

    fn drops(&mut self, piece_type: PieceType, to: Bitboard) {
        self.declined.push_drops(piece_type, to);
    }
}
