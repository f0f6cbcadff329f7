//! Where pieces reach on an empty board, and what lies between two squares.
//!
//! Every table is computed by the compiler, so loading the library costs nothing. Sliding pieces
//! on an occupied board are the job of [`cpu`](super::cpu).

use super::{Bitboard, Color, Piece, PieceType, Square};

/// A step in rows and columns.
pub(super) type Step = (i32, i32);

pub(super) const STRAIGHT: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
pub(super) const DIAGONAL: [Step; 4] = [(1, 1), (-1, -1), (1, -1), (-1, 1)];
pub(super) const KNIGHT: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The squares reached by repeating each step up to `range` times, as far as the first blocker.
pub(super) const fn walk(from: usize, steps: &[Step], range: i32, blockers: u64) -> u64 {
    let mut reached = 0;
    let mut direction = 0;
    while direction < steps.len() {
        let mut distance = 1;
        while distance <= range {
            let row = from as i32 / 8 + steps[direction].0 * distance;
            let col = from as i32 % 8 + steps[direction].1 * distance;
            if row < 0 || row > 7 || col < 0 || col > 7 {
                break;
            }
            reached |= 1 << (row * 8 + col);
            if blockers >> (row * 8 + col) & 1 != 0 {
                break;
            }
            distance += 1;
        }
        direction += 1;
    }
    reached
}

const fn walk_piece(piece: Piece, from: usize, capturing: bool) -> u64 {
    let ahead = piece.color().forward() / 8;
    match piece.piece_type() {
        PieceType::Pawn if capturing => walk(from, &[(ahead, -1), (ahead, 1)], 1, 0),
        PieceType::Pawn => {
            let at_home = from / 8 == piece.color().row(1) as usize;
            walk(from, &[(ahead, 0)], if at_home { 2 } else { 1 }, 0)
        }
        PieceType::Knight => walk(from, &KNIGHT, 1, 0),
        PieceType::Bishop => walk(from, &DIAGONAL, 7, 0),
        PieceType::Rook => walk(from, &STRAIGHT, 7, 0),
        PieceType::Queen => walk(from, &STRAIGHT, 7, 0) | walk(from, &DIAGONAL, 7, 0),
        PieceType::King => walk(from, &STRAIGHT, 1, 0) | walk(from, &DIAGONAL, 1, 0),
    }
}

/// By piece number, then whether the move captures, then square.
static REACH: [[[u64; 64]; 2]; 16] = {
    let mut table = [[[0; 64]; 2]; 16];
    let mut entry = 0;
    while entry < 16 * 64 {
        let (number, from) = (entry / 64, entry % 64);
        if let Some(piece) = Piece::from_number(number as u32) {
            table[number][0][from] = walk_piece(piece, from, false);
            table[number][1][from] = walk_piece(piece, from, true);
        }
        entry += 1;
    }
    table
};

/// A square's number on a board of 16 columns, where a difference tells the direction too.
#[inline]
const fn spaced(square: usize) -> usize {
    square + (square & 56)
}

/// By the difference of two [`spaced`] numbers, modulo 256: the squares between them, counted from the
/// first. It takes 2 KiB, where a table by both squares would fill the first-level cache.
static BETWEEN: [u64; 256] = {
    let mut table = [0; 256];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (from, to) = (entry / 64, entry % 64);
        let (rows, cols) = (to as i32 / 8 - from as i32 / 8, to as i32 % 8 - from as i32 % 8);
        if from != to && (rows == 0 || cols == 0 || rows.abs() == cols.abs()) {
            let line = walk(from, &[(rows.signum(), cols.signum())], 7, 1 << to) ^ 1 << to;
            table[spaced(to).wrapping_sub(spaced(from)) % 256] = line.rotate_right(from as u32);
        }
        entry += 1;
    }
    table
};

/// By a king's square: where a knight, a bishop and a rook could stand to attack a square that it
/// stands on, steps to or, from the e-file, castles to.
static NEAR_KING: [[Bitboard; 3]; 64] = {
    let mut table = [[Bitboard::EMPTY; 3]; 64];
    let mut entry = 0;
    while entry < 64 * 64 {
        let (king, near) = (entry / 64, entry % 64);
        let (rows, cols) = ((king / 8usize).abs_diff(near / 8), (king % 8).abs_diff(near % 8));
        if rows <= 1 && cols <= 1 || matches!(king, 4 | 60) && rows == 0 && cols == 2 {
            table[king][0].0 |= walk(near, &KNIGHT, 1, 0);
            table[king][1].0 |= walk(near, &DIAGONAL, 7, 0);
            table[king][2].0 |= walk(near, &STRAIGHT, 7, 0);
        }
        entry += 1;
    }
    table
};

#[inline]
pub fn near_king(king: Square) -> [Bitboard; 3] {
    NEAR_KING[king.index()]
}

/// Where a piece could go if nothing were in its way. Only a pawn's squares depend on `capturing`,
/// and they include its double step.
#[inline]
pub const fn reach(piece: Piece, from: Square, capturing: bool) -> Bitboard {
    Bitboard(REACH[piece.number()][capturing as usize][from.index()])
}

#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    reach(Piece::new(color, PieceType::Pawn), from, true)
}

#[inline]
pub fn knight(from: Square) -> Bitboard {
    reach(Piece::new(Color::White, PieceType::Knight), from, true)
}

#[inline]
pub fn king(from: Square) -> Bitboard {
    reach(Piece::new(Color::White, PieceType::King), from, true)
}

/// The squares that a set of pawns attack: those towards the a-file, and those towards the h-file.
/// No pawn may stand on its last row.
#[inline]
pub fn pawn_sides(color: Color, pawns: Bitboard) -> (Bitboard, Bitboard) {
    (
        (pawns & !Bitboard::col(0)).offset(color.forward() - 1),
        (pawns & !Bitboard::col(7)).offset(color.forward() + 1),
    )
}

/// The squares that are one step away for any of a set of pieces, which are not pawns.
#[inline]
pub fn steps(piece_type: PieceType, pieces: Bitboard) -> Bitboard {
    let across = |set: Bitboard, by: u32| {
        let low_cols = Bitboard::col(0).0 * ((1 << by) - 1);
        Bitboard((set.0 & !low_cols) >> by | set.0 << by & !low_cols)
    };
    let along = |set: Bitboard, by: u32| Bitboard(set.0 << (8 * by) | set.0 >> (8 * by));
    let beside = across(pieces, 1);
    match piece_type {
        PieceType::Knight => along(beside, 2) | along(across(pieces, 2), 1),
        PieceType::Bishop => along(beside, 1),
        PieceType::Rook => beside | along(pieces, 1),
        _ => beside | along(beside | pieces, 1),
    }
}

/// The open squares that one or more such steps lead to, with the steps of any of some types.
pub fn flood(piece_types: &[PieceType], from: Bitboard, open: Bitboard) -> Bitboard {
    let (mut reached, mut front) = (Bitboard::EMPTY, from);
    while front.has_any() {
        let next = piece_types.iter().fold(Bitboard::EMPTY, |all, &it| all | steps(it, front));
        front = next & open & !reached;
        reached |= front;
    }
    reached
}

/// The squares strictly between two squares, which is none unless they share a line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    let difference = spaced(b.index()).wrapping_sub(spaced(a.index()));
    Bitboard(BETWEEN[difference % 256]).offset(a.index() as i32)
}

impl Square {
    /// The squares strictly between this one and another, nearest first. There are none unless the
    /// two share a line.
    pub fn between(self, to: Square) -> impl Iterator<Item = Square> + Clone {
        let steps = between(self, to).len() as i32 + 1;
        let step = (to.index() as i32 - self.index() as i32) / steps;
        (1..steps).map(move |taken| self.offset(taken * step))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_squares_between_are_those_that_both_ends_walk_towards_each_other() {
        for (a, b) in Square::all().flat_map(|a| Square::all().map(move |b| (a, b))) {
            let ray = |from: Square, to: Square| {
                let rays = STRAIGHT.iter().chain(&DIAGONAL);
                rays.map(|&step| walk(from.index(), &[step], 7, to.bit().0))
                    .find(|&ray| Bitboard(ray).contains(to))
                    .unwrap_or(0)
            };
            assert_eq!(between(a, b).0, ray(a, b) & ray(b, a), "{a} {b}");
        }
    }
}
