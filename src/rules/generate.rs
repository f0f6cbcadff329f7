//! The legal move generator. Checks and pins become masks, so no move is made in order to test it.

use super::{Position, Rules};
use crate::board::PieceType::{King, Knight, Pawn};
use crate::board::cpu::{Cpu, MoveList, MoveSlots, Portable};
use crate::board::{Bitboard, Move, PieceType, Square, attacks};

/// Takes moves a set at a time. A set seldom has more than `USUAL` targets.
trait Sink {
    fn from<const USUAL: usize>(&mut self, cpu: impl Cpu, from: Square, to: Bitboard);

    fn steps<const USUAL: usize>(
        &mut self,
        cpu: impl Cpu,
        step: i32,
        to: Bitboard,
        promotion: Option<PieceType>,
    );
}

impl Sink for MoveList<'_> {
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
}

struct Count(usize);

impl Sink for Count {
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
}

/// Lists the promotions, and the moves that land on some squares.
struct Targeted<'a>(MoveList<'a>, Bitboard);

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
}

/// What the king's safety demands of the other pieces.
#[derive(Clone, Copy)]
struct Masks {
    /// Where they may land: anywhere but on a friend or, in check, only where that ends it.
    targets: Bitboard,
    /// The lines from the king up to and including each piece that pins along a row or a file.
    straight_pins: Bitboard,
    diagonal_pins: Bitboard,
}

impl Position {
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn legal_moves<'a>(&self, cpu: impl Cpu, slots: &'a mut MoveSlots) -> &'a mut [Move] {
        let mut list = MoveList::new(slots);
        self.generate(cpu, &mut list);
        list.into_slice()
    }

    /// [`legal_moves`](Self::legal_moves) for code that is not compiled for each processor.
    #[inline(never)]
    pub fn legal_moves_apart<'a>(&self, slots: &'a mut MoveSlots) -> &'a mut [Move] {
        self.legal_moves(Portable, slots)
    }

    /// The legal captures and promotions, and any other move to the en passant square.
    #[inline(always)]
    pub fn captures_and_promotions<'a>(
        &self,
        cpu: impl Cpu,
        slots: &'a mut MoveSlots,
    ) -> &'a mut [Move] {
        let en_passant = self.en_passant.map_or(Bitboard::EMPTY, Square::bit);
        let mut sink = Targeted(MoveList::new(slots), self.board.side(!self.turn) | en_passant);
        self.generate(cpu, &mut sink);
        sink.0.into_slice()
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn count_moves(&self, cpu: impl Cpu) -> usize {
        let mut count = Count(0);
        self.generate(cpu, &mut count);
        count.0
    }

    /// Standard chess is compiled apart, with its properties as constants. In WebAssembly the
    /// copies would cost more in size than they give in speed.
    #[inline(always)]
    fn generate(&self, cpu: impl Cpu, sink: &mut impl Sink) {
        match self.rules {
            #[cfg(not(target_arch = "wasm32"))]
            Rules::Standard => self.generate_under(cpu, Rules::Standard, sink),
            rules => self.generate_under(cpu, rules, sink),
        }
    }

    #[inline(always)]
    fn generate_under(&self, cpu: impl Cpu, rules: Rules, sink: &mut impl Sink) {
        if self.variant_outcome_under(rules).is_some() {
            return;
        }
        let own = self.board.side(self.turn);
        let mut masks =
            Masks { targets: !own, straight_pins: Bitboard::EMPTY, diagonal_pins: Bitboard::EMPTY };
        if rules.rule_set().has_check {
            self.mask_checks_and_pins(&mut masks);
            self.king_moves(cpu, rules, sink);
        } else {
            for from in own & self.board.all(King) {
                sink.from::<8>(cpu, from, attacks::king(from) & !own);
            }
        }
        self.pawn_moves(cpu, rules, masks, sink);
        self.piece_moves(cpu, masks, sink);
    }

    #[inline(always)]
    fn mask_checks_and_pins(&self, masks: &mut Masks) {
        for checker in self.leaping_checkers() {
            masks.targets &= checker.bit();
        }
        for sniper in self.snipers(self.turn) {
            let line = sniper.between | sniper.square.bit();
            masks.targets &= line | Bitboard::ALL.when(!sniper.gives_check());
            // If the blocker is the enemy's, the line holds none of our pieces and limits nothing.
            let pin = line.when(sniper.sole_blocker().has_any());
            masks.straight_pins |= pin.when(sniper.is_straight);
            masks.diagonal_pins |= pin.when(!sniper.is_straight);
        }
    }

    #[inline(always)]
    fn king_moves(&self, cpu: impl Cpu, rules: Rules, sink: &mut impl Sink) {
        let (king, own) = (self.king(self.turn), self.board.side(self.turn));
        let steps = attacks::king(king) & !own;
        // Only in Chess960 can a king that is walled in castle.
        if steps.is_empty() && !rules.rule_set().castles_from_any_file {
            return;
        }
        let occupied = self.board.occupied();
        let attacked = self.board.attacked(cpu, !self.turn, occupied ^ king.bit());
        sink.from::<4>(cpu, king, steps & !attacked | self.castling_targets(cpu, rules, attacked));
    }

    #[inline(always)]
    fn pawn_moves(&self, cpu: impl Cpu, rules: Rules, masks: Masks, sink: &mut impl Sink) {
        let rule_set = rules.rule_set();
        let Masks { targets, straight_pins, diagonal_pins } = masks;
        let (us, forward) = (self.turn, self.turn.forward());
        let (empty, last_row) = (!self.board.occupied(), Bitboard::row(us.row(7)));
        let pawns = self.board.pieces(us, Pawn) & !last_row;

        let steppers = pawns & !diagonal_pins;
        let stepped = (steppers & !straight_pins).offset(forward)
            | (steppers & straight_pins).offset(forward) & straight_pins;
        let stepped = stepped & empty;
        let from_home = stepped & Bitboard::row(us.row(2)).when(rule_set.has_double_step);
        sink.steps::<8>(cpu, 2 * forward, from_home.offset(forward) & empty & targets, None);

        let takers = pawns & !straight_pins;
        let free = attacks::pawn_sides(us, takers & !diagonal_pins);
        let pinned = attacks::pawn_sides(us, takers & diagonal_pins);
        let prey = self.board.side(!us) & targets;
        let ahead = stepped & targets;
        let west = (free.0 | pinned.0 & diagonal_pins) & prey;
        let east = (free.1 | pinned.1 & diagonal_pins) & prey;

        let promoting = last_row.when(!rule_set.promotions.is_empty());
        sink.steps::<8>(cpu, forward, ahead & !promoting, None);
        sink.steps::<2>(cpu, forward - 1, west & !promoting, None);
        sink.steps::<2>(cpu, forward + 1, east & !promoting, None);
        if ((ahead | west | east) & promoting).has_any() {
            for promotion in rule_set.promotions.iter().copied().map(Some) {
                sink.steps::<1>(cpu, forward, ahead & promoting, promotion);
                sink.steps::<1>(cpu, forward - 1, west & promoting, promotion);
                sink.steps::<1>(cpu, forward + 1, east & promoting, promotion);
            }
        }

        // En passant empties two squares, which the masks do not allow for.
        if let Some(to) = self.en_passant {
            for from in self.pawns_attacking(to) {
                let legal = self.keeps_king_safe(cpu, rules, Move::new(from, to));
                sink.from::<1>(cpu, from, to.bit().when(legal));
            }
        }
    }

    /// A queen moves once as a bishop and once as a rook.
    #[inline(always)]
    fn piece_moves(&self, cpu: impl Cpu, masks: Masks, sink: &mut impl Sink) {
        let Masks { targets, straight_pins, diagonal_pins } = masks;
        let (board, occupied) = (&self.board, self.board.occupied());
        let free = board.side(self.turn) & !(straight_pins | diagonal_pins);
        for from in free & board.all(Knight) {
            sink.from::<8>(cpu, from, attacks::knight(from) & targets);
        }
        for from in free & board.diagonal_sliders() {
            sink.from::<8>(cpu, from, cpu.bishop_attacks(from, occupied) & targets);
        }
        for from in free & board.straight_sliders() {
            sink.from::<8>(cpu, from, cpu.rook_attacks(from, occupied) & targets);
        }
        let own = board.side(self.turn);
        for from in own & diagonal_pins & board.diagonal_sliders() {
            sink.from::<4>(cpu, from, cpu.bishop_attacks(from, occupied) & targets & diagonal_pins);
        }
        for from in own & straight_pins & board.straight_sliders() {
            sink.from::<4>(cpu, from, cpu.rook_attacks(from, occupied) & targets & straight_pins);
        }
    }
}
