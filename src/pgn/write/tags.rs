//! A game's tags, with those that follow from the game in their standard forms.

use std::collections::BinaryHeap;

use super::output::Output;
use crate::error::Result;
use crate::game::{Finish, Game, Tags};
use crate::notation::{fen, fen_rules};
use crate::pgn::scanner::standard_name;
use crate::pgn::{result, termination};
use crate::platform::{try_format, try_push};
use crate::rules::{Position, Rules};

/// The seven tag roster, in its order, with the values that mean unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// A host may have these in a name, but the standard does not, and pgn-extract loses its place.
const NOT_IN_NAME: [char; 5] = ['+', '#', '=', ':', '-'];

pub fn write(out: &mut Output, game: &Game, finish: Finish) -> Result<()> {
    let (rules, start) = (game.rules(), game.start());
    let needs_fen = start != Position::start(rules) || rules.rule_set().has_many_starts;
    let fen = (needs_fen || game.tag("FEN").is_some()).then(|| fen::write_exactly(&start));
    let (fen, mut plies) = (fen.as_ref().map(fen::Fen::as_str), itoa::Buffer::new());
    // Without the tag, a reader takes a shuffled array for Chess960.
    let needs_variant = rules != Rules::Standard || fen_rules::is_shuffled(&start);
    let variant = (needs_variant || game.tag("Variant").is_some()).then_some(rules.rule_set().name);
    let is_open = finish.is_at_end && finish.ending.is_none();
    let result = game.tag("Result").filter(|tag| is_open && result::is_forfeit(tag));
    let derived = [
        ("Result", result.or(Some(result::marker(finish.result())))),
        ("Variant", variant),
        ("FEN", fen),
        ("SetUp", fen.map(|_| "1").or(game.tag("SetUp").map(|_| "0"))),
        ("PlyCount", game.tag("PlyCount").map(|_| plies.format(finish.plies))),
        ("Termination", termination::write(game, finish)),
        ("TimeControl", game.time_control()),
    ];
    // Without clocks, that last one is the host's own.
    let derived = &derived[..derived.len() - usize::from(game.time_control().is_none())];

    let is_derived = |name: &str| {
        let name = standard_name(name.as_bytes());
        derived.iter().any(|tag| tag.0.as_bytes() == name)
    };
    let renamed = renamed(game.tag_table())?;
    let missing = ROSTER.into_iter().filter(|(name, _)| game.tag(name).is_none());
    let given = game.tags().filter(|(name, _)| is_writable(name)).chain(renamed.iter());
    let given = given.chain(missing).filter(|&(name, _)| !is_derived(name));
    let mut tags = Vec::new();
    for (name, value) in
        given.chain(derived.iter().filter_map(|&(name, value)| Some((name, value?))))
    {
        try_push(&mut tags, (place(name), name, value))?;
    }
    // This takes far less code than `sort` does.
    let tags = BinaryHeap::from(tags).into_sorted_vec();
    tags.into_iter().try_for_each(|(_, name, value)| out.tag(name, value))
}

/// The roster comes first. Event in another case comes last: with another name of the roster after
/// it, a reader would take it for the start of the next game.
fn place(name: &str) -> usize {
    let in_roster = ROSTER.iter().position(|tag| tag.0 == name);
    in_roster.unwrap_or_else(|| ROSTER.len() + usize::from(name.eq_ignore_ascii_case("Event")))
}

fn is_writable(name: &str) -> bool {
    name.bytes().fold(true, |is_good, byte| is_good & !NOT_IN_NAME.contains(&byte.into()))
}

/// The tags whose names cannot be written, with `_` in those places, and a number if that is taken.
fn renamed(tags: &Tags) -> Result<Tags> {
    let (mut renamed, mut number) = (Tags::default(), 1);
    for (name, value) in tags.iter().filter(|(name, _)| !is_writable(name)) {
        let stem = std::fmt::from_fn(|f| {
            let mut parts = name.split(NOT_IN_NAME).flat_map(|part| ["_", part]).skip(1);
            parts.try_for_each(|part| f.write_str(part))
        });
        let mut name = try_format(&stem)?;
        while tags.has(name.as_bytes()) || renamed.has(name.as_bytes()) {
            number += 1;
            name = try_format(format_args!("{stem}{number}"))?;
        }
        renamed.push(name.as_bytes(), value.as_bytes())?;
    }
    Ok(renamed)
}
