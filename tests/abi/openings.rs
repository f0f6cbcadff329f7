//! The names of openings.

use std::fs;

use crate::files::{data, scratch};
use crate::host::*;

const KNIGHT: &str = "C40 King's Knight Opening 3";

fn empty() -> Owned {
    Owned::adopt(chess_openings_create(), chess_openings_free).unwrap()
}

fn open(path: &str) -> Result<Owned, i32> {
    Owned::adopt(unsafe { chess_openings_open(c(path).as_ptr()) }, chess_openings_free)
}

/// The result, and the explanation.
fn add(openings: &Owned, bytes: impl AsRef<[u8]>) -> (i32, String) {
    let bytes = bytes.as_ref();
    let result =
        unsafe { chess_openings_add_bytes(openings.0, bytes.as_ptr(), bytes.len() as i32) };
    (result, text!(chess_openings_error(openings.0)).unwrap())
}

fn find_in(openings: &Owned, game: &Game) -> Result<String, i32> {
    let eco = text!(chess_openings_eco(openings.0, game.0))?;
    let name = text!(chess_openings_name(openings.0, game.0))?;
    Ok(format!("{eco} {name} {}", chess_openings_ply(openings.0, game.0)))
}

fn find(openings: &Owned, moves: &str) -> Result<String, i32> {
    find_in(openings, Game::at(START).play(moves))
}

#[test]
fn a_game_has_the_name_of_its_last_named_position() {
    let openings = open(&data("openings.tsv")).unwrap();
    assert_eq!(find(&openings, "e4 e5").unwrap(), "B00 King's Pawn Game 1");
    assert_eq!(find(&openings, "e4 e5 Nf3 a6 a3").unwrap(), KNIGHT);
    assert_eq!(find(&openings, "Nf3 e5 e4").unwrap(), KNIGHT);
    assert_eq!(find(&openings, "d4"), Err(CHESS_ERROR_NOT_FOUND));

    let game = Game::at(START);
    let by_fen = Game::at(&game.play("e4 e5 Nf3").fen());
    assert_eq!(find_in(&openings, &by_fen).unwrap(), "C40 King's Knight Opening 0");
    chess_game_undo(game.0);
    assert_eq!(chess_openings_ply(openings.0, game.0), 1);
    let variant = Game::new(CHESS_RULES_ATOMIC);
    assert_eq!(find_in(&openings, variant.play("e4")), Err(CHESS_ERROR_NOT_FOUND));
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let table = fs::read_to_string(data("openings.tsv")).unwrap();
    let pgn = "{A list}\n[ECO \"A09\"] [Opening \"Réti Opening\"]\n\n1. Nf3 d5 2. c4 *\n";
    let reordered = "PGN\tuci\tName \tECO\n\n\"1. Nf3 d5 2. c4\"\t\t Réti Opening\tA09\n\t\t\t\n";
    for text in [&table, pgn, reordered] {
        let marked = format!("\u{feff}{text}");
        let forms: [Vec<u8>; _] = [
            text.trim_end().into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.chars().map(|char| char as u8).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into(),
        ];
        for bytes in forms {
            let openings = empty();
            assert_eq!(add(&openings, &bytes), (0, "".into()), "{}", bytes.escape_ascii());
            assert_eq!(find(&openings, "c4 d5 Nf3").unwrap(), "A09 Réti Opening 3");
        }
    }
}

#[test]
fn pgn_has_variations_and_a_position_keeps_its_first_name() {
    let openings = empty();
    let game =
        r#"[ECO "C60"] [Opening "Ruy Lopez"] [Variation "Cozio"] [SubVariation "Paulsen"] e4 *"#;
    assert_eq!(add(&openings, game).0, 0);
    assert_eq!(unsafe { chess_openings_add_file(openings.0, c(data("openings.tsv")).as_ptr()) }, 0);
    assert_eq!(find(&openings, "e4").unwrap(), "C60 Ruy Lopez: Cozio, Paulsen 1");
    assert_eq!(find(&openings, "e4 e5 Nf3").unwrap(), KNIGHT);
}

#[test]
fn a_list_with_a_fault_adds_nothing_and_says_where() {
    let (openings, start) = (empty(), "eco\tname\tpgn\nB00\tGood\t1. e4\n");
    for (list, words) in [
        (format!("{start}A00\tBad\t1. e5"), "row 3: "),
        (format!("{start}A00\tBad\t"), "row 3: it has no moves"),
        (format!("{start}\t\td4"), "row 3: it has no code and no name"),
        (format!("{start}A00\tB\0d\td4"), "a NUL character"),
        (start.replace('\t', ","), "tabs between columns"),
        (String::new(), "tabs between columns"),
        ("[ECO \"B00\"] e4 * [White \"A\"] d4 *".into(), "game 2 has no ECO or Opening tag"),
        ("[ECO \"B00\"] e4 * [ECO \"A00\"]\nd5 *".into(), "line 2"),
    ] {
        let (result, reason) = add(&openings, list);
        assert!(result < 0 && reason.contains(words), "{reason}");
        assert_eq!(find(&openings, "e4"), Err(CHESS_ERROR_NOT_FOUND));
    }
    assert_eq!(add(&openings, start), (0, "".into()));
}

#[test]
fn a_folder_holds_lichesss_volumes() {
    let folder = scratch("openings");
    assert_eq!([open(&folder).err(), open("no such list").err()], [Some(CHESS_ERROR_IO); 2]);
    fs::copy(data("openings.tsv"), format!("{folder}/c.tsv")).unwrap();
    fs::write(format!("{folder}/a.tsv"), "eco\tname\tpgn\nA40\tQueen's Pawn\t1. d4").unwrap();
    let openings = open(&folder).unwrap();
    assert_eq!(find(&openings, "d4").unwrap(), "A40 Queen's Pawn 1");
    assert_eq!(find(&openings, "e4 e5 Nf3").unwrap(), KNIGHT);
}
