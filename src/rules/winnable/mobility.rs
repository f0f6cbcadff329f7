//! The squares that each piece can ever reach, whatever both sides play.
//!
//! At first every piece is taken for a wall. Each round lets the pieces go wherever the walls allow,
//! and a piece that moves or can be taken stops being one. When a round adds nothing, no series of
//! moves leaves the regions: its first move to do so would have been added.

use crate::board::PieceType::{Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::{Bitboard, Board, Color, PieceType, Square, attacks};
use crate::rules::castling::Castling;
use crate::rules::position::Position;

pub struct Mobility<'a> {
    pub board: &'a Board,
    /// The pieces that never move and are never taken.
    pub walls: Bitboard,
    /// By the square that a piece is on now: where it may stand, without promoting.
    regions: [Bitboard; 64],
    /// By side: where its promoted pawns may stand. Each is given the moves of a queen and a knight.
    promoted: [Bitboard; 2],
    /// By side: where a piece other than its king may stand.
    prey: [Bitboard; 2],
    /// By side: where it may capture.
    hunted: [Bitboard; 2],
    /// The work that it took.
    pub steps: u64,
}

impl<'a> Mobility<'a> {
    pub fn of(position: &'a Position) -> Mobility<'a> {
        let (board, none) = (position.board(), Bitboard::EMPTY);
        let mut mobility = Mobility {
            board,
            walls: board.occupied(),
            regions: [none; 64],
            promoted: [none; 2],
            prey: Color::ALL.map(|color| board.side(color) & !board.all(King)),
            hunted: [none; 2],
            steps: 0,
        };
        board.occupied().for_each(|square| mobility.regions[square.index()] = square.bit());
        if let Some(passed) = position.en_passant() {
            // To its captor, the pawn is on the square that it passed.
            let owner = !position.turn();
            mobility.extend(passed.offset(owner.forward()), owner, passed.bit());
        }
        while mobility.grow(position) {}
        mobility
    }

    pub fn region(&self, piece: Square) -> Bitboard {
        self.regions[piece.index()]
    }

    /// Where a side's piece may stand after promoting.
    pub fn promoted_region(&self, piece: Square, color: Color) -> Bitboard {
        let is_pawn = self.board.all(Pawn).contains(piece);
        let promotes = (self.region(piece) & Bitboard::BACK_ROWS).has_any();
        self.promoted[color as usize].when(is_pawn && promotes)
    }

    /// The squares that a side's walls attack for good, since nothing can come between.
    pub fn guarded_by(&self, color: Color) -> Bitboard {
        let walls = |piece_type| self.board.pieces(color, piece_type) & self.walls;
        let (west, east) = attacks::pawn_sides(color, walls(Pawn));
        let pieces = [Knight, Bishop, Rook, Queen, King];
        pieces.into_iter().fold(west | east, |all, it| all | attacks::steps(it, walls(it)))
    }

    /// One round. Returns whether it added anything.
    fn grow(&mut self, position: &Position) -> bool {
        let size = |it: &Mobility<'_>| {
            let regions = it.board.occupied().map(|piece| it.region(piece).len()).sum::<usize>();
            (regions, it.walls, it.promoted, it.hunted)
        };
        let before = size(self);
        self.steps += self.board.occupied().len() as u64 / 2;
        for color in Color::ALL {
            self.board.pieces(color, Pawn).for_each(|pawn| self.move_pawn(pawn, color));
            self.move_pieces(color);
            for rook in position.castling() & self.board.side(color) {
                self.castle(Castling::new(position.king(color), rook), color);
            }
            self.walls &= !(self.hunted[color as usize] & self.prey[!color as usize]);
        }
        size(self) != before
    }

    fn move_pieces(&mut self, color: Color) {
        let (board, side) = (self.board, color as usize);
        for piece_type in [Knight, Bishop, Rook, Queen, King] {
            for piece in board.pieces(color, piece_type) {
                let reached = self.roam(color, &[piece_type], self.region(piece));
                self.extend(piece, color, reached);
            }
        }
        let pawns =
            board.pieces(color, Pawn).fold(Bitboard::EMPTY, |all, it| all | self.region(it));
        let new = self.promoted[side] | pawns & Bitboard::BACK_ROWS;
        self.promoted[side] = new | self.roam(color, &[Queen, Knight], new);
        self.prey[side] |= self.promoted[side];
    }

    /// Where one or more moves lead. An enemy wall is no obstacle, since it can be taken.
    fn roam(&mut self, color: Color, piece_types: &[PieceType], from: Bitboard) -> Bitboard {
        let mut closed = self.walls & (self.board.side(color) | self.board.all(King));
        if piece_types == [King] {
            closed |= self.guarded_by(!color);
        }
        let reached = attacks::flood(piece_types, from, !closed);
        self.hunted[color as usize] |= reached;
        reached
    }

    fn move_pawn(&mut self, pawn: Square, color: Color) {
        loop {
            let region = self.region(pawn);
            let movers = region & !Bitboard::BACK_ROWS;
            let (west, east) = attacks::pawn_sides(color, movers);
            self.hunted[color as usize] |= west | east;
            let steps = movers.offset(color.forward()) & !(self.walls | self.stops(pawn, color));
            let reached = steps | (west | east) & self.prey[!color as usize];
            if (reached & !region).is_empty() {
                return;
            }
            self.extend(pawn, color, reached);
        }
    }

    /// Pawns that keep to one file keep their order, so one stops short of the furthest square of any
    /// before it that cannot be taken.
    fn stops(&self, pawn: Square, color: Color) -> Bitboard {
        let file = Bitboard::col(pawn.col());
        let keeps_to_file = |it| (self.region(it) & (!file | Bitboard::BACK_ROWS)).is_empty();
        let ahead =
            if color == Color::White { Bitboard::above(pawn) } else { !Bitboard::above(pawn) };
        let others = (self.board.all(Pawn) & file & ahead & !pawn.bit()).when(keeps_to_file(pawn));
        let stop = |other: Square| {
            let (region, captor) = (self.region(other), !self.board.at(other)?.color());
            let stays = keeps_to_file(other) && (region & self.hunted[captor as usize]).is_empty();
            if color == Color::White { region.highest() } else { region.lowest() }.filter(|_| stays)
        };
        others.filter_map(stop).collect()
    }

    /// In Chess960 a king and a rook can castle where neither could step.
    fn castle(&mut self, castling: Castling, color: Color) {
        if castling.blockers(self.walls).is_empty() {
            self.extend(castling.king, color, castling.king_to.bit());
            self.extend(castling.rook, color, castling.rook_to.bit());
        }
    }

    fn extend(&mut self, piece: Square, color: Color, squares: Bitboard) {
        self.regions[piece.index()] |= squares;
        self.walls &= !piece.bit().when(squares.has_any());
        self.prey[color as usize] |= squares.when(!self.board.all(King).contains(piece));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Piece;
    use crate::board::cpu::MoveList;
    use crate::notation::fen;
    use crate::rules::winnable::tests::{at, square};
    use crate::rules::{Rules, Setup};

    fn squares(names: &str) -> Bitboard {
        names.split(' ').map(square).collect()
    }

    #[test]
    fn a_pawn_stays_behind_one_that_can_neither_leave_its_file_nor_be_taken() {
        for (text, color) in [
            ("4k3/8/p2p2p1/P2P2P1/8/6P1/6P1/4K3 w", Color::White),
            ("4k3/6p1/6p1/8/p2p2p1/P2P2P1/8/4K3 w", Color::Black),
        ] {
            let [rear, front, furthest, wall, other_wall] =
                [1, 2, 3, 4, 5].map(|row| Square::at(color.row(row), 6));
            let (position, walls) = (at(text), wall.bit() | other_wall.bit());
            let (mut leaves, mut is_taken) = (Mobility::of(&position), Mobility::of(&position));
            assert_eq!(leaves.region(rear), rear.bit() | front.bit());
            assert_eq!(leaves.stops(rear, color), furthest.bit() | walls);

            leaves.regions[front.index()] |= furthest.offset(1).bit();
            is_taken.hunted[!color as usize] |= furthest.bit();
            assert_eq!([leaves, is_taken].map(|it| it.stops(rear, color)), [walls; 2]);
        }
    }

    #[test]
    fn a_blocked_pawn_hunts_on_both_sides() {
        let position = at("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w");
        let hunted = Mobility::of(&position).hunted[Color::White as usize];
        assert_eq!(hunted & Bitboard::above(square("h4")), squares("b5 c5 e5 f5 h5"));
    }

    #[test]
    fn only_a_pawn_that_reaches_the_last_row_has_a_promoted_region() {
        let position = at("4k3/8/8/8/8/8/P7/4K3 w");
        let mut mobility = Mobility::of(&position);
        let promotes = |it: &Mobility<'_>| {
            ["a2", "e1"].map(|name| it.promoted_region(square(name), Color::White).has_any())
        };
        assert_eq!(promotes(&mobility), [true, false]);
        mobility.regions[square("a2").index()] = squares("a2 a3");
        assert_eq!(promotes(&mobility), [false, false]);
    }

    #[test]
    fn castling_moves_a_king_and_a_rook_that_cannot_step() {
        let [free, fixed] = ["G", "-"]
            .map(|rights| format!("7k/p2p2p1/P2P2P1/8/8/2p1p1p1/2PpP1P1/3B1KRB w {rights}"))
            .map(|text| fen::read(Rules::Chess960, text.as_bytes()).unwrap());
        let (king, rook) = (square("f1"), square("g1"));
        assert!(Mobility::of(&free).region(king).contains(rook));

        let mut mobility = Mobility::of(&fixed);
        mobility.castle(Castling::new(king, square("h1")), Color::White);
        assert_eq!(mobility.region(king), king.bit());
        mobility.castle(Castling::new(king, rook), Color::White);
        assert_eq!([mobility.region(king), mobility.region(rook)], [squares("f1 g1"); 2]);
    }

    /// Pawns that block each other, and a few pieces anywhere. Some may castle.
    fn blocked_position(random: &mut fastrand::Rng) -> Option<Position> {
        let (mut board, row) = (Board::EMPTY, random.u8(1..5));
        let mut put = |square, color, piece_type| {
            board.take(square);
            board.put(square, Piece::new(color, piece_type));
        };
        for col in 0..8 {
            let row = row + (col + u8::from(random.u8(..8) == 0)) % 2;
            put(Square::at(row, col), Color::White, Pawn);
            put(Square::at(row + 1, col), Color::Black, Pawn);
        }
        for _ in 0..random.u8(..6) {
            let piece_type =
                random.choice([Pawn, Pawn, Pawn, Knight, Bishop, Bishop, Rook, Queen])?;
            put(Square::from_low_bits(random.u32(..)), random.choice(Color::ALL)?, piece_type);
        }
        for color in Color::ALL {
            put(Square::at(color.row(0), random.u8(..8)), color, King);
        }
        Setup { castling: Bitboard::BACK_ROWS, ..Setup::new(board) }.validate(Rules::Chess960).ok()
    }

    #[test]
    fn random_play_keeps_to_the_regions_and_leaves_the_walls() {
        let (mut random, mut walls) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..3000 {
            let Some(mut position) = blocked_position(&mut random) else { continue };
            let mut start = position;
            for ply in 0..100 {
                // A later start may have an en passant square, or be in check.
                start = if ply < 6 && random.bool() { position } else { start };
                let mut slots = MoveList::slots();
                let Some(&mut mv) = random.choice(position.legal_moves_apart(&mut slots)) else {
                    break;
                };
                position.play(mv);
                walls += assert_reachable(&start, &position);
            }
        }
        assert!(walls > 100_000, "{walls}");
    }

    /// Returns the number of walls.
    fn assert_reachable(start: &Position, position: &Position) -> usize {
        let (mobility, before, after) = (Mobility::of(start), start.board(), position.board());
        for square in after.occupied() {
            let piece = after.at(square).unwrap();
            let leads_there = |origin| {
                before.at(origin) == Some(piece) && mobility.region(origin).contains(square)
                    || !piece.is(Pawn)
                        && mobility.promoted_region(origin, piece.color()).contains(square)
            };
            assert!(before.side(piece.color()).any(leads_there), "{square}: {start:?}");
        }
        assert!({ mobility.walls }.all(|wall| after.at(wall) == before.at(wall)), "{start:?}");
        mobility.walls.len()
    }
}
