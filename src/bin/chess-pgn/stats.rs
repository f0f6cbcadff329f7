//! The command `stats`.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Write;

use chess::{Ending, Game, Keep};

use crate::failure::Result;
use crate::output::{Output, Target};
use crate::scan::{Scan, Tally};

const LISTS: [&str; 7] = ["results", "endings", "variants", "years", "players", "events", "ECO"];

/// What is counted of one game.
struct Facts {
    plies: usize,
    ratings: Vec<u32>,
    /// By list.
    items: [Vec<String>; LISTS.len()],
}

impl Facts {
    fn of(game: &Game) -> Facts {
        let tags = |names: &[&str]| -> Vec<String> {
            let known = names.iter().filter_map(|name| game.tag(name));
            known.filter(|value| !matches!(*value, "" | "?" | "-")).map(String::from).collect()
        };
        let ratings = tags(&["WhiteElo", "BlackElo"]).into_iter().filter_map(|it| it.parse().ok());
        let items = [
            vec![game.pgn_result().into()],
            vec![game.apparent_ending().map_or("none", Ending::name).into()],
            vec![game.rules().pgn_name().into()],
            Vec::from_iter(game.year().map(|year| year.to_string())),
            tags(&["White", "Black"]),
            tags(&["Event"]),
            tags(&["ECO"]),
        ];
        Facts { plies: game.ply(), ratings: ratings.filter(|&it| it > 0).collect(), items }
    }
}

/// The least, the mean and the greatest of some numbers.
#[derive(Default)]
struct Spread {
    count: u64,
    sum: u64,
    least: Option<u64>,
    most: u64,
}

impl Spread {
    fn add(&mut self, number: u64) {
        (self.count, self.sum) = (self.count + 1, self.sum + number);
        self.least = Some(self.least.map_or(number, |least| least.min(number)));
        self.most = self.most.max(number);
    }

    fn describe(&self) -> String {
        let mean = self.sum as f64 / self.count as f64;
        self.least
            .map_or("none".into(), |least| format!("{least} to {}, mean {mean:.1}", self.most))
    }
}

pub fn run(mut scan: Scan, target: &Target, top: usize) -> Result<Tally> {
    let mut output = Output::open(target, scan.inputs())?;
    (scan.keep, scan.has_named_endings) = (Keep::Moves, true);
    let (mut plies, mut ratings) = (Spread::default(), Spread::default());
    let mut counts: [HashMap<String, u64>; LISTS.len()] = Default::default();
    let tally = scan.run(
        |game| Ok(Facts::of(&game)),
        |facts| {
            plies.add(facts.plies as u64);
            facts.ratings.into_iter().for_each(|rating| ratings.add(rating.into()));
            for (counts, items) in counts.iter_mut().zip(facts.items) {
                items.into_iter().for_each(|item| *counts.entry(item).or_default() += 1);
            }
            Ok(())
        },
    )?;
    let (lengths, ratings) = (plies.describe(), ratings.describe());
    let mut text = format!("{tally}\nplies: {} in all; {lengths}\nratings: {ratings}\n", plies.sum);
    for (title, counts) in LISTS.iter().zip(counts).filter(|list| !list.1.is_empty()) {
        let _ = writeln!(text, "\n{title} ({})", counts.len());
        let mut counts = Vec::from_iter(counts.into_iter().map(|(it, count)| (Reverse(count), it)));
        counts.sort_unstable();
        for (Reverse(count), item) in counts.into_iter().take(top) {
            let share = 100.0 * count as f64 / plies.count as f64;
            let _ = writeln!(text, "{count:>10} {share:>5.1}%  {item}");
        }
    }
    output.write(text.as_bytes())?;
    output.finish().and(Ok(tally))
}
