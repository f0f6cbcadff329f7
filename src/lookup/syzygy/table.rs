//! One open table: its header, and the value that it stores for a position.

use super::checksum::CHECKSUM_BYTES;
use super::layout::{Layout, Pieces, squares_of};
use super::material::{Kind, Material, Name};
use super::numbering::pawn_file;
use super::storage::{Cursor, Storage};
use super::values::Values;
use super::wdl::Wdl;
use crate::board::PieceType::Pawn;
use crate::board::{Color, Piece};
use crate::error::{Error, Result};
use crate::platform::try_push;
use crate::rules::Position;

// The flags of a part. All but the last are for DTZ alone.
const BLACK_TO_MOVE: u8 = 1;
const IS_MAPPED: u8 = 2;
const WINS_IN_PLIES: u8 = 4;
const LOSSES_IN_PLIES: u8 = 8;
const HAS_WIDE_MAPS: u8 = 16;
const IS_CONSTANT: u8 = 128;

/// The values for one side to move, and one file of the leading pawn.
struct Part {
    layout: Layout,
    flags: u8,
    constant: u8,
    values: Values,
    /// What a stored DTZ stands for in a win, a loss, a cursed win and a blessed loss: where each list
    /// is, and its length.
    maps: [(u64, u64); 4],
}

pub struct Table {
    pub storage: Storage,
    material: Material,
    /// By file and then by side. A DTZ table has one side, and so has a symmetric one.
    parts: Vec<Part>,
    sides: usize,
}

impl Table {
    /// Reads the header, and checks it against the name and the length.
    pub fn read(name: Name, storage: Storage) -> Result<Table> {
        let mut file = Cursor { storage: &storage, offset: 0 };
        let has_pawns = name.material.sides_with_pawns() > 0;
        let shape = u8::from(!name.material.is_symmetric()) | u8::from(has_pawns) << 1;
        let magic = (file.number(4)? as u32).to_le_bytes();
        // A DTZ table does not always say whether it is symmetric.
        let unsaid = u8::from(name.kind == Kind::Dtz);
        if magic != name.kind.magic() || (file.byte()? ^ shape) & 3 & !unsaid != 0 {
            return Err(Error::Corrupt);
        }
        let sides = if name.kind == Kind::Wdl && !name.material.is_symmetric() { 2 } else { 1 };
        let mut parts = Vec::new();
        for col in 0..if has_pawns { 4 } else { 1 } {
            read_layouts(&mut file, name.material, col, sides, &mut parts)?;
        }
        let first = parts[0].layout.pieces();
        let material = Material::of(first.iter().copied());
        let agrees = |part: &Part| {
            let pieces = part.layout.pieces();
            Material::of(pieces.iter().copied()) == material
                && (!has_pawns || pieces[0] == first[0])
        };
        if !parts.iter().all(agrees) {
            return Err(Error::Corrupt);
        }

        file.align(2);
        for part in &mut parts {
            part.flags = file.byte()?;
            match part.flags & IS_CONSTANT {
                0 => part.values = Values::read(&mut file, part.layout.len)?,
                _ => part.constant = file.byte()?,
            }
        }
        if name.kind == Kind::Dtz {
            parts.iter_mut().try_for_each(|part| part.read_maps(&mut file))?;
        }
        for (section, alignment) in [2, 2, 64].into_iter().enumerate() {
            for part in &mut parts {
                file.align(alignment);
                part.values.claim(section, &mut file)?;
            }
        }
        file.align(64);
        if file.offset + CHECKSUM_BYTES != storage.len() {
            return Err(Error::Corrupt);
        }
        Ok(Table { storage, material, parts, sides })
    }

    /// What a WDL table has. It may be worse than the truth where a capture is the best move.
    pub fn wdl(&self, position: &Position) -> Result<Wdl> {
        let (part, is_swapped, _) = self.part(position);
        let value = part.get(&self.storage, position, is_swapped)?.unwrap_or(part.constant.into());
        Wdl::ALL.get(usize::from(value)).copied().ok_or(Error::Corrupt)
    }

    /// The DTZ of a position that is no draw, and whose best move does not zero the clock. It is
    /// `None` if the table is for the other side to move.
    pub fn dtz(&self, position: &Position, wdl: Wdl) -> Result<Option<i32>> {
        let (part, is_swapped, is_blacks_turn) = self.part(position);
        let serves_both = self.material.is_symmetric() && self.parts.len() == 1;
        if is_blacks_turn != (part.flags & BLACK_TO_MOVE != 0) && !serves_both {
            return Ok(None);
        }
        let mut value = u64::from(part.get(&self.storage, position, is_swapped)?.unwrap_or(0));
        let (map, in_plies) = match wdl {
            Wdl::Win => (0, WINS_IN_PLIES),
            Wdl::Loss => (1, LOSSES_IN_PLIES),
            Wdl::CursedWin => (2, 0),
            _ => (3, 0),
        };
        if part.flags & IS_MAPPED != 0 {
            let ((start, len), width) = (part.maps[map], part.map_width());
            if value >= len {
                return Err(Error::Corrupt);
            }
            value = self.storage.number(start + value * width, width as usize)?;
        }
        let plies = value as i32 * if part.flags & in_plies == 0 { 2 } else { 1 };
        Ok(Some(wdl.dtz_at_once() + (wdl as i32).signum() * plies))
    }

    /// A position's part, whether the table has the colours the other way round, and whether it then
    /// is Black's turn.
    fn part(&self, position: &Position) -> (&Part, bool, bool) {
        let is_blacks_turn = position.turn() == Color::Black;
        let is_swapped = match self.material.is_symmetric() {
            true => is_blacks_turn,
            false => Material::on(position.board()) != self.material,
        };
        let leader = self.parts[0].layout.pieces()[0];
        let pawns = squares_of(position.board(), leader, is_swapped).when(leader.is(Pawn));
        let file = pawns.map(pawn_file).min().unwrap_or(0);
        let is_blacks_turn = is_blacks_turn != is_swapped;
        let side = usize::from(is_blacks_turn) % self.sides;
        (&self.parts[file * self.sides + side], is_swapped, is_blacks_turn)
    }
}

impl Part {
    /// It is `None` if all the values are the same.
    fn get(&self, storage: &Storage, position: &Position, is_swapped: bool) -> Result<Option<u16>> {
        let index = || self.layout.index(position.board(), is_swapped);
        (self.flags & IS_CONSTANT == 0).then(|| self.values.get(storage, index())).transpose()
    }

    fn map_width(&self) -> u64 {
        if self.flags & HAS_WIDE_MAPS == 0 { 1 } else { 2 }
    }

    fn read_maps(&mut self, file: &mut Cursor) -> Result<()> {
        let width = self.map_width();
        if self.flags & IS_MAPPED != 0 {
            file.align(width);
            for map in &mut self.maps {
                let len = file.number(width as usize)?;
                *map = (file.skip(len * width)?, len);
            }
        }
        Ok(())
    }
}

/// Each byte has White's part in its low half, and Black's in its high one.
fn read_layouts(
    file: &mut Cursor,
    material: Material,
    col: u8,
    sides: usize,
    parts: &mut Vec<Part>,
) -> Result<()> {
    let order = [file.byte()?, if material.sides_with_pawns() == 2 { file.byte()? } else { 0 }];
    let codes = file.number(material.len())?.to_le_bytes();
    for side in 0..sides {
        let half = |byte: u8| byte >> (4 * side) & 15;
        let pieces = codes[..material.len()].iter().map(|&it| Piece::from_number(half(it).into()));
        let pieces: Pieces = pieces.collect::<Option<_>>().ok_or(Error::Corrupt)?;
        if Material::of(pieces.iter().copied()).normalized() != material {
            return Err(Error::Corrupt);
        }
        let layout = Layout::new(pieces, order.map(half), col)?;
        let (values, maps) = Default::default();
        try_push(parts, Part { layout, flags: 0, constant: 0, values, maps })?;
    }
    Ok(())
}
