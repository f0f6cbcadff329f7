//! An error's kind, the place of a fault in one game's PGN, and the system's reason for a file.

use std::fs;

use crate::host::*;
use crate::reader::*;

fn place(pgn: &str) -> Vec<i32> {
    list!(chess_explain_pgn_place(c(pgn).as_ptr())).unwrap()
}

fn reason(pgn: &str) -> String {
    text!(chess_explain_pgn_reason(c(pgn).as_ptr())).unwrap()
}

fn set_file(reader: &Reader, path: &str, start: i64) -> i32 {
    unsafe { chess_reader_set_file(reader.0, c(path).as_ptr(), start, i64::MAX) }
}

#[test]
fn every_error_has_its_kind() {
    let kinds = [
        (CHESS_KIND_REFUSED_DRAW, "TOO_EARLY NO_CLAIM"),
        (CHESS_KIND_GAME_OVER, "GAME_OVER"),
        (CHESS_KIND_BAD_TEXT, "SYNTAX"),
        (CHESS_KIND_BAD_INPUT, "BAD_POSITION LIMIT UNSUPPORTED CORRUPT WRONG_START"),
        (CHESS_KIND_BAD_ARGUMENT, "BAD_ARGUMENT WRONG_MODE NO_CLOCK CLOCK_STARTED"),
        (CHESS_KIND_BAD_HANDLE, "BAD_HANDLE"),
        (CHESS_KIND_NOT_FOUND, "NOT_FOUND"),
        (CHESS_KIND_TRY_AGAIN, "NEED_INPUT BUSY INTERRUPTED"),
        (CHESS_KIND_IO, "IO"),
        (CHESS_KIND_ENGINE, "ENGINE_ENDED ENGINE_SILENT ENGINE_FLOOD ENGINE_MOVE"),
        (CHESS_KIND_FAILURE, "OUT_OF_MEMORY INTERNAL UNKNOWN"),
        (CHESS_KIND_REFUSED_MOVE, "AMBIGUOUS_MOVE WRONG_PLY WRONG_REVISION NO_LEGAL_MOVE"),
    ];
    for code in -200..0 {
        let name = &static_text(chess_error_name(code))["CHESS_ERROR_".len()..];
        let listed = kinds.iter().find(|(_, names)| names.split(' ').any(|each| each == name));
        let by_number = (code <= -100).then_some(CHESS_KIND_REFUSED_MOVE);
        assert_eq!(Some(chess_error_kind(code)), listed.map(|row| row.0).or(by_number), "{name}");
    }
    assert_eq!([0, 1, i32::MAX].map(|result| chess_error_kind(result)), [CHESS_KIND_NONE; 3]);
}

#[test]
fn a_fault_in_one_games_text_has_the_place_that_a_reader_gives_it() {
    let pgn = "\n[White \"Réti\"]\n\n1. e4 {é} e5 2. Ke3 *\n";
    let reader = Reader::of(pgn.as_bytes());
    assert_eq!(chess_reader_next(reader.0), i64::from(CHESS_ERROR_NO_SUCH_MOVE));
    let getters = [
        (CHESS_PLACE_LINE, chess_reader_error_line as extern "C" fn(_) -> _),
        (CHESS_PLACE_COLUMN, chess_reader_error_column),
        (CHESS_PLACE_GAME_NUMBER, chess_reader_game_number),
        (CHESS_PLACE_GAME_START, chess_reader_game_start),
        (CHESS_PLACE_GAME_END, chess_reader_game_end),
    ];
    for (index, get) in getters {
        assert_eq!(i64::from(place(pgn)[index as usize]), get(reader.0));
    }
    assert_eq!(place(pgn)[..3], [4, 17, 1]);
    assert_eq!(reason(pgn), "\"Ke3\": White has no king that can move to e3.");
}

#[test]
fn only_a_fault_within_the_text_has_a_place() {
    assert_eq!((place("e4 *"), reason("e4 *")), (vec![], "".into()));
    assert_eq!((place(""), reason("")), (vec![], "The text holds no game.".into()));
    assert_eq!(place("e4 *\n d4 *"), [2, 2, 2, 0, 4]);
}

#[test]
fn a_text_that_is_too_long_has_the_place_of_its_first_fault() {
    for blanks in [16 << 20, 40 << 20] {
        let long = |start: &str, end: &str| [start, &" ".repeat(blanks), end].concat();
        assert_eq!(place(&long("e4\nKe3 *", ""))[..3], [2, 1, 1]);
        assert_eq!(place(&long("e4 * d4 *", ""))[..3], [1, 6, 2]);
        assert_eq!(place(&long("e4 {", "} *"))[..3], [1, 4, 1]);
        assert_eq!(place(&long("e4 *", "")), [1, 1, 1, 0, 4]);
        for text in [long("e4 {", "} *"), long("e4 (", "d4) *"), long("", "e4"), long("e4 *", "")] {
            assert!(
                reason(&text).ends_with("The game is longer than 16 MiB."),
                "{}",
                reason(&text)
            );
        }
    }
}

#[test]
fn a_file_that_cannot_be_opened_or_read_has_the_systems_reason() {
    let (reader, folder) = (Reader::new(), env!("CARGO_TARGET_TMPDIR"));
    let missing = format!("{folder}/no such file.pgn");
    assert_eq!(set_file(&reader, &missing, 0), CHESS_ERROR_IO);
    let expected = fs::File::open(missing).unwrap_err();
    assert_eq!(chess_reader_system_error(reader.0), i64::from(expected.raw_os_error().unwrap()));
    let message = text!(chess_reader_error(reader.0)).unwrap();
    let words = message.strip_prefix("The file cannot be read: ").unwrap().trim_end_matches('.');
    assert!(expected.to_string().starts_with(words) && words.len() > 10, "{message}");

    // Some systems open a folder, and fail to read it.
    if set_file(&reader, folder, 0) == 0 {
        assert_eq!(chess_reader_system_error(reader.0), 0);
        assert_eq!(chess_reader_next(reader.0), i64::from(CHESS_ERROR_IO));
    }
    let expected = fs::read(folder).unwrap_err().raw_os_error().unwrap();
    assert_eq!(chess_reader_system_error(reader.0), i64::from(expected));
}

#[test]
fn a_reader_takes_one_file_in_place_of_being_fed_and_keeps_its_settings() {
    let path = format!("{}/given.pgn", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, "[A \"1\"]\ne4 *\n[A \"2\"]\n[B \"3\"]\nd4 {dropped} *\n").unwrap();
    let reader = Reader::new();
    chess_reader_set_keep(reader.0, CHESS_KEEP_MOVES);
    assert_eq!([set_file(&reader, &path, 1), chess_reader_peek(reader.0)], [0, 1]);
    let values = [0, 1, 2].map(|index| text!(chess_reader_tag_value(reader.0, index)));
    assert_eq!(values, [Ok("2".into()), Ok("3".into()), Err(CHESS_ERROR_NOT_FOUND)]);
    assert_eq!([set_file(&reader, &path, 0), reader.feed(b"e4")], [CHESS_ERROR_BAD_ARGUMENT; 2]);
    assert_eq!(summaries(&reader.drain()), ["1. d4 *"]);

    let fed = Reader::new();
    fed.feed(b"e");
    assert_eq!(set_file(&fed, &path, 0), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(set_file(&Reader::of(b""), &path, 0), CHESS_ERROR_BAD_ARGUMENT);
}
