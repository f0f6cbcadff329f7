//! The command `convert`.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::LazyLock;

use chess::{Error, Game, Keep, Rules};
use clap::{Args, ValueEnum};
use serde_json::{Map, json};

use crate::failure::{Failure, Result};
use crate::output::{Output, Target};
use crate::scan::{Scan, Tally};

const DEFAULT_TAGS: &str =
    "Event,Site,Date,UTCDate,Round,White,Black,WhiteElo,BlackElo,ECO,TimeControl,Termination";

/// The columns after the tags.
const COLUMNS: [&str; 5] = ["result", "variant", "start_fen", "plies", "san"];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A line for each position, from the first to the last
    Fen,
    /// The same, with the move that was played there as `sm`
    Epd,
    /// A line of moves for each game. One with a start of its own is `fen FEN moves MOVES`
    Uci,
    /// A row for each game
    Csv,
    /// An object for each game, on a line of its own
    Jsonl,
}

#[derive(Args)]
pub struct Conversion {
    /// What to write
    #[arg(short, long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    /// For FEN and EPD, write only each game's last position
    #[arg(long)]
    last: bool,
    /// For CSV, the tags that get a column
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    tags: Vec<String>,
}

pub fn run(mut scan: Scan, target: &Target, conversion: Conversion) -> Result<Tally> {
    let Conversion { to, last, mut tags } = conversion;
    if last && !matches!(to, Format::Fen | Format::Epd) {
        return Err(Failure::of("--last", "It is for FEN and EPD."));
    } else if !tags.is_empty() && to != Format::Csv {
        return Err(Failure::of("--tags", "It is for CSV."));
    }
    let mut output = Output::open(target, scan.inputs())?;
    scan.keep = Keep::Moves;
    if to == Format::Csv {
        if tags.is_empty() {
            tags.extend(DEFAULT_TAGS.split(',').map(String::from));
        }
        output.write(csv_row(tags.iter().map(String::as_str).chain(COLUMNS)).as_bytes())?;
    }
    let convert = move |game: Game| match to {
        Format::Fen | Format::Epd => positions(game, to, last),
        Format::Uci => Ok(uci(&game)),
        Format::Csv => Ok(csv(&game, &tags)),
        Format::Jsonl => Ok(jsonl(&game)),
    };
    scan.write(output, convert, Some)
}

fn positions(
    mut game: Game,
    format: Format,
    only_last: bool,
) -> std::result::Result<String, Error> {
    let (moves, mut text) = (Vec::from_iter(game.history()), String::new());
    for ply in if only_last { moves.len() } else { 0 }..=moves.len() {
        game.go_to(ply)?;
        let _ = if format == Format::Fen {
            writeln!(text, "{}", game.fen())
        } else {
            let mut epd = game.epd();
            epd.set_operand("hmvc", game.halfmove_clock().to_string())?;
            epd.set_operand("fmvn", game.move_number().to_string())?;
            if let Some(san) = moves.get(ply).and_then(|&mv| game.san(mv).ok()) {
                epd.set_operand("sm", san)?;
            }
            writeln!(text, "{epd}")
        };
    }
    Ok(text)
}

/// The starting position, unless it is the usual one.
fn own_start(game: &Game) -> Option<String> {
    static USUAL: LazyLock<String> = LazyLock::new(|| Game::new(Rules::Standard).fen());
    Some(game.start_fen()).filter(|fen| game.rules() != Rules::Standard || *fen != *USUAL)
}

fn uci(game: &Game) -> String {
    let start = own_start(game).map(|fen| format!("fen {fen} moves "));
    format!("{}{}", start.unwrap_or_default(), game.history_uci()).trim_end().to_owned() + "\n"
}

fn csv(game: &Game, tags: &[String]) -> String {
    let (start, plies) = (own_start(game).unwrap_or_default(), game.ply().to_string());
    let san = game.history_san().to_string();
    let own = [game.pgn_result(), game.rules().pgn_name(), &start, &plies, &san];
    csv_row(tags.iter().map(|name| game.tag(name).unwrap_or_default()).chain(own))
}

fn csv_row<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    let written = writer.write_record(cells.map(as_text).map(Cow::into_owned));
    let bytes = written.ok().and_then(|()| writer.into_inner().ok());
    bytes.and_then(|bytes| String::from_utf8(bytes).ok()).expect("text is written to memory")
}

/// A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes
/// first. A signed number, or a dash for an unknown value, is harmless.
fn as_text(cell: &str) -> Cow<'_, str> {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let is_harmless = cell == "-" || cell.parse::<i64>().is_ok();
    if is_formula && !is_harmless { format!("'{cell}").into() } else { cell.into() }
}

fn jsonl(game: &Game) -> String {
    let tags: Map<_, _> = game.tags().map(|(name, value)| (name.into(), value.into())).collect();
    let (san, uci) = (game.history_san().to_string(), game.history_uci().to_string());
    let object = json!({
        "tags": tags,
        "result": game.pgn_result(),
        "variant": game.rules().pgn_name(),
        "start_fen": game.start_fen(),
        "san": Vec::from_iter(san.split_whitespace()),
        "uci": Vec::from_iter(uci.split_whitespace()),
        "fen": game.fen(),
    });
    format!("{object}\n")
}
