//! What each path provides.

use std::mem::MaybeUninit;

use crate::board::{Bitboard, Move, Square, attacks};

/// Room for the moves of one set of targets: a queen has at most 27.
pub type Room = [MaybeUninit<Move>; 32];

/// One set of instructions. Holding a value of the type proves that the processor has them.
///
/// # Safety
///
/// `write_moves` must initialise one entry of `room` for each target, from the first on, or panic.
pub unsafe trait Cpu: Copy {
    /// Runs `work`, compiling whatever is inlined into it for this path.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn bishop_attacks(self, from: Square, occupied: Bitboard) -> Bitboard;

    fn rook_attacks(self, from: Square, occupied: Bitboard) -> Bitboard;

    /// Every square that these knights, diagonal sliders and straight sliders attack.
    #[inline(always)]
    fn attacks_of(
        self,
        knights: Bitboard,
        diagonal: Bitboard,
        straight: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        for from in knights {
            attacked |= attacks::knight(from);
        }
        for from in diagonal {
            attacked |= self.bishop_attacks(from, occupied);
        }
        for from in straight {
            attacked |= self.rook_attacks(from, occupied);
        }
        attacked
    }

    /// Writes the move `target * scale + base` for each target, and perhaps rubbish after them.
    /// There are seldom more than `USUAL` targets.
    #[inline(always)]
    fn write_moves<const USUAL: usize>(
        self,
        room: &mut Room,
        targets: Bitboard,
        scale: u32,
        base: u32,
    ) {
        // Writing a fixed number costs less than mispredicting the end of a loop.
        let mut left = targets.0;
        for group in room.as_chunks_mut::<USUAL>().0 {
            for slot in group {
                slot.write(Move::from_sum((left.trailing_zeros() * scale).wrapping_add(base)));
                left &= left.wrapping_sub(1);
            }
            if left == 0 {
                return;
            }
        }
        unreachable!("more targets than any piece has");
    }
}
