//! The commands. Each one's own options are beside its code.

use clap::{Parser, Subcommand};

use crate::book::Limits;
use crate::convert::Conversion;
use crate::copy::{Omissions, Sameness};
use crate::output::Target;
use crate::scan::Source;
use crate::selection::Selection;
use crate::split::Parts;

/// Checks, filters and converts PGN files of any size.
#[derive(Parser)]
#[command(name = "chess-pgn", version, after_help = EXIT_STATUS)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

const EXIT_STATUS: &str = "A bad game is reported and left out. The exit status is 0 if every game \
is good, 1 if one is bad,\nand 2 if the job could not be done.";

#[derive(Subcommand)]
pub enum Command {
    /// Validate every move, list the faults, and count the games
    Check {
        #[command(flatten)]
        source: Source,
    },
    /// Write the games that pass every test
    Filter {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        selection: Box<Selection>,
    },
    /// Write the first of each set of games that have the same moves and players
    Dedup {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        sameness: Sameness,
    },
    /// Share the games among the files of a folder
    Split {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        parts: Parts,
    },
    /// Write the games in the standard's export format, perhaps without their annotations
    Clean {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        omissions: Omissions,
    },
    /// Count results, endings, players and openings
    Stats {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        target: Target,
        /// The length of each list
        #[arg(long, value_name = "N", default_value_t = 10)]
        top: usize,
    },
    /// Make an opening book in the Polyglot format
    Book {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        limits: Limits,
    },
    /// Write the main lines as FEN, EPD, UCI moves, CSV or JSON lines
    Convert {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        conversion: Conversion,
    },
}
