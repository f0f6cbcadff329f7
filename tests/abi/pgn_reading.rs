//! PGN as people have it.

use serde_json::{Value, json};

use crate::cases::for_cases;
use crate::host::*;
use crate::reader::*;

pub fn input_of(case: &Value) -> Vec<u8> {
    match case["input_hex"].as_str() {
        Some(hex) => (0..hex.len() / 2)
            .map(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap())
            .collect(),
        None => case["input"].as_str().unwrap().into(),
    }
}

#[test]
fn the_cases_are_read() {
    for_cases("pgn", |case, _| {
        let setting = |name| case[name].as_str().map(c);
        let items = read_with(input_of(case), |reader| unsafe {
            setting("encoding").map_or(0, |label| chess_reader_set_encoding(reader, label.as_ptr()))
                + setting("letters")
                    .map_or(0, |text| chess_reader_set_piece_letters(reader, text.as_ptr()))
        });
        let wanted = case["games"].as_array().unwrap();
        assert_eq!(items.len(), wanted.len());
        for ((game, _), wanted) in items.iter().zip(wanted) {
            let Ok(game) = game else {
                assert_eq!(wanted["error"], true);
                continue;
            };
            let moves = game.history().into_iter().map(uci).collect::<Vec<_>>().join(" ");
            let result = ["*", "1-0", "0-1", "1/2-1/2"][game.outcome().0 as usize];
            let tags =
                game.tags().into_iter().filter(|(name, _)| wanted["tags"].get(name).is_some());
            assert_eq!(
                json!({"moves": moves, "result": result, "tags": Value::from_iter(tags)}),
                *wanted
            );
        }
    });
}

#[test]
fn a_game_ends_at_a_result_at_a_tag_after_moves_or_at_a_repeated_tag() {
    assert_games(
        "1.e4 1-0 1.d4 0–1 c4 ½ - * ",
        &["1. e4 1-0", "1. d4 0-1", "1. c4 1/2-1/2", "SYNTAX"],
    );
    assert_games("[A \"1\"] e4 [B \"2\"] d4", &["1. e4 *", "1. d4 *"]);
    assert_games(
        "[A \"1\"] [B \"1\"] {off} [A \"2\"] ; why\n[B \"2\"] e4",
        &["{ off } *", "{ why } 1. e4 *"],
    );
    assert_games("{about} ; the file\n%escaped\n[A \"1\"] e4 *\n{after}\x1a", &["1. e4 *"]);
    assert_games("{first} e4 (d4 1-0) e5", &["{ first } 1. e4 ( 1. d4 { 1-0 } ) 1... e5 *"]);
}

#[test]
fn movetext_is_read_however_it_is_spaced_and_spelled() {
    for input in [
        "1.e4 e5 2.Nf3",
        "1 e4 1 ... e5 2 Nf3",
        "1. e2-e4 1…e7e5 2.♘f3",
        "e4\u{a0}e5\u{2003}nf3",
        "1.\re4\x0ce5\t2.\u{feff}Nf3",
    ] {
        assert_games(input, &["1. e4 e5 2. Nf3 *"]);
    }
    assert_games("e4{a}e5$1(c5!?)Nf3;b", &["1. e4 { a } 1... e5 $1 ( 1... c5 $5 ) 2. Nf3 { b } *"]);
    assert_games(
        "e4+= f5?? Qh5+= g6+/- Qe2 !? N ∓ -- ⩲",
        &["1. e4 $14 f5 $4 2. Qh5+ $10 g6 $16 3. Qe2 $5 $146 $17 -- $14 *"],
    );
    assert_games("e4 () ({why}) ({or} d4) e5", &["1. e4 { why } ( { or } 1. d4 ) 1... e5 *"]);
    let fen = "[FEN \"7k/P2p4/8/4P3/8/8/8/K7 b\"]";
    for moves in [
        "d5 exd6 e.p. Kh7 a8(Q)",
        "d5 ed6(ep) Kh7 a8=(Q)",
        "d5 e5:d6 (e.p.) Kh7 a8/Q",
        "d5 exd6e.p. Kh7 a7a8q",
    ] {
        assert_games(format!("{fen} {moves}"), &["1... d5 2. exd6 Kh7 3. a8=Q *"]);
    }
}

#[test]
fn each_encoding_gives_the_same_game() {
    let text = "[White \"Šahović, Réti\"]\r\n\r\n1.\u{a0}e4 {très\r\n“bien”} 1…e5 ± ½–½\r\n"
        .replace('ć', "c");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let high = [('Š', 0x8a), ('“', 0x93), ('”', 0x94), ('…', 0x85), ('–', 0x96)];
    let windows = text
        .chars()
        .map(|char| high.iter().find(|pair| pair.0 == char).map_or(char as u8, |pair| pair.1));
    for input in [
        text.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        windows.collect(),
    ] {
        let items = read(input.repeat(2));
        assert_eq!(summaries(&items), ["1. e4 { très “bien” } 1... e5 $16 1/2-1/2"; 2]);
        let game = items[1].0.as_ref().unwrap();
        assert_eq!(game.tags(), [("White".into(), "Šahovic, Réti".into())]);
        assert_eq!(game.comment(0, 1).unwrap(), "très\n“bien”");
        assert_eq!(items[1].1.start, items[0].1.start + input.len());
    }
    let astral: Vec<u8> = "\u{feff}e4 {🙂} *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        (summaries(&read(&astral)), read(&astral)[0].1.end),
        (vec!["1. e4 { 🙂 } *".into()], astral.len())
    );
}

#[test]
fn a_tag_is_read_with_escapes_or_without() {
    for (written, value) in [
        (r#"[A "a \"b\" \\ c"]"#, r#"a "b" \ c"#),
        (r#"[A "a\"] b"]"#, r#"a"] b"#),
        (r#"[A "C:\games\"]"#, r"C:\games\"),
        (r#"[A "["x"]"]"#, r#"["x"]"#),
        (r#"[A ""The King""]"#, r#""The King""#),
        ("[ A\t\"a\tb\" ]", "a b"),
    ] {
        for gap in ["", " ", "\n"] {
            let items = read(format!("{written}{gap}[B \"\"]{gap}e4"));
            assert_eq!(
                items[0].0.as_ref().unwrap().tags(),
                [("A".into(), value.into()), ("B".into(), "".into())]
            );
        }
    }
}

#[test]
fn the_board_overrides_the_result_tag_which_overrides_the_marker() {
    let recorded = CHESS_ENDING_RECORDED;
    for (pgn, outcome) in [
        ("[Result \"0-1\"] e4 1-0", (CHESS_STATUS_BLACK_WON, recorded)),
        ("[Result \"½–½\"] e4", (CHESS_STATUS_DRAW, recorded)),
        ("[Result \"*\"] e4 1-0", (CHESS_STATUS_WHITE_WON, recorded)),
        ("[Result \"+/-\"] e4 1-0", (CHESS_STATUS_WHITE_WON, recorded)),
        ("[Result \"1-0\"] f3 e5 g4 Qh4 1-0", (CHESS_STATUS_BLACK_WON, CHESS_ENDING_CHECKMATE)),
        ("[FEN \"k7/2Q5/8/8/8/8/8/K7 b\"] 1-0", (CHESS_STATUS_DRAW, CHESS_ENDING_STALEMATE)),
        (
            "[Variant \"King Capture\"] e3 f6 Qh5 a6 Qxe8 0-1",
            (CHESS_STATUS_WHITE_WON, CHESS_ENDING_KING_CAPTURED),
        ),
        (&"Nf3 Nf6 Ng1 Ng8 ".repeat(6), (CHESS_STATUS_IN_PROGRESS, CHESS_ENDING_NONE)),
    ] {
        let game = Game::from_pgn(pgn);
        assert_eq!(
            (game.outcome(), chess_game_draw_policy(game.0)),
            (outcome, CHESS_DRAWS_ON_CLAIM),
            "{pgn}"
        );
        assert_eq!(Game::restore(&game.save()).unwrap().snapshot(), game.snapshot());
    }
}

#[test]
fn a_variant_is_known_by_its_usual_spellings() {
    for (names, rules) in [
        ("Standard,normal,From Position,Odds,Odds Chess,Regular,?,", 0),
        ("Chess 960,Fischer Random,FRC", 1),
        ("king-capture", 2),
    ] {
        for name in names.split(',') {
            assert_eq!(
                chess_game_rules(Game::from_pgn(&format!("[Variant \"{name}\"] e3")).0),
                rules
            );
        }
    }
    for name in ["Suicide", "Giveaway", "Losers", "Bughouse", "Chess324", "Шахматы"] {
        assert_games(format!("[Variant \"{name}\"] e3"), &["UNSUPPORTED"]);
    }
}

#[test]
fn a_null_move_counts_as_a_quiet_move() {
    let game = Game::from_pgn("1. e4 Nf6 2. e5 d5 3. Z0 --");
    assert!(game.fen().ends_with(" w KQkq - 2 4"));
    let facts = list!(chess_game_describe_at(game.0, 5)).unwrap();
    assert_eq!(facts, [0, CHESS_BLACK, 0, -1, -1, 0, -1, -1, -1, 0, 0, 0, 0]);
    assert_eq!((chess_game_undo(game.0), chess_game_undo(game.0)), (0, 0));
    assert!(game.fen().ends_with(" w KQkq d6 0 3"));
    assert_eq!((chess_game_play(game.0, 0), chess_game_redo(game.0)), (CHESS_ERROR_OWN_PIECE, 0));
    assert_eq!(text!(chess_game_history_san(game.0)).unwrap(), "e4 Nf6 e5 d5 --");
}

#[test]
fn splitting_the_input_anywhere_changes_nothing() {
    let inputs = std::cell::RefCell::new(Vec::new());
    for_cases("pgn", |case, _| inputs.borrow_mut().push(input_of(case)));
    let (inputs, mut random) = (inputs.into_inner(), fastrand::Rng::with_seed(12));
    for _ in 0..3000 {
        let mut input: Vec<u8> =
            (0..3).flat_map(|_| random.choice(&inputs).unwrap().clone()).collect();
        for _ in 0..random.usize(..5) {
            let (at, byte) = (
                random.usize(..input.len()),
                random.choice(*b"{}()[]\"\\;%$.\r\n 1-Q\xe2\x80\0").unwrap(),
            );
            input.splice(at..at + random.usize(..2), [byte]);
        }
        let (whole, mut rest) = (Reader::of(&input).drain(), &input[..]);
        let pieces = std::iter::from_fn(|| {
            rest.split_off(..random.usize(1..9).min(rest.len())).filter(|piece| !piece.is_empty())
        });
        assert_eq!(contents(&read_in_pieces(pieces)), contents(&whole), "{}", input.escape_ascii());
        assert!(
            whole.iter().all(|item| !matches!(item.0, Err((CHESS_ERROR_INTERNAL, _)))),
            "{}",
            input.escape_ascii()
        );
    }
}

/// Plain text has a short cut, which input that comes a byte at a time never takes.
#[test]
fn any_byte_at_any_place_reads_the_same_with_the_short_cuts_as_without() {
    let plain =
        b"[WhiteTeam \"0123456789\"]\n9. Nf3 { [%clk 0:01:00] } 9... e5 1-0\nd4 {padding} *";
    for (at, byte) in (1..plain.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut input = plain.to_vec();
        input[at] = byte;
        assert!(!read(&input).is_empty(), "{}", input.escape_ascii());
    }
}
