//! Whether time is linear up to the limits: each job at its limit, beside a tenth of that size.

use std::iter::repeat_n;

use crate::library::Library;
use crate::measure::{ROUNDS, time};
use crate::pgn;

pub fn run(library: &Library) {
    compare("a shuffle of 100,000 plies", "a ply", 100_000, |plies| shuffle(library, plies));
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

fn compare(name: &str, unit: &str, size: usize, work: impl Fn(usize)) {
    let [whole, tenth] = [size, size / 10].map(|size| {
        let times = (0..ROUNDS).map(|_| time(&mut || work(size)).0);
        times.fold(f64::MAX, f64::min) * 1e9 / size as f64
    });
    let ratio = whole / tenth;
    println!(
        "| {name} | {whole:.0} ns {unit} | a tenth of it | {tenth:.0} ns | {ratio:.2}x its time |"
    );
}

/// The knights go out and back, and the repetitions are counted after each move.
fn shuffle(library: &Library, plies: usize) {
    let game = (library.game_create)(0);
    (library.game_set_draw_policy)(game, 2);
    for (ply, (from, to)) in (1..=plies).zip([(6, 21), (62, 45), (21, 6), (45, 62)].iter().cycle())
    {
        assert_eq!((library.game_play)(game, from | to << 6), 0);
        assert_eq!((library.game_repetitions)(game) as usize, 1 + ply / 4);
    }
    (library.game_free)(game);
}
