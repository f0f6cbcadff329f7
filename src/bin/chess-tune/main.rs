//! Fits the evaluation's weights to the player's own games. `docs/player.md` says how to run it.

mod expectation;
mod fit;
mod games;
mod source;

use std::error::Error;
use std::{env, fs};

const USAGE: &str = "usage: chess-tune play GAMES NODES SEED > positions.txt
       chess-tune fit positions.txt ...    (rewrites src/player/eval/weights.rs)";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", games, nodes, seed] => games::play(games.parse()?, nodes.parse()?, seed.parse()?),
        ["fit", paths @ ..] if !paths.is_empty() => {
            let weights = fit::fit(&fit::load(paths)?);
            Ok(fs::write("src/player/eval/weights.rs", source::of(&weights))?)
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2)
        }
    }
}
