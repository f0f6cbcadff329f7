//! Reading a list of opening names: a table with tabs between its columns, or PGN.

use std::fmt;
use std::path::Path;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::Encoding;

use super::error::OpeningsError;
use crate::board::cpu::Portable;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::pgn::{Keep, PgnReader, decode};
use crate::platform::{DataFile, try_filled, try_format, try_join, try_push};
use crate::rules::{Position, Rules};

/// The most that one list may have.
pub const MAX_OPENINGS_BYTES: usize = 64 << 20;

/// The files of Lichess's list.
const VOLUMES: [&str; 5] = ["a.tsv", "b.tsv", "c.tsv", "d.tsv", "e.tsv"];
const COLUMNS: [&str; 3] = ["eco", "name", "pgn"];

pub struct Entry {
    pub key: u64,
    pub eco: String,
    pub name: String,
}

/// Equal for the same position under the same rules, of which Chess960 counts as standard chess.
pub fn key(position: &Position) -> u64 {
    let rules = position.rules();
    let rules = if rules.rule_set().takes_short_cuts { Rules::Standard } else { rules };
    position.repetition_key(Portable) ^ rules as u64
}

#[derive(Default)]
pub struct List(pub Vec<Entry>);

impl List {
    /// A file's, or that of a folder of Lichess's files.
    pub fn open(path: &Path) -> Result<List, OpeningsError> {
        let mut list = List::default();
        match DataFile::open(path) {
            Err(Error::Io) => {}
            file => return list.read(&file?.read_all(MAX_OPENINGS_BYTES)?).and(Ok(list)),
        }
        for name in VOLUMES {
            if let Some(file) = DataFile::find(&try_join(path, name)?)? {
                let in_file = |it: OpeningsError| {
                    OpeningsError::new(it.error(), format_args!("{name}, {it}"))
                };
                list.read(&file.read_all(MAX_OPENINGS_BYTES)?).map_err(in_file)?;
            }
        }
        let reason = format_args!("there is no such file, or folder with a.tsv to e.tsv");
        if list.0.is_empty() { Err(OpeningsError::new(Error::Io, reason)) } else { Ok(list) }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<List, OpeningsError> {
        let mut list = List::default();
        list.read(bytes).and(Ok(list))
    }

    fn read(&mut self, bytes: &[u8]) -> Result<(), OpeningsError> {
        if bytes.len() > MAX_OPENINGS_BYTES {
            return Err(Error::Limit.into());
        }
        let decoded = Encoding::for_bom(bytes).map(|(it, _)| to_utf8(it, bytes)).transpose()?;
        let text = decoded.as_deref().unwrap_or(bytes);
        match text.trim_ascii_start() {
            [b'[' | b'{' | b';' | b'%', ..] => self.read_pgn(text),
            _ => self.read_table(text),
        }
    }

    fn read_pgn(&mut self, text: &[u8]) -> Result<(), OpeningsError> {
        let mut reader = PgnReader::new();
        reader.set_keep(Keep::Moves);
        reader.feed(text)?;
        reader.finish()?;
        while let Some(game) = reader.next() {
            let game = game.map_err(|it| OpeningsError::new(it.error(), format_args!("{it}")))?;
            let tag = |name| game.tag(name).map(str::trim).filter(|it| !matches!(*it, "" | "?"));
            if tag("ECO").or(tag("Opening")).is_none() {
                let number = reader.game_number();
                let reason = format_args!("game {number} has no ECO or Opening tag");
                return Err(OpeningsError::new(Error::Syntax, reason));
            }
            let parts = ["Opening", "Variation", "SubVariation"].into_iter().filter_map(tag);
            let name = fmt::from_fn(|f| {
                let mut parts = ["", ": ", ", "].into_iter().zip(parts.clone());
                parts.try_for_each(|(gap, part)| write!(f, "{gap}{part}"))
            });
            self.add(&game, tag("ECO").unwrap_or(""), &try_format(name)?)?;
        }
        Ok(())
    }

    /// Any rows above the one that names the columns are a title.
    fn read_table(&mut self, text: &[u8]) -> Result<(), OpeningsError> {
        let mut places = [None; COLUMNS.len()];
        let mut cells: [String; COLUMNS.len()] = Default::default();
        let (mut has_header, mut row, mut scratch) = (false, 0, String::new());
        for_each_cell(text, &mut |column, cell, is_last| {
            let cell = decode(cell, &mut scratch, |char, _| (char, false))?.trim();
            for ((name, place), kept) in COLUMNS.iter().zip(&mut places).zip(&mut cells) {
                if !has_header && cell.eq_ignore_ascii_case(name) {
                    *place = Some(column);
                } else if has_header && *place == Some(column) {
                    *kept = try_format(cell)?;
                }
            }
            if is_last {
                row += 1;
                self.add_row(row, std::mem::take(&mut cells))?;
                has_header = !places.contains(&None);
            }
            Ok(())
        })?;
        let reason = format_args!(
            "it is neither PGN nor a table with tabs between columns named eco, name and pgn"
        );
        if has_header { Ok(()) } else { Err(OpeningsError::new(Error::Syntax, reason)) }
    }

    fn add_row(&mut self, row: u32, [eco, name, moves]: [String; 3]) -> Result<(), OpeningsError> {
        let refuse =
            |error, reason: &str| OpeningsError::new(error, format_args!("row {row}: {reason}"));
        match (eco.is_empty() && name.is_empty(), moves.is_empty()) {
            (true, true) => Ok(()),
            (true, false) => Err(refuse(Error::Syntax, "it has no code and no name")),
            (false, true) => Err(refuse(Error::Syntax, "it has no moves")),
            (false, false) => {
                let game = Game::from_pgn(try_format(format_args!("{moves}\n"))?);
                self.add(&game.map_err(|it| refuse(it.error(), it.reason()))?, &eco, &name)
            }
        }
    }

    fn add(&mut self, game: &Game, eco: &str, name: &str) -> Result<(), OpeningsError> {
        if eco.contains('\0') || name.contains('\0') {
            let reason = format_args!("a code or a name has a NUL character");
            return Err(OpeningsError::new(Error::Syntax, reason));
        }
        let (eco, name) = (try_format(eco)?, try_format(name)?);
        Ok(try_push(&mut self.0, Entry { key: key(game.position()), eco, name })?)
    }
}

fn to_utf8(encoding: &'static Encoding, bytes: &[u8]) -> Result<Vec<u8>> {
    let mut decoder = encoding.new_decoder_with_bom_removal();
    let mut text = try_filled(decoder.max_utf8_buffer_length(bytes.len()).ok_or(Error::Limit)?, 0)?;
    let (_, _, len, _) = decoder.decode_to_utf8(bytes, &mut text, true);
    text.truncate(len);
    Ok(text)
}

/// It gets a cell's column, its bytes, and whether it ends its row.
type Visit<'a> = &'a mut dyn FnMut(usize, &[u8], bool) -> Result<(), OpeningsError>;

fn for_each_cell(mut text: &[u8], visit: Visit) -> Result<(), OpeningsError> {
    let mut reader = ReaderBuilder::new().delimiter(b'\t').build();
    let (mut cell, mut len, mut column) = (try_filled(text.len() + 1, 0)?, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(text, &mut cell[len..]);
        (text, len) = (&text[read..], len + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                visit(column, &cell[..len], record_end)?;
                (len, column) = (0, if record_end { 0 } else { column + 1 });
            }
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => return Ok(()),
        }
    }
}
