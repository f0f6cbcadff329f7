//! The seven variants: their moves, refusals and endings.

use crate::host::*;

pub const ZH: i32 = CHESS_RULES_CRAZYHOUSE;
pub const ATOMIC: i32 = CHESS_RULES_ATOMIC;
pub const ANTI: i32 = CHESS_RULES_ANTICHESS;
pub const CHECKS: i32 = CHESS_RULES_THREE_CHECK;
pub const HILL: i32 = CHESS_RULES_KING_OF_THE_HILL;
pub const HORDE: i32 = CHESS_RULES_HORDE;
pub const RACE: i32 = CHESS_RULES_RACING_KINGS;
pub const VARIANTS: [i32; 7] = [ZH, ATOMIC, ANTI, CHECKS, HILL, HORDE, RACE];

#[track_caller]
pub fn at(rules: i32, fen: &str) -> Game {
    Game::try_fen(rules, fen).unwrap()
}

fn from_uci(text: &str) -> chess_move {
    unsafe { chess_move_from_uci(c(text).as_ptr()) }
}

#[test]
fn the_cases_that_python_chess_has_checked_hold() {
    let names = [
        "crazyhouse",
        "atomic",
        "antichess",
        "three_check",
        "king_of_the_hill",
        "horde",
        "racing_kings",
    ];
    for line in include_str!("../data/variants.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str().unwrap();
        let rules = VARIANTS[names.iter().position(|&name| name == field("rules")).unwrap()];
        let game = at(rules, field("fen"));
        game.play(field("moves"));
        let san = text!(chess_game_san_at(game.0, chess_game_ply(game.0) - 1)).unwrap_or_default();
        let result = ["*", "1-0", "0-1", "1/2-1/2"][chess_game_status(game.0) as usize];
        assert_eq!(
            [&*game.fen(), &san, result],
            ["final_fen", "san", "result"].map(field),
            "{line}"
        );
        assert_eq!(case["legal"], game.legal_moves().len(), "{line}");
    }
}

/// The counts are python-chess's.
#[test]
fn perft_agrees_with_the_reference() {
    for (rules, fen, depth, leaves) in [
        (ZH, "r3k2r/1P4Q~1/8/3pP3/8/8/1q~4p1/R3K2R[Np] w KQkq d6", 3, 383_580),
        (ATOMIC, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 88_298),
        (ATOMIC, "r6r/1P6/8/3pP3/8/8/4k1p1/R3K2R w KQ d6", 3, 36_774),
        (ANTI, "7k/1P1p4/8/4P3/1p6/8/P5p1/K1K5 w - -", 5, 95_639),
        (
            CHECKS,
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 2+1 0 1",
            3,
            97_848,
        ),
        (HILL, "r7/8/2k5/8/8/5K2/8/7R w - -", 4, 137_489),
        (HORDE, "r3k2r/1P6/8/8/1p1p4/5p2/P1P5/P1P1P1P1 w kq -", 4, 109_751),
        (RACE, "8/1k4K1/8/1n3B2/8/2r2N2/1b4R1/8 w - -", 3, 16_015),
    ] {
        assert_eq!(chess_game_perft(at(rules, fen).0, depth), leaves, "{rules} {fen}");
    }
}

#[test]
fn a_refusal_names_the_variants_rule() {
    let anti = "8/1P6/8/3p4/4P3/8/8/N6k w";
    let (zh, zh_check) = ("4k3/8/8/8/8/8/8/4K3[NPq] w", "4k3/8/8/8/8/8/8/r3K3[N] w");
    let must = "A capture is compulsory: the pawn on e4 can take the pawn on d5.";
    for (rules, fen, text, code, sentence) in [
        (ANTI, anti, "e4e5", CHESS_ERROR_CAPTURE_REQUIRED, must),
        (ANTI, anti, "b7b8", CHESS_ERROR_CAPTURE_REQUIRED, must),
        (
            ANTI,
            "8/8/8/3pP3/8/8/8/8 w - d6",
            "e5e6",
            CHESS_ERROR_CAPTURE_REQUIRED,
            "A capture is compulsory: the pawn on e5 can take the pawn on d5.",
        ),
        (
            ANTI,
            "8/P7/8/8/8/8/8/7k w",
            "a7a8",
            CHESS_ERROR_PROMOTION_REQUIRED,
            "The pawn on a7 must promote on a8: choose a queen, rook, bishop, knight or king.",
        ),
        (
            ATOMIC,
            "4k3/8/8/8/8/8/3n4/3QK3 w",
            "e1d2",
            CHESS_ERROR_OWN_KING_EXPLODES,
            "The king on e1 cannot capture: it would explode.",
        ),
        (
            ATOMIC,
            "8/8/8/8/8/2k5/3n4/3QK3 w",
            "d1d2",
            CHESS_ERROR_OWN_KING_EXPLODES,
            "The queen on d1 cannot capture on d2: White's own king on e1 would explode.",
        ),
        (
            ATOMIC,
            "4r2k/8/8/3p4/4B3/8/8/3RK3 w",
            "d1d5",
            CHESS_ERROR_KING_IN_CHECK,
            "The rook on d1 cannot capture on d5: the explosion would open the king on e1 to the rook on e8.",
        ),
        (ATOMIC, "8/8/8/8/8/8/4k3/R3K2r w Q", "e1c1", 0, ""),
        (
            ATOMIC,
            "8/8/8/8/8/8/5k2/R3K2r w Q",
            "e1c1",
            CHESS_ERROR_CASTLING_THROUGH_CHECK,
            "White cannot castle queenside: the rook on h1 attacks d1, which the king must cross.",
        ),
        (
            RACE,
            "8/8/8/8/8/k7/7R/7K w",
            "h2h3",
            CHESS_ERROR_CHECK_FORBIDDEN,
            "Giving check is not allowed: moving the rook on h2 to h3 would check the king on a3.",
        ),
        (
            RACE,
            "8/8/8/8/8/k4K1R/8/8 w",
            "f3f4",
            CHESS_ERROR_CHECK_FORBIDDEN,
            "Giving check is not allowed: moving the king on f3 to f4 would check the king on a3.",
        ),
        (
            RACE,
            "8/8/8/8/8/k1K5/8/8 w",
            "c3b3",
            CHESS_ERROR_KING_IN_CHECK,
            "The king on c3 cannot move to b3, where the king on a3 would attack it.",
        ),
        (
            HORDE,
            "4k3/8/8/8/8/8/8/P7 w",
            "a1a4",
            CHESS_ERROR_WRONG_SHAPE,
            "The pawn on a1 cannot move to a4: a pawn of the horde steps one square forward, or two from the first two rows.",
        ),
        (HORDE, "4k3/8/8/8/8/8/n7/P7 w", "a1a3", CHESS_ERROR_GAME_OVER, "The game is over."),
        (
            HORDE,
            "4k3/8/8/8/8/8/n7/P6P w",
            "a1a3",
            CHESS_ERROR_PATH_BLOCKED,
            "The pawn on a1 cannot reach a3: the knight on a2 is in the way.",
        ),
        (ZH, zh, "Q@e4", CHESS_ERROR_NOT_IN_POCKET, "White has no queen in the pocket."),
        (
            ZH,
            zh,
            "P@a1",
            CHESS_ERROR_BAD_DROP,
            "A pawn cannot be dropped on a1, which is on a back rank.",
        ),
        (ZH, zh, "N@e8", CHESS_ERROR_BAD_DROP, "A knight cannot be dropped on the king on e8."),
        (
            ZH,
            zh_check,
            "N@f1",
            CHESS_ERROR_KING_IN_CHECK,
            "The king on e1 is in check from the rook on a1, and dropping a knight on f1 does not stop that.",
        ),
        (ZH, zh_check, "N@d1", 0, ""),
        (HILL, START, "N@e4", CHESS_ERROR_EMPTY_SQUARE, "There are no drops under these rules."),
        (
            HILL,
            "8/P7/8/8/8/8/8/K6k w",
            "a7a8k",
            CHESS_ERROR_BAD_PROMOTION,
            "The pawn on a7 can promote only to a queen, rook, bishop or knight.",
        ),
    ] {
        let (game, mv) = (at(rules, fen), from_uci(text));
        assert_eq!(
            (chess_game_check_move(game.0, mv).min(0), &*game.explain(mv)),
            (code, sentence),
            "{text} in {fen}"
        );
        assert!(code == 0 || code == -1 || chess_error_kind(code) == CHESS_KIND_REFUSED_MOVE);
    }
    assert_eq!(
        text!(chess_game_explain_square(at(ANTI, anti).0, square("a1"))).unwrap(),
        "The knight on a1 has no legal move: a capture is compulsory, and the pawn on e4 can take the pawn on d5."
    );
}

#[test]
fn each_variant_ends_in_its_own_way_and_undo_reopens_it() {
    let [white, black, draw] = [CHESS_STATUS_WHITE_WON, CHESS_STATUS_BLACK_WON, CHESS_STATUS_DRAW];
    for (rules, fen, san, outcome) in [
        (ZH, "6rk/6pp/8/8/8/8/8/K7[N] w", "N@f7#", (white, CHESS_ENDING_CHECKMATE)),
        // From check.
        (ATOMIC, "3nk3/8/8/8/8/8/8/r2R3K w", "Rxd8#", (white, CHESS_ENDING_VARIANT)),
        (ATOMIC, "7k/8/8/8/8/8/8/K5Q1 w", "Qg7#", (white, CHESS_ENDING_CHECKMATE)),
        (ANTI, "8/8/8/8/8/8/8/R6k w", "Rxh1#", (black, CHESS_ENDING_VARIANT)),
        (ANTI, "8/8/8/8/p7/8/P7/8 w", "a3#", (black, CHESS_ENDING_VARIANT)),
        (CHECKS, "3qk3/8/8/8/8/8/8/4K3 b - - 3+1", "Qe7#", (black, CHESS_ENDING_VARIANT)),
        (HILL, "8/8/3k4/8/8/8/8/K7 b", "Kd5#", (black, CHESS_ENDING_VARIANT)),
        (HORDE, "7k/5P2/6PP/8/8/8/8/8 w", "f8=Q#", (white, CHESS_ENDING_CHECKMATE)),
        (HORDE, "7k/7P/8/8/8/8/8/8 b", "Kxh7#", (black, CHESS_ENDING_VARIANT)),
        (RACE, "6K1/k7/8/8/8/8/8/8 b", "Ka8", (draw, CHESS_ENDING_VARIANT)),
        // Black's way is guarded, or blocked by its own pieces.
        (RACE, "8/k5K1/8/8/8/8/8/1R5B w", "Kg8#", (white, CHESS_ENDING_VARIANT)),
        (RACE, "nn6/k5K1/8/8/8/8/8/8 w", "Kg8#", (white, CHESS_ENDING_VARIANT)),
    ] {
        let game = at(rules, fen);
        let (before, mv) = (game.snapshot(), game.parse(san));
        assert_eq!(game.san(mv).as_deref(), Ok(san), "{fen}");
        assert_eq!((game.play(san).outcome(), chess_game_perft(game.0, 1)), (outcome, 0), "{fen}");
        assert_eq!(at(rules, &game.fen()).outcome(), outcome, "{fen}");
        assert_eq!((chess_game_undo(game.0), game.snapshot()), (mv, before));
    }
}

#[test]
fn in_antichess_a_side_without_pieces_has_won_whoever_is_to_move() {
    for fen in ["8/8/8/8/8/8/8/7r w", "8/8/8/8/8/8/8/7r b"] {
        assert_eq!(at(ANTI, fen).outcome(), (CHESS_STATUS_WHITE_WON, CHESS_ENDING_VARIANT));
    }
}

#[test]
fn only_a_pawn_of_the_horde_steps_twice_from_the_first_rank() {
    let refusal = |rules, fen, text| chess_game_check_move(at(rules, fen).0, mv(text));
    assert_eq!(refusal(HORDE, "4k3/8/8/8/8/8/8/N6P w", "a1b4"), CHESS_ERROR_WRONG_SHAPE);
    let other = CHESS_RULES_KING_CAPTURE_DOUBLE_STEP;
    assert_eq!(refusal(other, "4k3/8/8/8/8/8/8/P6K w", "a1a3"), CHESS_ERROR_WRONG_SHAPE);
}

#[test]
fn mating_material_is_judged_by_each_variants_way_to_win() {
    for (rules, fen, wanted) in [
        (ZH, "4k3/8/8/8/8/8/8/4K3[]", [0, 0]),
        (ZH, "4k3/8/8/8/8/8/8/4K3[b]", [0, 0]),
        (ZH, "4k3/8/8/8/8/8/8/N3K3[]", [0, 0]),
        (ZH, "4k3/8/8/8/8/8/8/N~3K3[]", [1, 1]),
        (ZH, "4k3/8/8/8/8/8/8/B3K3[b]", [1, 1]),
        (ZH, "4k3/8/8/8/8/8/8/4K3[p]", [1, 1]),
        (ATOMIC, "4k3/8/8/8/8/8/8/Q3K3", [1, 0]),
        (ATOMIC, "4k3/8/8/8/8/8/P7/4K3", [1, 0]),
        (ATOMIC, "4k3/8/8/8/8/8/8/B3K3", [0, 0]),
        (ATOMIC, "4k3/8/8/8/8/8/8/NB2K3", [1, 0]),
        (ATOMIC, "4k3/8/8/8/8/8/8/NN2K3", [0, 0]),
        (ATOMIC, "4k3/8/8/8/8/8/8/NNN1K3", [1, 0]),
        (ATOMIC, "n3k3/8/8/8/8/8/8/B3K3", [1, 1]),
        (ATOMIC, "b3k3/8/8/8/8/8/8/B3K3", [0, 0]),
        (ATOMIC, "1b2k3/8/8/8/8/8/8/1B2K3", [0, 0]),
        (ATOMIC, "1b2k3/8/8/8/8/8/8/B3K3", [1, 1]),
        (ATOMIC, "b3k3/8/8/8/8/8/8/BB2K3", [1, 1]),
        (ATOMIC, "8/8/8/8/8/8/8/4K3 b", [1, 0]),
        (ANTI, "8/8/8/8/8/8/8/N5n1 w", [1, 0]),
        (ANTI, "8/8/8/8/8/8/8/N6n w", [0, 1]),
        (ANTI, "8/8/8/8/8/8/8/NN5n w", [1, 1]),
        (ANTI, "8/8/8/8/8/8/8/N6b w", [1, 1]),
        (ANTI, "8/8/8/8/8/8/8/BB5b w", [0, 1]),
        (ANTI, "8/8/8/8/8/8/8/BB4b1 w", [0, 1]),
        (ANTI, "8/8/8/8/8/8/8/B5b1 w", [1, 1]),
        (ANTI, "8/8/8/8/8/8/8/1B5b w", [1, 1]),
        (ANTI, "8/8/8/8/8/8/8/7b w", [1, 0]),
        (ANTI, "8/8/8/8/8/8/8/7r w", [1, 0]),
        (CHECKS, "4k3/8/8/8/8/8/8/N3K3", [1, 0]),
        (HILL, "4k3/8/8/8/8/8/8/4K3", [1, 1]),
        (HORDE, "4k3/8/8/8/8/8/8/P7", [1, 1]),
        (HORDE, "4k3/8/8/8/8/8/8/8", [0, 1]),
        (RACE, "8/8/8/8/8/8/8/k6K", [1, 1]),
    ] {
        let game = at(rules, fen);
        assert_eq!(
            [0, 1].map(|side| chess_game_has_mating_material(game.0, side)),
            wanted,
            "{fen}"
        );
        assert_eq!([0, 1].map(|side| chess_game_can_win(game.0, side, 1)), wanted, "{fen}");
    }
}

#[test]
fn a_flag_fall_loses_only_to_a_side_that_could_win() {
    for (rules, fen, status) in [
        (CHECKS, "4k3/8/8/8/8/8/8/N3K3 w", CHESS_STATUS_DRAW),
        (HILL, "4k3/8/8/8/8/8/8/N3K3 w", CHESS_STATUS_BLACK_WON),
        (ANTI, "8/8/8/8/8/8/8/N5n1 w", CHESS_STATUS_DRAW),
    ] {
        let game = at(rules, fen);
        assert_eq!(unsafe { chess_game_set_time_control(game.0, c"60".as_ptr()) }, 0);
        assert_eq!(chess_game_start_clock(game.0, 0), 0);
        assert_eq!(chess_game_set_time(game.0, 60_000), status, "{fen}");
    }
}

#[test]
fn in_crazyhouse_a_position_comes_again_after_captures() {
    let game = at(ZH, "4k3/8/8/8/8/8/8/4K3[Pp] w");
    let cycle = "@d7+ Kxd7 Kd1 @e2+ Kxe2 Kd8 Ke1 Ke8";
    // The pawns have changed hands: White has one again, and so has Black.
    game.play(cycle);
    assert_eq!(chess_game_repetitions(game.0), 2);
    game.play(cycle).play(cycle).play(cycle);
    assert_eq!(game.outcome(), (CHESS_STATUS_DRAW, CHESS_ENDING_FIVEFOLD_REPETITION));

    let exchange = at(ZH, "4k3/8/8/3n4/8/8/3K4/1N6[] w");
    exchange.play("Nc3 Nxc3 Kxc3 N@d5+ Kd2 Kd8 Kd1 Ke8 N@b1 Kd8 Ke1 Kd7 Kd2 Ke8");
    assert_eq!(chess_game_repetitions(exchange.0), 2);

    // Far more plies than are scanned.
    assert_eq!(chess_game_set_draw_policy(game.0, CHESS_DRAWS_ON_CLAIM), 0);
    (0..40).for_each(|_| _ = game.play(cycle));
    assert_eq!(chess_game_repetitions(game.0), 45);
    assert_eq!(chess_game_go_to(game.0, 8 * 30), 0);
    assert_eq!(chess_game_repetitions(game.0), 31);
}

#[test]
fn pockets_marks_and_checks_are_part_of_a_position() {
    let board = |rest: &str| format!("4k3/8/8/8/8/8/8/4K2Q{rest}");
    let games = [
        (ZH, ["[]", "~[]", "[P]", "[p]", "[PP]", "[N]"].as_slice()),
        (CHECKS, &[" w - - 3+3", " w - - 2+3", " w - - 3+2", " w - - 1+3", " w - - 3+1"]),
    ];
    for (rules, rests) in games {
        let games: Vec<_> = rests.iter().map(|rest| at(rules, &board(rest))).collect();
        assert_eq!(games[0].hash(), Game::at(&board("")).hash());
        for (index, game) in games.iter().enumerate() {
            assert_eq!(Game::from_position(&game.position()).unwrap().fen(), game.fen());
            for other in &games[..index] {
                assert!(other.hash() != game.hash() && other.position() != game.position());
            }
        }
    }
    let game = at(CHECKS, &board(""));
    game.play("Qh5+ Kd8 Qh1 Ke8");
    assert_eq!(chess_game_repetitions(game.0), 1);
    assert_eq!(
        [0, 1, 2].map(|side| chess_game_remaining_checks(game.0, side)),
        [2, 3, CHESS_ERROR_BAD_ARGUMENT]
    );
    assert_eq!(chess_game_remaining_checks(Game::new(ZH).0, 0), CHESS_ERROR_NOT_FOUND);
}

/// Hashes may be stored, so the way in which they are made stays.
#[test]
fn the_hashes_of_pockets_and_checks_stay_the_same() {
    let extra = |rules, fen: &str| at(rules, fen).hash() ^ Game::at("4k3/8/8/8/8/8/8/4K2Q").hash();
    assert_eq!(extra(ZH, "4k3/8/8/8/8/8/8/4K2Q~[Pq]"), 0x66ff_1d4b_170d_d313);
    assert_eq!(extra(CHECKS, "4k3/8/8/8/8/8/8/4K2Q w - - 2+1"), 0x9a35_82ce_6cf8_c6c6);
}

#[test]
fn drops_and_king_promotions_have_calls_of_their_own() {
    let [e4, e7, e8] = ["e4", "e7", "e8"].map(square);
    let (drop, promotion) =
        (chess_move_pack_drop(CHESS_PAWN, e4), chess_move_pack_king_promotion(e7, e8));
    assert_eq!([drop, promotion], [mv("e4e4p"), mv("e7e8k")]);
    assert_eq!([uci(drop), uci(promotion)], ["P@e4", "e7e8k"]);
    assert_eq!(["p@E4", "e7e8K"].map(from_uci), [drop, promotion]);
    assert_eq!(["K@e4", "@e4", "e4e4n", "N@e9"].map(from_uci), [CHESS_ERROR_SYNTAX; 4]);
    assert_eq!([drop, promotion, 0].map(|mv| chess_move_dropped(mv)), [CHESS_PAWN, 0, 0]);
    assert_eq!(chess_move_promotion(promotion), CHESS_KING);
    assert_eq!(chess_move_pack_drop(CHESS_KING, e4), CHESS_ERROR_BAD_DROP);
    assert_eq!(chess_move_pack_drop(0, e4), CHESS_ERROR_BAD_ARGUMENT);
    for refused in [
        chess_move_pack(e4, e4, CHESS_PAWN),
        chess_move_pack(e7, e8, CHESS_KING),
        chess_move_pack_king_promotion(e4, e4),
    ] {
        assert_eq!(refused, CHESS_ERROR_BAD_PROMOTION);
    }
}

#[test]
fn a_promoted_piece_goes_to_the_pocket_as_a_pawn() {
    let game = at(ZH, "1nr1k3/P7/8/8/8/8/8/4K3[] w");
    assert_eq!(chess_game_pocketed(game.0, game.parse("axb8=Q")), CHESS_KNIGHT);
    game.play("axb8=Q");
    assert_eq!(["b8", "c8"].map(|name| chess_game_is_promoted(game.0, square(name))), [1, 0]);
    game.play("Rxb8 N@e4");
    assert_eq!(
        [0, 1, 2, 3].map(|ply| chess_game_pocketed_at(game.0, ply)),
        [CHESS_KNIGHT, 8 + CHESS_PAWN, 0, CHESS_ERROR_NOT_FOUND]
    );
    assert_eq!(
        [CHESS_PAWN, CHESS_QUEEN, CHESS_KING].map(|kind| chess_game_pocket(game.0, 1, kind)),
        [1, 0, 0]
    );
    let facts = list!(chess_game_describe_at(game.0, 2)).unwrap();
    assert_eq!(facts, [mv("e4e4n"), 0, CHESS_KNIGHT, -1, square("e4"), 0, -1, -1, -1, 0, 0, 0, 0]);

    assert_eq!(list!(chess_game_legal_drops(game.0, CHESS_PAWN)).unwrap().len(), 47);
    assert_eq!(list!(chess_game_legal_drops(game.0, CHESS_KNIGHT)), Ok(vec![]));
    assert_eq!(list!(chess_game_legal_moves_from(game.0, square("d4"))), Ok(vec![]));
    assert_eq!(chess_game_go_to(game.0, 1), 0);
    assert_eq!(game.fen(), "1Q~r1k3/8/8/8/8/8/8/4K3[N] b - - 0 1");

    let standard = Game::at("1nr1k3/P7/8/8/8/8/8/4K3 w");
    assert_eq!(chess_game_pocketed(standard.0, standard.parse("axb8=Q")), 0);
    assert_eq!(chess_game_is_promoted(standard.play("axb8=Q").0, square("b8")), 0);
}

#[test]
fn an_explosion_lists_all_that_it_removes() {
    let game = at(ATOMIC, "r3k2r/1b1n4/1p6/2pP4/8/8/8/4K3 w kq c6");
    let pair = |piece, name| [piece, square(name)];
    let wanted = [pair(9, "c5"), pair(1, "d5"), pair(11, "b7"), pair(10, "d7")].concat();
    assert_eq!(list!(chess_game_explosion(game.0, mv("d5c6"))), Ok(wanted.clone()));
    assert_eq!(list!(chess_game_explosion(game.0, mv("d5d6"))), Ok(vec![]));
    assert_eq!(list!(chess_game_explosion(game.0, mv("d5d7"))), Err(CHESS_ERROR_WRONG_SHAPE));
    assert_eq!(chess_game_play(game.0, mv("d5c6")), 8 + CHESS_PAWN);
    assert_eq!(game.fen(), "r3k2r/8/1p6/8/8/8/8/4K3 b kq - 0 1");
    assert_eq!(list!(chess_game_explosion_at(game.0, 0)), Ok(wanted));
    assert_eq!(list!(chess_game_explosion_at(game.0, 1)), Err(CHESS_ERROR_NOT_FOUND));
    assert_eq!(
        [0, 1].map(|side| list!(chess_game_captured(game.0, side)).unwrap()),
        [vec![1], vec![9, 11, 10]]
    );

    let game = at(ATOMIC, "r3k2r/7p/8/8/8/8/8/4K2R w Kkq");
    assert_eq!(game.play("Rxh7").fen(), "r3k3/8/8/8/8/8/8/4K3 b q - 0 1");
}

#[test]
fn a_side_without_a_king_has_no_checks_or_pins() {
    // Were a missing king read as a1, the rook would check it and the bishop would pin.
    let game = at(HORDE, "r3k2b/8/8/8/3P4/8/8/8 w");
    assert_eq!((chess_game_is_check(game.0), game.legal_moves()), (0, vec![mv("d4d5")]));
    assert_eq!(list!(chess_game_pins(game.0, CHESS_WHITE)), Ok(vec![]));
    assert_eq!(chess_game_king_square(game.0, CHESS_WHITE), CHESS_ERROR_NOT_FOUND);
    assert!(at(HORDE, "8/7P/8/8/8/2k5/8/8 b").legal_moves().contains(&mv("c3b2")));

    // Nor has a king that touches the other.
    let game = at(ATOMIC, "4r3/8/8/8/8/4N3/3k4/r3K3 w");
    assert_eq!((chess_game_is_check(game.0), list!(chess_game_pins(game.0, 0))), (0, Ok(vec![])));
}

#[test]
fn the_longest_fen_and_list_of_moves_that_are_known_fit_their_buffers() {
    let game = at(ZH, "k1KQ~4/BR3Q~2/2Q~4Q~/4Q~3/1Q~4Q~1/3Q~4/Q~4Q~2/2Q4Q~[QRBNP] w - - 0 1");
    let mut moves = [0; CHESS_MAX_MOVES as usize];
    assert_eq!(unsafe { chess_game_legal_moves(game.0, moves.as_mut_ptr(), CHESS_MAX_MOVES) }, 461);

    let fen = "1n1b1r1k/n~1n~1n~1n~1/1b~1b~1b~1b~/n1b1q1r1/1N1B1Q1R/N~1N~1N~1N~1/1B~1B~1B~1B~/K1N1B1R1[] w - - 9999999 9999999";
    assert_eq!(at(ZH, fen).fen(), fen);
}

#[test]
fn a_double_step_from_the_first_row_allows_no_en_passant_across_the_edge() {
    let game = at(HORDE, "4k3/8/8/8/p7/6p1/8/7P w");
    game.play("h3");
    assert_eq!(game.hash(), at(HORDE, &game.fen()).hash());
    assert_eq!(chess_game_perft(game.0, 1), 7);
}

#[test]
fn the_longest_fens_are_written_whole() {
    let counters = "9999999 9999999";
    let marked =
        "r1n~1k2r/1n~1n~1b~1n~/b1b1n1n1/1n~1n~1n~1q/Q1N~1N~1N~1/1N1N1B1B/N~1N~1N~1N~1/R1N~1K2R";
    let full = "rnbqkbnr/pppppppp/p1p1p1p1/1p1p1p1p/P1P1P1P1/1P1P1P1P/PPPPPPPP/RNBQKBNR";
    for (rules, fen) in [
        (ZH, format!("{marked}[] w KQkq - {counters}")),
        (ZH, format!("4k3/8/8/8/8/8/8/4K3[QQRRRRBBBBNNNNPPPPPPPPPPPPPPPP] w - - {counters}")),
        (CHECKS, format!("{full} w KQkq - 3+3 {counters}")),
    ] {
        assert_eq!(at(rules, &fen).fen(), fen);
    }
}
