//! Pawn structure, and passed pawns.

use super::measures::{beside, count, distance, from_edge};
use super::side::Side;
use super::tally::Tally;
use super::terms::*;
use crate::board::PieceType::{Pawn, Rook};
use crate::board::Square;

#[inline(always)]
pub fn add_terms(us: &Side, them: &Side, tally: &mut impl Tally) {
    let (side, pawns) = (us.color, us.pawns);
    tally.add(side, MATERIAL.at(0, 0), count(pawns));
    let (phalanx, supported) = (pawns & beside(pawns), pawns & us.attacks_by(Pawn));
    for pawn in pawns {
        tally.add(side, us.square_weight(Pawn, pawn), 1);
        tally.add(side, PHALANX.at(0, us.rank(pawn)), phalanx.contains(pawn).into());
        tally.add(side, SUPPORTED.at(0, us.rank(pawn)), supported.contains(pawn).into());
    }

    let (in_front, behind) = (us.ahead(pawns), them.ahead(pawns));
    let opposed = them.ahead(them.pawns);
    let isolated = pawns & !beside(in_front | pawns | behind);
    let stopped = them.step(them.attacks_by(Pawn) | them.pawns);
    let backward = pawns & stopped & !isolated & !beside(in_front | pawns);
    for (term, weak) in [(ISOLATED, isolated), (BACKWARD, backward)] {
        tally.add(side, term.at(0, 0), count(weak & opposed));
        tally.add(side, term.at(0, 1), count(weak & !opposed));
    }
    tally.add(side, DOUBLED.start, count(pawns & behind));

    let leaders = pawns & !behind & !opposed;
    for pawn in leaders & !beside(opposed) {
        passed(pawn, us, them, tally);
    }
    for pawn in leaders & beside(opposed) {
        let guards = beside(us.ahead(pawn.bit())) & them.pawns;
        let helpers = beside(pawn.bit() | them.step(pawn.bit())) & pawns;
        tally.add(side, CANDIDATE.at(0, us.rank(pawn)), (helpers.len() >= guards.len()).into());
    }
}

#[inline(always)]
fn passed(pawn: Square, us: &Side, them: &Side, tally: &mut impl Tally) {
    let (side, rank, occupied) = (us.color, us.rank(pawn), us.board().occupied());
    let (next, path) = (pawn.offset(side.forward()), us.ahead(pawn.bit()));
    let contested = them.attacks & !us.attacks;
    let freedom = if occupied.contains(next) {
        0
    } else if contested.contains(next) {
        1
    } else {
        2 + usize::from((path & (them.attacks | them.all())).is_empty())
    };
    tally.add(side, PASSED.at(freedom, rank), 1);
    tally.add(side, PASSED_FILE.at(0, from_edge(pawn.col())), 1);

    let progress = (rank as i32 - 2).max(0);
    tally.add(side, PASSED_KING.at(0, distance(us.king, next) as usize), progress);
    tally.add(side, PASSED_KING.at(1, distance(them.king, next) as usize), progress);

    let trail = them.ahead(pawn.bit());
    let head_start = i32::from(us.position.turn() != side);
    let runs_away = them.officers().is_empty()
        && (path & occupied).is_empty()
        && distance(them.king, Square::at(side.row(7), pawn.col())) - head_start
            > count(path).min(5);
    let helps = [
        us.attacks_by(Pawn).contains(pawn),
        (trail & us.pieces(Rook)).has_any(),
        (trail & them.pieces(Rook)).has_any(),
    ];
    for (help, applies) in helps.into_iter().enumerate() {
        tally.add(side, PASSED_HELP.at(0, help), progress * i32::from(applies));
    }
    tally.add(side, PASSED_HELP.at(0, 3), runs_away.into());
}
