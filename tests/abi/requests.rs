//! A client's requests: its side, the revision, and premoves.

use crate::host::*;

const RECORD: &str = "[A \"b\"] e4 {[%eval 1] [%a b]} (d4 d5) (c4) e5 Nf3";

fn revision(game: &Game) -> i64 {
    chess_game_revision(game.0)
}

fn premoves(game: &Game, from: &str) -> Result<Vec<i32>, i32> {
    list!(chess_game_premove_targets(game.0, square(from)))
}

#[test]
fn a_side_can_play_only_on_its_turn() {
    let game = Game::at(START);
    for text in ["e2e4", "e7e5", "a1a5"] {
        assert_eq!(chess_game_play_as(game.0, CHESS_BLACK, mv(text)), CHESS_ERROR_WRONG_TURN);
    }
    assert_eq!(chess_game_play_as(game.0, 2, mv("e2e4")), CHESS_ERROR_BAD_ARGUMENT);
    assert_eq!(chess_game_play_as(game.0, CHESS_WHITE, mv("a1a5")), CHESS_ERROR_PATH_BLOCKED);
    assert_eq!(chess_game_play_as(game.play("e4 d5").0, CHESS_WHITE, mv("e4d5")), 8 + CHESS_PAWN);
    chess_game_resign(game.0, CHESS_WHITE);
    assert_eq!(chess_game_play_as(game.0, CHESS_WHITE, mv("a2a3")), CHESS_ERROR_GAME_OVER);
}

#[test]
fn a_stale_request_cannot_land_after_a_take_back_or_a_save() {
    let (game, reply) = (Game::at(START), mv("e7e5"));
    assert_eq!((revision(&game), game.save()[4]), (CHESS_ERROR_NOT_FOUND.into(), 1));
    assert_eq!(chess_game_play_at_revision(game.0, 0, 0, mv("e2e4")), CHESS_ERROR_WRONG_REVISION);
    assert_eq!((chess_game_track_revisions(game.0), revision(&game)), (0, 1));
    let seen = revision(game.play("e4"));
    chess_game_undo(game.0);
    let game = game.reloaded().play("e4").reloaded();
    chess_game_track_revisions(game.0);
    assert_eq!(chess_game_play_at_revision(game.0, seen, 1, reply), CHESS_ERROR_WRONG_REVISION);
    let current = revision(&Game(chess_game_clone(game.0)));
    assert_eq!(chess_game_play_at_revision(game.0, current, 0, reply), CHESS_ERROR_WRONG_TURN);
    assert_eq!(chess_game_play_at_revision(game.0, current, 1, reply), CHESS_NO_PIECE);
}

/// Each call changes the game that the one before it leaves.
#[test]
fn every_change_raises_the_revision() {
    let (game, other) = (Game::from_pgn(RECORD), Game::from_pgn("a3"));
    let (id, text) = (game.0, c"x".as_ptr());
    let changes: [&dyn Fn() -> i32; _] = unsafe {
        [
            &|| chess_game_play(id, mv("b8c6")),
            &|| chess_game_undo(id),
            &|| chess_game_redo(id),
            &|| chess_game_go_to(id, 3),
            &|| chess_game_truncate(id),
            &|| chess_game_play_moves(id, &mv("g8f6"), 1, &mut 0),
            &|| chess_game_set_tag(id, text, text),
            &|| chess_game_remove_tag(id, text),
            &|| chess_game_set_draw_policy(id, CHESS_DRAWS_EARLY),
            &|| chess_game_set_writes_termination(id, 1),
            &|| chess_game_offer_draw(id, 0),
            &|| chess_game_decline_draw(id, 1),
            &|| chess_game_claim_or_offer_draw(id, 0, CHESS_ENDING_FIFTY_MOVES, CHESS_NO_MOVE),
            &|| chess_game_accept_draw(id, 1),
            &|| chess_game_adjudicate(id, CHESS_STATUS_WHITE_WON),
            &|| chess_game_reopen(id),
            &|| game.set_time_control("60"),
            &|| chess_game_start_clock(id, 0),
            &|| chess_game_add_time(id, 0, 5),
            &|| chess_game_play(id, mv("a2a3")),
            &|| chess_game_set_metric(id, 0, 5, CHESS_METRIC_CLOCK, 1),
            &|| chess_game_set_time(id, 60_000),
            &|| chess_game_pause_clock(id, 60_000),
            &|| chess_game_remove_metric(id, 0, 1, CHESS_METRIC_EVAL),
            &|| chess_game_remove_command(id, 0, 1, c"a".as_ptr()),
            &|| chess_game_set_comment(id, 0, 1, text),
            &|| chess_game_set_prose_before(id, 0, 1, text),
            &|| chess_game_set_arrows(id, 0, 1, [0, 1, 2].as_ptr(), 3),
            &|| game.set_nags(0, 1, &[1]),
            &|| game.add_variation(0, 0, &[mv("b2b3")]),
            &|| chess_game_extend_variation(id, 3, mv("b7b6")),
            &|| chess_game_shift_variation(id, 3, -1),
            &|| chess_game_remove_variation(id, 3),
            &|| chess_game_set_mode(id, CHESS_MODE_STUDY),
            &|| chess_game_go_to_line(id, 0, 0),
            &|| chess_game_go_to_line(id, 1, 0),
            &|| chess_game_redo(id),
            &|| chess_game_play(id, mv("h7h6")),
            &|| chess_game_promote_variation(id, 1),
            &|| chess_game_make_main_line(id, 2),
            &|| chess_game_merge(id, other.0),
        ]
    };
    chess_game_track_revisions(id);
    for (number, change) in changes.iter().enumerate() {
        let before = revision(&game);
        assert!(change() >= 0 && revision(&game) > before, "change {number}");
        assert_eq!(revision(&game.reloaded()), revision(&game));
    }
}

#[test]
fn questions_refusals_and_passing_time_leave_the_revision() {
    let (game, moves) = (Game::from_pgn(RECORD), [mv("b8c6"), mv("b8c6")]);
    assert_eq!([game.set_time_control("60"), chess_game_start_clock(game.0, 0)], [0; 2]);
    chess_game_track_revisions(game.0);
    chess_game_set_time(game.0, 5000);
    assert!(unsafe { chess_game_play_moves(game.0, moves.as_ptr(), 2, &mut 0) } < 0);
    assert_eq!(text!(chess_game_explain_moves(game.0, 0, -1, moves.as_ptr(), 1)).unwrap(), "");
    assert!(
        chess_game_redo(game.0) < 0 && chess_game_reopen(game.0) < 0 && game.set_tag("", "") < 0
    );
    assert_eq!([chess_game_go_to(game.0, 3), chess_game_start_clock(game.0, 0)], [0; 2]);
    assert_eq!((game.nodes(1).len(), game.pgn().is_empty(), revision(&game)), (2, false, 1));
    chess_game_set_mode(game.0, CHESS_MODE_STUDY);
    assert_eq!((chess_game_go_to_line(game.0, 0, 3), revision(&game)), (0, 2));
}

#[test]
fn a_saved_revision_and_the_flags_are_validated() {
    let restore = |section: &[u8]| {
        let body = [&[2, 0, 0, 0, 0, 0, 0, 0, 0], section, &[0]].concat();
        Game::restore(&sealed(&body)).map(|game| revision(&game))
    };
    assert_eq!(restore(b"\x09\x01\x07\x0a\x01\x01"), Ok(7));
    for section in [&b"\x09\x01\0"[..], b"\x09\x01\x7f", b"\x09\x02\x07\x07", b"\x0a\x02\x01\x01"] {
        assert_eq!(restore(section), Err(CHESS_ERROR_CORRUPT), "{section:?}");
    }
    assert_eq!(restore(b"\x0a\x01\x04"), Err(CHESS_ERROR_UNSUPPORTED));
}

#[test]
fn a_premove_may_go_wherever_the_piece_could_on_an_empty_board() {
    let game = Game::at(START);
    assert_eq!(premoves(&game, "e7"), squares("e5 d6 e6 f6"));
    assert_eq!(premoves(&game, "g8"), squares("f6 h6 e7"));
    assert_eq!(premoves(&game, "c8"), squares("h3 g4 f5 a6 e6 b7 d7"));
    assert_eq!(premoves(&game, "e8"), squares("d7 e7 f7 c8 d8 f8 g8"));
    assert_eq!(premoves(&game, "e4"), Err(CHESS_ERROR_EMPTY_SQUARE));
    assert_eq!(
        premoves(&Game::at("r3k2r/8/8/8/8/8/8/R3K2R w Kq"), "e8"),
        squares("d7 e7 f7 c8 d8 f8")
    );
    assert_eq!(premoves(&Game::new(CHESS_RULES_KING_CAPTURE), "a7"), squares("a6 b6"));
    let shuffled = Game::try_fen(CHESS_RULES_CHESS960, "1r3k1r/8/8/8/8/8/8/4K3 w kq").unwrap();
    assert_eq!(premoves(&shuffled, "f8"), squares("e7 f7 g7 b8 e8 g8 h8"));
    chess_game_abort(game.0);
    assert_eq!(premoves(&game, "e7"), Err(CHESS_ERROR_GAME_OVER));
}

#[test]
fn every_legal_move_could_have_been_premoved() {
    let mut random = fastrand::Rng::with_seed(18);
    for rules in RULE_SETS.repeat(10) {
        let game = Game::random_start(rules, &mut random);
        while let before = Game(chess_game_clone(game.0))
            && chess_game_ply(game.0) < 100
            && game.play_any(&mut random).is_some()
        {
            for mv in game.legal_moves().into_iter().filter(|&mv| chess_move_dropped(mv) == 0) {
                let targets = list!(chess_game_premove_targets(before.0, mv & 63)).unwrap();
                assert!(targets.contains(&(mv >> 6 & 63)), "{} in {}", uci(mv), game.fen());
            }
        }
    }
}
