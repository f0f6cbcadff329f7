//! The commands that write some of the games as PGN: `filter`, `clean` and `dedup`.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};

use chess::{Detail, Game, Keep, Move, Scope};
use clap::Args;

use crate::failure::Result;
use crate::output::{Output, Target};
use crate::scan::{Scan, Tally};
use crate::selection::Selection;

#[derive(Args)]
pub struct Omissions {
    /// Leave out the comments, and with them any clocks and evaluations
    #[arg(long)]
    no_comments: bool,
    /// Leave out the variations, which are then not validated
    #[arg(long)]
    no_variations: bool,
    /// Leave out glyphs such as ! and $14
    #[arg(long, requires = "no_comments")]
    no_nags: bool,
}

#[derive(Args)]
pub struct Sameness {
    /// The tags that must be the same too, but for case, spaces and punctuation
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "White,Black")]
    compare_tags: Vec<String>,
    /// Compare no tags, so that two short draws by different players count as one game
    #[arg(long, conflicts_with = "compare_tags")]
    moves_only: bool,
}

pub fn filter(mut scan: Scan, target: &Target, selection: Selection) -> Result<Tally> {
    (scan.filters, scan.has_named_endings) = (selection.filters(), selection.needs_named_endings());
    let output = Output::open(target, scan.inputs())?;
    let pgn = move |game: Game| selection.accepts(&game).then(|| game.pgn()).transpose();
    scan.write(output, pgn, |text| text)
}

pub fn clean(mut scan: Scan, target: &Target, omissions: &Omissions) -> Result<Tally> {
    let detail = match omissions {
        Omissions { no_nags: true, .. } => Detail::Moves,
        Omissions { no_comments: true, .. } => Detail::Nags,
        _ => Detail::All,
    };
    scan.keep = if omissions.no_variations { Keep::MainLine } else { Keep::All };
    let output = Output::open(target, scan.inputs())?;
    scan.write(output, move |game| game.export_pgn(Scope::Tree, detail), Some)
}

pub fn dedup(scan: Scan, target: &Target, sameness: Sameness) -> Result<Tally> {
    let output = Output::open(target, scan.inputs())?;
    let tags = if sameness.moves_only { Vec::new() } else { sameness.compare_tags };
    let hashers = [RandomState::new(), RandomState::new()];
    // Only the games' own order adds to it. The threads look, so as not to write a known copy out.
    let written = Arc::new(Mutex::new(HashSet::new()));
    let known = written.clone();
    let map = move |game: Game| {
        let identity = identity(&game, &tags);
        let key = hashers.each_ref().map(|hasher| hasher.hash_one(&identity));
        let is_known = known.lock().is_ok_and(|known| known.contains(&key));
        (!is_known).then(|| game.pgn().map(|text| (key, text))).transpose()
    };
    scan.write(output, map, |game| {
        let (key, text) = game?;
        written.lock().expect("no thread panics with the set").insert(key).then_some(text)
    })
}

/// What two games share if they are the same. Only 128 bits of its hash are kept.
fn identity(game: &Game, tags: &[String]) -> impl std::hash::Hash + use<> {
    let plain = |name: &String| -> String {
        let letters = game.tag(name).unwrap_or_default().chars().filter(|it| it.is_alphanumeric());
        letters.flat_map(char::to_lowercase).collect()
    };
    // Bytes are hashed all at once, and moves one by one.
    let bytes =
        |mv: Move| [mv.from().index(), mv.to().index(), mv.promotion().map_or(0, |it| it as usize)];
    let moves = Vec::from_iter(game.history().map(|mv| bytes(mv).map(|part| part as u8)));
    (game.rules(), game.start_fen(), moves.into_flattened(), Vec::from_iter(tags.iter().map(plain)))
}
