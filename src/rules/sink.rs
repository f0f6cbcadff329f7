//! What the generator gives its moves to: a list, a count, or a list of some of them.

use crate::board::cpu::{Cpu, MoveList};
use crate::board::{Bitboard, PieceType, Square};

/// Takes moves a set at a time. A set seldom has more than `USUAL` targets.
pub trait Sink {
    /// Whether it takes every move, and each costs it little.
    const IS_LIST: bool = false;
    /// Whether it is mostly given positions that are much alike, so that branches are predicted.
    const IS_FOR_PERFT: bool = false;

    /// The moves of a piece that is no pawn. A queen comes once as a bishop and once as a rook.
    #[inline(always)]
    fn piece<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        _: PieceType,
        from: Square,
        to: Bitboard,
    ) {
        self.from::<USUAL>(cpu, from, to);
    }

    fn from<const USUAL: usize>(&mut self, cpu: impl Cpu, from: Square, to: Bitboard);

    fn steps<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        step: i32,
        to: Bitboard,
        promotion: Option<PieceType>,
    );

    fn drops(&mut self, piece_type: PieceType, to: Bitboard);
}

impl Sink for MoveList<'_> {
    const IS_LIST: bool = true;

    #[inline(always)]
    fn piece<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        piece_type: PieceType,
        from: Square,
        to: Bitboard,
    ) {
        self.push_piece::<USUAL>(cpu, piece_type, from, to);
    }

    #[inline(always)]
    fn from<const USUAL: usize>(&mut self, cpu: impl Cpu, from: Square, to: Bitboard) {
        self.push_from::<USUAL>(cpu, from, to);
    }

    #[inline(always)]
    fn steps<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        step: i32,
        to: Bitboard,
        promotion: Option<PieceType>,
    ) {
        self.push_steps::<USUAL>(cpu, step, to, promotion);
    }

    #[inline(always)]
    fn drops(&mut self, piece_type: PieceType, to: Bitboard) {
        self.push_drops(piece_type, to);
    }
}

pub struct Count(pub usize);

impl Sink for Count {
    const IS_FOR_PERFT: bool = true;

    #[inline(always)]
    fn from<const USUAL: usize>(&mut self, _: impl Cpu, _: Square, to: Bitboard) {
        self.0 += to.len();
    }

    #[inline(always)]
    fn steps<const USUAL: usize>(
        &mut self,
        _: impl Cpu,
        _: i32,
        to: Bitboard,
        _: Option<PieceType>,
    ) {
        self.0 += to.len();
    }

    #[inline(always)]
    fn drops(&mut self, _: PieceType, to: Bitboard) {
        self.0 += to.len();
    }
}

/// Lists the promotions, and the moves other than drops that land on some squares.
pub struct Targeted<'a>(pub MoveList<'a>, pub Bitboard);

impl Sink for Targeted<'_> {
    #[inline(always)]
    fn from<const USUAL: usize>(&mut self, cpu: impl Cpu, from: Square, to: Bitboard) {
        self.0.push_from::<2>(cpu, from, to & self.1);
    }

    #[inline(always)]
    fn steps<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        step: i32,
        to: Bitboard,
        promotion: Option<PieceType>,
    ) {
        let to = if promotion.is_some() { to } else { to & self.1 };
        self.0.push_steps::<2>(cpu, step, to, promotion);
    }

    #[inline(always)]
    fn drops(&mut self, _: PieceType, _: Bitboard) {}
}
