//! Starting from a FEN, a board of piece codes or a Chess960 number.

use std::collections::HashSet;
use std::ptr::null;

use crate::host::*;

#[test]
fn a_bad_fen_is_explained_by_its_field() {
    let kings = "4k3/8/8/8/8/8/8/4K3";
    let (syntax, position) = (CHESS_ERROR_SYNTAX, CHESS_ERROR_BAD_POSITION);
    for (fen, error, sentence) in [
        (" ".into(), syntax, "The FEN is empty."),
        ("8/8/8 w".into(), syntax, "Field 1 (piece placement) has 3 ranks, not 8."),
        ("4k3/8/8/8/8/7/8/4K3".into(), syntax, "the squares of rank 3 add up to 7, not 8."),
        ("4k3/8/8/8/8/8p/8/4K3".into(), syntax, "the squares of rank 3 add up to 9, not 8."),
        ("4k3/8/8/44/8/8/8/4K3".into(), syntax, "rank 5 has two digits in a row."),
        ("4k3/8/3♟4/8/8/8/8/4K3".into(), syntax, "\"♟\" on rank 6 is neither"),
        (
            format!("{kings} white"),
            syntax,
            "Field 2 (side to move) is \"white\", not \"w\" or \"b\".",
        ),
        (format!("{kings} w KX"), syntax, "Field 3 (castling) is \"KX\""),
        (format!("{kings} w KK"), syntax, "Field 3 (castling) is \"KK\""),
        (format!("{kings} w - e9"), syntax, "Field 4 (en passant) is \"e9\""),
        (format!("{kings} w - - -1"), syntax, "Field 5 (half-move clock) is \"-1\""),
        (format!("{kings} w - - 0 4294967297"), syntax, "Field 6 (move number) is \"4294967297\""),
        (format!("{kings} w - - 0 1 e4"), syntax, "A FEN has six fields, but \"e4\" follows them."),
        (format!("{kings:4097}"), CHESS_ERROR_LIMIT, "The FEN is longer than 4096 bytes."),
        ("8/8/8/8/8/8/8/4K3".into(), position, "Black has no king."),
        ("4k3/8/8/8/8/8/8/K3K3".into(), position, "White has 2 kings, not one."),
        ("4k3/8/8/8/8/8/8/p3K3".into(), position, "The pawn on a1 is on a back rank."),
        (
            "R3k3/8/8/8/8/8/8/4K3".into(),
            position,
            "Black's king on e8 is in check from a8, but it is White's turn.",
        ),
        ("4k3/8/8/8/8/8/8/4KRR1 w FG".into(), position, "White has two rights to castle kingside."),
    ] {
        let explained = explain_fen(CHESS_RULES_CHESS960, &fen);
        assert!(explained.contains(sentence), "{fen}: {explained}");
        assert_eq!(Game::try_fen(CHESS_RULES_CHESS960, fen).err(), Some(error));
    }
    assert_eq!(explain_fen(CHESS_RULES_STANDARD, START), "");
    assert_eq!(Game::try_fen(0, *b"\xff").err(), Some(syntax));
    assert_eq!(Game::try_fen(11, START).err(), Some(CHESS_ERROR_BAD_ARGUMENT));
}

fn explain_fen(rules: i32, fen: &str) -> String {
    text!(chess_explain_fen(rules, c(fen).as_ptr())).unwrap()
}

#[test]
fn a_fen_pasted_from_a_page_is_read() {
    let pasted = "\u{feff}4k3/8/8/8/8/8/8/R3K3\u{a0}b\u{2003}A – 007 12\n";
    assert_eq!(Game::at(pasted).fen(), "4k3/8/8/8/8/8/8/R3K3 b Q - 7 12");
}

#[test]
fn the_longest_fen_fits_its_constant_and_can_be_read_after_a_move() {
    let fen = "r1b1k1nr/p1p1p1p1/1p1p1p1p/n1n1n1n1/N1N1N1N1/1P1P1P1P/P1P1P1P1/R1B1K1NR b KQkq - 9999999 9999999";
    assert!(fen.len() < CHESS_MAX_FEN as usize);
    let game = Game::at(fen);
    chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM);
    assert!(Game::at(&game.play("Bb7").fen()).fen().ends_with(" 9999999 9999999"));
    chess_game_undo(game.0);
    assert_eq!(game.fen(), fen);
}

/// The FEN of the game that some cells give, or the error and its explanation.
fn from_cells(rules: i32, pieces: &[(&str, Option<&str>)]) -> Result<String, (i32, String)> {
    let mut codes = vec![Some(c("")); 64];
    for &(name, code) in pieces {
        codes[square(name) as usize] = code.map(c);
    }
    let cells: Vec<_> =
        codes.iter().map(|code| code.as_ref().map_or(null(), |code| code.as_ptr())).collect();
    let explained = text!(chess_explain_board(rules, cells.as_ptr()));
    let game = Game::adopt(unsafe { chess_game_create_from_board(rules, cells.as_ptr()) });
    assert_eq!(game.is_ok(), explained == Ok("".into()));
    game.map(|game| game.fen()).map_err(|error| (error, explained.unwrap()))
}

#[test]
fn a_board_has_white_to_move_and_the_rights_of_pieces_at_home() {
    let pieces = [
        ("e1", "WK"),
        ("h1", "wr"),
        ("b1", "WH"),
        ("c1", "Wn"),
        ("e8", "BK"),
        ("a8", "BR"),
        ("g8", "BR"),
    ];
    let pieces = pieces.map(|(name, code)| (name, Some(code)));
    for (rules, rights) in [(0, "Kq"), (1, "-"), (2, "-")] {
        assert_eq!(
            from_cells(rules, &pieces),
            Ok(format!("r3k1r1/8/8/8/8/8/8/1NN1K2R w {rights} - 0 1"))
        );
    }
}

#[test]
fn a_bad_board_is_explained_by_its_cell() {
    for code in ["W", "WX", "KW", "WKK", " "] {
        let sentence = format!(
            "Cell 10 (c2) holds \"{code}\", which is not a piece code such as \"WK\" or \"BP\"."
        );
        assert_eq!(from_cells(2, &[("c2", Some(code))]), Err((CHESS_ERROR_SYNTAX, sentence)));
    }
    let sentence = "Cell 63 (h8) is null; an empty square is \"\".".into();
    assert_eq!(from_cells(2, &[("h8", None)]), Err((CHESS_ERROR_BAD_ARGUMENT, sentence)));
    assert_eq!(from_cells(0, &[]), Err((CHESS_ERROR_BAD_POSITION, "White has no king.".into())));
    assert_eq!(
        unsafe { chess_game_create_from_board(0, null()) },
        i64::from(CHESS_ERROR_BAD_ARGUMENT)
    );
}

#[test]
fn the_chess960_numbers_give_every_array_once() {
    let ranks: Vec<_> = (0..960)
        .map(|number| Game(chess_game_create_chess960(number)).fen()[..8].to_string())
        .collect();
    assert_eq!(
        [0, 1, 518, 959].map(|number| &*ranks[number]),
        ["bbqnnrkr", "bqnbnrkr", "rnbqkbnr", "rkrnnqbb"]
    );
    assert_eq!(ranks.iter().collect::<HashSet<_>>().len(), 960);
    for rank in &ranks {
        assert_eq!(rank.replace(['b', 'n', 'q'], ""), "rkr");
        assert_eq!((rank.find('b').unwrap() + rank.rfind('b').unwrap()) % 2, 1);
    }
    assert_eq!(Game::new(CHESS_RULES_CHESS960).fen(), START);
    for number in [-1, 960] {
        assert_eq!(chess_game_create_chess960(number), i64::from(CHESS_ERROR_BAD_ARGUMENT));
    }
}

fn load(game: &Game, fen: &str) -> i32 {
    unsafe { chess_game_load_fen(game.0, c(fen).as_ptr()) }
}

#[test]
fn a_game_that_loads_a_fen_is_like_a_new_one_from_it() {
    let mut random = fastrand::Rng::with_seed(21);
    let games = RULE_SETS.map(Game::new);
    crate::properties::for_random_positions(2, |source, rules| {
        let (game, fen) = (&games[rules as usize], source.fen());
        let Ok(new) = Game::try_fen(rules, &*fen) else { return };
        assert_eq!(load(game, &fen), 0);
        assert_eq!((game.snapshot(), game.save()), (new.snapshot(), new.save()));
        game.play_any(&mut random);
    });
}

#[test]
fn loading_a_fen_keeps_a_games_settings_and_drops_its_record() {
    let (game, fen) = (Game::new(CHESS_RULES_STANDARD), "k7/8/8/8/8/8/8/KR6 b - - 100 80");
    assert_eq!(unsafe { chess_game_set_time_control(game.0, c("60+1").as_ptr()) }, 0);
    assert_eq!(chess_game_set_draw_policy(game.0, CHESS_DRAWS_EARLY), 0);
    assert_eq!(chess_game_track_revisions(game.0), 0);
    assert_eq!(game.play("e4 e5").set_tag("White", "A"), 0);
    assert_eq!(chess_game_resign(game.0, CHESS_WHITE), 0);
    let revision = chess_game_revision(game.0);

    assert_eq!(load(&game, fen), 0);
    assert_eq!(game.outcome(), (CHESS_STATUS_DRAW, CHESS_ENDING_FIFTY_MOVES));
    assert_eq!(chess_game_side_to_move(game.0), CHESS_BLACK);
    assert_eq!((game.history(), game.tags()), (vec![], vec![]));
    assert_eq!(text!(chess_game_start_fen(game.0)).unwrap(), fen);
    assert_eq!(chess_game_revision(game.0), revision + 1);
    assert!(chess_game_undo(game.0) < 0 && chess_game_redo(game.0) < 0);

    assert_eq!(chess_game_set_mode(game.0, CHESS_MODE_STUDY), 0);
    assert_eq!(load(&game, START), 0);
    chess_game_undo(game.play("e4").0);
    game.play("d4");
    let pgn = text!(chess_game_pgn(game.0)).unwrap();
    assert!(pgn.ends_with("1. e4 ( 1. d4 ) *\n\n") && !pgn.contains("FEN"), "{pgn}");
}

#[test]
fn a_fen_that_is_refused_leaves_the_game_as_it_was() {
    let game = Game::new(CHESS_RULES_STANDARD);
    let before = game.play("e4 e5").save();
    assert_eq!(load(&game, "8/8/8 w"), CHESS_ERROR_SYNTAX);
    assert_eq!(load(&game, "8/8/8/8/8/8/8/4K3 w - - 0 1"), CHESS_ERROR_BAD_POSITION);
    assert_eq!(load(&game, &" ".repeat(4097)), CHESS_ERROR_LIMIT);
    assert_eq!(unsafe { chess_game_load_fen(game.0, null()) }, CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(game.save(), before);
    assert_eq!(unsafe { chess_game_load_fen(0, c(START).as_ptr()) }, CHESS_ERROR_BAD_HANDLE);
}
