//! The tests that `filter` puts games to.

use chess::{Comparison, Ending, Game, Pattern, Rules};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::scan::Filter;

/// The longer of two that start alike comes first.
const OPERATORS: [(&str, Comparison); 8] = [
    ("!=", Comparison::NotEqual),
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("==", Comparison::Equal),
    ("=", Comparison::Equal),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
    ("~", Comparison::Contains),
];

/// An option that is given several times takes any of its values, but for `--tag`.
#[derive(Args)]
#[command(next_help_heading = "Tests")]
pub struct Selection {
    /// A tag, one of = != < <= > >= or ~ for "contains", and a value: ECO>=B20
    #[arg(long, value_name = "TEST", value_parser = read_test)]
    tag: Vec<(String, Comparison, String)>,
    /// A part of either player's name
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// A part of White's name
    #[arg(long, value_name = "NAME")]
    white: Vec<String>,
    /// A part of Black's name
    #[arg(long, value_name = "NAME")]
    black: Vec<String>,
    /// The least rating of both players
    #[arg(long, value_name = "N")]
    min_elo: Option<u32>,
    /// The greatest rating of both players
    #[arg(long, value_name = "N")]
    max_elo: Option<u32>,
    /// The first year, month or day: 2024, 2024-03 or 2024-03-09
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// The last year, month or day
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// The result
    #[arg(long, value_delimiter = ',', value_parser = ["1-0", "0-1", "1/2-1/2", "*"])]
    result: Vec<String>,
    /// The rules, such as standard, chess960 or atomic
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = read_rules)]
    variant: Vec<Rules>,
    /// The least number of half-moves
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_plies: usize,
    /// The greatest number of half-moves
    #[arg(long, value_name = "N")]
    max_plies: Option<usize>,
    /// How it ended
    #[arg(long, value_delimiter = ',', value_parser = ending_parser())]
    ending: Vec<Ending>,
    /// The main line comes to just these pieces, with either side as the first: KRPvKR
    #[arg(long, value_name = "PIECES", value_parser = read_material)]
    material: Vec<Pattern>,
    /// The main line comes to this FEN's pieces, with its side to move if it has one
    #[arg(long, value_name = "FEN", value_parser = Pattern::position)]
    position: Vec<Pattern>,
}

impl Selection {
    /// The tests that need no move to be played.
    pub fn filters(&self) -> Vec<Filter> {
        let rating = |bound: Option<u32>| Vec::from_iter(bound.map(|it| it.to_string()));
        let named = [
            ("--player", "White|Black", Comparison::Contains, self.player.clone()),
            ("--white", "White", Comparison::Contains, self.white.clone()),
            ("--black", "Black", Comparison::Contains, self.black.clone()),
            ("--min-elo", "WhiteElo", Comparison::AtLeast, rating(self.min_elo)),
            ("--min-elo", "BlackElo", Comparison::AtLeast, rating(self.min_elo)),
            ("--max-elo", "WhiteElo", Comparison::AtMost, rating(self.max_elo)),
            ("--max-elo", "BlackElo", Comparison::AtMost, rating(self.max_elo)),
            ("--since", "date", Comparison::AtLeast, Vec::from_iter(self.since.clone())),
            ("--until", "date", Comparison::AtMost, Vec::from_iter(self.until.clone())),
        ];
        let tags =
            self.tag.iter().map(|(tag, it, value)| ("--tag", &**tag, *it, vec![value.clone()]));
        let given = named.into_iter().chain(tags).filter(|test| !test.3.is_empty());
        let filter = |(option, tag, comparison, values): (&str, &str, _, Vec<String>)| Filter {
            option: format!("{option} ({tag}, {})", values.join(", ")),
            tag: tag.into(),
            comparison,
            values,
        };
        given.map(filter).collect()
    }

    pub fn needs_named_endings(&self) -> bool {
        !self.ending.is_empty()
    }

    /// The other tests.
    pub fn accepts(&self, game: &Game) -> bool {
        (self.min_plies..=self.max_plies.unwrap_or(usize::MAX)).contains(&game.ply())
            && any(&self.result, |result| result == game.pgn_result())
            && any(&self.variant, |&rules| rules == game.rules())
            && any(&self.ending, |&ending| Some(ending) == game.apparent_ending())
            && any(&self.material, |material| game.find(material).is_some())
            && any(&self.position, |position| game.find(position).is_some())
    }
}

/// An option that was not given passes every game.
fn any<T>(values: &[T], test: impl Fn(&T) -> bool) -> bool {
    values.is_empty() || values.iter().any(test)
}

fn read_test(text: &str) -> Result<(String, Comparison, String), &'static str> {
    let (tag, rest) = text.split_at(text.find(['!', '<', '>', '=', '~']).unwrap_or(text.len()));
    let found = OPERATORS.iter().find_map(|&(sign, it)| Some((it, rest.strip_prefix(sign)?)));
    let (comparison, value) = found.ok_or("It needs an operator, as in 'Event=Tata Steel'.")?;
    Ok((tag.trim().into(), comparison, value.trim().into()))
}

fn read_rules(name: &str) -> Result<Rules, &'static str> {
    name.parse().or(Err("No rule set has this name."))
}

fn read_material(text: &str) -> Result<Pattern, &'static str> {
    Pattern::material(text).or(Err("It takes the letters of each side's pieces, as in KRPvKR."))
}

fn ending_parser() -> impl TypedValueParser<Value = Ending> {
    let find = |name: String| Ending::all().find(|it| it.name() == name).ok_or("no such ending");
    PossibleValuesParser::new(Ending::all().map(Ending::name)).try_map(find)
}
