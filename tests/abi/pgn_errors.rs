//! Bad games, bad files and the limits.

use std::iter;

use crate::host::*;
use crate::reader::*;

const GOOD: &str = "\n[Event \"next\"]\n1. d4 {fine} *\n";
const GOOD_MOVES: &str = "1. d4 { fine } *";

#[test]
fn a_bad_game_is_located_and_the_next_is_read() {
    let syntax = CHESS_ERROR_SYNTAX;
    for (bad, error, message) in [
        (
            "e4 {é}\r\ne5 Ke3 d6 *",
            CHESS_ERROR_NO_SUCH_MOVE,
            "4, column 4: \"Ke3\": White has no king that can move to e3.",
        ),
        (
            "{é} e4 (Bc4) e5",
            CHESS_ERROR_PATH_BLOCKED,
            "3, column 9: \"Bc4\": The bishop on f1 cannot reach c4",
        ),
        ("d4 d5 Nf3 e6 Nd2", CHESS_ERROR_AMBIGUOUS_MOVE, "3, column 14: \"Nd2\" is ambiguous"),
        ("e4 resigns", syntax, "3, column 4: \"resigns\": This is not a move"),
        ("e4 7 e5", syntax, "3, column 4: \"7\": This is not a move"),
        ("e4 % e5", syntax, "3, column 4: \"%\": This is not a move"),
        ("e4!x", syntax, "3, column 1: \"e4!x\": This is not a move"),
        ("e4 }", syntax, "3, column 4: \"}\": This is not a move"),
        ("e4 $256", syntax, "3, column 4: \"$256\": A NAG is"),
        ("e4 \x01", syntax, "3, column 4: \"\\u{1}\": There is binary data"),
        ("e4 {oops e5 *", syntax, "3, column 4: \"{oops e5 *\\n\": The comment has no closing"),
        ("e4 (d4 (c4) *", syntax, "3, column 4: \"(\": The variation has no closing"),
        ("e4 ) *", syntax, "3, column 4: \")\": No variation is open."),
        ("(e4) *", syntax, "3, column 1: \"(\": A variation must follow"),
        (
            "e4 f5 Qh5 --",
            CHESS_ERROR_KING_IN_CHECK,
            "3, column 11: \"--\": A null move cannot be played in check.",
        ),
        (
            "f3 e5 g4 Qh4 a3",
            CHESS_ERROR_NO_SUCH_MOVE,
            "3, column 14: \"a3\": The game is already over",
        ),
        ("[Site Hall]\n[Date \"?\"] e4", syntax, "3, column 1: \"[Site Hall]\": A tag is written"),
        ("[Site \"Hall\ne4", syntax, "3, column 1: \"[Site \"Hall\": A tag is written"),
        (
            "[Site \"\x07\"] e4",
            syntax,
            "3, column 1: \"[Site \"\\u{7}\"]\": The tag holds a control character.",
        ),
        (
            "[FEN \"8/8\"] [A \"\"] e4",
            syntax,
            "3, column 1: \"8/8\": Field 1 (piece placement) has 2 ranks",
        ),
        (
            " [Variant \"Suicide\"]\n",
            CHESS_ERROR_UNSUPPORTED,
            "3, column 2: \"Suicide\": This variant is not supported.",
        ),
    ] {
        let input = format!("e4 *\r[Event \"bad\"]\n{bad}{GOOD}");
        let items = read(&input);
        assert_eq!(summaries(&items)[2..], [GOOD_MOVES], "{bad}");
        let (found, explained) = items[1].0.as_ref().err().expect(bad);
        assert!(
            *found == error && explained.starts_with(&format!("game 2, line {message}")),
            "{found} {explained}"
        );
        assert_eq!(
            input[items[1].1.clone()].trim_end(),
            format!("[Event \"bad\"]\n{bad}").trim_end()
        );
    }
}

#[test]
fn an_error_is_also_given_in_parts() {
    let reader = Reader::of("e4 *\n  e5 * d4");
    let parts = || {
        let numbers =
            [chess_reader_game_number, chess_reader_error_line, chess_reader_error_column]
                .map(|get| get(reader.0));
        (numbers, text!(chess_reader_error_reason(reader.0)).unwrap())
    };
    drop(Game(chess_reader_next(reader.0)));
    assert_eq!(chess_reader_next(reader.0) as i32, CHESS_ERROR_NO_SUCH_MOVE);
    assert_eq!(parts(), ([2, 2, 3], "\"e5\": White has no pawn that can move to e5.".into()));
    drop(Game(chess_reader_next(reader.0)));
    assert_eq!(parts(), ([3, 0, 0], "".into()));
}

#[test]
fn a_compressed_or_binary_file_is_named_once() {
    for (input, word) in [
        (&b"\x1f\x8b\x08\0 e4 * d4 *"[..], "gzip"),
        (b"\x28\xb5\x2f\xfd e4 *", "zstd"),
        (b"BZh91AY&SY", "bzip2"),
        (b"\xfd7zXZ\0", "xz"),
        (b"PK\x03\x04", "archive"),
        (b"[\0E\0v\0", "UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR * e4 *", "binary"),
    ] {
        let items = read(input);
        assert_eq!(summaries(&items), ["UNSUPPORTED"]);
        assert!(items[0].0.as_ref().is_err_and(|(_, message)| message.contains(word)), "{word}");
    }
}

#[test]
fn a_text_must_hold_exactly_one_game() {
    for (pgn, error, message) in [
        (" {nothing} ", CHESS_ERROR_NOT_FOUND, "The text holds no game."),
        (
            "e4 *\nd4 *",
            CHESS_ERROR_SYNTAX,
            "game 2, line 2, column 1: A second game follows; a reader takes several.",
        ),
    ] {
        assert_eq!(unsafe { chess_game_create_from_pgn(c(pgn).as_ptr()) } as i32, error);
        assert_eq!(text!(chess_explain_pgn(c(pgn).as_ptr())).unwrap(), message);
    }
}

#[test]
fn a_reader_refuses_misuse() {
    let (reader, game) = (Reader::of(""), Game::new(0));
    assert_eq!(reader.feed(b"e4"), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(chess_reader_set_keep(reader.0, 3), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(
        (chess_reader_free(game.0), chess_game_free(reader.0)),
        (CHESS_ERROR_BAD_HANDLE, CHESS_ERROR_BAD_HANDLE)
    );
    assert_eq!(unsafe { chess_reader_open(c"no such file".as_ptr()) } as i32, CHESS_ERROR_IO);
    assert_eq!(
        unsafe { chess_reader_open_range(c"Cargo.toml".as_ptr(), 5, 4) } as i32,
        CHESS_ERROR_BAD_ARGUMENT
    );
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_read_gives_one_error() {
    let folder = Reader(unsafe { chess_reader_open(c"tests".as_ptr()) });
    assert_eq!(summaries(&folder.drain()), ["IO"]);
    assert_eq!(folder.feed(b"e4"), CHESS_ERROR_BAD_ARGUMENT);
}

#[test]
fn the_reader_recovers_after_each_limit() {
    let nested = |depth| format!("e4 {} {} *", "(d4 ".repeat(depth), ")".repeat(depth));
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(25_000);
    let long = "a ".repeat(9 << 20);
    for bad in [
        nested(1001),
        format!("{shuffle} e4 *"),
        format!("{shuffle} (e5 e4) *"),
        format!("e4 {{{long}}} e5 *"),
        format!("e4 ;{long}\ne5 *"),
        format!("[Site \"{long}\"]\n[Date \"?\"] e4 *"),
        format!("e4 {} e5 *", format!("{{{}}}", &long[..1000]).repeat(17_000)),
        format!("e4 {} e5 *", " ".repeat(17 << 20)),
    ] {
        let input = format!("[Event \"big\"]\n{bad}{GOOD}");
        assert_eq!(summaries(&Reader::of(&input).drain()), ["LIMIT", GOOD_MOVES], "{}", &bad[..20]);
        assert_eq!(
            summaries(&read_in_pieces(input.as_bytes().chunks(4093))),
            ["LIMIT", GOOD_MOVES]
        );
    }
    for good in [nested(1000), shuffle, format!("e4 {{{}}}", &long[..15 << 20])] {
        let game = Game::from_pgn(&good);
        assert_eq!(Game::restore(&game.save()).unwrap().pgn(), Game::from_pgn(&game.pgn()).pgn());
    }
}

#[test]
fn an_endless_comment_is_refused_without_waiting_for_its_end() {
    let (reader, block) = (Reader::new(), vec![b'a'; 1 << 20]);
    let items = iter::once(&b"e4 {"[..]).chain(iter::repeat_n(&block[..], 17)).flat_map(|piece| {
        reader.feed(piece);
        reader.drain()
    });
    assert_eq!(summaries(&items.collect::<Vec<_>>()), ["LIMIT"]);
}
