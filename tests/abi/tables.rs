//! A reader's games as the rows of a table.

use std::fs;

use crate::allocator::{with_allocations, within_kib};
use crate::files::scratch;
use crate::host::*;
use crate::reader::Reader;

const POSITIONS: i32 = CHESS_ROWS_POSITIONS;
const GAMES: i32 = CHESS_ROWS_GAMES;

fn table(pgn: &str, rows: i32, columns: &str) -> Vec<String> {
    let (rows, errors) = Reader::of(pgn).with_columns(rows, columns).rows(2);
    assert_eq!(errors, [""; 0]);
    rows
}

/// Some megabytes, so several chunks. A few games are bad, and in a few a comment seems to end one.
pub fn large_text(games: usize) -> String {
    let game = |round| {
        let moves = match round % 97 {
            5 => "1. e4 Ke7 *".into(),
            9 => format!("1. d4 {{{}}} d5 *", "[ 1-0\n[Event \"quoted\"]\n".repeat(500)),
            _ => format!("1. e4 {{[%clk 0:00:{:02}]}} e5 {{{:500}.}} 1-0", round % 60, "x"),
        };
        format!("[Round \"{round}\"]\n\n{moves}\n\n")
    };
    (1..=games).map(game).collect()
}

pub fn read_on(threads: i32, reader: Reader) -> (Vec<String>, Vec<String>) {
    assert_eq!(chess_reader_set_threads(reader.0, threads), 0);
    reader.with_columns(POSITIONS, "game Round ply uci clock").rows(1000)
}

/// What `read_on` must give, by way of whole games.
pub fn game_by_game(reader: Reader) -> (Vec<String>, Vec<String>) {
    let (mut rows, mut errors) = (Vec::new(), Vec::new());
    while let Some(handle) = Some(chess_reader_next(reader.0)).filter(|&handle| handle != 0) {
        let Ok(game) = Game::adopt(handle) else {
            errors.push(format!("{handle} {}", text!(chess_reader_error(reader.0)).unwrap()));
            continue;
        };
        let (number, round) = (chess_reader_game_number(reader.0), &game.tags()[0].1);
        for (ply, mv) in (0..).zip(game.history()) {
            let mut clock = 0;
            let has_clock = unsafe { chess_game_metric(game.0, 0, ply + 1, 0, &mut clock) } == 0;
            let clock = if has_clock { clock.to_string() } else { "-".into() };
            rows.push(format!("{number} | {round} | {ply} | {} | {clock}", uci(mv)));
        }
    }
    (rows, errors)
}

#[test]
fn a_row_is_a_move_with_the_position_before_it_and_the_comment_after_it() {
    let pgn = "{start} 1. e4 {[%eval 0.3] [%clk 0:03:00]} (1. d4 {[%clk 0:00:01]}) e5 \
               {ok [%eval #-2] [%emt 0:00:01.5]} 2. Ke2 {[%clk soon]} 0-1";
    assert_eq!(
        table(
            pgn,
            POSITIONS,
            "game ply turn uci san move move_index clock elapsed eval mate result"
        ),
        [
            "1 | 0 | 0 | e2e4 | e4 | 1804 | 322 | 180000 | - | 30 | - | 0-1",
            "1 | 1 | 1 | e7e5 | e5 | 2356 | 1498 | - | 1500 | - | -2 | 0-1",
            "1 | 2 | 0 | e1e2 | Ke2 | 772 | 106 | - | - | - | - | 0-1",
        ]
    );
    assert_eq!(table("e4 {a} {b} e5 *", POSITIONS, "comment"), ["a b", "-"]);
    let board = format!("4235632411111111{}99999999cabdebac", "0".repeat(32));
    assert_eq!(
        table(pgn, POSITIONS, "fen hash board")[0],
        format!("{START} | 463b96181691fc9c | {board}")
    );
}

#[test]
fn each_usual_spelling_of_a_clock_or_a_score_is_read() {
    for (comment, cells) in [
        ("[%clk 1:02:03]", "3723000 | - | -"),
        ("[%clk\n0:00:09.7]", "9700 | - | -"),
        ("[%clk 12:00:00]", "43200000 | - | -"),
        ("[%eval -0.07] [%clk 0:00:00]", "0 | -7 | -"),
        ("[%eval -12.5][%clk 0:00:01.25]", "1250 | -1250 | -"),
        ("[%clk 0:00:01] [%eval #-3]", "1000 | - | -3"),
        ("[%eval #12]", "- | - | 12"),
        ("[%eval 2]", "- | 200 | -"),
        ("[%eval 0.255,20]", "- | 26 | -"),
        ("[%eval 1.0] [%eval 2.0] [%clk 0:0x:00]", "- | 100 | -"),
    ] {
        assert_eq!(table(&format!("e4 {{{comment}}} *"), POSITIONS, "clock eval mate"), [cells]);
    }
}

#[test]
fn a_games_row_has_its_last_position_and_its_tags_as_numbers_dates_and_texts() {
    let pgn = r#"[White "Réti"][WhiteElo "2400"][BlackElo "?"][WhiteRatingDiff "+7"][Date "1970.01.11"]
        f3 e5 g4 Qh4# 0-1
        [White ""][Date "1999.??.??"][UTCDate "2000.02.29"][Termination "abandoned"] *
        [Date "2001.02.29"][UTCDate "1969-12-31"][Variant "atomic"][odd "x"] Nf3 1/2-1/2
        Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1/2-1/2"#;
    assert_eq!(
        table(
            pgn,
            GAMES,
            "White WhiteElo BlackElo tag:BlackElo WhiteRatingDiff Date date year tag:odd"
        ),
        [
            "Réti | 2400 | - | ? | 7 | 10 | 10 | 1970 | -",
            " | - | - | - | - | - | - | 1999 | -",
            "- | - | - | - | - | - | -1 | 1969 | x",
            "- | - | - | - | - | - | - | - | -",
        ]
    );
    assert_eq!(
        table(pgn, GAMES, "game plies result ending variant turn")[..],
        [
            "1 | 4 | 0-1 | checkmate | Standard | 0",
            "2 | 0 | * | aborted | Standard | 0",
            "3 | 1 | 1/2-1/2 | recorded | Atomic | 1",
            "4 | 8 | 1/2-1/2 | threefold_repetition | Standard | 0",
        ]
    );
    let last = Game::new(CHESS_RULES_STANDARD).play("f3 e5 g4 Qh4").fen();
    let first = format!("0 | f3 e5 g4 Qh4# | f2f3 e7e5 g2g4 d8h4 | {START} | {last}");
    assert_eq!(table(pgn, GAMES, "offset san uci start_fen fen")[0], first);
}

#[test]
fn a_bad_game_is_reported_with_its_place_and_has_no_rows() {
    let reader = Reader::of("e4 *\nd4 Ke7 *\nc4 *").with_columns(POSITIONS, "game uci");
    assert!(chess_reader_read_rows(reader.0, 9) < 0);
    assert_eq!((chess_reader_game_number(reader.0), reader.bytes()), (2, 5..13));
    assert_eq!((chess_reader_error_line(reader.0), chess_reader_row_count(reader.0)), (2, 0));
    assert_eq!(reader.rows(9), (vec!["1 | e2e4".into(), "3 | c2c4".into()], vec![]));
    assert_eq!((chess_reader_game_number(reader.0), reader.bytes().end), (3, 18));
    let binary = Reader::of("\0\0\0\0").with_columns(GAMES, "game").rows(9);
    assert!(binary.0.is_empty() && binary.1.len() == 1 && binary.1[0].contains("binary"));
}

#[test]
fn the_rows_and_errors_are_a_single_readers_whatever_the_threads_the_range_or_the_encoding() {
    let (text, path) = (large_text(3000), scratch("table") + "/games.pgn");
    fs::write(&path, &text).unwrap();
    let range =
        |start, end| Reader(unsafe { chess_reader_open_range(c(&*path).as_ptr(), start, end) });
    let utf16 = Vec::from_iter(
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes),
    );
    let sources: [&dyn Fn() -> Reader; _] =
        [&|| Reader::of(&text), &|| Reader::of(&utf16), &|| range(0, i64::MAX), &|| {
            range(300_000, 1_500_000)
        }];
    for source in sources {
        let wanted = game_by_game(source());
        assert!(wanted.0.len() > 2000 && wanted.1.len() > 10);
        for threads in [1, 2, 5] {
            assert!(read_on(threads, source()) == wanted, "{threads} threads");
        }
    }
}

#[test]
fn a_fed_reader_asks_for_more_and_loses_nothing() {
    let (text, reader) = (large_text(2000), Reader::new().with_columns(GAMES, "Round"));
    assert_eq!(chess_reader_set_threads(reader.0, 2), 0);
    let mut rows = Vec::new();
    for piece in text.as_bytes().chunks(50_001) {
        assert_eq!(reader.feed(piece), 0);
        rows.extend(reader.rows(64).0);
    }
    chess_reader_finish(reader.0);
    rows.extend(reader.rows(64).0);
    assert_eq!(rows, Reader::of(&text).with_columns(GAMES, "Round").rows(5000).0);
}

#[test]
fn settings_and_single_games_are_refused_once_rows_are_being_read() {
    const BAD: i32 = CHESS_ERROR_BAD_ARGUMENT;
    let add = |reader: &Reader, name: &str| unsafe {
        chess_reader_add_column(reader.0, c(name).as_ptr())
    };
    let reader = Reader::of("e4 *\nd4 *");
    assert_eq!([add(&reader, "fen"), chess_reader_read_rows(reader.0, 1)], [BAD; 2]);
    let reader = reader.with_columns(GAMES, "game");
    assert_eq!(["clock", "fenn", "", "tag:", "A B"].map(|name| add(&reader, name)), [BAD; 5]);
    assert_eq!([0, 257].map(|it| chess_reader_set_threads(reader.0, it)), [BAD, CHESS_ERROR_LIMIT]);
    assert_eq!(
        [0, 4_194_305].map(|it| chess_reader_read_rows(reader.0, it)),
        [BAD, CHESS_ERROR_LIMIT]
    );
    (1..256).for_each(|index| assert_eq!(add(&reader, "plies"), index));
    assert_eq!(add(&reader, "plies"), CHESS_ERROR_LIMIT);
    assert_eq!(chess_reader_read_rows(reader.0, 1), 1);
    let refused = [
        add(&reader, "fen"),
        chess_reader_set_rows(reader.0, GAMES),
        chess_reader_set_strict(reader.0, 1),
        reader.filter("White", CHESS_COMPARE_EQUAL, &["x"]),
        chess_reader_peek(reader.0),
        chess_reader_next(reader.0) as i32,
    ];
    assert_eq!(refused, [BAD; 6]);
    assert_eq!(reader.rows(1).0.len(), 1);

    let waiting = Reader::new().with_columns(GAMES, "game");
    assert_eq!(chess_reader_read_rows(waiting.0, 1), CHESS_ERROR_NEED_INPUT);
    assert_eq!(unsafe { chess_reader_set_file(waiting.0, c(file!()).as_ptr(), 0, 9) }, BAD);

    let begun = Reader::of("e4 *\nd4 *");
    assert_eq!([chess_reader_peek(begun.0), chess_reader_set_rows(begun.0, GAMES)], [1, BAD]);
}

#[test]
fn a_long_tag_is_held_once_and_ends_a_batch_early() {
    let pgn = format!("[Event \"{}\"] {} *", "x".repeat(1 << 20), "Nf3 Nf6 Ng1 Ng8 ".repeat(1000));
    let reader = Reader::of(pgn).with_columns(POSITIONS, "Event");
    let next =
        || (chess_reader_read_rows(reader.0, 5000) == 1).then(|| chess_reader_row_count(reader.0));
    let counts = within_kib(10_000, || Vec::from_iter(std::iter::from_fn(next)));
    assert_eq!((counts[0], counts.iter().sum::<i32>()), (64, 4000));
}

#[test]
fn running_out_of_memory_is_reported_and_never_taken_for_the_end() {
    let pgn = "[White \"é\"] e4 {[%clk 0:01]} e5 *\n[White \"b\"] Ke2 *\n[White \"c\"] d4 *";
    let (columns, values) =
        (["White", "fen", "board", "san", "clock", "comment"].map(c), [c"z".as_ptr()]);
    let is_refused = |&count: &usize| {
        let reader = Reader::of(pgn);
        let (results, was_refused) = with_allocations(count, || unsafe {
            let set_up = chess_reader_set_rows(reader.0, POSITIONS) == 0
                && chess_reader_add_filter(reader.0, c"White".as_ptr(), 1, values.as_ptr(), 1) == 0
                && columns.iter().all(|name| chess_reader_add_column(reader.0, name.as_ptr()) >= 0);
            set_up.then(|| [(); 5].map(|()| chess_reader_read_rows(reader.0, 9)))
        });
        let rows_are_whole = results.is_some_and(|it| it[1..] == [1, 0, 0, 0] && it[0] < 0);
        let is_reported = results.is_none_or(|it| it.contains(&CHESS_ERROR_OUT_OF_MEMORY));
        assert!(if was_refused { is_reported } else { rows_are_whole }, "{count}: {results:?}");
        was_refused
    };
    assert!((0..).take_while(is_refused).count() > 30);
}
