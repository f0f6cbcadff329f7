//! Study mode. `exercises/study.rs` sets random sessions against a naive tree.

use crate::host::*;
use crate::reader::movetext_of;

const NOT_FOUND: i32 = CHESS_ERROR_NOT_FOUND;
const WON: &str = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 1-0";

#[test]
fn play_mode_is_the_default_and_refuses_what_needs_a_study() {
    let game = Game::from_pgn(WON);
    let saved = game.save();
    assert_eq!((chess_game_mode(game.0), chess_game_line(game.0)), (CHESS_MODE_PLAY, 0));
    let refusals = [
        chess_game_go_to_line(game.0, 1, 2),
        chess_game_promote_variation(game.0, 1),
        chess_game_make_main_line(game.0, 1),
        chess_game_merge(game.0, game.0),
    ];
    assert_eq!((refusals, game.save()), ([CHESS_ERROR_WRONG_MODE; 4], saved));
    assert_eq!(chess_game_set_mode(game.0, 2), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!((chess_game_go_to_line(game.0, 0, 1), game.point()), (0, (0, 1)));
}

#[test]
fn a_point_or_a_line_that_does_not_exist_is_not_found() {
    let game = Game::study(WON);
    for (line, ply) in [(0, 4), (1, 0), (1, 5), (4, 2)] {
        assert_eq!(chess_game_go_to_line(game.0, line, ply), NOT_FOUND);
    }
    for line in [0, 4] {
        assert_eq!(chess_game_promote_variation(game.0, line), NOT_FOUND);
        assert_eq!(chess_game_variation_parent(game.0, line), NOT_FOUND);
        assert_eq!(chess_game_shift_variation(game.0, line, 0), NOT_FOUND);
    }
    assert_eq!([0, 4].map(|line| chess_game_make_main_line(game.0, line)), [0, NOT_FOUND]);
    assert_eq!(
        (chess_game_variation_parent(game.0, 2), chess_game_variation_ply(game.0, 2)),
        (1, 2)
    );
}

#[test]
fn a_declared_result_is_kept_for_the_record_and_blocks_no_move() {
    let game = Game::at(START);
    chess_game_resign(game.play("e4 e5").0, CHESS_BLACK);
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    assert_eq!((game.outcome(), chess_game_result(game.0)), ((0, 0), CHESS_STATUS_WHITE_WON));
    game.play("Nf3");
    chess_game_go_to(game.0, 1);
    game.play("c5");
    assert_eq!(game.movetext(), "1. e4 e5 ( 1... c5 ) 2. Nf3 1-0");
    assert_eq!(chess_game_flag_fall(game.0, CHESS_WHITE), 0);
    assert_eq!((game.outcome(), &*game.movetext()), ((0, 0), "1. e4 e5 ( 1... c5 ) 2. Nf3 0-1"));
    chess_game_set_mode(game.0, CHESS_MODE_PLAY);
    assert_eq!((game.point(), game.outcome()), ((0, 1), (0, 0)));
    chess_game_go_to(game.0, 3);
    assert_eq!(game.outcome(), (CHESS_STATUS_BLACK_WON, CHESS_ENDING_TIMEOUT));
}

#[test]
fn an_offer_stands_until_the_current_point_moves() {
    for (line, ply, wanted) in [(0, 1, CHESS_WHITE), (1, 2, NOT_FOUND)] {
        let game = Game::study(WON);
        chess_game_go_to_line(game.0, line, ply);
        chess_game_offer_draw(game.0, CHESS_WHITE);
        chess_game_go_to_line(game.0, line, ply);
        assert_eq!(chess_game_draw_offer(Game::restore(&game.save()).unwrap().0), CHESS_WHITE);
        chess_game_set_mode(game.0, CHESS_MODE_PLAY);
        assert_eq!(chess_game_draw_offer(game.0), wanted);
    }
}

#[test]
fn the_tags_describe_the_main_line_wherever_the_current_point_is() {
    let game = Game::study(
        "[PlyCount \"0\"] [Result \"0-1\"] [Termination \"Normal\"] f3 e5 g4 (g3) Qh4#",
    );
    let whole = game.pgn();
    assert!(whole.contains("[PlyCount \"4\"]\n[Termination") && whole.ends_with("0-1\n\n"));
    assert_eq!(game.export(CHESS_SCOPE_PATH, 0), game.export(CHESS_SCOPE_MAIN_LINE, 0));
    chess_game_go_to_line(game.0, 1, 3);
    assert_eq!(game.pgn(), whole);
    let path = game.export(CHESS_SCOPE_PATH, 0);
    assert!(path.ends_with("[Result \"*\"]\n[PlyCount \"3\"]\n\n1. f3 e5 2. g3 *\n\n"), "{path}");
}

#[test]
fn pgn_is_written_with_some_of_the_moves_or_less_about_each() {
    let game = Game::study("{s} e4 $1 {a} (d4) {b} e5 ($142 {c} c5 $5 {d} Nf3) Nf3 1-0");
    chess_game_go_to_line(game.0, 2, 2);
    for (scope, detail, wanted) in [
        (
            CHESS_SCOPE_TREE,
            CHESS_DETAIL_NAGS,
            "1. e4 $1 ( 1. d4 ) 1... e5 ( $142 1... c5 $5 2. Nf3 ) 2. Nf3 1-0",
        ),
        (CHESS_SCOPE_MAIN_LINE, CHESS_DETAIL_ALL, "{ s } 1. e4 $1 { a b } 1... e5 2. Nf3 1-0"),
        (CHESS_SCOPE_MAIN_LINE, CHESS_DETAIL_MOVES, "1. e4 e5 2. Nf3 1-0"),
        (CHESS_SCOPE_PATH, CHESS_DETAIL_ALL, "{ s } 1. e4 $1 { a c } 1... c5 $142 $5 { d } *"),
    ] {
        assert_eq!(movetext_of(&game.export(scope, detail)), wanted);
    }
    for (scope, detail) in [(3, 0), (0, 3)] {
        assert_eq!(
            text!(chess_game_export_pgn(game.0, scope, detail)),
            Err(CHESS_ERROR_BAD_ARGUMENT)
        );
    }
}

#[test]
fn promotion_takes_what_stands_before_a_move_along() {
    let game =
        Game::study("{s} e4 {a} (d4) {b} e5 {c} (e6) ($142 {d} c5 $5 (c6) Nf3 (c3)) Nf3 (f4)");
    assert_eq!((chess_game_promote_variation(game.0, 3), game.point()), (0, (3, 3)));
    let wanted = "{ s } 1. e4 { a } ( 1. d4 ) { d } 1... c5 $142 $5 \
        ( { b } 1... e5 { c } 2. Nf3 ( 2. f4 ) ) ( 1... e6 ) ( 1... c6 ) 2. Nf3 ( 2. c3 ) *";
    assert_eq!(game.movetext(), wanted);

    let game = Game::study("e4 ($1 d4 ($2 c4))");
    assert_eq!(chess_game_promote_variation(game.0, 2), 0);
    assert_eq!(game.movetext(), "1. e4 ( 1. c4 $2 ( 1. d4 $1 ) ) *");
}

#[test]
fn redoing_enters_a_variation_whose_moves_get_another_number() {
    let game = Game::study("e4 (d4 (c4))");
    assert_eq!(
        [chess_game_go_to_line(game.0, 1, 0), chess_game_promote_variation(game.0, 2)],
        [0, 0]
    );
    assert_eq!((chess_game_redo(game.0), game.point()), (mv("d2d4"), (2, 1)));
}

#[test]
fn a_variation_of_a_first_move_becomes_the_main_line_in_one_step() {
    let game = Game::study("e4 e5 (c5 (e6 (d5)))");
    assert_eq!(chess_game_make_main_line(game.0, 2), 0);
    assert_eq!(game.movetext(), "1. e4 e6 ( 1... e5 ) ( 1... c5 ( 1... d5 ) ) *");
    assert_eq!([1, 2, 3].map(|line| chess_game_variation_parent(game.0, line)), [0, 0, 1]);
}

#[test]
fn play_mode_takes_nothing_but_the_main_line_from_a_study() {
    let game = Game::study(WON);
    chess_game_go_to_line(game.0, 1, 3);
    chess_game_set_mode(game.0, CHESS_MODE_PLAY);
    assert_eq!((chess_game_redo(game.0), game.point()), (mv("e7e5"), (0, 2)));

    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    chess_game_truncate(game.0);
    chess_game_set_mode(game.0, CHESS_MODE_PLAY);
    assert_eq!(chess_game_redo(game.0), NOT_FOUND);
}

#[test]
fn truncating_a_study_keeps_its_result() {
    let game = Game::study(WON);
    chess_game_go_to(game.0, 1);
    assert_eq!((chess_game_truncate(game.0), &*game.movetext()), (0, "1. e4 1-0"));
}

#[test]
fn truncating_in_play_mode_drops_the_moves_that_could_be_redone_and_their_result() {
    let game = Game::from_pgn(WON);
    assert_eq!(
        (chess_game_truncate(game.0), chess_game_status(game.0)),
        (0, CHESS_STATUS_WHITE_WON)
    );
    assert_eq!(game.save(), Game::from_pgn(WON).save());
    chess_game_go_to(game.0, 1);
    assert_eq!((chess_game_truncate(game.0), chess_game_redo(game.0)), (0, NOT_FOUND));
    assert_eq!(game.save(), Game::restore(&game.save()).unwrap().save());
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    assert_eq!(game.movetext(), "1. e4 *");
}

#[test]
fn a_null_move_is_played_and_described_only_in_a_study() {
    let game = Game::try_fen(CHESS_RULES_CHESS960, "k7/8/8/8/8/8/7r/KR6 b B - 0 1").unwrap();
    assert!(chess_game_play(game.0, CHESS_NO_MOVE) < 0 && game.parse("--") < 0);
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    let questions = [
        chess_game_is_capture,
        chess_game_is_castling,
        chess_game_is_en_passant,
        chess_game_gives_check,
    ];
    for _ in 0..2 {
        assert_eq!(questions.map(|ask| ask(game.0, CHESS_NO_MOVE)), [0; 4]);
        assert_eq!((game.parse("0000"), &*game.san(0).unwrap(), &*game.explain(0)), (0, "--", ""));
        assert_eq!(text!(chess_game_explain_text(game.0, c"--".as_ptr())).unwrap(), "");
        assert!(chess_game_move(game.0, 0, 0, 0, 0) < 0 && !game.legal_moves().contains(&0));
        assert_eq!(chess_game_play(game.0, CHESS_NO_MOVE), CHESS_NO_PIECE);
    }
    game.play("Ra2+");
    assert_eq!([chess_game_play(game.0, 0), game.parse("--")], [CHESS_ERROR_KING_IN_CHECK; 2]);
    assert_eq!(game.explain(0), "A null move cannot be played in check.");
    assert_eq!(chess_game_move(Game::from_pgn(WON).0, 0, 0, 0, 0), CHESS_ERROR_GAME_OVER);
    let (mut won, a1) = (chess::Game::from_pgn(WON).unwrap(), "a1".parse().unwrap());
    assert_eq!(won.move_piece(a1, a1), Err(chess::Error::GameOver));
}

#[test]
fn nothing_makes_variations_nest_past_the_limit() {
    let game = Game::study("e4 (d4) e5");
    let deepest =
        (0..1000).fold(0, |line, _| game.add_variation(line, 1, &[mv("a7a6"), mv("a2a3")]));
    chess_game_go_to_line(game.0, deepest, 2);
    let (saved, other) = (game.save(), Game::from_pgn("e4 {new} (c4) e5 Nf3"));
    assert_eq!(chess_game_play(game.0, mv("h2h3")), CHESS_ERROR_LIMIT);
    assert_eq!(game.add_variation(deepest, 2, &[mv("h2h5")]), CHESS_ERROR_LIMIT);
    assert_eq!(chess_game_promote_variation(game.0, 1), CHESS_ERROR_LIMIT);
    assert_eq!(chess_game_make_main_line(game.0, 1), CHESS_ERROR_LIMIT);
    assert_eq!(game.save(), saved);
    assert_eq!(
        [chess_game_merge(game.0, other.0), chess_game_make_main_line(game.0, deepest)],
        [0, 0]
    );
    assert_eq!(Game::from_pgn(&game.pgn()).moves_of_tree(), game.moves_of_tree());
}

#[test]
fn a_position_that_was_kept_is_forgotten_with_its_moves() {
    let shuffle = |count| "Nf3 Nf6 Ng1 Ng8 ".repeat(count);
    let game = Game::from_pgn(&shuffle(41));
    chess_game_go_to(game.0, 156);
    game.play("e4 e5 Qh5 Ke7");
    assert_eq!(text!(chess_game_san_at(game.0, 158)).unwrap(), "Qh5");

    // After each change the main line has the queen on d3, where it had her on e2.
    let record =
        format!("{} e4 (d4 d5 Qd3 Qd6 {}) e5 Qe2 Qe7 {}", shuffle(39), shuffle(1), shuffle(1));
    let changes: [&dyn Fn(&Game) -> i32; 2] =
        [&|game| chess_game_promote_variation(game.0, 1), &|game| {
            chess_game_go_to(game.0, 156);
            chess_game_truncate(game.0)
                + chess_game_ply(game.play("d4 d5 Qd3 Qd6 Nf3 Nf6 Ng1 Ng8").0)
                - 164
        }];
    for change in changes {
        let game = Game::study(&record);
        assert!(game.add_variation(0, 162, &[mv("e2d3")]) > 0);
        assert_eq!(change(&game), 0);
        assert!(game.add_variation(0, 162, &[mv("d3e4")]) > 0);
    }
}

/// Long enough for several checkpoints, which must follow each change of the line.
#[test]
fn positions_far_along_a_line_stay_right_as_it_changes() {
    let random = &mut fastrand::Rng::with_seed(15);
    let game = Game::study("*");
    let check = |game: &Game| {
        let texts = text!(chess_game_history_san(game.0)).unwrap();
        for (ply, san) in texts.split_whitespace().enumerate() {
            assert_eq!(text!(chess_game_san_at(game.0, ply as i32)).unwrap(), san);
        }
    };
    // Knights alone move, so that no line ends.
    let wander = |game: &Game, random: &mut fastrand::Rng| {
        let is_quiet = |&mv: &i32| {
            chess_game_piece_at(game.0, mv & 63) % 8 == CHESS_KNIGHT
                && chess_game_is_capture(game.0, mv) + chess_game_gives_check(game.0, mv) == 0
        };
        let moves: Vec<_> = game.legal_moves().into_iter().filter(is_quiet).collect();
        random.choice(moves).unwrap()
    };
    for round in 0..12 {
        chess_game_go_to(game.0, random.i32(0..=chess_game_last_ply(game.0)));
        if round % 4 == 3 {
            chess_game_truncate(game.0);
        }
        for _ in 0..600 {
            let (mv, (line, ply)) = (wander(&game, random), game.point());
            if chess_game_last_ply(game.0) == ply && line != CHESS_MAIN_LINE {
                assert_eq!(chess_game_extend_variation(game.0, line, mv), 0);
            }
            assert_eq!(chess_game_play(game.0, mv), 0);
        }
        chess_game_promote_variation(game.0, chess_game_line(game.0));
        for (row, san) in game.nodes(CHESS_WHOLE_TREE) {
            let (texts, none, mut read) = ([c(san)], std::ptr::null_mut(), [0]);
            let texts = texts.each_ref().map(|text| text.as_ptr());
            unsafe {
                chess_game_parse_moves(
                    game.0,
                    row[0],
                    row[1] - 1,
                    texts.as_ptr(),
                    1,
                    none,
                    read.as_mut_ptr(),
                    1,
                )
            };
            assert_eq!(read[0], row[CHESS_NODE_MOVE as usize]);
        }
        check(&game);
    }
    chess_game_make_main_line(game.0, chess_game_line(game.0));
    chess_game_set_mode(game.0, CHESS_MODE_PLAY);
    let (end, refused) = (chess_game_ply(game.0), Game(chess_game_clone_at(game.0, 100)));
    let mut moves: Vec<_> = (0..400)
        .map(|_| wander(&refused, random))
        .inspect(|&mv| _ = chess_game_play(refused.0, mv))
        .collect();
    moves.push(mv("a1h2"));
    chess_game_go_to(game.0, 100);
    assert!(
        unsafe { chess_game_play_moves(game.0, moves.as_ptr(), 401, std::ptr::null_mut()) } < 0
    );
    assert_eq!(chess_game_go_to(game.0, end), 0);
    check(&game);
}
