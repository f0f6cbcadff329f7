//! How a table numbers the places of its leading pieces, which symmetry confines to a part of the
//! board. The diagonal is a1 to h8.

use crate::board::Square;

/// The places of two kings.
pub const KING_PAIRS: u64 = 462;
/// The places of three pieces that differ.
pub const TRIPLES: u64 = 31_332;

pub fn binomial(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) as u64 / (taken as u64 + 1))
}

/// The squares below the diagonal in a1-d1-d4 are 0 to 5, and those on it 6 to 9.
const TRIANGLE: [u8; 10] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];

fn in_triangle(square: Square) -> u64 {
    TRIANGLE.iter().take_while(|&&at| usize::from(at) != square.index()).count() as u64
}

/// From 0 for b1 to 27 for h7.
fn below_diagonal(square: Square) -> u64 {
    let (row, col) = (u64::from(square.row()), u64::from(square.col()));
    row * (15 - row) / 2 + col - row - 1
}

/// The first king is in the triangle. If it is on the diagonal, the second is not above that.
pub fn king_pair(first: Square, second: Square) -> u64 {
    static NUMBERS: [[u16; 64]; 10] = {
        let (mut numbers, mut next, mut at) = ([[0; 64]; 10], 0, 0);
        // The pairs with both on the diagonal are numbered in a second pass.
        while at < 2 * 640 {
            let (place, other) = (at / 64 % 10, (at % 64) as u8);
            let (king, row, col) = (TRIANGLE[place], other / 8, other % 8);
            let is_apart = row.abs_diff(king / 8) > 1 || col.abs_diff(king % 8) > 1;
            let is_due = if at < 640 { place < 6 || row < col } else { place >= 6 && row == col };
            if is_apart && is_due {
                numbers[place][other as usize] = next;
                next += 1;
            }
            at += 1;
        }
        numbers
    };
    NUMBERS[in_triangle(first) as usize][second.index()].into()
}

/// The first piece is in the triangle, and the first that is off the diagonal is below it.
pub fn triple([first, second, third]: [Square; 3]) -> u64 {
    let passed = [u64::from(second > first), u64::from(third > first) + u64::from(third > second)];
    let [a, b, c] = [first, second, third].map(|square| u64::from(square.row()));
    let rest = third.index() as u64 - passed[1];
    let [one_on, two_on, three_on] = [23_436, 30_380, 31_164];
    match [first, second, third].map(|square| square.row() == square.col()) {
        [false, ..] => (in_triangle(first) * 63 + second.index() as u64 - passed[0]) * 62 + rest,
        [_, false, _] => one_on + (a * 28 + below_diagonal(second)) * 62 + rest,
        [.., false] => two_on + (a * 7 + b - passed[0]) * 28 + below_diagonal(third),
        _ => three_on + (a * 7 + b - passed[0]) * 6 + c - passed[1],
    }
}

/// The files from the nearer edge: 0 for a and h, to 3 for d and e.
pub fn pawn_file(square: Square) -> usize {
    square.col().min(7 - square.col()).into()
}

/// From 47 down, for a2, h2, a3, h3 and so on to e7. The pawn with the highest leads.
pub fn pawn_number(square: Square) -> usize {
    49 - 12 * pawn_file(square) - 2 * usize::from(square.row()) - usize::from(square.col() > 3)
}

/// The places of some pawns whose leader is on a file from a to d, below a row.
pub fn pawn_places(count: usize, col: u8, row: u8) -> u64 {
    (1..row).map(|row| binomial(pawn_number(Square::at(row, col)), count - 1)).sum()
}
