//! Going through the inputs' games on several threads, with their faults and a progress bar.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::available_parallelism;

use chess::{Comparison, Game, Keep, PgnReader};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::output::Output;

/// More than this would wait for the one thread that reads and writes.
const DEFAULT_MAX_THREADS: usize = 16;

#[derive(Args)]
pub struct Source {
    /// PGN files, plain or compressed with zstd, gzip, bzip2 or zip. None, or -, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How many threads read games [default: one for each processor, up to 16]
    #[arg(short = 'j', long, value_name = "N", help_heading = "Reading")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The files' encoding, such as windows-1251 [default: UTF-8, or else Windows-1252]
    #[arg(long, value_name = "LABEL", help_heading = "Reading")]
    encoding: Option<String>,
    /// The letters for K, Q, R, B and N, such as KDTLS in German
    #[arg(long, value_name = "LETTERS", default_value = "KQRBN", help_heading = "Reading")]
    piece_letters: String,
    /// Count a game as bad if it needs a repair
    #[arg(long, help_heading = "Reading")]
    strict: bool,
    /// Put only what is bad on standard error: no progress, warnings or totals
    #[arg(short, long, help_heading = "Reading")]
    quiet: bool,
}

/// A test of a tag, and the option that asked for it.
pub struct Filter {
    pub option: String,
    pub tag: String,
    pub comparison: Comparison,
    pub values: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Those that a filter passed over too.
    pub games: u64,
    pub bad: u64,
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {} good, {} bad",
            counted(self.games, "game"),
            self.games - self.bad,
            self.bad
        )
    }
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub struct Scan {
    source: Source,
    inputs: Vec<Input>,
    pub filters: Vec<Filter>,
    pub keep: Keep,
    pub has_named_endings: bool,
    reports_to_standard_output: bool,
    bar: ProgressBar,
}

impl Scan {
    pub fn new(source: Source) -> Result<Scan> {
        if source.files.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Other("Name a file, or pipe one in. See --help.".into()));
        }
        let standard = source.files.is_empty().then(|| "-".into());
        let inputs = source.files.iter().chain(&standard).map(|path| Input::new(path));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        if inputs.iter().filter(|input| input.is_standard()).count() > 1 {
            return Err(Failure::of("-", "Standard input can be read only once."));
        }
        let len = inputs.iter().map(|input| input.len).sum();
        let bar = if source.quiet { ProgressBar::hidden() } else { progress_bar(len) };
        Ok(Scan {
            source,
            inputs,
            filters: Vec::new(),
            keep: Keep::All,
            has_named_endings: false,
            reports_to_standard_output: false,
            bar,
        })
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub fn reporting_to_standard_output(self) -> Scan {
        Scan { reports_to_standard_output: true, ..self }
    }

    /// Maps each good game on any thread, and hands the results over in the inputs' order. A game
    /// for which `map` fails is a bad one.
    pub fn run<T: Send + 'static>(
        &self,
        map: impl Fn(Game) -> std::result::Result<T, chess::Error> + Send + Sync + 'static,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<Tally> {
        let (map, mut tally, mut bytes) = (Arc::new(map), Tally::default(), 0);
        for input in &self.inputs {
            let (map, reader) = (map.clone(), self.configure(input.open()?)?);
            let games = reader.parallel_map(self.threads(), move |game| map(game))?;
            let bar = self.bar.clone();
            let mut games = games.with_progress(move |done| bar.set_position(bytes + done));
            while let Some(game) = games.next() {
                let number = games.game_number();
                for warning in games.warnings().iter().filter(|_| !self.source.quiet) {
                    let (line, column, why) = (warning.line(), warning.column(), warning.reason());
                    self.report(format!("{input}:{line}:{column}: game {number}: warning: {why}"))?;
                }
                let fault = match game {
                    Ok(Ok(value)) => take(value).map(|()| None)?,
                    Ok(Err(error)) => Some(format!("{input}: game {number}: {error}")),
                    Err(error) if error.line() == 0 => return Err(Failure::of(input, error)),
                    Err(error) => {
                        let (line, column, why) = (error.line(), error.column(), error.reason());
                        Some(format!("{input}:{line}:{column}: game {number}: {why}"))
                    }
                };
                tally.bad += u64::from(fault.is_some());
                fault.map_or(Ok(()), |fault| self.report(fault))?;
            }
            tally.games += games.game_number();
            bytes += input.len.unwrap_or(games.game_bytes().end);
        }
        self.bar.finish_and_clear();
        Ok(tally)
    }

    /// Maps each game to what is written for it, if anything is, and then gives the totals.
    pub fn write<T: Send + 'static>(
        self,
        mut output: Output,
        map: impl Fn(Game) -> std::result::Result<T, chess::Error> + Send + Sync + 'static,
        mut choose: impl FnMut(T) -> Option<String>,
    ) -> Result<Tally> {
        if output.is_terminal {
            self.bar.finish_and_clear();
        }
        let mut written = 0;
        let tally = self.run(map, |value| {
            choose(value).inspect(|_| written += 1).map_or(Ok(()), |it| output.write(it.as_bytes()))
        })?;
        output.finish()?;
        self.sum_up(tally, format_args!("{written} written"))
    }

    /// Says what has become of the games.
    pub fn sum_up(&self, tally: Tally, outcome: impl Display) -> Result<Tally> {
        if !self.source.quiet {
            self.report(format!("{}: {outcome}, {} bad", counted(tally.games, "game"), tally.bad))?;
        }
        Ok(tally)
    }

    fn threads(&self) -> usize {
        let default = || available_parallelism().map_or(1, |it| it.get().min(DEFAULT_MAX_THREADS));
        self.source.threads.map_or_else(default, usize::from)
    }

    fn configure(&self, mut reader: PgnReader) -> Result<PgnReader> {
        let refuse = |option: &str, reason: &'static str| {
            let option = option.to_owned();
            move |_| Failure::of(option, reason)
        };
        reader.set_keep(self.keep);
        reader.set_strict(self.source.strict);
        reader.set_named_endings(self.has_named_endings);
        let letters = reader.set_piece_letters(&self.source.piece_letters);
        letters.map_err(refuse("--piece-letters", "It takes five different capitals."))?;
        let encoding = self.source.encoding.iter().try_for_each(|it| reader.set_encoding(it));
        encoding.map_err(refuse("--encoding", "It takes a WHATWG label, such as windows-1251."))?;
        for Filter { option, tag, comparison, values } in &self.filters {
            let values: Vec<_> = values.iter().map(String::as_str).collect();
            let hint = "A tag's name starts with a capital, a rating is a whole number, and a date \
                        is YYYY, YYYY-MM or YYYY-MM-DD.";
            reader.add_filter(tag, *comparison, &values).map_err(refuse(option, hint))?;
        }
        Ok(reader)
    }

    /// A message that nobody reads does not stop a job that has an output of its own.
    fn report(&self, line: String) -> Result<()> {
        let line = line + "\n";
        self.bar
            .suspend(|| match self.reports_to_standard_output {
                true => io::stdout().write_all(line.as_bytes()),
                false => io::stderr().write_all(line.as_bytes()).or(Ok(())),
            })
            .map_err(|error| Failure::of_write("standard output", error))
    }
}

/// It is drawn only on a terminal.
fn progress_bar(len: Option<u64>) -> ProgressBar {
    let (bar, template) = match len {
        Some(len) => {
            (ProgressBar::new(len), "{wide_bar} {percent:>3}% {bytes_per_sec}, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {bytes}, {bytes_per_sec}"),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are right");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
