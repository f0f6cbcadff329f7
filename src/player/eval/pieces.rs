//! Knights, bishops, rooks and queens: where they stand and what they reach.

use super::measures::{beside, count, distance, piece_attacks};
use super::side::Side;
use super::tally::Tally;
use super::terms::*;
use crate::board::PieceType::{Bishop, Knight, Pawn, Queen, Rook};
use crate::board::cpu::Cpu;
use crate::board::{Bitboard, PieceType, Square};

/// By officer.
pub const MOBILITY: [Term; 4] = [KNIGHT_MOBILITY, BISHOP_MOBILITY, ROOK_MOBILITY, QUEEN_MOBILITY];

/// What one side's officers have in common.
struct Common {
    blocked_pawns: Bitboard,
    /// The squares that count towards mobility.
    useful: Bitboard,
    /// Advanced squares that no enemy pawn can ever attack.
    outposts: Bitboard,
    pinned: Bitboard,
}

#[inline(always)]
pub fn add_terms(cpu: impl Cpu, us: &mut Side, them: &Side, tally: &mut impl Tally) {
    let blocked_pawns = us.pawns & them.step(us.board().occupied());
    let advanced = us.shift(Bitboard::ALL, 3) & them.shift(Bitboard::ALL, 2);
    let common = Common {
        blocked_pawns,
        useful: !(them.attacks_by(Pawn) | blocked_pawns | us.king.bit()),
        outposts: advanced & !them.ahead(beside(them.pawns)),
        pinned: pinned(us),
    };
    // Written out, so that each is compiled for its own type.
    officers(cpu, Knight, us, them, &common, tally);
    officers(cpu, Bishop, us, them, &common, tally);
    officers(cpu, Rook, us, them, &common, tally);
    officers(cpu, Queen, us, them, &common, tally);
    tally.add(us.color, BISHOP_PAIR.start, us.pieces(Bishop).has_several().into());

    let middle_files = Bitboard(0x3c3c_3c3c_3c3c_3c3c) & them.shift(Bitboard::ALL, 4);
    let space = middle_files & them.ahead(us.pawns) & !them.attacks_by(Pawn);
    tally.add(us.color, SPACE.start, count(space) * count(us.officers()) / 4);
}

#[inline(always)]
fn pinned(us: &Side) -> Bitboard {
    let snipers = us.position.snipers(us.color);
    snipers.fold(Bitboard::EMPTY, |blockers, sniper| blockers | sniper.sole_blocker()) & us.all()
}

#[inline(always)]
fn officers(
    cpu: impl Cpu,
    piece_type: PieceType,
    us: &mut Side,
    them: &Side,
    common: &Common,
    tally: &mut impl Tally,
) {
    let (side, officer, all) = (us.color, piece_type as usize - 2, us.pieces(piece_type));
    tally.add(side, MATERIAL.at(0, officer + 1), count(all));
    tally.add(side, WITH_PAWNS.at(0, officer), count(all) * (count(us.pawns) - 5));
    tally.add(side, WITH_PAWNS.at(1, officer), count(all) * count(common.blocked_pawns));
    tally.add(side, WITH_PAWNS.at(2, officer), count(all & common.pinned));

    // A slider looks through the friends that would lead its attack.
    let battery = match piece_type {
        Bishop => us.pieces(Queen),
        Rook => us.pieces(Queen) | all,
        _ => Bitboard::EMPTY,
    };
    let occupied = us.board().occupied() ^ battery;
    let with_queen = us.pieces(Queen).has_any().into();
    for square in all {
        let reached = piece_attacks(cpu, piece_type, square, occupied);
        us.add_attacks(piece_type, reached);
        let near_king = reached & them.king_zone;
        us.king_attackers += usize::from(near_king.has_any());
        tally.add(side, KING_ATTACKS.at(with_queen, officer), count(near_king));
        tally.add(side, us.square_weight(piece_type, square), 1);
        tally.add(side, MOBILITY[officer].at(0, (reached & common.useful).len()), 1);
        tally.add(side, KING_DISTANCE.at(0, officer), distance(square, us.king) - 3);
        tally.add(side, KING_DISTANCE.at(1, officer), distance(square, them.king) - 5);
        match piece_type {
            Bishop => bishop(cpu, square, us, common, tally),
            Rook => {
                let file = Bitboard::col(square.col());
                let is_open = (file & them.pawns).is_empty().into();
                tally.add(side, ROOK_FILE.at(0, is_open), (file & us.pawns).is_empty().into());
            }
            _ => {}
        }
    }
    if piece_type <= Bishop {
        let (posted, supported) = (all & common.outposts, us.attacks_by(Pawn));
        tally.add(side, OUTPOST.at(officer, 0), count(posted & !supported));
        tally.add(side, OUTPOST.at(officer, 1), count(posted & supported));
        tally.add(side, BEHIND_PAWN.at(0, officer), count(us.step(all) & us.board().all(Pawn)));
    }
}

#[inline(always)]
fn bishop(cpu: impl Cpu, square: Square, us: &Side, common: &Common, tally: &mut impl Tally) {
    let its_color = Bitboard::LIGHT ^ Bitboard::ALL.when(!square.is_light());
    tally.add(us.color, BISHOP_PAWNS.at(0, 0), count(its_color & us.pawns));
    tally.add(us.color, BISHOP_PAWNS.at(0, 1), count(its_color & common.blocked_pawns));
    let through_centre = cpu.bishop_attacks(square, us.board().all(Pawn)) & Bitboard::CENTER;
    tally.add(us.color, LONG_DIAGONAL.start, through_centre.has_several().into());
}
