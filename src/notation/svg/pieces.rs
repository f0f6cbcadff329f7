//! The pieces, each in a box of 100 by 100 units. They were drawn for libchess, and need no credit.

use std::fmt::{self, Display, Formatter};

use crate::board::{Color, Piece};

const FOOT: &str = "M21 89v-5q0-7 7-7h44q7 0 7 7v5z";
const BAND: &str = "M28 67h44l-2 10H30z";

/// By type: the parts, which are filled and outlined from back to front, and the lines on them.
const SHAPES: [(&[&str], &str); 6] = [
    (
        &[
            "M42 50q0 18-11 28h38Q58 68 58 50z",
            "M25 89v-5q0-7 7-7h36q7 0 7 7v5z",
            "M50 19a13 13 0 1 0 .1 0z",
            "M38 43h24a4 4 0 0 1 0 9H38a4 4 0 0 1 0-9z",
        ],
        "",
    ),
    (
        &[
            "M29 78C29 63 45 59 47 45q-5 5-13 6l-6 7C22 61 12 54 14 47L28 27l6-5V10l10 8 5-8 5 9C73 22 81 46 74 78z",
            FOOT,
        ],
        "M34 34l3-2M22 49h.1M58 28q12 12 9 40M33 77h37",
    ),
    (
        &[
            "M41 64l-5 14h28l-5-14z",
            "M50 17C38 26 29 36 29 46q0 9 9 15h24q9-6 9-15C71 36 62 26 50 17z",
            "M50 7a6 6 0 1 0 .1 0z",
            "M36 60h28a4 4 0 0 1 0 8H36a4 4 0 0 1 0-8z",
            FOOT,
        ],
        "M57 33l-9 14M40 60h20M39 77h22",
    ),
    (
        &["M34 38l-3 40h38l-3-40z", "M24 14h13v9h7v-9h12v9h7v-9h13v18l-9 8H33l-9-8z", FOOT],
        "M37 40h26M34 77h32",
    ),
    (
        &[
            "M28 68 14 30 33 48 32 19 44 43 50 15 56 43 68 19 67 48 86 30 72 68z",
            "M13 24a5 5 0 1 0 .1 0zM31 12a5 5 0 1 0 .1 0zM50 8a5 5 0 1 0 .1 0zM69 12a5 5 0 1 0 .1 0zM87 24a5 5 0 1 0 .1 0z",
            BAND,
            FOOT,
        ],
        "M32 67h36M33 77h34",
    ),
    (
        &[
            "M46 6h8v8h8v8h-8v22h-8V22h-8v-8h8z",
            "M29 68C23 59 13 54 14 44 16 29 40 28 50 41 60 28 84 29 86 44 87 54 77 59 71 68z",
            BAND,
            FOOT,
        ],
        "M50 44v23M32 67h36M33 77h34",
    ),
];

const INK: &str = "#1b1714";
/// By side: the colours of the body and of its lines.
const COLORS: [(&str, &str); 2] = [("#fffdf7", INK), ("#37312d", "#e6ded2")];

/// `place` is what the element's class has after the piece's names.
pub fn draw(
    f: &mut Formatter<'_>,
    piece: Piece,
    place: &dyn Display,
    x: i32,
    y: i32,
) -> fmt::Result {
    let (kind, side) = (piece.piece_type(), piece.color());
    let ((parts, lines), (body, line)) = (SHAPES[kind as usize - 1], COLORS[side as usize]);
    let side = if side == Color::White { "white" } else { "black" };
    write!(f, r#"<g class="{side} {kind} {place}" transform="translate({x} {y})" fill="{body}" "#)?;
    write!(
        f,
        r#"stroke="{INK}" stroke-width="3.6" stroke-linejoin="round" stroke-linecap="round">"#
    )?;
    parts.iter().try_for_each(|part| write!(f, r#"<path d="{part}"/>"#))?;
    writeln!(f, r#"<path d="{lines}" fill="none" stroke="{line}"/></g>"#)
}
