//! Choosing games by their tags.

use crate::host::*;
use crate::reader::Reader;

const EQUAL: i32 = CHESS_COMPARE_EQUAL;
const AT_LEAST: i32 = CHESS_COMPARE_AT_LEAST;
const AT_MOST: i32 = CHESS_COMPARE_AT_MOST;

const PGN: &str = r#"
[White "Carlsen, M"][Black "Ann"][WhiteElo "2850"][Date "2020.02.29"][Round "10"][ECO "B20"] e4 *
[White "Ann"][Black "carlsen"][WhiteElo "900"][Date "2020.??.??"][Round "9.1"][ECO "?"] d4 *
[White "Ben"][WhiteElo "?"][Date "????.??.??"][UTCDate "2021.01.01"][ECO "C00"] c4 *
"#;

/// The numbers of the games that pass, which are the same as games and as rows.
fn passing(tag: &str, comparison: i32, values: &[&str]) -> String {
    let [games, rows] = [(); 2].map(|()| Reader::of(PGN));
    assert_eq!([&games, &rows].map(|reader| reader.filter(tag, comparison, values)), [0; 2]);
    let next = || Game::adopt(chess_reader_next(games.0)).ok();
    let number = |_| chess_reader_game_number(games.0).to_string();
    let numbers: String = std::iter::from_fn(next).map(number).collect();
    assert_eq!(rows.with_columns(CHESS_ROWS_GAMES, "game").rows(9).0.concat(), numbers);
    assert_eq!(chess_reader_game_number(games.0), 3);
    numbers
}

#[test]
fn a_text_is_compared_whole_or_in_part_and_either_of_two_tags_may_pass() {
    assert_eq!(passing("White", EQUAL, &["Zed", "Ben", "ann", "Carlsen, M"]), "13");
    assert_eq!(passing("White", EQUAL, &[]), "");
    assert_eq!(passing("White|Black", EQUAL, &["Ann"]), "12");
    assert_eq!(passing("White|Black", CHESS_COMPARE_CONTAINS, &["CARLS"]), "12");
    assert_eq!(passing("Black", CHESS_COMPARE_NOT_EQUAL, &["Ann"]), "23");
    assert_eq!(passing("ECO", AT_MOST, &["B99"]), "1");
}

#[test]
fn ratings_and_rounds_are_ordered_as_numbers_and_an_unknown_one_passes_no_bound() {
    assert_eq!(passing("WhiteElo", AT_LEAST, &["2850"]), "1");
    assert_eq!(passing("WhiteElo", CHESS_COMPARE_GREATER, &["2850"]), "");
    assert_eq!(passing("WhiteElo", CHESS_COMPARE_LESS, &["2850"]), "2");
    assert_eq!(passing("WhiteElo", EQUAL, &["0900"]), "2");
    assert_eq!(passing("Round", AT_MOST, &["9"]), "2");
}

#[test]
fn a_date_that_is_partly_unknown_passes_only_if_it_must() {
    assert_eq!(passing("Date", EQUAL, &["2020"]), "12");
    assert_eq!(passing("Date", EQUAL, &["2020-02"]), "1");
    assert_eq!(passing("Date", AT_LEAST, &["2020.01.01"]), "12");
    assert_eq!(passing("Date", AT_LEAST, &["2020.01.02"]), "1");
    assert_eq!(passing("Date", AT_MOST, &["2020-12-30"]), "1");
    assert_eq!(passing("date", CHESS_COMPARE_GREATER, &["2020"]), "3");
}

#[test]
fn many_numbers_or_dates_may_come_in_any_order_and_overlap() {
    assert_eq!(passing("WhiteElo", EQUAL, &["3000", "2850", "5", "900", "2850"]), "12");
    assert_eq!(passing("WhiteElo", CHESS_COMPARE_NOT_EQUAL, &["2851", "900", "899"]), "13");
    assert_eq!(passing("date", EQUAL, &["2020-01-01", "2020-02-28", "2020", "2020-01"]), "12");
    assert_eq!(passing("date", EQUAL, &["2021-01", "2020-02-28", "2019", "2020-02"]), "13");
}

#[test]
fn a_filter_that_cannot_be_meant_is_refused() {
    let reader = Reader::of(PGN);
    for (tag, comparison, values) in [
        ("white", EQUAL, &["Ann"][..]),
        ("White|", EQUAL, &["Ann"]),
        ("White|WhiteElo", EQUAL, &["1"]),
        ("WhiteElo", EQUAL, &["high"]),
        ("WhiteElo", AT_LEAST, &["1", "2"]),
        ("ECO", AT_LEAST, &[]),
        ("Date", EQUAL, &["29.02.2020"]),
        ("Date", EQUAL, &["2021-02-29"]),
    ] {
        assert_eq!(reader.filter(tag, comparison, values), CHESS_ERROR_BAD_ARGUMENT, "{tag}");
    }
    assert_eq!(reader.drain().len(), 3);
}

#[test]
fn no_move_of_a_game_that_fails_is_played_but_bad_tags_are_still_reported() {
    let reader =
        Reader::of("[A \"x\"] Ke2 *\n[A \"y\"] e4 *\n[A \"x\"] *\n[A \"y\"] d4 *\n[A x] c4 *");
    assert_eq!(reader.filter("A", EQUAL, &["y"]), 0);
    assert_eq!((chess_reader_skip(reader.0), chess_reader_game_number(reader.0)), (1, 2));
    assert_eq!(crate::reader::summaries(&reader.drain()), ["1. d4 *", "SYNTAX"]);
}
