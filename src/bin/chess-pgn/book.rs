//! The command `book`.

use chess::{Book, Game, Keep, Rules};
use clap::Args;

use crate::failure::{Failure, Result};
use crate::output::{Output, Target};
use crate::scan::{Scan, Tally};

#[derive(Args)]
pub struct Limits {
    /// How many half-moves of each game are taken
    #[arg(long, value_name = "N", default_value_t = 20)]
    plies: usize,
    /// Leave out a move with less weight. It gains 2 from a win and 1 from a draw
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_weight: u32,
    /// The rules of the games that are taken, such as chess960
    #[arg(long, value_name = "NAME", default_value = "standard")]
    variant: Rules,
}

pub fn run(mut scan: Scan, target: &Target, limits: &Limits) -> Result<Tally> {
    let mut output = Output::open(target, scan.inputs())?;
    if output.is_terminal {
        return Err(Failure::Other("A book is not text. Name a file for it with -o.".into()));
    }
    scan.keep = Keep::Moves;
    let (mut book, mut taken) = (Book::new()?, 0);
    // Keys do not tell the rules apart, so an atomic game would put its moves into a standard book.
    let tally = scan.run(Ok, |game: Game| {
        if game.rules() == limits.variant {
            book.add_game(&game, limits.plies)?;
            taken += 1;
        }
        Ok(())
    })?;
    book.prune(limits.min_weight)?;
    output.write(&book.save()?)?;
    output.finish()?;
    scan.sum_up(tally, format_args!("{taken} taken"))
}
