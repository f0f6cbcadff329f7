//! What each path provides.

use std::mem::MaybeUninit;

use crate::board::{Bitboard, Move, PieceType, Square, attacks};

/// Room for the moves of one set of targets: a queen has at most 27.
pub type Room = [MaybeUninit<Move>; 32];

/// One set of instructions. Holding a value of the type proves that the processor has them.
///
/// # Safety
///
/// `write_moves` must initialise one entry of `room` for each target, from the first on, or panic.
/// `write_piece_moves` must initialise as many as it returns.
pub unsafe trait Cpu: Copy {
    /// Whether vectors find all of a side's attacks, or write all of a piece's moves, in less time than
    /// a mispredicted branch takes.
    const HAS_VECTORS: bool = false;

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
        self.attacks_of_each(knights, diagonal, straight, occupied)
    }

    /// The same, piece by piece.
    #[inline(always)]
    fn attacks_of_each(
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
        let mut at = 0;
        targets.visit(
            USUAL,
            #[inline(always)]
            |target, _| {
                room[at].write(Move::from_sum((target.index() as u32 * scale).wrapping_add(base)));
                at += 1;
            },
        );
    }

    /// Writes the moves of a knight, a bishop, a rook or a king to some of the squares that it could
    /// reach on an empty board or castle to, and perhaps rubbish after them. Returns their number.
    #[inline(always)]
    fn write_piece_moves<const USUAL: usize>(
        self,
        room: &mut Room,
        _: PieceType,
        from: Square,
        targets: Bitboard,
    ) -> usize {
        self.write_moves::<USUAL>(room, targets, 64, from.index() as u32);
        targets.len()
    }

    /// The squares whose bytes have one of their bits set.
    #[inline(always)]
    fn bit_plane(self, bytes: &[u8; 64], bit: u32) -> Bitboard {
        // Multiplying by this moves the lowest bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let rows = bytes.as_chunks().0;
        let row = |row: usize| u64::from_le_bytes(rows[row]) >> bit & Bitboard::col(0).0;
        Bitboard((0..8).fold(0, |plane, at| plane | row(at).wrapping_mul(GATHER) >> 56 << (8 * at)))
    }

    /// A short cut for a FEN's first field and the space after it: each square's piece number, and the
    /// index of that space. `None` says nothing about the text.
    #[inline(always)]
    fn read_ranks(self, _: &[u8; 72]) -> Option<([u8; 64], usize)> {
        None
    }

    /// A table's entry for each of some numbers, which are below 16.
    #[inline(always)]
    fn translate(self, numbers: &[u8; 64], table: &[u8; 16]) -> [u8; 64] {
        numbers.map(|number| table[usize::from(number & 15)])
    }

    /// The bytes of a number whose bits are set in `kept`, closed up towards the lowest. The other
    /// bytes are 0 already.
    #[inline(always)]
    fn compress(self, bytes: u64, kept: u8) -> u64 {
        let take =
            |packed: u64, at: u32| packed << (8 * (kept >> at & 1)) | bytes >> (8 * at) & 0xff;
        (0..8).rev().fold(0, take)
    }
}
