//! What a server's features cost: a flag fall, and a move under clocks or the exact draw policy.

use std::time::Instant;

use crate::games::Game;
use crate::library::{Library, text};
use crate::measure::ROUNDS;
use crate::scaling::best_time;

const DRAWS_EXACT: i32 = 3;

/// `composed` has one FEN to a line.
pub fn run(library: &Library, games: &[Game], composed: Option<&str>) {
    let plies: usize = games.iter().map(Vec::len).sum();
    let referee = |prepare: &dyn Fn(i64), before_move: &dyn Fn(i64, i64)| {
        let play = |moves: &Game| (library.game_free)(played(library, moves, prepare, before_move));
        best_time(|| games.iter().for_each(|moves| _ = play(moves))) / plies as f64
    };
    let plain = referee(&|_| {}, &|_, _| {});
    let start_clock = |game| {
        // SAFETY: the control is a C string.
        assert_eq!(unsafe { (library.game_set_time_control)(game, c"180+2".as_ptr()) }, 0);
        assert_eq!((library.game_start_clock)(game, 0), 0);
    };
    let timed = referee(&start_clock, &|game, ply| _ = (library.game_set_time)(game, 500 * ply));
    let exact = referee(&|game| _ = (library.game_set_draw_policy)(game, DRAWS_EXACT), &|_, _| {});
    for (name, seconds) in [("with clocks", timed), ("under the exact policy", exact)] {
        let (time, ratio) = (seconds * 1e9, seconds / plain);
        println!(
            "| referee, {name} | {time:.0} ns a move | itself, without | {:.0} ns | takes {ratio:.1}x |",
            plain * 1e9
        );
    }

    let last_fen = |moves: &Game| {
        let game = played(library, moves, &|_| {}, &|_, _| {});
        // SAFETY: the buffer has its capacity.
        let fen = text(|text, capacity| unsafe { (library.game_fen)(game, text, capacity) });
        (library.game_free)(game);
        fen
    };
    flag_falls(library, "each game's last position", games.iter().map(last_fen), plain);
    if let Some(fens) = composed {
        flag_falls(library, "composed positions", fens.lines().map(String::from), plain);
    }
}

fn played(
    library: &Library,
    moves: &Game,
    prepare: &dyn Fn(i64),
    before_move: &dyn Fn(i64, i64),
) -> i64 {
    let game = (library.game_create)(0);
    prepare(game);
    for (number, ply) in (0..).zip(moves) {
        before_move(game, number);
        (library.game_play)(game, ply.ours);
    }
    game
}

/// Each side's flag falls in each position that is not over.
fn flag_falls(library: &Library, name: &str, fens: impl Iterator<Item = String>, a_move: f64) {
    let fall = |fen: &str, color| {
        let (game, start) = (library.game_at(fen), Instant::now());
        let (result, seconds) = ((library.game_flag_fall)(game, color), start.elapsed());
        (library.game_free)(game);
        (result == 0).then_some(seconds.as_secs_f64())
    };
    let best = |fen: &str, color| (0..ROUNDS).filter_map(|_| fall(fen, color)).reduce(f64::min);
    let mut times: Vec<_> =
        fens.flat_map(|fen| [0, 1].map(|color| best(&fen, color))).flatten().collect();
    times.sort_by(f64::total_cmp);
    for (rank, share) in [("median", 50), ("99th percentile", 99), ("slowest", 100)] {
        let Some(seconds) = times.get(times.len().saturating_sub(1) * share / 100) else { return };
        let (time, moves) = (seconds * 1e6, seconds / a_move);
        println!(
            "| flag fall, {name}, {rank} | {time:.1} µs | a refereed move | | takes {moves:.0}x |"
        );
    }
}
