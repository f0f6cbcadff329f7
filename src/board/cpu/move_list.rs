//! A list of moves, written a whole set of targets at a time into memory that starts uninitialised.

use std::mem::MaybeUninit;

use super::instructions::{Cpu, Room};
use crate::board::{Bitboard, Move, PieceType, Square};

/// More than any position's legal moves. Those that are not drops leave room for a write to overshoot.
pub const MAX_MOVES: usize = 512;

pub type MoveSlots = [MaybeUninit<Move>; MAX_MOVES];

/// A list in borrowed slots, which may be the host's own array.
pub struct MoveList<'a> {
    slots: &'a mut MoveSlots,
    /// This many slots, from the first, are initialised.
    len: usize,
}

impl<'a> MoveList<'a> {
    #[inline]
    pub const fn slots() -> MoveSlots {
        [const { MaybeUninit::uninit() }; MAX_MOVES]
    }

    #[inline]
    pub fn new(slots: &'a mut MoveSlots) -> MoveList<'a> {
        MoveList { slots, len: 0 }
    }

    /// Adds the moves from one square to each target. There are seldom more than `USUAL`.
    #[inline(always)]
    pub fn push_from<const USUAL: usize>(&mut self, cpu: impl Cpu, from: Square, to: Bitboard) {
        self.push::<USUAL>(cpu, to, 64, from.index() as u32);
    }

    /// The same for a piece that is no pawn or queen, and targets that it could reach.
    #[inline(always)]
    pub fn push_piece<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        piece_type: PieceType,
        from: Square,
        to: Bitboard,
    ) {
        self.len += cpu.write_piece_moves::<USUAL>(self.room(), piece_type, from, to);
    }

    /// Adds the moves that reach each target by the same step.
    #[inline(always)]
    pub fn push_steps<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        step: i32,
        to: Bitboard,
        promotion: Option<PieceType>,
    ) {
        // (to - step) | to << 6 is to * 65 - step.
        let promotion = promotion.map_or(0, |piece_type| piece_type as i32);
        self.push::<USUAL>(cpu, to, 65, ((promotion << 12) - step) as u32);
    }

    /// Adds the drops on each target. They go one at a time, so they can be many and fill the list.
    #[inline(always)]
    pub fn push_drops(&mut self, piece_type: PieceType, to: Bitboard) {
        for to in to {
            self.slots[self.len].write(Move::dropping(piece_type, to));
            self.len += 1;
        }
    }

    #[inline(always)]
    fn push<const USUAL: usize>(&mut self, cpu: impl Cpu, to: Bitboard, scale: u32, base: u32) {
        cpu.write_moves::<USUAL>(self.room(), to, scale, base);
        self.len += to.len();
    }

    #[inline(always)]
    fn room(&mut self) -> &mut Room {
        assert!(self.len <= MAX_MOVES - size_of::<Room>() / size_of::<Move>());
        self.slots[self.len..].first_chunk_mut().expect("no position fills the list")
    }

    #[inline]
    pub fn into_slice(self) -> &'a mut [Move] {
        // SAFETY: `len` grows only by the number of slots that have been initialised.
        unsafe { self.slots[..self.len].assume_init_mut() }
    }
}
