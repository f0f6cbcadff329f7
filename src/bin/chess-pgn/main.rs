//! Checks, filters and converts PGN files of any size. `docs/chess-pgn.md` is its manual.

mod arguments;
mod book;
mod convert;
mod copy;
mod failure;
mod input;
mod output;
mod scan;
mod selection;
mod split;
mod stats;
mod temporary;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;
use failure::{Failure, Result};
use output::Output;
use scan::{Scan, Tally};

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let is_check = matches!(command, Command::Check { .. });
    match run(command) {
        Ok(tally) => ExitCode::from(u8::from(tally.bad > 0)),
        // A check that is cut short has not passed.
        Err(Failure::ClosedPipe) => ExitCode::from(if is_check { 2 } else { 0 }),
        Err(Failure::Other(reason)) => {
            let _ = writeln!(io::stderr(), "chess-pgn: {reason}");
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<Tally> {
    temporary::remove_on_signal()?;
    match command {
        Command::Check { source } => check(Scan::new(source)?),
        Command::Filter { source, target, selection } => {
            copy::filter(Scan::new(source)?, &target, *selection)
        }
        Command::Dedup { source, target, sameness } => {
            copy::dedup(Scan::new(source)?, &target, sameness)
        }
        Command::Clean { source, target, omissions } => {
            copy::clean(Scan::new(source)?, &target, &omissions)
        }
        Command::Split { source, parts } => split::run(Scan::new(source)?, parts),
        Command::Stats { source, target, top } => stats::run(Scan::new(source)?, &target, top),
        Command::Book { source, target, limits } => book::run(Scan::new(source)?, &target, &limits),
        Command::Convert { source, target, conversion } => {
            convert::run(Scan::new(source)?, &target, conversion)
        }
    }
}

fn check(scan: Scan) -> Result<Tally> {
    let mut output = Output::standard(scan.inputs())?;
    let tally = scan.reporting_to_standard_output().run(|_| Ok(()), |()| Ok(()))?;
    output.write(format!("{tally}\n").as_bytes())?;
    output.finish().and(Ok(tally))
}
