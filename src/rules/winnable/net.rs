//! Whether the pieces, each within its region, could stand so that a king is mated.

use arrayvec::ArrayVec;

use super::mobility::Mobility;
use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::cpu::{Cpu, Portable};
use crate::board::{Bitboard, Color, PieceType, Square, attacks};

/// After trying this many placements, a mate counts as possible.
const MAX_TRIES: u64 = 500;

/// A piece as it is, or as it may be after promoting.
#[derive(Clone, Copy)]
struct Role {
    piece: Square,
    piece_type: PieceType,
    region: Bitboard,
}

pub struct Net<'a> {
    mobility: &'a Mobility<'a>,
    winner: Color,
    /// The winner's pieces, of which a pawn has up to three.
    attackers: ArrayVec<Role, { 3 * 64 }>,
    /// The squares on which the loser's king never stands, unless it does now.
    barred: Bitboard,
    /// What surely stops a sliding piece.
    walls: Bitboard,
    tries: u64,
}

impl<'a> Net<'a> {
    pub fn new(mobility: &'a Mobility<'a>, winner: Color) -> Net<'a> {
        let (board, mut attackers) = (mobility.board, ArrayVec::new());
        for piece_type in [Queen, Rook, Bishop, Knight, Pawn, King] {
            for piece in board.pieces(winner, piece_type) {
                let promoted = mobility.promoted_region(piece, winner);
                let roles =
                    [(Queen, promoted), (Knight, promoted), (piece_type, mobility.region(piece))];
                let roles = roles.map(|(piece_type, region)| Role { piece, piece_type, region });
                attackers.extend(roles.into_iter().filter(|role| role.region.has_any()));
            }
        }
        let walls = mobility.walls & !board.pieces(!winner, King);
        Net {
            mobility,
            winner,
            attackers,
            barred: walls | mobility.guarded_by(winner),
            walls,
            tries: 0,
        }
    }

    /// Whether the loser might be mated somewhere, after one move or more.
    pub fn can_close(&mut self) -> bool {
        let king = self.mobility.board.pieces(!self.winner, King).only();
        (self.mobility.region(king) & !self.barred).any(|king| {
            self.covers(king, attacks::king(king) & !self.barred | king.bit(), Bitboard::EMPTY)
        })
    }

    /// The work that it took.
    pub fn steps(&self) -> u64 {
        self.tries * (2 + self.attackers.len() as u64 / 4)
    }

    /// Whether the pieces that are not used can attack or fill some squares, the king's own first.
    fn covers(&mut self, king: Square, open: Bitboard, used: Bitboard) -> bool {
        self.tries += 1;
        let Some(square) = (open & king.bit()).lowest().or(open.lowest()) else { return true };
        self.tries > MAX_TRIES
            || (0..self.attackers.len())
                .any(|at| self.attacks_with(self.attackers[at], square, king, open, used))
            || self.blockers(square).when(square != king).any(|piece| {
                !used.contains(piece) && self.covers(king, open & !square.bit(), used | piece.bit())
            })
    }

    /// [`covers`](Self::covers), with one piece attacking one of the squares.
    fn attacks_with(
        &mut self,
        role: Role,
        square: Square,
        king: Square,
        open: Bitboard,
        used: Bitboard,
    ) -> bool {
        let too_near = attacks::king(king).when(role.piece_type == King) | king.bit();
        let posts = self.attacks(role.piece_type, !self.winner, square) & role.region & !too_near;
        // No piece attacks a square from more than 27 others.
        let mut tried = ArrayVec::<Bitboard, 27>::new();
        posts.when(!used.contains(role.piece)).any(|post| {
            let covered = self.attacks(role.piece_type, self.winner, post) & open;
            if tried.iter().any(|&other| (covered & !other).is_empty()) {
                return false;
            }
            tried.push(covered);
            self.covers(king, open & !covered, used | role.piece.bit())
        })
    }

    /// The loser's pieces that may stand on a square, its king aside.
    fn blockers(&self, square: Square) -> Bitboard {
        let (mobility, loser) = (self.mobility, !self.winner);
        let reaches = |&piece: &Square| {
            (mobility.region(piece) | mobility.promoted_region(piece, loser)).contains(square)
        };
        (mobility.board.side(loser) & !mobility.board.all(King)).filter(reaches).collect()
    }

    fn attacks(&self, piece_type: PieceType, color: Color, from: Square) -> Bitboard {
        match piece_type {
            Pawn => attacks::pawn(color, from),
            Knight => attacks::knight(from),
            Bishop => Portable.bishop_attacks(from, self.walls),
            Rook => Portable.rook_attacks(from, self.walls),
            Queen => self.attacks(Bishop, color, from) | self.attacks(Rook, color, from),
            King => attacks::king(from),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::winnable::tests::{at, square};

    #[test]
    fn a_mate_is_found_without_giving_up() {
        let position = at("4k3/8/8/8/8/8/8/R3K3 w");
        let mobility = Mobility::of(&position);
        let mut net = Net::new(&mobility, Color::White);
        assert!(net.can_close());
        assert!((1..MAX_TRIES).contains(&net.tries), "{}", net.tries);
    }

    #[test]
    fn a_king_that_never_moves_can_be_mated_where_it_is() {
        let position = at("7k/p2p2p1/P2P2P1/8/8/2p1p1p1/2PpP1P1/3B1KRB w");
        let mobility = Mobility::of(&position);
        let (king, net) = (square("f1"), Net::new(&mobility, Color::Black));
        assert!(mobility.walls.contains(king));
        assert_eq!((attacks::king(king) | king.bit()) & !net.barred, king.bit());
    }

    #[test]
    fn any_piece_but_a_king_can_attack_from_beside_the_king() {
        let position = at("4k3/8/8/8/8/8/8/R3K3 w");
        let (mobility, king) = (Mobility::of(&position), square("e8"));
        for (piece_type, post, target, can) in [
            (Rook, "d8", "e8", true),
            (Pawn, "d7", "e8", true),
            (King, "e6", "e7", true),
            (King, "d7", "e7", false),
            (Rook, "e8", "e7", false),
        ] {
            let role = Role { piece: square("a1"), piece_type, region: square(post).bit() };
            let (mut net, target) = (Net::new(&mobility, Color::White), square(target));
            let found = net.attacks_with(role, target, king, target.bit(), Bitboard::EMPTY);
            assert_eq!(found, can, "{post}");
        }
    }
}
