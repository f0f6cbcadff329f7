//! Attacks on the enemy's pieces. They are worth more to the side that is to move.

use super::measures::count;
use super::side::Side;
use super::tally::Tally;
use super::terms::*;
use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::{Bitboard, attacks};

#[inline(always)]
pub fn add_terms(us: &Side, them: &Side, tally: &mut impl Tally) {
    let (side, to_move) = (us.color, usize::from(us.position.turn() == us.color));
    let firm = them.attacks_by(Pawn) | them.attacks_twice & !us.attacks_twice;
    let loose = them.all() & !firm;
    for attacker in [Pawn, Knight, Bishop, Rook, Queen, King] {
        let prey = match attacker {
            Pawn => them.officers(),
            Knight | Bishop => them.officers() | loose,
            Rook => them.pieces(Queen) | loose,
            Queen | King => loose,
        };
        for square in prey & us.attacks_by(attacker) & !them.king.bit() {
            let victim = us.board().at(square).map_or(0, |piece| (piece.number() & 7) - 1);
            tally.add(side, THREAT.at((attacker as usize - 1) * 2 + to_move, victim), 1);
        }
    }

    let hanging = us.attacks & !them.attacks;
    tally.add(side, LOOSE.at(to_move, 0), count(hanging & them.pawns));
    tally.add(side, LOOSE.at(to_move, 1), count(hanging & them.officers()));

    let empty = !us.board().occupied();
    let stepped = us.step(us.pawns) & empty;
    let stepped = stepped | us.step(stepped & Bitboard::row(side.row(2))) & empty;
    let safe = !them.attacks_by(Pawn) & (us.attacks | !them.attacks) & !Bitboard::BACK_ROWS;
    let (west, east) = attacks::pawn_sides(side, stepped & safe);
    tally.add(side, LOOSE.at(to_move, 2), count((west | east) & them.officers()));
    tally.add(side, RESTRICTION.start, count(them.attacks & !firm & us.attacks));
}
