//! The squares, and all that is drawn on and around them. A square is 100 units wide.

use std::fmt::{self, Formatter};

use super::pieces;
use crate::board::{Color, Piece, Pockets, Square};
use crate::notation::fen;
use crate::rules::Position;

const LIGHT: &str = "#eedcb9";
const DARK: &str = "#b48a64";
const FRAME: &str = "#3d3128";
/// By the number of an arrow's colour.
const INKS: [&str; 6] = ["#1b7a2e", "#c02626", "#e0a800", "#1d55b8", "#e8700e", "#0aa5b8"];

/// The width of the frame that holds the coordinates, and the height of a row of pieces in hand.
const MARGIN: i32 = 36;
const POCKET: i32 = 100;

pub struct Picture {
    pub position: Position,
    pub viewer: Color,
    /// The width in pixels, or 0 for none.
    pub size: u32,
    pub has_coordinates: bool,
    pub has_pockets: bool,
    pub last_move: Option<(Square, Square)>,
    pub check: Option<Square>,
    pub strokes: Vec<Stroke>,
}

/// An arrow, or a ring if it has one square.
pub struct Stroke {
    pub color: usize,
    pub from: Square,
    pub to: Square,
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.open(f)?;
        self.squares(f)?;
        if self.has_coordinates {
            self.coordinates(f)?;
        }
        for square in self.position.board().occupied() {
            let ((x, y), piece) = (self.corner(square), self.position.board().at(square));
            piece.map_or(Ok(()), |piece| pieces::draw(f, piece, &square, x, y))?;
        }
        if self.has_pockets {
            self.pocket(f, !self.viewer, -self.margin() - POCKET)?;
            self.pocket(f, self.viewer, 800 + self.margin())?;
        }
        self.strokes.iter().try_for_each(|stroke| self.stroke(f, stroke))?;
        f.write_str("</svg>\n")
    }
}

impl Picture {
    fn margin(&self) -> i32 {
        MARGIN * i32::from(self.has_coordinates)
    }

    /// A square's top left corner.
    fn corner(&self, square: Square) -> (i32, i32) {
        let turned = |line| 100 * i32::from(self.viewer.row(line));
        (turned(square.col()), 700 - turned(square.row()))
    }

    fn open(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (x, y) = (-self.margin(), -self.margin() - POCKET * i32::from(self.has_pockets));
        let (width, height) = (800 - 2 * x, 800 - 2 * y);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}""#)?;
        if self.size > 0 {
            let tall = u64::from(self.size) * height as u64 / width as u64;
            write!(f, r#" width="{}" height="{tall}""#, self.size)?;
        }
        let fen = fen::write(&self.position);
        writeln!(
            f,
            r#" role="img" font-family="sans-serif" font-weight="bold" text-anchor="middle">
<title>{}</title>
<path d="M{x} {y}h{width}v{height}H{x}z" fill="{FRAME}"/>"#,
            fen.as_str()
        )
    }

    fn squares(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            r#"<g shape-rendering="crispEdges"><path d="M0 0h800v800H0z" fill="{LIGHT}"/>"#
        )?;
        f.write_str(r#"<path d=""#)?;
        for (x, y) in Square::all().filter(|it| !it.is_light()).map(|it| self.corner(it)) {
            write!(f, "M{x} {y}h100v100H{x}z")?;
        }
        writeln!(f, r#"" fill="{DARK}"/>"#)?;
        let moved = self.last_move.map(|(from, to)| from.bit() | to.bit());
        for square in moved.into_iter().flatten() {
            let (x, y) = self.corner(square);
            write!(f, r#"<path class="last-move {square}" d="M{x} {y}h100v100H{x}z" "#)?;
            writeln!(f, r##"fill="#c8d23c" opacity=".55"/>"##)?;
        }
        f.write_str("</g>\n")?;
        let Some(king) = self.check else { return Ok(()) };
        // Rings that overlap make a glow, which as a gradient would need an id.
        let (x, y) = self.corner(king);
        write!(f, r##"<g class="check {king}" fill="#f01818" fill-opacity=".3">"##)?;
        for radius in [50, 47, 44, 41] {
            write!(f, r#"<circle cx="{}" cy="{}" r="{radius}"/>"#, x + 50, y + 50)?;
        }
        f.write_str("</g>\n")
    }

    fn coordinates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"<g class="coordinates" font-size="24" fill="{LIGHT}">"#)?;
        for square in (0..8).map(|line| Square::at(line, line)) {
            let ((x, y), [file, rank]) = (self.corner(square), square.name().map(char::from));
            for (x, y, label) in [(x + 50, 825, file), (-18, y + 58, rank)] {
                write!(f, r#"<text x="{x}" y="{y}">{label}</text>"#)?;
            }
        }
        f.write_str("</g>\n")
    }

    fn pocket(&self, f: &mut Formatter<'_>, color: Color, y: i32) -> fmt::Result {
        writeln!(f, r##"<path d="M0 {y}h800v{POCKET}H0z" fill="#a99d8e"/>"##)?;
        let pieces = Pockets::TYPES.into_iter().map(|kind| Piece::new(color, kind));
        let counted = pieces.map(|piece| (piece, self.position.pockets().count(piece)));
        for (x, (piece, count)) in (0..).step_by(150).zip(counted.filter(|held| held.1 > 0)) {
            pieces::draw(f, piece, &"pocket", x, y)?;
            if count > 1 {
                writeln!(
                    f,
                    r#"<text x="{}" y="{}" font-size="40">{count}</text>"#,
                    x + 114,
                    y + 86
                )?;
            }
        }
        Ok(())
    }

    fn stroke(&self, f: &mut Formatter<'_>, &Stroke { color, from, to }: &Stroke) -> fmt::Result {
        let center = |square| [self.corner(square).0 + 50, self.corner(square).1 + 50];
        let ([x, y], [to_x, to_y], ink) = (center(from), center(to), INKS[color]);
        if from == to {
            write!(f, r#"<circle class="mark {to}" cx="{x}" cy="{y}" r="45" fill="none" "#)?;
            return writeln!(f, r#"stroke="{ink}" stroke-width="8" opacity=".85"/>"#);
        }
        // It is drawn along the x axis, and then turned.
        let (dx, dy) = (to_x - x, to_y - y);
        let length = (dx * dx + dy * dy).unsigned_abs().isqrt() as i32;
        let (cos, sin, neck) = (dx * 10_000 / length, dy * 10_000 / length, length - 52);
        write!(f, r#"<path class="arrow {from}{to}" d="M24-9H{neck}v-17l44 26-44 26V9H24z" "#)?;
        write!(f, r#"transform="matrix({cos}e-4 {sin}e-4 {}e-4 {cos}e-4 {x} {y})" "#, -sin)?;
        writeln!(f, r#"fill="{ink}" opacity=".8"/>"#)
    }
}
