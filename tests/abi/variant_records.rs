//! The variants in FEN, EPD, PGN, diagrams, saves and studies.

use crate::host::*;
use crate::variants::{ANTI, ATOMIC, CHECKS, HILL, HORDE, RACE, VARIANTS, ZH, at};

fn from_pgn(text: &str) -> Game {
    Game::adopt(unsafe { chess_game_create_from_pgn(c(text).as_ptr()) }).unwrap()
}

#[test]
fn a_fen_implies_the_rules_that_alone_can_hold_it() {
    let rules = |fen: &str| unsafe { chess_rules_of_fen(c(fen).as_ptr()) };
    let shuffled = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR";
    for rights in ["HFhf", "KQkq", "Kq", "f"] {
        assert_eq!(rules(&format!("{shuffled} w {rights} - 2 9")), CHESS_RULES_CHESS960);
    }
    for (fen, expected) in [
        (&*format!("{shuffled} w - - 2 9"), CHESS_RULES_STANDARD),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq", CHESS_RULES_STANDARD),
        ("r3k2r/8/8/8/8/8/8/R3K2R w HAha", CHESS_RULES_STANDARD),
        ("1r2k2r/8/8/8/8/8/8/1R2K2R_w_KQkq", CHESS_RULES_CHESS960),
        // Rights that were left in by mistake.
        ("r3k2r/8/8/8/8/8/8/R4K1R w KQkq", CHESS_RULES_STANDARD),
        ("r3k2r/8/8/8/8/8/8/2R1K2R w KQkq", CHESS_RULES_STANDARD),
        ("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq", CHESS_RULES_STANDARD),
        ("4k3/8/8/8/8/8/8/4K3[Qp] w", ZH),
        ("4k3/8/8/8/8/8/8/Q3K3 w - - 1+3 0 1", CHECKS),
        ("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1 +2+0", CHECKS),
        ("8/8 w", CHESS_ERROR_SYNTAX),
        ("8/8/8/8/8/8/8/8 w", CHESS_ERROR_BAD_POSITION),
    ] {
        assert_eq!(rules(fen), expected, "{fen}");
    }
}

#[test]
fn each_rule_set_is_found_by_the_names_that_others_give_it() {
    let parse = |name: &str| unsafe { chess_rules_parse(c(name).as_ptr()) };
    let names = [
        "Crazyhouse",
        "Atomic",
        "Antichess",
        "Three-check",
        "King of the Hill",
        "Horde",
        "Racing Kings",
    ];
    assert_eq!(VARIANTS.map(|rules| text!(chess_rules_pgn_name(rules)).unwrap()), names);
    assert_eq!(names.map(parse), VARIANTS);
    assert_eq!(
        ["3check", "3-check", "threeCheck", "kingofthehill", "racingkings", "chess"].map(parse),
        [CHECKS, CHECKS, CHECKS, HILL, RACE, 0]
    );
    assert_eq!(["Suicide", "Giveaway", "Losers", ""].map(parse), [CHESS_ERROR_UNSUPPORTED; 4]);
    assert_eq!(text!(chess_rules_pgn_name(11)), Err(CHESS_ERROR_BAD_ARGUMENT));
}

#[test]
fn each_variant_starts_from_its_own_fen() {
    assert_eq!(
        VARIANTS.map(|rules| Game::new(rules).fen()),
        [
            &START.replace(" w", "[] w"),
            START,
            &START.replace("KQkq", "-"),
            &START.replace("- 0", "- 3+3 0"),
            START,
            "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
            "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
        ]
    );
}

#[test]
fn a_fen_is_read_in_each_spelling() {
    let fen = |rest: &str| format!("4k3/8/8/8/8/8/8/4K2R{rest}");
    for (rules, written, wanted) in [
        (ZH, "", "[] w - - 0 1"),
        (ZH, "[-] b K", "[] b K - 0 1"),
        (ZH, "/ w", "[] w - - 0 1"),
        (ZH, "~/pPqN w K", "~[NPqp] w - - 0 1"),
        (ZH, "%7E%5BQ%5D_b_-_-_3_4", "~[Q] b - - 3 4"),
        (CHECKS, "", " w - - 3+3 0 1"),
        (CHECKS, " w - - 1+2", " w - - 1+2 0 1"),
        (CHECKS, " w - - 5 6 +2+1", " w - - 1+2 5 6"),
        (CHECKS, " w - - 5 6 1+2", " w - - 1+2 5 6"),
        (CHECKS, " w - - +3+0", " w - - 0+3 0 1"),
    ] {
        assert_eq!(at(rules, &fen(written)).fen(), fen(wanted));
    }
}

#[test]
fn a_set_up_that_cannot_be_played_is_refused_with_its_reason() {
    let (syntax, bad) = (CHESS_ERROR_SYNTAX, CHESS_ERROR_BAD_POSITION);
    let kings = |rest: &str| format!("4k3/8/8/8/8/8/8/4K3{rest}");
    for (rules, fen, code, reason) in [
        (ZH, kings("[K]"), syntax, "the pockets are \"K\", not letters"),
        (ZH, kings("/Q/Q"), syntax, "the pockets are \"Q/Q\""),
        (ZH, kings("[Q"), syntax, "does not end in \"]\""),
        (ZH, kings("~"), syntax, "\"~\" that follows no piece"),
        (ZH, "4k3/8/8/8/8/8/8/4K2Q~~".into(), syntax, "\"~\" that follows no piece"),
        (ZH, "4k3/8/8/8/8/8/8/4K~3".into(), bad, "The piece on e1 is marked as promoted"),
        (ZH, "4k3/8/8/8/8/8/P~7/4K3".into(), bad, "The piece on a2 is marked as promoted"),
        (ZH, kings(&format!("[{}]", "q".repeat(31))), bad, "more than 32 pieces"),
        (ZH, kings(&format!("[{}]", "Q".repeat(64))), bad, "more than 32 pieces"),
        (ZH, format!("4k3/8/8/8/8/8/8/4K2Q~[{}]", "Pp".repeat(8)), bad, "more than 16 pawns"),
        (ZH, "8/8/8/8/8/8/8/4K3".into(), bad, "Black has no king."),
        (HILL, kings("[]"), syntax, "\"[\" on rank 1"),
        (HILL, kings(" w - - 3+3"), syntax, "half-move clock"),
        (CHECKS, kings(" w - - 4+3"), syntax, "The count of checks is \"4+3\""),
        (CHECKS, kings(" w - - 0 1 +0+4"), syntax, "The count of checks is \"+0+4\""),
        (CHECKS, kings(" w - - 3+3 0 1 +0+0"), syntax, "\"+0+0\" follows them"),
        (CHECKS, kings(" w - - 0+0"), bad, "Both sides have given their last check."),
        (CHECKS, "8/8/8/8/8/8/8/4K3".into(), bad, "Black has no king."),
        (ATOMIC, "8/8/8/8/8/8/8/4K3 w".into(), bad, "Black has no king."),
        (ATOMIC, "4k3/8/8/8/8/8/8/K3K3 w".into(), bad, "White has 2 kings"),
        (ATOMIC, "4k2R/8/8/8/8/8/8/K7 w".into(), bad, "is in check from h8"),
        (ATOMIC, "4k3/8/8/8/8/8/8/K6P w".into(), bad, "The pawn on h1 is on a back rank."),
        (ANTI, "P7/8/8/8/8/8/8/7k".into(), bad, "The pawn on a8 is on a back rank."),
        (HORDE, kings(""), bad, "White has a king on e1, but the horde has none."),
        (HORDE, "8/8/8/8/8/8/8/P7".into(), bad, "Black has no king."),
        (HORDE, "4k3/8/8/8/8/8/8/Pp6".into(), bad, "The pawn on b1 is on a back rank."),
        (HORDE, "P3k3/8/8/8/8/8/8/8".into(), bad, "The pawn on a8 is on a back rank."),
        (HORDE, "R3k3/8/8/8/8/8/8/8 w".into(), bad, "is in check from a8"),
        (
            RACE,
            "8/8/8/8/8/8/P7/k6K".into(),
            bad,
            "There is a pawn on a2, but these rules have none.",
        ),
        (
            RACE,
            "8/8/8/8/8/8/8/k1r4K w".into(),
            bad,
            "The king on h1 is in check from c1, which these rules forbid.",
        ),
        (RACE, "8/8/8/8/8/8/8/7K w".into(), bad, "Black has no king."),
    ] {
        assert_eq!(Game::try_fen(rules, &*fen).err(), Some(code), "{fen}");
        let sentence = text!(chess_explain_fen(rules, c(&*fen).as_ptr())).unwrap();
        assert!(sentence.contains(reason), "{fen}: {sentence}");
    }
}

#[test]
fn an_edit_keeps_pockets_checks_and_the_marks_of_untouched_pieces() {
    let edited = |game: Game| {
        let pairs = [CHESS_ROOK, square("a1")];
        Game::adopt(unsafe { chess_game_edit(game.0, pairs.as_ptr(), 2, CHESS_BLACK) })
            .unwrap()
            .fen()
    };
    assert_eq!(edited(at(ZH, "4k3/8/8/8/8/8/8/Q~Q~2K3[n]")), "4k3/8/8/8/8/8/8/RQ~2K3[n] b - - 0 1");
    assert_eq!(
        edited(at(CHECKS, "4k3/8/8/8/8/8/8/4K3 w - - 1+2")),
        "4k3/8/8/8/8/8/8/R3K3 b - - 1+2 0 1"
    );
}

#[test]
fn epd_has_pockets_and_checks() {
    let normalized = |rules, epd: &str| text!(chess_epd_normalize(rules, c(epd).as_ptr())).unwrap();
    let board = "4k3/8/8/8/8/8/8/3QK3";
    assert_eq!(
        normalized(ZH, &format!("{board}/N w - - bm n@f6")),
        format!("{board}[N] w - - bm N@f6+;")
    );
    assert_eq!(
        normalized(CHECKS, &format!("{board} w - - 1+3 bm Qd7")),
        format!("{board} w - - 1+3 bm Qd7#;")
    );
    assert_eq!(
        normalized(CHECKS, &format!("{board} w - - 4 9 +1+0")),
        format!("{board} w - - 2+3 fmvn 9; hmvc 4;")
    );
}

#[test]
fn a_diagram_shows_pockets_and_checks() {
    let tail = |game: Game, style| {
        let diagram = text!(chess_game_diagram(game.0, CHESS_WHITE, style)).unwrap();
        diagram.split_once("g h\n").unwrap().1.to_owned()
    };
    let held = || at(ZH, "4k3/8/8/8/8/8/8/4K3[PQP]");
    assert_eq!(tail(held(), CHESS_DIAGRAM_ASCII), "White's pocket: Q P P\nBlack's pocket:\n");
    assert_eq!(tail(held(), CHESS_DIAGRAM_UNICODE), "White's pocket: ♕ ♙ ♙\nBlack's pocket:\n");
    assert_eq!(
        tail(at(CHECKS, "4k3/8/8/8/8/8/8/4K3 w - - 1+2"), 0),
        "White's checks to give: 1\nBlack's checks to give: 2\n"
    );
    assert_eq!(tail(Game::new(ATOMIC), 0), "");
}

#[test]
fn a_drop_is_read_in_each_spelling() {
    let game = at(ZH, "4k3/8/8/8/8/8/8/4K3[BP]");
    assert_eq!(
        ["@e4", "P@e4", "p@e4!", "P@E4", "♙@e4", "P @ e4"].map(|text| game.parse(text)),
        [mv("e4e4p"); 6]
    );
    assert_eq!(["B@b5+", "b@b5", "B@B5"].map(|text| game.parse(text)), [mv("b5b5b"); 3]);
    assert_eq!(
        ["b5b5b", "K@e4", "Bb5"].map(|text| game.parse(text)),
        [CHESS_ERROR_EMPTY_SQUARE, CHESS_ERROR_NOT_IN_POCKET, CHESS_ERROR_NO_SUCH_MOVE]
    );
    assert_eq!(Game::at(START).parse("N@e4"), CHESS_ERROR_SYNTAX);
}

#[test]
fn pgn_is_read_as_lichess_writes_it_and_written_as_python_chess_does() {
    let game =
        from_pgn("[Variant \"crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 (3.@c4 P@e3) @d4 *");
    let pgn = text!(chess_game_pgn(game.0)).unwrap();
    assert!(
        pgn.contains(
            "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. @e4 ( 3. @c4 @e3 ) 3... @d4 *"
        ),
        "{pgn}"
    );
    assert_eq!(chess_game_warning_count(game.0), 0);
}

#[test]
fn drops_and_king_promotions_are_read_in_other_languages() {
    for (tags, letters, text, wanted) in [
        (
            "[Variant \"zh\"] [FEN \"4k3/8/8/8/8/8/8/4K3[Np]\"]",
            c"KDTLS",
            "S@f3 @e5",
            ["f3f3n", "e5e5p"],
        ),
        (
            "[Variant \"zh\"] [FEN \"4k3/8/8/8/8/8/8/4K3[Nr]\"]",
            c"KDTLP",
            "P@f3 T@e5+",
            ["f3f3n", "e5e5r"],
        ),
        (
            "[Variant \"anti\"] [FEN \"8/P7/8/8/8/8/7p/8\"]",
            c"RDTFC",
            "a8=R h1=T",
            ["a7a8k", "h2h1r"],
        ),
    ] {
        let (reader, record) = (chess_reader_create(), format!("{tags}\n\n1. {text} *"));
        assert_eq!(unsafe { chess_reader_set_piece_letters(reader, letters.as_ptr()) }, 0);
        assert_eq!(unsafe { chess_reader_feed(reader, record.as_ptr(), record.len() as i32) }, 0);
        assert_eq!(chess_reader_finish(reader), 0);
        assert_eq!(Game::adopt(chess_reader_next(reader)).unwrap().history(), wanted.map(mv));
        assert_eq!(chess_reader_free(reader), 0);
    }
}

#[test]
fn a_variation_may_replace_an_explosion() {
    let game = from_pgn(
        "[Variant \"Atomic\"]\n\n1. Nf3 a6 2. Ne5 a5 3. Nxf7# (3. Nxd7# (3. Ng6 hxg6 (3... e6))) 1-0",
    );
    assert_eq!(chess_game_set_mode(game.0, CHESS_MODE_STUDY), 0);
    assert_eq!(chess_game_go_to_line(game.0, 3, 6), 0);
    assert_eq!(game.fen(), "rnbqkbnr/1ppp1ppp/4p1N1/p7/8/8/PPPPPPPP/RNBQKB1R w KQkq - 0 4");
}

#[test]
fn a_study_comes_to_the_same_position_by_any_way() {
    let mut random = fastrand::Rng::with_seed(17);
    for rules in VARIANTS.repeat(3) {
        let game = Game::new(rules);
        assert_eq!(chess_game_set_mode(game.0, CHESS_MODE_STUDY), 0);
        let mut visited = vec![(0, 0, game.snapshot())];
        for _ in 0..500 {
            if random.u8(..30) == 0 {
                chess_game_play(game.0, CHESS_NO_MOVE);
            } else if random.u8(..40) == 0 || game.play_any(&mut random).is_none() {
                let (line, ply, wanted) = random.choice(&visited).unwrap();
                assert_eq!(
                    (chess_game_go_to_line(game.0, *line, *ply), &game.snapshot()),
                    (0, wanted)
                );
            }
            visited.push((chess_game_line(game.0), chess_game_ply(game.0), game.snapshot()));
        }
        let pgn = text!(chess_game_pgn(game.0)).unwrap();
        assert_eq!(text!(chess_game_pgn(from_pgn(&pgn).0)).unwrap(), pgn);
        assert_eq!(Game::restore(&game.save()).unwrap().snapshot(), game.snapshot());
    }
}

#[test]
fn a_variants_save_is_of_version_2() {
    for rules in VARIANTS {
        let save = Game::new(rules).save();
        assert_eq!(save[4..6], [2, rules as u8]);
        let as_version_1 = sealed(&[&[1], &save[5..save.len() - 4]].concat());
        assert_eq!(Game::restore(&as_version_1).err(), Some(CHESS_ERROR_UNSUPPORTED));
    }
}
