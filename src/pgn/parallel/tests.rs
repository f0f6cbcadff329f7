//! Threads against a single reader, on chunks of a few bytes.

use std::sync::mpsc;
use std::thread;

use crate::game::Game;
use crate::pgn::{Comparison, PgnReader};

/// Whole games, and all that can hide the start of one or pass for it.
const PIECES: [&[u8]; 24] = [
    b"[Event \"a\"]\n[White \"x\"]\n\n1. e4 e5 1-0\n\n",
    b"[Event \"b\"]\r\n\r\n1. d4 {c} 0-1\r\n\r\n",
    b"[Event \"c\"]\r\r1. c4 *\r",
    b"[Event \"\xc4\xe0\"]\n1. g3 1/2-1/2 {late}\n",
    b"[Event \"bad\"]\n\n1. e4 Ke7 *\n",
    b"[Event \"repaired\"]\n\n1. e4 7. e5 *\n",
    b"[Event \"a\"]\n",
    b"[Event \"no marker\"]\n\n1. e4\n\n",
    b"[Event \"variation\"]\n1. e4 (1. d4 1-0\n",
    b"[Event \"comment\"]\n1. e4 {as in 1-0\n",
    b"[Event broken]\n",
    b"1. Nf3 *\n",
    b"Round two ended 1-0\n",
    b"1-0\n",
    b"{stray} ",
    b"} e5 *\n",
    b"{",
    b") *\n",
    b"; 1-0\n",
    b"% *\n",
    b"\xef\xbb\xbf",
    b"\0",
    b"\n",
    b" ",
];

fn reader(text: &[u8], setting: usize) -> PgnReader {
    let mut reader = PgnReader::new();
    match setting {
        0 => reader.set_strict(true),
        1 => reader.set_encoding("windows-1251").unwrap(),
        2 => reader.set_encoding("shift_jis").unwrap(),
        3 => reader.add_filter("Event", Comparison::NotEqual, &["a", "bad"]).unwrap(),
        _ => {}
    }
    reader.feed(text).and_then(|()| reader.finish()).unwrap();
    reader
}

#[test]
fn threads_give_the_games_errors_warnings_and_places_that_one_reader_does() {
    let (mut random, mut mapped_elsewhere) = (fastrand::Rng::with_seed(19), 0);
    for round in 0..3000 {
        let most = if round % 2 == 0 { PIECES.len() } else { 10 };
        let text = Vec::from_iter((0..30).flat_map(|_| PIECES[random.usize(..most)]).copied());
        let (setting, mut wanted, mut found) = (random.usize(..7), Vec::new(), Vec::new());

        let mut single = reader(&text, setting);
        while let Some(game) = single.next() {
            let game = game.map(|game| (game.save(), game.warnings().to_vec()));
            wanted.push((
                game.map_err(|it| it.to_string()),
                single.game_number(),
                single.game_bytes(),
            ));
        }
        let map = |game: Game| (game.save(), thread::current().id());
        let mut games = reader(&text, setting).parallel_map(1 + round % 3, map).unwrap();
        while let Some(game) = games.next() {
            mapped_elsewhere +=
                usize::from(game.as_ref().is_ok_and(|it| it.1 != thread::current().id()));
            let game = game.map(|(save, _)| (save, games.warnings().to_vec()));
            found.push((
                game.map_err(|it| it.to_string()),
                games.game_number(),
                games.game_bytes(),
            ));
        }
        assert_eq!(found, wanted, "{setting}: {}", text.escape_ascii());
        assert_eq!(games.game_number(), single.game_number(), "{}", text.escape_ascii());
    }
    assert!(mapped_elsewhere > 5000, "{mapped_elsewhere}");
}

#[test]
fn progress_is_told_while_no_game_passes_the_filters() {
    let (text, (report, reports)) = (PIECES[0].repeat(50), mpsc::channel());
    let games = reader(&text, 3).parallel_map(2, drop).unwrap();
    assert_eq!(games.with_progress(move |bytes| report.send(bytes).unwrap()).count(), 0);
    let bytes = Vec::from_iter(reports);
    assert!(
        bytes.len() > 40 && bytes.is_sorted() && bytes.last() == Some(&(text.len() as u64 - 2))
    );
}
