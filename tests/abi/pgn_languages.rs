//! Other encodings, and other piece letters.

use std::fs;

use encoding_rs::Encoding;

use crate::host::*;
use crate::reader::*;

fn set_encoding(reader: chess_reader, label: &str) -> i32 {
    unsafe { chess_reader_set_encoding(reader, c(label).as_ptr()) }
}

fn set_letters(reader: chess_reader, letters: &str) -> i32 {
    unsafe { chess_reader_set_piece_letters(reader, c(letters).as_ptr()) }
}

fn record(label: &str, name: &str) -> Vec<u8> {
    let text = format!("[White \"{name}\"]\n\n1. e4 {{{name}}} e5 *\n");
    match label {
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => {
            let (mut encoder, mut bytes) =
                (Encoding::for_label(label.as_bytes()).unwrap().new_encoder(), [0; 200]);
            let (_, _, len, _) = encoder.encode_from_utf8(&text, &mut bytes, true);
            bytes[..len].into()
        }
    }
}

fn name_in(game: &Game) -> String {
    assert_eq!((game.comment(0, 1), game.history().len()), (Ok(game.tags()[0].1.clone()), 2));
    game.comment(0, 1).unwrap()
}

/// In the Asian ones, some second bytes are those of `\`, `]`, `{` and `}`.
const NAMES: [(&str, &str); 8] = [
    ("windows-1251", "Петров, Иван"),
    (" KOI8-R", "Орлова"),
    ("latin2", "Wojtaszek, Radosław"),
    ("shift_jis", "マボゾ表"),
    ("big5", "許功蓋"),
    ("gb18030", "乗🙂丁立人"),
    ("iso-2022-jp", "羽生善治"),
    ("utf-16le", "Réti 🙂"),
];

#[test]
fn any_whatwg_encoding_gives_the_text_and_the_offsets_of_its_own_bytes() {
    let path = format!("{}/encoded.pgn", env!("CARGO_TARGET_TMPDIR"));
    for (label, name) in NAMES {
        let (one, count) = (record(label, name), 300);
        let items = read_with(one.repeat(count), |reader| set_encoding(reader, label));
        assert_eq!(items.len(), count, "{label}");
        for (index, (game, bytes)) in items.iter().enumerate() {
            assert_eq!((&*name_in(game.as_ref().unwrap()), bytes.start), (name, index * one.len()));
        }

        fs::write(&path, one.repeat(count)).unwrap();
        let (start, end) = (100 * one.len() as i64, 200 * one.len() as i64 + 1);
        let part = Reader(unsafe { chess_reader_open_range(c(&*path).as_ptr(), start, end) });
        assert_eq!(set_encoding(part.0, label), 0);
        assert_eq!(contents(&part.drain()), contents(&items[100..=200]), "{label}");
    }
}

#[test]
fn a_setting_applies_to_the_games_that_have_not_been_started() {
    let names = &NAMES[..7];
    let records = names.iter().map(|(label, name)| record(label, name));
    let reader = Reader::of(
        [record("utf-8", "Réti")].into_iter().chain(records).collect::<Vec<_>>().concat(),
    );
    let mut current = "Réti";
    for (label, name) in names {
        assert_eq!((chess_reader_peek(reader.0), set_encoding(reader.0, label)), (1, 0));
        assert_eq!(name_in(&Game(chess_reader_next(reader.0))), current);
        current = name;
    }

    let reader = Reader::of("[A \"\"] Nf3 * [A \"\"] Sf3 *");
    assert_eq!((chess_reader_peek(reader.0), set_letters(reader.0, "KDTLS")), (1, 0));
    assert_eq!(summaries(&reader.drain()), ["1. Nf3 *"; 2]);
}

#[test]
fn a_byte_order_mark_overrides_the_label() {
    for (mark, label) in [(&b"\xef\xbb\xbf"[..], "utf-8"), (b"\xff\xfe", "utf-16le")] {
        let input = [mark, &record(label, "Réti")].concat();
        let items = read_with(input, |reader| set_encoding(reader, "windows-1251"));
        assert_eq!(name_in(items[0].0.as_ref().unwrap()), "Réti");
    }
}

#[test]
fn bytes_that_are_not_in_the_chosen_encoding_are_a_warning() {
    let items = read_with(b"e4 {R\xe9ti} *", |reader| set_encoding(reader, "utf-8"));
    let game = items[0].0.as_ref().unwrap();
    assert_eq!(game.comment(0, 1).unwrap(), "R\u{fffd}ti");
    assert!(game.warnings()[0].ends_with("Some bytes here are not in the input's encoding."));
}

#[test]
fn a_bad_setting_is_refused_and_changes_nothing() {
    let reader = Reader::of(b"Nf3 {\xe9} *");
    for label in ["", "ebcdic", "iso-2022-kr"] {
        assert_eq!(set_encoding(reader.0, label), CHESS_ERROR_BAD_ARGUMENT);
    }
    for letters in ["", "KDTL", "KDTLSB", "KDTLL", "kdtls", "KDTL1", "K D T"] {
        assert_eq!(set_letters(reader.0, letters), CHESS_ERROR_BAD_ARGUMENT);
    }
    assert_eq!(summaries(&reader.drain()), ["1. Nf3 { é } *"]);
}

#[test]
fn moves_are_read_with_the_chosen_piece_letters() {
    let fen = "[FEN \"4k2r/1P4P1/8/2p5/3P4/8/8/RNBQK3 w Qk\"]";
    let english = "1. Nc3 Ke7 (1... Rh7 2. g8=Q+! Ke7 3. b8=N) 2. Bg5+ Kf7 3. Qd2 cxd4 4. O-O-O";
    let wanted = Game::from_pgn(&format!("{fen} {english} Kg6 b8=R")).save();
    for letters in ["KQRBN", "KDTLS", "RDTFC", "RDTAC", "KDTLP", "KVBFH", "ŞVKFA", "ЦФЛСК"] {
        let own = |char| "KQRBN".find(char).map_or(char, |at| letters.chars().nth(at).unwrap());
        let moves: String = english.chars().map(own).collect();
        let items =
            read_with(format!("{fen} {moves} ♚g6 b7b8r"), |reader| set_letters(reader, letters));
        assert_eq!(items[0].0.as_ref().expect(letters).save(), wanted);
    }
    let german = |input| summaries(&read_with(input, |reader| set_letters(reader, "KDTLS")));
    assert_eq!(
        german("1. D4 e5 2. dxe5 sc6 3. SF3 N De7"),
        ["1. d4 e5 2. dxe5 Nc6 3. Nf3 $146 Qe7 *"]
    );
    assert_eq!(german("1. Nf3 * 1. nf3 * 1. e4 e5 2. Bc4 *"), ["SYNTAX"; 3]);
}

#[test]
fn a_move_that_is_legal_in_another_language_is_said_to_be() {
    for (moves, letters, languages) in [
        ("Sf3", "KQRBN", "German (KDTLS)"),
        ("e4 e5 Cf3", "KQRBN", "French (RDTFC) or Spanish or Italian (RDTAC)"),
        ("e4 e5 (Fc4) Fc4", "KQRBN", ""),
        ("e4 e5 Fc4", "KQRBN", "French (RDTFC)"),
        ("e4 e5 Re2", "KQRBN", "French (RDTFC) or Spanish or Italian (RDTAC)"),
        ("e4 e5 Pe2", "KQRBN", "Dutch (KDTLP)"),
        ("e4 e5 Qh5", "KDTLS", "English (KQRBN)"),
        ("e4 e5 Sf4", "KQRBN", ""),
    ] {
        let items = read_with(format!("1. {moves} *"), |reader| set_letters(reader, letters));
        let message = &items[0].0.as_ref().err().expect(moves).1;
        let hint = message.split_once(" It is a legal move in ").map(|parts| parts.1);
        let wanted = format!(
            "{languages}: set the reader's piece letters (chess_reader_set_piece_letters)."
        );
        assert_eq!(hint, (!languages.is_empty()).then_some(&*wanted), "{message}");
    }
}
