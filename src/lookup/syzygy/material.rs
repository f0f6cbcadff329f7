//! Which pieces a table is for, and its file's name.

use arrayvec::ArrayString;

use crate::board::PieceType::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::board::{Board, Color, Piece};
use crate::error::Result;

pub const MAX_PIECES: usize = 7;

/// In the order of a name's letters.
const TYPES: [PieceType; 6] = [King, Queen, Rook, Bishop, Knight, Pawn];

/// How many of each type one side has, in four bits each, under their sum. Of two armies, the
/// greater number comes first in a table's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Army(u32);

impl Army {
    fn with(self, piece_type: PieceType, count: usize) -> Army {
        Army(self.0 + count as u32 * (1 << (4 * piece_type as u32) | 1 << 28))
    }

    pub fn count(self, piece_type: PieceType) -> usize {
        (self.0 >> (4 * piece_type as u32) & 15) as usize
    }

    fn len(self) -> usize {
        (self.0 >> 28) as usize
    }

    /// Visits this army, and each that has up to `more` pieces of some types besides.
    fn grow(
        self,
        types: &[PieceType],
        more: usize,
        visit: &mut dyn FnMut(Army) -> Result<()>,
    ) -> Result<()> {
        let [first, rest @ ..] = types else { return visit(self) };
        (0..=more).try_for_each(|count| self.with(*first, count).grow(rest, more - count, visit))
    }
}

/// White's army and Black's, which have up to [`MAX_PIECES`] together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material(pub [Army; 2]);

impl Material {
    pub fn of(pieces: impl Iterator<Item = Piece>) -> Material {
        let mut material = Material::default();
        for piece in pieces {
            let army = &mut material.0[piece.color() as usize];
            *army = army.with(piece.piece_type(), 1);
        }
        material
    }

    pub fn on(board: &Board) -> Material {
        Material::of(board.occupied().filter_map(|square| board.at(square)))
    }

    /// Reads a name such as `KRPvKR`.
    fn parse(name: &str) -> Option<Material> {
        let mut material = Material::default();
        let (white, black) = name.split_once('v').filter(|_| name.len() <= MAX_PIECES + 1)?;
        for (army, letters) in material.0.iter_mut().zip([white, black]) {
            for letter in letters.bytes() {
                *army = army.with(PieceType::from_letter(letter)?, 1);
            }
        }
        let has_kings = material.0.iter().all(|army| army.count(King) == 1);
        (has_kings && material.len() > 2).then_some(material)
    }

    /// Visits all that there can be a table for.
    pub fn for_each(visit: &mut dyn FnMut(Material) -> Result<()>) -> Result<()> {
        let king = Army::default().with(King, 1);
        king.grow(&TYPES[1..], MAX_PIECES - 2, &mut |white| {
            king.grow(&TYPES[1..], MAX_PIECES - 1 - white.len(), &mut |black| {
                if white >= black && white != king {
                    visit(Material([white, black]))
                } else {
                    Ok(())
                }
            })
        })
    }

    /// With the colours that a table's name has.
    pub fn normalized(self) -> Material {
        let [white, black] = self.0;
        Material([white.max(black), white.min(black)])
    }

    pub fn len(self) -> usize {
        self.0[0].len() + self.0[1].len()
    }

    pub fn is_symmetric(self) -> bool {
        self.0[0] == self.0[1]
    }

    pub fn sides_with_pawns(self) -> usize {
        self.0.iter().filter(|army| army.count(Pawn) > 0).count()
    }

    pub fn count(self, piece: Piece) -> usize {
        self.0[piece.color() as usize].count(piece.piece_type())
    }

    /// Whether a piece besides the kings is the only one of its type and colour.
    pub fn has_unique_piece(self) -> bool {
        self.0.iter().any(|army| TYPES[1..].iter().any(|&it| army.count(it) == 1))
    }
}

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Win, draw or loss.
    Wdl,
    /// The distance to a move that zeroes the half-move clock.
    Dtz,
}

impl Kind {
    pub const ALL: [Kind; 2] = [Kind::Wdl, Kind::Dtz];

    fn extension(self) -> &'static str {
        ["rtbw", "rtbz"][self as usize]
    }

    pub fn magic(self) -> [u8; 4] {
        [[0x71, 0xe8, 0x23, 0x5d], [0xd7, 0x66, 0x0c, 0xa5]][self as usize]
    }
}

/// One table. Its material is [normalized](Material::normalized).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub material: Material,
    pub kind: Kind,
}

impl Name {
    /// Reads a file's name, such as `KRvK.rtbw`.
    pub fn parse(text: &str) -> Option<Name> {
        let (material, extension) = text.split_once('.')?;
        let kind = Kind::ALL.into_iter().find(|kind| kind.extension() == extension)?;
        Some(Name { material: Material::parse(material)?.normalized(), kind })
    }

    pub fn text(self) -> ArrayString<16> {
        let mut text = ArrayString::new();
        for (color, end) in Color::ALL.into_iter().zip(['v', '.']) {
            for piece_type in TYPES {
                for _ in 0..self.material.0[color as usize].count(piece_type) {
                    text.push(piece_type.letter().into());
                }
            }
            text.push(end);
        }
        text.push_str(self.kind.extension());
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_1511_tables_with_their_usual_names() {
        let mut names = Vec::new();
        let mut list =
            |material| crate::platform::try_push(&mut names, Name { material, kind: Kind::Wdl });
        Material::for_each(&mut list).unwrap();
        assert_eq!(names.len(), 1511);
        assert!(names.iter().all(|&name| Name::parse(&name.text()) == Some(name)));
        for usual in ["KPvK", "KBvKN", "KPPvKQ", "KQPvKRR", "KRBNvKQN", "KPPPPPvK"] {
            assert!(names.iter().any(|name| *name.text() == format!("{usual}.rtbw")), "{usual}");
        }
    }
}
