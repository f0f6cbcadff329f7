//! Moves as people write them.

use crate::host::*;

#[track_caller]
fn assert_reads(fen: &str, texts: &[&str], wanted: i32) {
    let game = Game::at(fen);
    for text in texts {
        assert_eq!(game.parse(*text), wanted, "{text:?}");
    }
}

#[test]
fn a_piece_move_is_read_in_any_spelling() {
    let texts = [
        "Nf3",
        "nf3",
        "♘f3",
        "♞\u{fe0e}f3",
        "Ngf3",
        "N1f3",
        "Ng1f3",
        "Ng1-f3",
        "ng1–f3",
        "N-f3",
        "g1f3",
        "g1-f3",
        "g1 f3",
        "Nf3+",
        "Nf3++",
        "Nf3#",
        "Nf3!?",
        "Nf3⁉",
        " Nf3\r\n",
        "\u{feff}Nf3\u{a0}",
        "Nxf3",
    ];
    assert_reads(START, &texts, mv("g1f3"));
}

#[test]
fn pawn_moves_are_read_in_any_spelling() {
    assert_reads(START, &["e4", "Pe4", "pe4", "♙e4", "e2-e4", "e2e4"], mv("e2e4"));
    let texts = [
        "exd6",
        "ed6",
        "e:d6",
        "e×d6",
        "xd6",
        "exd6 e.p.",
        "exd6ep",
        "exd6+ e.p.",
        "exd6 e.p.+",
        "e5xd6 (ep)",
    ];
    assert_reads("6k1/8/8/3pP3/8/8/8/6K1 w - d6", &texts, mv("e5d6"));
    let texts = ["e8=B", "e8B", "e8b", "e8(B)", "e8/B", "e8=♗+", "e7e8b", "e7-e8=B"];
    assert_reads("8/4P3/8/8/8/k7/8/K7 w", &texts, mv("e7e8b"));
}

#[test]
fn castling_is_read_in_any_spelling() {
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R b kq";
    assert_reads(fen, &["O-O", "0-0", "o-o", "O‑O", "0—0!", "e8g8", "e8h8", "Ke8-g8"], mv("e8g8"));
    assert_reads(fen, &["O-O-O", "0–0–0", "O - O - O+", "e8c8", "e8a8"], mv("e8c8"));
    assert_reads(fen, &["Kg8"], CHESS_ERROR_NO_SUCH_MOVE);
    let game = Game::try_fen(CHESS_RULES_CHESS960, "1k6/8/8/8/8/8/8/6KR w K").unwrap();
    assert_eq!(game.parse("Kh1"), CHESS_ERROR_OWN_PIECE);
}

#[test]
fn a_leading_b_is_the_pawn_first_and_then_the_bishop() {
    assert_reads("6k1/8/8/8/8/2n5/1P1B4/6K1 w", &["bxc3", "bc3"], mv("b2c3"));
    assert_reads("6k1/8/8/8/8/2n5/1P1B4/6K1 w", &["bdc3", "bd2c3", "Bc3"], mv("d2c3"));
    assert_reads("6k1/8/8/8/8/2n5/3B4/6K1 w", &["bxc3", "bc3"], mv("d2c3"));
    assert_reads("1r4k1/8/8/8/8/2n5/1P1B4/1K6 w", &["bxc3"], mv("d2c3"));
    assert_reads("6k1/8/8/8/8/2n5/3B4/6K1 w", &["b2c3"], CHESS_ERROR_EMPTY_SQUARE);
    assert_reads("2r4k/1P6/4B3/8/8/8/8/6K1 w", &["bxc8"], CHESS_ERROR_PROMOTION_REQUIRED);
    assert_reads("6k1/7p/8/8/8/8/1B1B4/6K1 w", &["bc3"], CHESS_ERROR_AMBIGUOUS_MOVE);
}

#[test]
fn nothing_is_guessed() {
    let fen = "4k3/8/8/3p4/2P1P3/8/8/4K3 w";
    assert_reads(fen, &["d5"], CHESS_ERROR_NO_SUCH_MOVE);
    assert_reads(fen, &["xd5"], CHESS_ERROR_AMBIGUOUS_MOVE);
    assert_reads(
        START,
        &["Bg1f3", "Nd4", "Nbf3", "e5", "--", "0000", "Z0"],
        CHESS_ERROR_NO_SUCH_MOVE,
    );
    let texts = [
        "", " ", "+", "e", "e9", "i4", "1.e4", "1 e4", "-e4", "Sf3", "NNf3", "e4e5e6", "e4 junk",
        "O-O-O-O", "е4",
    ];
    assert_reads(START, &texts, CHESS_ERROR_SYNTAX);
    assert_eq!(Game::at(START).parse(*b"e4\xff"), CHESS_ERROR_SYNTAX);
}

#[test]
fn move_text_is_limited_to_four_kibibytes() {
    assert_reads(START, &[&format!("{:4096}", "e4")], mv("e2e4"));
    assert_reads(START, &[&format!("{:4097}", "e4")], CHESS_ERROR_LIMIT);
}

#[test]
fn refused_text_is_explained() {
    let game = Game::at("4k3/8/8/8/1b6/2N5/8/R3K1NR w - - 0 1");
    for (input, sentence) in [
        ("Ne2", ""),
        ("Nd5", "The knight on c3 is pinned by the bishop on b4."),
        ("Qd4", "White has no queen that can move to d4."),
        ("Nhf3", "White has no knight that fits \"Nhf3\" that can move to f3."),
        ("Bg1f3", "The piece on g1 is not a bishop."),
        ("O-O", "White has no right to castle kingside."),
        ("a\nb", "\"a\\nb\" is not a move such as e4, Nf3, O-O, e8=Q or g1f3."),
    ] {
        assert_eq!(explain_text(&game, input), sentence);
    }
    assert_eq!(
        explain_text(&Game::at("4k3/8/8/8/8/8/4K3/R6R w"), "Rd1"),
        "\"Rd1\" is ambiguous: the rooks on a1 and h1 can both move to d1."
    );
}

fn explain_text(game: &Game, input: &str) -> String {
    text!(chess_game_explain_text(game.0, c(input).as_ptr())).unwrap()
}

#[test]
fn moves_are_written_in_san_and_long_algebraic() {
    for (fen, uci, san, long) in [
        (START, "g1f3", "Nf3", "Ng1-f3"),
        ("3r3k/4P3/8/8/8/8/8/K5R1 w", "e7d8q", "exd8=Q+", "e7xd8=Q+"),
        ("6k1/5ppp/8/8/8/R7/8/R3K3 w", "a3a8", "Ra8#", "Ra3-a8#"),
        ("6k1/8/8/8/8/R7/8/R3K3 w", "a1a2", "R1a2", "Ra1-a2"),
        ("6k1/8/8/8/8/8/8/R3K3 w Q", "e1a1", "O-O-O", "O-O-O"),
    ] {
        let game = Game::at(fen);
        assert_eq!(
            (game.san(mv(uci)), game.long_algebraic(mv(uci))),
            (Ok(san.into()), Ok(long.into()))
        );
    }
    assert_eq!(Game::at(START).long_algebraic(mv("e2e5")), Err(CHESS_ERROR_WRONG_SHAPE));
    assert_eq!([uci(0), uci(mv("a7a8n"))], ["0000", "a7a8n"]);
    let pawn = text!(chess_move_uci(mv("a7a8p")));
    assert_eq!(pawn, Err(CHESS_ERROR_BAD_PROMOTION));
}
