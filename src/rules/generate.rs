//! The legal move generator. Checks and pins become masks, so no move is made in order to test it.
//! What masks cannot say is left to a rule set's veto.

use super::sink::{Count, Sink, Targeted};
use super::{Position, Rules};
use crate::board::PieceType::{Bishop, King, Knight, Pawn, Rook};
use crate::board::cpu::{Cpu, MoveList, MoveSlots, Portable, apart};
use crate::board::{Bitboard, Move, Piece, Pockets, Square, attacks};

/// What the king's safety demands of the other pieces.
#[derive(Clone, Copy)]
struct Masks {
    /// Where they may land: anywhere but on a friend or, in check, only where that ends it.
    targets: Bitboard,
    /// The lines from the king up to and including each piece that pins along a row or a file.
    straight_pins: Bitboard,
    diagonal_pins: Bitboard,
}

/// Does some work under a position's rules. Standard chess and Chess960 are compiled with their
/// properties as constants, and the others share one function. WebAssembly has room for only one such
/// copy, and none in place.
macro_rules! under_rules {
    ($position:expr, $cpu:expr, |$rules:ident| $work:expr) => {
        match $position.rules {
            Rules::Standard => {
                let $rules = Rules::Standard;
                if cfg!(target_arch = "wasm32") { apart!($cpu, $work) } else { $work }
            }
            #[cfg(not(target_arch = "wasm32"))]
            Rules::Chess960 => apart!($cpu, {
                let $rules = Rules::Chess960;
                $work
            }),
            $rules => apart!($cpu, $work),
        }
    };
}

impl Position {
    #[inline(always)]
    pub fn legal_moves<'a>(&self, cpu: impl Cpu, slots: &'a mut MoveSlots) -> &'a mut [Move] {
        under_rules!(self, cpu, |rules| {
            let mut list = MoveList::new(slots);
            self.generate(cpu, rules, &mut list);
            self.without_vetoed(rules, list.into_slice())
        })
    }

    /// [`legal_moves`](Self::legal_moves) for code that is not compiled for each processor.
    #[inline(never)]
    pub fn legal_moves_apart<'a>(&self, slots: &'a mut MoveSlots) -> &'a mut [Move] {
        self.legal_moves(Portable, slots)
    }

    /// The legal captures and promotions, and any other move to the en passant square but a drop.
    #[inline(always)]
    pub fn captures_and_promotions<'a>(
        &self,
        cpu: impl Cpu,
        slots: &'a mut MoveSlots,
    ) -> &'a mut [Move] {
        under_rules!(self, cpu, |rules| {
            let en_passant = self.en_passant.map_or(Bitboard::EMPTY, Square::bit);
            let mut sink = Targeted(MoveList::new(slots), self.board.side(!self.turn) | en_passant);
            self.generate(cpu, rules, &mut sink);
            self.without_vetoed(rules, sink.0.into_slice())
        })
    }

    #[inline(always)]
    pub fn count_moves(&self, cpu: impl Cpu) -> usize {
        under_rules!(self, cpu, |rules| {
            if rules.ask(|it| it.veto.is_some()) {
                apart!(cpu, self.legal_moves(cpu, &mut MoveList::slots()).len())
            } else {
                let mut count = Count(0);
                self.generate(cpu, rules, &mut count);
                count.0
            }
        })
    }

    #[inline(always)]
    fn without_vetoed<'a>(&self, rules: Rules, moves: &'a mut [Move]) -> &'a mut [Move] {
        let Some(veto) = rules.rule_set().veto else { return moves };
        let mut kept = 0;
        for at in 0..moves.len() {
            moves[kept] = moves[at];
            kept += usize::from(veto(self, moves[at]).is_ok());
        }
        &mut moves[..kept]
    }

    #[inline(always)]
    pub(super) fn generate(&self, cpu: impl Cpu, rules: Rules, sink: &mut impl Sink) {
        if self.variant_outcome_under(rules).is_some() {
            return;
        }
        let (rule_set, own) = (rules.rule_set(), self.board.side(self.turn));
        let must_capture = rule_set.has_compulsory_captures && self.must_capture(cpu);
        let targets = if must_capture { self.board.side(!self.turn) } else { !own };
        let mut masks =
            Masks { targets, straight_pins: Bitboard::EMPTY, diagonal_pins: Bitboard::EMPTY };
        if !rule_set.has_explosions && self.royal_king(rules, self.turn).is_some() {
            self.mask_checks_and_pins(&mut masks);
            self.king_moves(cpu, rules, sink);
        } else {
            let castlings = self.tested_castling_targets(cpu);
            for from in own & self.board.all(King) {
                sink.piece::<8>(cpu, King, from, attacks::king(from) & targets | castlings);
            }
        }
        self.pawn_moves(cpu, rules, masks, sink);
        self.piece_moves(cpu, rules, masks, sink);
        if rule_set.has_drops {
            self.drops(masks, sink);
        }
    }

    #[inline(always)]
    fn drops(&self, masks: Masks, sink: &mut impl Sink) {
        for piece_type in Pockets::TYPES {
            let is_held = self.pockets.count(Piece::new(self.turn, piece_type)) > 0;
            sink.drops(piece_type, (self.drop_squares(piece_type) & masks.targets).when(is_held));
        }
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
    fn king_moves<C: Cpu, S: Sink>(&self, cpu: C, rules: Rules, sink: &mut S) {
        let (king, own) = (self.king(self.turn), self.board.side(self.turn));
        let steps = attacks::king(king) & !own;
        // Only in Chess960 can a king that is walled in castle.
        if steps.is_empty() && !rules.rule_set().castles_from_any_file {
            return;
        }
        let other = self.board.pieces(!self.turn, King);
        let attacked = self.king_danger_by(cpu, C::HAS_VECTORS && !S::IS_FOR_PERFT)
            | attacks::king(other.only()).when(other.has_any() || !rules.ask(|it| it.has_horde));
        sink.piece::<4>(
            cpu,
            King,
            king,
            steps & !attacked | self.castling_targets(cpu, rules, attacked),
        );
    }

    #[inline(always)]
    fn pawn_moves(&self, cpu: impl Cpu, rules: Rules, masks: Masks, sink: &mut impl Sink) {
        let rule_set = rules.rule_set();
        let (us, forward, targets) = (self.turn, self.turn.forward(), masks.targets);
        let pawns = self.board.pieces(us, Pawn) & !Bitboard::row(us.row(7));
        let promoting = pawns & Bitboard::row(us.row(6)).when(!rule_set.promotions.is_empty());

        let [stepped, west, east] = self.pawn_targets(pawns ^ promoting, masks);
        let midway = Bitboard::row(us.row(2)).when(rule_set.has_double_step)
            | Bitboard::row(us.row(1)).when(rule_set.has_horde);
        let landed = (stepped & midway).offset(forward) & !self.board.occupied();
        sink.steps::<8>(cpu, 2 * forward, landed & targets, None);
        sink.steps::<8>(cpu, forward, stepped & targets, None);
        sink.steps::<2>(cpu, forward - 1, west, None);
        sink.steps::<2>(cpu, forward + 1, east, None);
        if promoting.has_any() {
            let [stepped, west, east] = self.pawn_targets(promoting, masks);
            for promotion in rule_set.promotions.iter().copied().map(Some) {
                sink.steps::<1>(cpu, forward, stepped & targets, promotion);
                sink.steps::<1>(cpu, forward - 1, west, promotion);
                sink.steps::<1>(cpu, forward + 1, east, promotion);
            }
        }

        // En passant empties two squares, which the masks do not allow for.
        if let Some(to) = self.en_passant {
            for from in self.pawns_attacking(to) {
                let legal = self.checkers_after(cpu, rules, Move::new(from, to)).is_empty();
                sink.from::<1>(cpu, from, to.bit().when(legal));
            }
        }
    }

    /// Where some pawns can step, even if that does not answer a check, and where they can capture
    /// towards the a-file and the h-file.
    #[inline(always)]
    fn pawn_targets(&self, pawns: Bitboard, masks: Masks) -> [Bitboard; 3] {
        let Masks { targets, straight_pins, diagonal_pins } = masks;
        let (us, free) = (self.turn, pawns & !(straight_pins | diagonal_pins));
        let (mut stepped, (mut west, mut east)) =
            (free.offset(us.forward()), attacks::pawn_sides(us, free));
        if free != pawns {
            let takers = attacks::pawn_sides(us, pawns & diagonal_pins);
            stepped |= (pawns & straight_pins).offset(us.forward()) & straight_pins;
            (west, east) = (west | takers.0 & diagonal_pins, east | takers.1 & diagonal_pins);
        }
        let prey = self.board.side(!us) & targets;
        [stepped & !self.board.occupied(), west & prey, east & prey]
    }

    /// A queen moves once as a bishop and once as a rook.
    #[inline(always)]
    fn piece_moves<C: Cpu, S: Sink>(&self, cpu: C, rules: Rules, masks: Masks, sink: &mut S) {
        let Masks { targets, straight_pins, diagonal_pins } = masks;
        let (board, occupied) = (&self.board, self.board.occupied());
        let own = board.side(self.turn);
        let free = own & !(straight_pins | diagonal_pins);
        // Where a piece costs little, a whole army's are visited whether or not they are there.
        let armies =
            usize::from(S::IS_LIST && C::HAS_VECTORS && rules.ask(|it| it.takes_short_cuts));
        (free & board.all(Knight)).visit(
            2 * armies,
            #[inline(always)]
            |from, mask| {
                sink.piece::<8>(cpu, Knight, from, attacks::knight(from) & targets & mask);
            },
        );
        (free & board.diagonal_sliders()).visit(
            3 * armies,
            #[inline(always)]
            |from, mask| {
                sink.piece::<8>(
                    cpu,
                    Bishop,
                    from,
                    cpu.bishop_attacks(from, occupied) & targets & mask,
                );
            },
        );
        (free & board.straight_sliders()).visit(
            3 * armies,
            #[inline(always)]
            |from, mask| {
                sink.piece::<8>(cpu, Rook, from, cpu.rook_attacks(from, occupied) & targets & mask);
            },
        );
        if free == own {
            return;
        }
        for from in own & diagonal_pins & board.diagonal_sliders() {
            let to = cpu.bishop_attacks(from, occupied) & targets & diagonal_pins;
            sink.from::<4>(cpu, from, to);
        }
        for from in own & straight_pins & board.straight_sliders() {
            let to = cpu.rook_attacks(from, occupied) & targets & straight_pins;
            sink.from::<4>(cpu, from, to);
        }
    }
}
