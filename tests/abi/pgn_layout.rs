//! Where games start and end, and what is left out between them.

use std::fs;

use crate::host::*;
use crate::reader::*;

/// Each game's tags as `name=value`, and then its movetext.
fn games(input: &str) -> Vec<String> {
    let items = read(input);
    let described = items.iter().zip(summaries(&items)).map(|((game, _), movetext)| {
        let tags = game.iter().flat_map(Game::tags).map(|(name, value)| format!("{name}={value} "));
        tags.chain([movetext]).collect()
    });
    described.collect()
}

/// The tests write `'` for `"`, and `|` for a line end.
fn pgn(text: &str, line_end: &str) -> String {
    text.replace('\'', "\"").replace('|', line_end)
}

#[track_caller]
fn check(cases: &[(&str, &[&str])]) {
    for (input, wanted) in cases {
        for line_end in ["\n", "\r\n", "\r", " \n"] {
            assert_eq!(games(&pgn(input, line_end)), *wanted, "{input} with {line_end:?}");
        }
    }
}

const REPEATS: &[(&str, &[&str])] = &[
    ("[A '1']|[B '2']|[B '2']|[C '3']||e4 *", &["A=1 B=2 C=3 1. e4 *"]),
    ("[A '1']|[B '2']|[B '3']||e4 *", &["A=1 B=3 1. e4 *"]),
    ("[A '1']|[B '2']|[A '3']||e4 *", &["A=3 B=2 1. e4 *"]),
    ("[A '1']|[B '2']|[A '1']|[B '2']||e4 *", &["A=1 B=2 1. e4 *"]),
    ("[A '1']||[B '2']||[B '2']||e4 *", &["A=1 B=2 1. e4 *"]),
    ("[Event 'x']|[event 'y']||e4 *", &["Event=x event=y 1. e4 *"]),
];

#[test]
fn a_repeated_tag_in_one_block_does_not_split_a_game() {
    check(REPEATS);
}

const TAGS_ONLY: &[(&str, &[&str])] = &[
    ("[A '1']||[A '1']||[A '1']|e4 *", &["A=1 *", "A=1 *", "A=1 1. e4 *"]),
    ("[A '1']|[B '2']||[C '3']|[B '4']|e4 *", &["A=1 B=2 *", "C=3 B=4 1. e4 *"]),
    ("[A '1']|[B '2']|[A '1']|[B '3']|e4 *", &["A=1 B=2 *", "A=1 B=3 1. e4 *"]),
    ("[A '1']|{off}|[A '2']|e4 *", &["A=1 { off } *", "A=2 1. e4 *"]),
    ("[event 'x']||[event 'y']|e4 *", &["Event=x *", "Event=y 1. e4 *"]),
    (
        "[FEN 'k7/8/8/8/8/8/8/KR6']|[FEN 'k7/8/8/8/8/8/8/K1R5']|*",
        &["FEN=k7/8/8/8/8/8/8/KR6 *", "FEN=k7/8/8/8/8/8/8/K1R5 *"],
    ),
    ("[A '1]||[A '2']|e4 *", &["SYNTAX", "A=2 1. e4 *"]),
];

#[test]
fn games_that_have_only_tags_come_apart() {
    check(TAGS_ONLY);
}

const PROSE: [&str; 22] = [
    "Spring Open, round 1",
    "-----",
    "=====",
    "*****",
    "* * *",
    "# Round 2",
    "1. Runde",
    "1. Ann - Bob 1-0",
    "Board A1: Ann – Bob ½-½",
    "2024.01.05",
    "12",
    "Game 2 (rapid",
    "e4 is the best by test",
    "Ruy Lopez: 1. e4 e5 2. Nf3 Nc6 3. Bb5",
    "White to move; mate in 2 {or 3",
    "[Round 2]|",
    "[1] A footnote",
    "Партия дня",
    "He said 'no' }",
    "<pre>",
    "Two||paragraphs|of it",
    "{A comment} and prose",
];

#[test]
fn prose_between_games_is_left_out_with_a_warning() {
    let long = "word ".repeat(2000);
    for prose in PROSE.into_iter().chain([&*long]) {
        let input = pgn(&format!("{prose}|[A '1']|e4 *||{prose}|1. d4 *|"), "\n");
        if !prose.starts_with("[Round") {
            assert_eq!(games(&input), ["A=1 1. e4 *", "1. d4 *"], "{prose}");
        }
        let items = read(&input);
        let warnings = items[0].0.as_ref().unwrap().warnings();
        assert!(warnings.len() == 1 && warnings[0].starts_with("1:1: "), "{prose}: {warnings:?}");
        assert!(input[items[0].1.clone()].starts_with("[A"));
    }
}

const AROUND_PROSE: &[(&str, &[&str])] = &[
    ("junk[A '1'] e4 *", &["A=1 1. e4 *"]),
    ("[A '1']|e4 *||Downloaded from the club", &["A=1 1. e4 *"]),
    ("[A '1']|e4 e5||Round 2|-----||[A '2']|d4 *", &["A=1 1. e4 e5 *", "A=2 1. d4 *"]),
    ("[A '1']||Round 2||[A '2']|d4 *", &["A=1 *", "A=2 1. d4 *"]),
    ("[A '1']|e4 1-0 (on time)|[A '2']|d4 *", &["A=1 1. e4 1-0", "A=2 1. d4 *"]),
];

#[test]
fn prose_may_follow_any_game() {
    check(AROUND_PROSE);
}

#[test]
fn a_game_is_never_taken_for_prose() {
    check(&[
        ("[A '1']|e4 e5||A good move||2. Nf3 *", &["SYNTAX"]),
        ("[A '1']|e4 e5||2. Zz9||[A '2']|d4 *", &["SYNTAX", "A=2 1. d4 *"]),
        ("[A '1']|e4 e5||Sf3||[A '2']|d4 *", &["SYNTAX", "A=2 1. d4 *"]),
        ("[A '1']|e4 e5||White resigns 0-1|[A '2']|d4 *", &["SYNTAX", "A=2 1. d4 *"]),
        (
            "e4 *|1. Sf3 d5 *|1. Zz9 *|1. P-K4 P-K4 2. N-KB3 *",
            &["1. e4 *", "SYNTAX", "SYNTAX", "SYNTAX"],
        ),
        ("e4 *|Ann - Bob 1. e4 e5 *|d4 *", &["1. e4 *", "SYNTAX", "1. d4 *"]),
        ("e4 *|Ann - Bob 1. e4 e5", &["1. e4 *", "SYNTAX"]),
        ("{first}|1.|e4|*|1.|[A '1'] *", &["{ first } 1. e4 *", "A=1 *"]),
        ("This is a letter,|and no game.", &["SYNTAX"]),
    ]);
}

const RESTARTS: &[(&str, &[&str])] = &[
    ("1. e4 e5||1. d4 d5||1 c4 *", &["1. e4 e5 *", "1. d4 d5 *", "1. c4 *"]),
    ("[A '1']||1. e4||{next} 1.d4 *", &["A=1 1. e4 *", "{ next } 1. d4 *"]),
    ("1. e4||Game 2|1. d4 *", &["1. e4 *", "1. d4 *"]),
    ("1. e4||1... e5||2. Nf3 *", &["1. e4 e5 2. Nf3 *"]),
    ("1. e4||1. ... e5 *", &["1. e4 e5 *"]),
    ("[A '1']||{first}||1. e4 (||1. d4) *", &["A=1 { first } 1. e4 ( 1. d4 ) *"]),
];

#[test]
fn move_numbers_that_start_again_after_a_blank_line_start_a_game() {
    check(RESTARTS);
}

const AFTER_RESULTS: &[(&str, &[&str])] = &[
    ("e4 1-0 {resigns} ; at once|d4 *", &["1. e4 { resigns at once } 1-0", "1. d4 *"]),
    (
        "e4 1-0 {two|lines} {more}|{not its own}|[A '1'] *",
        &["1. e4 { two lines more } 1-0", "A=1 *"],
    ),
    ("e4 1-0 {won} d4 *", &["1. e4 { won } 1-0", "1. d4 *"]),
    ("e4 1-0 1-0|1-0||1-0|[A '1'] d4 * *", &["1. e4 1-0", "A=1 1. d4 *"]),
    ("e4 1-0 {won} 1-0", &["1. e4 { won } 1-0"]),
];

#[test]
fn the_line_of_a_result_belongs_to_its_game() {
    check(AFTER_RESULTS);
    assert_eq!(read("e4 1-0 {won} \n")[0].1, 0..12);
}

const FORFEITS: &[(&str, &[&str])] = &[
    ("[Result '0-0']||0-0|[A '1'] *", &["Result=0-0 *", "A=1 *"]),
    ("[Result '+/-']||+/- {no show}||[A '1'] *", &["Result=+/- { no show } *", "A=1 *"]),
    ("[Result '0-0'] g3 g6 Bg2 Bg7 Nf3 Nf6 0–0", &["Result=0-0 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 *"]),
    (
        "[Result '0-0'] g3 g6 Bg2 Bg7 Nf3 Nf6 0-0|0-0 0-0",
        &["Result=0-0 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O O-O *"],
    ),
    (
        "[Result '0-0'] g3 g6 Bg2 Bg7 Nf3 Nf6 4. 0-0",
        &["Result=0-0 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O *"],
    ),
];

#[test]
fn a_forfeit_that_the_tag_has_too_closes_the_game() {
    check(FORFEITS);
}

#[test]
fn a_live_feed_has_a_game_as_soon_as_the_line_of_its_result_has_ended() {
    for line in [
        "[A \"1\"]\n\n1. e4 1-0",
        "1. e4 1-0 {resigns}",
        "1. e4 * ; later",
        "1. e4 {a { b} e5 1/2-1/2 1/2-1/2",
        "1. e4 1-0 on time",
        "[Result \"0-0\"]\n\n0-0",
    ] {
        for line_end in [b"\n", b"\r"] {
            let reader = Reader::new();
            reader.feed(line.as_bytes());
            assert!(reader.drain().is_empty(), "{line}");
            reader.feed(line_end);
            assert!(matches!(reader.drain()[..], [(Ok(_), _)]), "{line}");
        }
    }
}

#[test]
fn ranges_agree_with_one_reader_on_every_layout() {
    let cases = [REPEATS, TAGS_ONLY, AROUND_PROSE, RESTARTS, AFTER_RESULTS, FORFEITS].concat();
    let pieces: Vec<_> = cases.iter().map(|case| case.0).chain(PROSE).collect();
    let mut random = fastrand::Rng::with_seed(14);
    let mut piece =
        || pgn(random.choice(&pieces).unwrap(), "\n") + ["\n", "\n\n"][random.usize(..2)];
    let text: String = (0..250).map(|_| piece()).collect();
    let path = format!("{}/layouts.pgn", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, &text).unwrap();
    for strict in [0, 1] {
        let games = |start: usize, end: usize| {
            let reader =
                unsafe { chess_reader_open_range(c(&*path).as_ptr(), start as i64, end as i64) };
            assert_eq!(chess_reader_set_strict(reader, strict), 0);
            let items = Reader(reader).drain().into_iter();
            let game = |game: Game| (game.save(), game.warnings().len());
            items
                .map(|item| (item.0.map(game).map_err(|error| error.0), item.1))
                .collect::<Vec<_>>()
        };
        let whole = games(0, text.len());
        assert!(whole.len() > 150);
        let starts = whole.iter().flat_map(|game| [game.1.start, game.1.start + 1]);
        let cuts: Vec<_> = [0].into_iter().chain(starts).chain([text.len()]).collect();
        let parts: Vec<_> = cuts.windows(2).flat_map(|cut| games(cut[0], cut[1])).collect();
        assert_eq!(parts, whole);
    }
}
