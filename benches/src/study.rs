//! Whether work on a study takes linear time: a repertoire of 400,000 moves, beside one of 40,000.

use std::collections::HashSet;
use std::ffi::CString;
use std::ptr::null_mut;

use crate::games::{self, Game};
use crate::library::{Library, list, text};
use crate::scaling::{best_time, print_ratio};

const SIZES: [usize; 2] = [400_000, 40_000];
const WHOLE_TREE: i32 = -1;
const NODE_SIZE: usize = 10;

pub fn run(library: &Library, games: &[Game]) {
    let [Some(whole), Some(tenth)] = SIZES.map(|size| measure(library, games, size)) else {
        return println!("| a repertoire | not measured: the games are too few | | | |");
    };
    let jobs = ["merged", "walked", "saved and restored", "written"];
    for ((job, whole), tenth) in jobs.into_iter().zip(whole).zip(tenth) {
        print_ratio(&format!("a repertoire of 400,000 moves, {job}"), "a move", whole, tenth);
    }
}

/// The seconds for each move of a repertoire, in each job.
fn measure(library: &Library, games: &[Game], size: usize) -> Option<[f64; 4]> {
    let (count, moves) = games_needed(games, size)?;
    let read = |game: &Game| {
        let pgn = CString::new(games::to_pgn(std::slice::from_ref(game), true)).expect("no NUL");
        // SAFETY: `pgn` is a C string.
        unsafe { (library.game_create_from_pgn)(pgn.as_ptr()) }
    };
    let records: Vec<_> = games[..count].iter().map(read).collect();
    let merge = || {
        let study = (library.game_create)(0);
        assert_eq!((library.game_set_mode)(study, 1), 0);
        assert!(records.iter().all(|&record| (library.game_merge)(study, record) == 0));
        study
    };
    let study = merge();
    let times = [
        best_time(|| _ = (library.game_free)(merge())),
        best_time(|| assert_eq!(walk(library, study), moves)),
        best_time(|| library.save_and_restore(study)),
        // SAFETY: no buffer is passed, so the text is made and only measured.
        best_time(|| assert!(unsafe { (library.game_pgn)(study, null_mut(), 0) } > 0)),
    ];
    for game in records.into_iter().chain([study]) {
        (library.game_free)(game);
    }
    Some(times.map(|seconds| seconds / moves as f64))
}

/// How many games make a tree of at least `size` moves, and the moves that it has.
fn games_needed(games: &[Game], size: usize) -> Option<(usize, usize)> {
    let moves: Vec<Vec<_>> =
        games.iter().map(|it| it.iter().map(|ply| ply.ours).collect()).collect();
    let mut ways = HashSet::new();
    (1..).zip(&moves).find_map(|(count, game)| {
        ways.extend((1..=game.len()).map(|plies| &game[..plies]));
        (ways.len() >= size).then_some((count, ways.len()))
    })
}

/// Lists the nodes with their SAN, and goes to each. Returns their number.
fn walk(library: &Library, study: i64) -> usize {
    // SAFETY: each buffer has its capacity.
    let (nodes, texts) = unsafe {
        (
            list(|nodes, capacity| (library.game_nodes)(study, WHOLE_TREE, nodes, capacity)),
            text(|text, capacity| (library.game_nodes_san)(study, WHOLE_TREE, text, capacity)),
        )
    };
    let visit = |node: &[i32]| (library.game_go_to_line)(study, node[0], node[1]) == 0;
    assert!(nodes.chunks(NODE_SIZE).all(visit));
    texts.split(' ').count()
}
