//! A king's shelter, and the attack on it.

use super::measures::{OFFICERS, count, from_edge};
use super::side::Side;
use super::tally::Tally;
use super::terms::*;
use crate::board::PieceType::{King, Pawn, Queen};
use crate::board::cpu::Cpu;
use crate::board::{Bitboard, Color, attacks};

#[inline(always)]
pub fn add_terms(cpu: impl Cpu, us: &Side, them: &Side, tally: &mut impl Tally) {
    tally.add(us.color, us.square_weight(King, us.king), 1);
    tally.add(
        us.color,
        CASTLING_RIGHTS.start,
        (us.position.castling() & us.all()).has_any().into(),
    );
    shelter(us, them, tally);
    danger(cpu, us, them, tally);
}

#[inline(always)]
fn shelter(us: &Side, them: &Side, tally: &mut impl Tally) {
    let not_behind = us.shift(Bitboard::ALL, us.rank(us.king) as u32);
    let nearest_rank = |pawns: Bitboard| {
        let nearest = if us.color == Color::White { pawns.lowest() } else { pawns.highest() };
        nearest.map_or(0, |pawn| us.rank(pawn))
    };
    let middle = us.king.col().clamp(1, 6);
    for col in middle - 1..middle + 2 {
        let file = Bitboard::col(col) & not_behind;
        let (own, enemy) = (nearest_rank(file & us.pawns), nearest_rank(file & them.pawns));
        tally.add(us.color, SHELTER.at(from_edge(col), own), 1);
        tally.add(us.color, SHELTER_FRONT.at(0, own), (col == us.king.col()).into());
        tally.add(us.color, STORM.at((own > 0 && own + 1 == enemy).into(), enemy), 1);
    }
}

#[inline(always)]
fn danger(cpu: impl Cpu, us: &Side, them: &Side, tally: &mut impl Tally) {
    let with_queen = usize::from(them.pieces(Queen).has_any());
    let attackers = them.king_attackers.min(5);
    tally.add(them.color, KING_ATTACKERS.at(with_queen, attackers), 1);

    let barely_guarded = !us.attacks | (us.attacks_by(King) | us.attacks_by(Queen));
    let weak = them.attacks & barely_guarded & !us.attacks_twice;
    let mut openings = (weak & us.king_zone).len().min(5);
    tally.add(them.color, KING_WEAKNESS.at(with_queen, openings), 1);

    let occupied = us.board().occupied() ^ us.pieces(Queen);
    let diagonal = cpu.bishop_attacks(us.king, occupied);
    let straight = cpu.rook_attacks(us.king, occupied);
    let safe = !us.attacks | weak & them.attacks_twice;
    let lines = [attacks::knight(us.king), diagonal, straight, diagonal | straight];
    for (officer, line) in lines.into_iter().enumerate() {
        let checks = line & them.attacks_by(OFFICERS[officer]) & !them.all();
        let safe_checks = (checks & safe).len().min(2);
        openings += safe_checks;
        tally.add(them.color, SAFE_CHECK.at(with_queen, officer), safe_checks as i32);
        tally.add(them.color, UNSAFE_CHECK.at(0, officer), (checks & !safe).has_any().into());
    }
    tally.add(them.color, KING_DANGER.at(0, attackers), (openings * with_queen) as i32);

    let exposed = (diagonal | straight) & !us.all() & !us.attacks_by(Pawn);
    tally.add(them.color, KING_EXPOSURE.start, count(exposed) * with_queen as i32);
}
