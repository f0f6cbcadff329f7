//! Runs each workload through the shared library and beside its fastest peer, and prints the ratios
//! as rows of a table. `run.sh` is the usual way in.

mod fen;
mod footprint;
mod games;
mod library;
mod measure;
mod move_list;
mod perft;
mod pgn;
mod referee;
mod scaling;
mod scaling_data;
mod server;
mod study;
mod variants;
mod write;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const USAGE: &str = "usage: libchess-bench LIBRARY GAMES [PGN...]
       libchess-bench --make-up-games
       libchess-bench --write-pgn GAMES";

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == "--make-up-games" => print!("{}", games::make_up()),
        [flag, games] if flag == "--write-pgn" => {
            print!("{}", games::to_pgn(&games::read(games)?, true))
        }
        [library, games, pgn @ ..] => run(library, games, pgn)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn run(library: &str, games: &str, pgn: &[String]) -> Result<(), Box<dyn Error>> {
    let (library, load_time) = footprint::load(library)?;
    let games = games::read(games)?;
    let plies: usize = games.iter().map(Vec::len).sum();
    println!("CPU path {}; {} games, {plies} plies\n", library.cpu_path(), games.len());
    measure::print_heading();

    let only = env::var("ONLY").unwrap_or_default();
    let wanted = |name| only.is_empty() || only.split_whitespace().any(|word| word == name);
    if wanted("referee") {
        referee::run(&library, &games);
    }
    if wanted("list") {
        move_list::run(&library, &games);
    }
    if wanted("perft") {
        perft::run(&library);
    }
    if wanted("variants") {
        variants::run(&library);
    }
    if wanted("pgn") {
        for path in pgn {
            let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
            pgn::run(&library, &name, &fs::read(path).map_err(|error| format!("{path}: {error}"))?);
        }
        if pgn.is_empty() {
            pgn::run(&library, "no comments", games::to_pgn(&games, false).as_bytes());
            pgn::run(&library, "clock comments", games::to_pgn(&games, true).as_bytes());
        }
    }
    if wanted("fen") {
        fen::run(&library, &games);
    }
    if wanted("write") {
        write::run(&library, &games);
    }
    if wanted("threads") {
        referee::run_on_threads(&library, &games);
    }
    if wanted("scaling") {
        scaling::run(&library);
        scaling_data::run(&library);
    }
    if wanted("study") {
        study::run(&library, &games);
    }
    if wanted("server") {
        let composed = env::var("POSITIONS").ok().map(fs::read_to_string).transpose()?;
        server::run(&library, &games, composed.as_deref());
    }
    if wanted("footprint") {
        footprint::memory(&library, &games);
        footprint::print_load(load_time);
    }
    Ok(())
}
