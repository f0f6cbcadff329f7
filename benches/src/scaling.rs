//! Whether time is linear up to the limits: each job at its limit, beside a tenth of that size.

use std::iter::repeat_n;
use std::ptr::null_mut;

use crate::library::Library;
use crate::measure::{ROUNDS, time};
use crate::pgn;

/// The knights go out and back.
pub const SHUFFLE: [i32; 4] = [6 | 21 << 6, 62 | 45 << 6, 21 | 6 << 6, 45 | 62 << 6];

pub fn run(library: &Library) {
    compare("a shuffle of 100,000 plies", "a ply", 100_000, |plies| {
        (library.game_free)(shuffle(library, plies));
    });
    annotations(library);
    compare("a timed shuffle of 100,000 plies, saved and restored", "a ply", 100_000, |plies| {
        let game = shuffle(library, 0);
        // SAFETY: the text is a C string.
        assert_eq!(unsafe { (library.game_set_time_control)(game, c"60+1".as_ptr()) }, 0);
        (library.game_start_clock)(game, 0);
        for (now, &mv) in (0..plies as i64).zip(SHUFFLE.iter().cycle()) {
            assert_eq!([(library.game_set_time)(game, now), (library.game_play)(game, mv)], [0; 2]);
        }
        library.save_and_restore(game);
        (library.game_free)(game);
    });
    compare("variations nested 1,000 deep", "a variation", 1000, |depth| {
        let text = format!("e4 {}{} *", "(d4 ".repeat(depth), ")".repeat(depth));
        assert_eq!(pgn::ours(library, text.as_bytes(), text.len(), drop), 1);
    });
    compare("a comment of 16 MiB, fed a byte at a time", "a byte", (16 << 20) - 8, |length| {
        let text: Vec<_> =
            b"e4 {".iter().chain(repeat_n(&b'x', length)).chain(b"} *").copied().collect();
        assert_eq!(pgn::ours(library, &text, 1, drop), 1);
    });
    for (name, piece) in
        [("bad tags on one line", "[a \"x]"), ("comments that hold a brace", "{{} ")]
    {
        compare(&format!("16 MB of {name}"), "a byte", 16_000_000, |length| {
            let text = format!("[b \"\"]{}\n", piece.repeat(length / piece.len()));
            assert_eq!(pgn::count(library, text.as_bytes()), 1);
        });
    }
}

fn annotations(library: &Library) {
    let with_shuffle = |name, work: &dyn Fn(i64, i32)| {
        compare(name, "a ply", 100_000, |plies| {
            let game = shuffle(library, plies);
            work(game, plies as i32);
            (library.game_free)(game);
        });
    };
    // SAFETY: the array has its length.
    let vary =
        |game, line| unsafe { (library.game_add_variation)(game, line, 0, SHUFFLE.as_ptr(), 1) };
    with_shuffle("that, and a variation extended as far", &|game, plies| {
        let (line, mut moves) =
            (vary(game, 0), SHUFFLE.iter().cycle().take(plies as usize).skip(1));
        assert!(moves.all(|&mv| (library.game_extend_variation)(game, line, mv) == 0));
    });
    with_shuffle("that, commented from its end backwards", &|game, plies| {
        // SAFETY: the text is a C string.
        let comment = |ply| unsafe { (library.game_set_comment)(game, 0, ply, c"Again".as_ptr()) };
        assert!((0..=plies).rev().all(|ply| comment(ply) == 0));
    });
    with_shuffle("that, with `chess_game_san_at` for each move", &|game, plies| {
        // SAFETY: no buffer is passed.
        let san_length = |ply| unsafe { (library.game_san_at)(game, ply, null_mut(), 0) };
        assert!((0..plies).all(|ply| san_length(ply) == 3));
    });
    compare("100,000 variations 1,000 deep, added and restored", "a variation", 100_000, |count| {
        let game = shuffle(library, 1);
        let deepest = (1..count / 100).fold(0, |line, _| vary(game, line));
        assert!((count / 100..count).all(|_| vary(game, deepest) > 0));
        library.save_and_restore(game);
        (library.game_free)(game);
    });
}

pub fn compare(name: &str, unit: &str, size: usize, work: impl Fn(usize)) {
    let [whole, tenth] = [size, size / 10].map(|size| best_time(|| work(size)) / size as f64);
    print_ratio(name, unit, whole, tenth);
}

pub fn best_time(mut work: impl FnMut()) -> f64 {
    (0..ROUNDS).map(|_| time(&mut work).0).fold(f64::MAX, f64::min)
}

/// The times are the seconds for one unit.
pub fn print_ratio(name: &str, unit: &str, whole: f64, tenth: f64) {
    let (ratio, whole, tenth) = (whole / tenth, whole * 1e9, tenth * 1e9);
    println!(
        "| {name} | {whole:.0} ns {unit} | a tenth of it | {tenth:.0} ns | {ratio:.2}x its time |"
    );
}

/// A new game of those moves, whose repetitions are counted after each.
fn shuffle(library: &Library, plies: usize) -> i64 {
    let game = (library.game_create)(0);
    (library.game_set_draw_policy)(game, 2);
    for (ply, &mv) in (1..=plies).zip(SHUFFLE.iter().cycle()) {
        assert_eq!((library.game_play)(game, mv), 0);
        assert_eq!((library.game_repetitions)(game) as usize, 1 + ply / 4);
    }
    game
}
